import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Files } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { consoleCommands } from "../console-commands.ts";
import { runtimeSources } from "../files.ts";

/** The system's own. A shim from pyenv or conda would be invisible inside the sandbox. */
const PYTHON = "/usr/bin/python3";

export function systemPython(file = PYTHON): string {
  if (fs.existsSync(file)) return file;
  throw new InputError(`Grading Python needs ${file}. Install it with \`sudo apt-get install python3\`.`);
}

let runtime: Promise<string> | undefined;

/** The folder of our own Python. It is a copy, because the checkout is not in the sandbox. */
export function runtimeFolder(): Promise<string> {
  if (runtime !== undefined) return runtime;
  const sources = runtimeSources("python");
  runtime = prebuilt("python-runtime", [JSON.stringify(sources)], async (folder) => writeFiles(folder, { sources }));
  return runtime;
}

/** Runs Python in a copy of `files`. It writes no bytecode, and orders its sets the same way every time. */
export async function pythonCommand(
  files: Partial<Files>,
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<Command> {
  const { folder, PATH } = await consoleCommands();
  return {
    argv: [systemPython(), "-B", "-s", "-W", "ignore", ...args],
    workplace: { copyOf: files },
    readable: [await runtimeFolder(), folder],
    env: { PATH, PYTHONHASHSEED: "0", PYTHONUTF8: "1", ...env },
    limits: RUN_LIMITS,
  };
}

/** Runs one of our scripts, with `settings` as its argument. The student's imports count from `folders`. */
export async function runtimeCommand(
  script: string,
  settings: object,
  files: Files,
  folders: readonly string[],
): Promise<Command> {
  const args = ["-S", path.join(await runtimeFolder(), script), JSON.stringify(settings)];
  return pythonCommand(files, args, { FAIRMARK_PATH: folders.join(":") });
}
