/** The parts of a C++ build that are the same for every submission. */
import { describeEnding } from "../../result/ending.ts";
import type { SourceFile } from "../../result/source.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { stampOf } from "../../sandbox/stamps.ts";
import { sharedRuntime } from "../c/runtime.ts";
import { runtimeSources } from "../files.ts";
import { findCatch } from "./catch-install.ts";
import { findCompiler, missingTools, runCompiler } from "./compiler.ts";
import { LINE_TABLES } from "./crash-lines.ts";

const ASSERT_HEADER = { path: "include/assert.h", text: '#include "../counted_assert.h"\n' };
export const LIBRARY_HEADER = "library.h";
/** A compiler that cannot link, such as gcc without the C++ library, must not make a student's functions look undefined. */
const TRIAL_LINK = [
  "test_runner.o",
  "wire.o",
  "crash.o",
  "clock.o",
  "heap.o",
  "stubs.o",
  "-Wl,--wrap=main",
  "-o",
  "trial.out",
];
const MOST_LINES_QUOTED = 6;

/** C++14 takes the most of what courses teach: C++11, and the exception lists that C++17 removed. */
export const DEFAULT_DIALECT = "-std=gnu++14";
export const NEWER_DIALECTS = [["-std=gnu++17"], ["-std=gnu++20"], ["-std=gnu++2b"]];
/** A tester class reads private members, whether or not the class under test knows it as a friend. */
export const TESTING_FLAGS = ["-fno-access-control"];

interface Part {
  readonly name: string;
  readonly sources: readonly SourceFile[];
  readonly commands: readonly (readonly string[])[];
  /** The flags that each header is precompiled with, where the compiler does that. */
  readonly headers: Readonly<Record<string, readonly string[]>>;
  /** Anything else that it depends on. */
  readonly inputs?: readonly string[];
}

async function buildPart(sandbox: Sandbox, { name, sources, inputs = [], ...part }: Part): Promise<string> {
  const compiler = await findCompiler(sandbox);
  const headers = compiler.precompiles ? Object.entries(part.headers) : [];
  const precompiling = headers.map(([header, flags]) => [...compiler.flags, ...flags, "-x", "c++-header", header]);
  const commands = [...part.commands, ...precompiling];
  return prebuilt(
    name,
    [compiler.program, compiler.version, JSON.stringify([sources, commands]), ...inputs],
    async (folder) => {
      writeFiles(folder, { sources });
      for (const args of commands) {
        const built = await runCompiler(sandbox, folder, args.includes("c") ? args : [DEFAULT_DIALECT, ...args]);
        if (succeeded(built)) continue;
        const reason = `${compiler.program} ${describeEnding(built.ending)}`;
        const said = built.output.split("\n").slice(0, MOST_LINES_QUOTED).join("\n");
        throw new Error(`C++ cannot be checked here. Building the grader's own ${name}, ${reason}:\n${said}`);
      }
    },
  );
}

let sources: SourceFile[] | undefined;

function ownSources(keep: (name: string) => boolean): SourceFile[] {
  sources ??= runtimeSources("cpp");
  return sources.filter(({ path }) => keep(path));
}

/** The folder of our objects and headers. Its include/ folder goes ahead of the system's when tests are built. */
export async function runtimePart(sandbox: Sandbox): Promise<string> {
  const { countingFlags, layoutFlags } = await findCompiler(sandbox);
  const own = ownSources((name) => !name.startsWith("catch"));
  const shared = sharedRuntime();
  const units = own.map(({ path }) => path).filter((path) => path.endsWith(".cpp"));
  return buildPart(sandbox, {
    name: "cpp-runtime",
    sources: [...own, ASSERT_HEADER, ...shared.sources],
    commands: [["-O1", "-c", ...units], shared.command, TRIAL_LINK],
    headers: {
      "adapter.h": [...countingFlags, ...LINE_TABLES],
      "class_adapter.h": [...countingFlags, ...layoutFlags],
      "testing.h": [...TESTING_FLAGS, "-Iinclude"],
    },
  });
}

/** The folder of our catch.hpp, precompiled, and of Catch's own code. */
export async function catchPart(sandbox: Sandbox, dialect = DEFAULT_DIALECT, flags = TESTING_FLAGS): Promise<string> {
  const install = findCatch();
  if (install === undefined) throw missingTools("Catch2 tests");
  const needed = ["catch.hpp", "catch_any.h", "catch_suites.cpp", "testing.h", "hooks.h", "counted_assert.h"];
  return buildPart(sandbox, {
    name: "cpp-catch",
    sources: [...ownSources((name) => needed.includes(name)), ASSERT_HEADER],
    commands: [[dialect, "-O0", "-c", "catch_suites.cpp"]],
    headers: { "catch.hpp": [dialect, ...flags, "-Iinclude"] },
    inputs: [stampOf(install.header)],
  });
}

/** The folder of a precompiled LIBRARY_HEADER, which holds hooks.h and these headers of the standard library. */
export function libraryPart(sandbox: Sandbox, headers: readonly string[]): Promise<string> {
  const lines = ['#include "hooks.h"', ...headers.map((header) => `#include <${header}>`), ""];
  return buildPart(sandbox, {
    name: "cpp-library",
    sources: [...ownSources((name) => name === "hooks.h"), { path: LIBRARY_HEADER, text: lines.join("\n") }],
    commands: [],
    headers: { [LIBRARY_HEADER]: [] },
  });
}
