/** Tries each language as a submission would use it: builds a small program, and talks to it on a terminal. */
import path from "node:path";
import { readFolder } from "../intake/folder.ts";
import { findCatch } from "../languages/cpp/catch-install.ts";
import { compilerProgram } from "../languages/cpp/compiler.ts";
import { findJdk } from "../languages/java/toolchain.ts";
import type { Language } from "../languages/language.ts";
import { findPytest } from "../languages/python/pytest.ts";
import { systemPython } from "../languages/python/toolchain.ts";
import { describeEnding } from "../result/ending.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { RUN_LIMITS } from "../sandbox/limits.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Session } from "../terminal/session.ts";
import type { Diagnosis, Mend } from "./diagnosis.ts";

export const SAMPLES = path.join(packageRoot, "harness", "doctor", "samples");

interface Toolchain {
  /** Throws InputError if it is not installed. */
  version(sandbox: Sandbox): Promise<string>;
  readonly debian?: readonly string[];
  readonly mac?: string;
}

async function versionOf(program: string, sandbox: Sandbox): Promise<string> {
  const { output } = await sandbox.run({ argv: [program, "--version"], workplace: { copyOf: {} }, limits: RUN_LIMITS });
  return output.split("\n")[0] ?? program;
}

const TOOLCHAINS: Readonly<Record<string, Toolchain>> = {
  cpp: {
    version: async (sandbox) => versionOf(compilerProgram(), sandbox),
    debian: ["g++"],
    mac: "xcode-select --install",
  },
  java: {
    version: async () => `JDK ${/^JAVA_VERSION="(.*)"/m.exec(findJdk().release)?.[1]}`,
    debian: ["default-jdk-headless", "junit4", "junit5", "libasm-java"],
  },
  python: {
    version: async (sandbox) => versionOf(systemPython(), sandbox),
    debian: ["python3"],
    mac: "xcode-select --install",
  },
  typescript: { version: async () => `Node ${process.versions.node}` },
};

function mendOf(toolchain: Omit<Toolchain, "version"> | undefined): Mend {
  return process.platform === "darwin" ? { command: toolchain?.mac } : { packages: toolchain?.debian };
}

async function greet(language: Language, sandbox: Sandbox): Promise<void> {
  const { files } = readFolder(path.join(SAMPLES, language.id));
  const work = { files, starter: { sources: [], binaries: [] }, api: {}, sandbox };
  const build = await language.program(work, { entry: "own", clock: "virtual" });
  if (build.kind !== "built") {
    throw new Error(`a sample program does not build${build.kind === "broken" ? `: ${build.diagnostic.message}` : ""}`);
  }
  const session = await Session.start(sandbox, build.command);
  const { text, ending } = session.reply.ending === undefined ? await session.type("Ada") : session.reply;
  if (text.includes("Hello, Ada!")) return;
  throw new Error(`a sample program ${ending ? describeEnding(ending) : "went on waiting"}: ${text.trim()}`);
}

export async function examineLanguage(language: Language): Promise<Diagnosis> {
  const part = language.title;
  const toolchain = TOOLCHAINS[language.id];
  let sandbox: Sandbox | undefined;
  try {
    sandbox = new Sandbox(bestIsolation());
    const version = await toolchain?.version(sandbox);
    await greet(language, sandbox);
    return { part, state: "works", detail: version ?? "" };
  } catch (error) {
    const detail = messageOf(error);
    const isMissing = error instanceof InputError && detail.includes("apt-get install");
    // The message's own advice gives way to the one command at the end.
    if (!isMissing) return { part, state: "broken", detail };
    return { part, state: "broken", detail: detail.replace(/\. (Run:|Install it) .*/, ""), mend: mendOf(toolchain) };
  } finally {
    await sandbox?.dispose();
  }
}

export function examineCatch(): Diagnosis {
  const part = "Catch2";
  const install = findCatch();
  if (install !== undefined) return { part, state: "works", detail: `version ${install.version}, ${install.header}` };
  const detail = "it is not in /usr/include/catch2, so C++ tests that use it cannot be checked";
  return { part, state: "broken", detail, mend: mendOf({ debian: ["catch2"] }) };
}

export async function examinePytest(): Promise<Diagnosis> {
  const part = "pytest";
  let sandbox: Sandbox | undefined;
  try {
    sandbox = new Sandbox(bestIsolation());
    const { version, folder } = await findPytest(sandbox);
    return { part, state: "works", detail: `version ${version}, in ${folder}` };
  } catch {
    const mend = mendOf({ debian: ["python3-pytest"], mac: "sudo /usr/bin/python3 -m pip install pytest" });
    return { part, state: "broken", detail: "the system's Python lacks it, so Python tests cannot be checked", mend };
  } finally {
    await sandbox?.dispose();
  }
}
