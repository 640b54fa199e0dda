/** Names the student's line when a call or a test crashes. The other side is runtime/crash.cpp. */
import type { SourceFile } from "../../result/source.ts";
import type { Built } from "../language.ts";
import { ownPlaceIn } from "../sanitizer.ts";

/**
 * Lines, and nothing else that a debugger would want. With DWARF 5, addr2line 2.40 names the wrong file for an included one.
 * A precompiled header must be made with the same flags.
 */
export const LINE_TABLES = ["-gdwarf-4", "-g1"];
const FRAME = /^(?<file>.+):(?<line>[1-9]\d*)(?: \(.*\))?$/gm;

export function withCrashLines<Build extends Built>(build: Build, own: readonly SourceFile[]): Build {
  const { command } = build;
  return {
    ...build,
    command: { ...command, env: { ...command.env, FAIRMARK_CRASH_LINES: command.argv[0] ?? "" } },
    locateCrash: (stack: string) => ownPlaceIn(stack, own, FRAME)[0],
  };
}
