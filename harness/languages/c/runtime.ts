/** Our own C, which runs beside a student's C or C++. */
import path from "node:path";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { SourceFile } from "../../result/source.ts";
import { isOnSystemPath } from "../../sandbox/confine.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { type Finished, type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { programsNamed, stampOf } from "../../sandbox/stamps.ts";
import { runtimeSources } from "../files.ts";

const COMPILERS = ["gcc", "clang"];
export const FORK_SERVER = "fork_server";
/** It is searched after the system's headers. */
export const WINDOWS_FOLDER = "windows";
const WINDOWS_HEADERS: readonly SourceFile[] = Object.entries({
  "conio.h": '#include "../conio.h"',
  "windows.h": '#include "../windows.h"',
  "Windows.h": '#include "../windows.h"',
  "visual_studio.h": '#include "../visual_studio.h"',
  "tchar.h": "typedef char _TCHAR;",
  // A project's wizard writes these, and students seldom hand them in.
  "stdafx.h": "#include <stdio.h>\n#include <tchar.h>",
  ...{ "pch.h": "", "targetver.h": "", "SDKDDKVer.h": "" },
}).map(([name, text]) => ({ path: `${WINDOWS_FOLDER}/${name}`, text: `${text}\n` }));

/** The sources, and the arguments with which a C or C++ compiler makes their objects. */
export function sharedRuntime(): { sources: SourceFile[]; command: string[] } {
  const own = runtimeSources("c");
  const units = own.map((file) => file.path).filter((name) => name.endsWith(".c") && name !== "fork_server.c");
  return {
    sources: [...own, ...WINDOWS_HEADERS],
    command: ["-w", "-O1", "-c", "-std=gnu11", ...units.flatMap((unit) => ["-x", "c", unit])],
  };
}

export function cCompiler(): string {
  const found = COMPILERS.find((program) => isOnSystemPath(program));
  if (found !== undefined) return found;
  throw new InputError("C cannot be checked on this machine yet. Run: sudo apt-get install gcc libc6-dev");
}

export function compileC(sandbox: Sandbox, folder: string, args: string[], readable: string[] = []): Promise<Finished> {
  // Plain quotes and English, since the messages are parsed.
  const env = { LC_ALL: "C" };
  const startsEmpty = folder.startsWith(sandbox.scratch.root);
  return sandbox.run({
    argv: [cCompiler(), ...args],
    workplace: { folder },
    readable,
    env,
    limits: BUILD_LIMITS,
    startsEmpty,
  });
}

let built: Promise<string> | undefined;

/** The folder of the objects and headers, and of fixed.so, which fixes the calendar and chance of any program. */
export function cRuntime(sandbox: Sandbox): Promise<string> {
  if (built !== undefined) return built;
  const { sources, command } = sharedRuntime();
  const library = ["-O1", "-shared", "-fPIC", "-DREAL_PAUSES=1", "clock.c", "chance.c", "-o", "fixed.so"];
  const server = process.platform === "linux" ? [["-O1", "fork_server.c", "-o", FORK_SERVER]] : [];
  const commands = [command, library, ...server];
  const inputs = [JSON.stringify([sources, commands]), ...programsNamed(cCompiler()).map(stampOf)];
  built = prebuilt("c-runtime", inputs, async (folder) => {
    writeFiles(folder, { sources });
    for (const args of commands) {
      const { ending, output } = await compileC(sandbox, folder, args);
      if (succeeded({ ending })) continue;
      throw new InputError(
        `C cannot be checked here: ${cCompiler()} ${describeEnding(ending)}. ${output.split("\n")[0]}`,
      );
    }
  });
  built.catch(() => {
    built = undefined;
  });
  return built;
}

export async function preloadedLibrary(sandbox: Sandbox): Promise<string> {
  return path.join(await cRuntime(sandbox), "fixed.so");
}
