/** Gives the JVMs that a spec's own command starts the fixed clock and random numbers. */
import fs from "node:fs";
import path from "node:path";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { BYTECODE_JARS, toolchain } from "./toolchain.ts";

/** The folder of a `java` that loads runtime/Agent.java, and all that it reads. JAVA_TOOL_OPTIONS would print a line. */
export async function agentLauncher(sandbox: Sandbox): Promise<{ folder: string; readable: string[] }> {
  const { home, runtime } = await toolchain(sandbox);
  // A manifest's lines are short, and each goes on after a space.
  const classPath = `Class-Path: ${[`${runtime}/`, ...BYTECODE_JARS].map(encodeURI).join(" ")}`.match(/.{1,70}/g) ?? [];
  const manifest = `Premain-Class: fairmark.Agent\n${classPath.join("\n ")}\n`;
  const script = `#!/bin/sh\nexec "${home}/bin/java" -javaagent:"\${0%/*}/agent.jar" -Dfairmark.clock=fixed "$@"\n`;
  const folder = await prebuilt("java-agent", [manifest, script], async (draft) => {
    const { zipSync } = await import("fflate");
    fs.writeFileSync(path.join(draft, "agent.jar"), zipSync({ "META-INF/MANIFEST.MF": Buffer.from(manifest) }));
    fs.writeFileSync(path.join(draft, "java"), script, { mode: 0o755 });
  });
  return { folder, readable: [folder, runtime] };
}
