import os from "node:os";
import { timed } from "./timing.ts";

const GIGABYTE = 1024 ** 3;
const TOOLS = { "g++": ["g++", "-dumpfullversion"], JDK: ["javac", "-version"], Python: ["/usr/bin/python3", "-V"] };

async function versionOf(command: readonly string[]): Promise<string> {
  const { output } = await timed(command).catch(() => ({ output: "" }));
  return /\d[\d.]*/.exec(output)?.[0] ?? "absent";
}

export async function describeMachine(): Promise<string> {
  const load = os.loadavg()[0]?.toFixed(1);
  const tools = [`Node ${process.versions.node}`];
  for (const [name, command] of Object.entries(TOOLS)) tools.push(`${name} ${await versionOf(command)}`);
  const hardware = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${Math.round(os.totalmem() / GIGABYTE)} GB`;
  return `${hardware}, ${os.type()} ${os.machine()}; ${tools.join(", ")}. The load average was ${load} at the start.`;
}
