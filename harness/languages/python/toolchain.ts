import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Files } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { BUILD_LIMITS, RUN_LIMITS } from "../../sandbox/limits.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { entriesOf, programsNamed, stampOf } from "../../sandbox/stamps.ts";
import { runtimeSources } from "../files.ts";
import { consoleCommands } from "../surroundings.ts";

/** The system's own. A shim from pyenv or conda would be invisible inside the sandbox. */
const PYTHON = "/usr/bin/python3";

export function systemPython(file = PYTHON): string {
  if (fs.existsSync(file)) return file;
  throw new InputError(`Grading Python needs ${file}. Install it with \`sudo apt-get install python3\`.`);
}

let runtime: Promise<string> | undefined;

/** The folder of our own Python, with its bytecode. It is a copy, because the checkout is not in the sandbox. */
export function runtimeFolder(sandbox: Sandbox): Promise<string> {
  if (runtime !== undefined) return runtime;
  const sources = runtimeSources("python");
  const inputs = [JSON.stringify(sources), fs.realpathSync(systemPython())];
  runtime = prebuilt("python-runtime", inputs, async (folder) => {
    writeFiles(folder, { sources });
    // If this fails, each run only compiles the sources again.
    const argv = [systemPython(), "-S", "-m", "compileall", "-q", "."];
    await sandbox.run({ argv, workplace: { folder }, limits: BUILD_LIMITS });
  });
  return runtime;
}

/** Runs Python in a copy of `files`. It writes no bytecode, and orders its sets the same way every time. */
export async function pythonCommand(
  sandbox: Sandbox,
  files: Partial<Files>,
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<Command> {
  const { folder, PATH } = await consoleCommands();
  return {
    argv: [systemPython(), "-B", "-s", "-W", "ignore", ...args],
    workplace: { copyOf: files },
    readable: [await runtimeFolder(sandbox), folder],
    env: { PATH, PYTHONHASHSEED: "0", PYTHONUTF8: "1", ...env },
    limits: RUN_LIMITS,
  };
}

/** Runs one of our scripts, with `settings` as its argument. The student's imports count from `folders`. */
export async function runtimeCommand(
  sandbox: Sandbox,
  script: string,
  settings: object,
  files: Files,
  folders: readonly string[],
): Promise<Command> {
  const args = ["-S", path.join(await runtimeFolder(sandbox), script), JSON.stringify(settings)];
  return pythonCommand(sandbox, files, args, { FAIRMARK_PATH: folders.join(":") });
}

export function pythonStamps(): string[] {
  const libraries = ["/usr/lib", "/usr/local/lib"].flatMap((folder) => entriesOf(folder, /^python3/));
  const installed = libraries.flatMap((library) => entriesOf(library, /^(dist|site)-packages$|^os\.py$/));
  return [...programsNamed("python3"), ...installed].map(stampOf);
}
