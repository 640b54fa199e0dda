import fs from "node:fs";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { SourceFile } from "../../result/source.ts";
import { isOnSystemPath } from "../../sandbox/confine.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import type { Finished, Sandbox } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { runtimeSources } from "../files.ts";

const ASSERT_HEADER = { path: "include/assert.h", text: '#include "../counted_assert.h"\n' };
const CATCH_HEADER = "/usr/include/catch2/catch.hpp";

/** C++14 takes the most of what courses teach: C++11, and the exception lists that C++17 removed. */
export const DEFAULT_DIALECT = "-std=gnu++14";
/** Optimising would remove a walk whose result is unused, and with it the visits that are counted. */
export const COMMON_FLAGS = ["-O0", "-pipe", "-fdiagnostics-plain-output"];
export const COUNTING_FLAGS = ["-fsanitize=thread", "--param", "tsan-instrument-func-entry-exit=0"];
/** A tester class reads private members, whether or not the class under test knows it as a friend. */
export const TESTING_FLAGS = ["-fno-access-control"];

function missingTools(what: string): InputError {
  return new InputError(`${what} cannot be checked on this machine yet. Run: sudo apt-get install g++ catch2`);
}

export function gpp(
  sandbox: Sandbox,
  folder: string,
  args: readonly string[],
  readable: readonly string[],
): Promise<Finished> {
  return sandbox.run({
    argv: ["g++", ...args],
    workplace: { folder },
    readable,
    // Plain quotes and English, since the messages are parsed.
    env: { LC_ALL: "C" },
    limits: BUILD_LIMITS,
  });
}

let identity: Promise<string> | undefined;

/** A precompiled header is valid only for the very compiler that made it. */
function compilerIdentity(sandbox: Sandbox): Promise<string> {
  identity ??= gpp(sandbox, sandbox.scratch.folder(), ["--version"], []).then(({ output }) => output);
  return identity;
}

interface Part {
  readonly name: string;
  readonly sources: readonly SourceFile[];
  readonly commands: readonly (readonly string[])[];
  /** Anything else that it depends on. */
  readonly inputs?: readonly string[];
}

async function buildPart(sandbox: Sandbox, { name, sources, commands, inputs = [] }: Part): Promise<string> {
  const key = [await compilerIdentity(sandbox), JSON.stringify([sources, commands]), ...inputs];
  return prebuilt(name, key, async (folder) => {
    writeFiles(folder, { sources });
    for (const args of commands) {
      const { ending, output } = await gpp(sandbox, folder, [DEFAULT_DIALECT, ...args], []);
      if (ending.kind === "exit" && ending.code === 0) continue;
      throw new Error(`could not build the grader's own ${name}: g++ ${describeEnding(ending)}\n${output}`);
    }
  });
}

let sources: SourceFile[] | undefined;

function ownSources(keep: (name: string) => boolean): SourceFile[] {
  sources ??= runtimeSources("cpp");
  return sources.filter(({ path }) => keep(path));
}

/** The folder of our objects and headers. Its include/ folder goes ahead of the system's when tests are built. */
export async function runtimePart(sandbox: Sandbox): Promise<string> {
  if (!isOnSystemPath("g++")) throw missingTools("C++");
  const own = ownSources((name) => !name.startsWith("catch"));
  const units = own.map(({ path }) => path).filter((path) => path.endsWith(".cpp"));
  return buildPart(sandbox, {
    name: "cpp-runtime",
    sources: [...own, ASSERT_HEADER],
    commands: [
      ["-O1", "-c", ...units],
      [...COMMON_FLAGS, ...COUNTING_FLAGS, "-x", "c++-header", "adapter.h"],
      [...COMMON_FLAGS, ...TESTING_FLAGS, "-Iinclude", "-x", "c++-header", "testing.h"],
    ],
  });
}

/** The folder of our catch.hpp, precompiled, and of Catch's own code. */
export async function catchPart(sandbox: Sandbox): Promise<string> {
  if (!fs.existsSync(CATCH_HEADER)) throw missingTools("Catch2 tests");
  const needed = ["catch.hpp", "catch_suites.cpp", "testing.h", "hooks.h", "counted_assert.h"];
  return buildPart(sandbox, {
    name: "cpp-catch",
    sources: [...ownSources((name) => needed.includes(name)), ASSERT_HEADER],
    commands: [
      ["-O0", "-c", "catch_suites.cpp"],
      [...COMMON_FLAGS, ...TESTING_FLAGS, "-Iinclude", "-x", "c++-header", "catch.hpp"],
    ],
    inputs: [String(fs.statSync(CATCH_HEADER).mtimeMs)],
  });
}
