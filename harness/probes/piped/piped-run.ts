/** One run of a program whose input is a pipe. Nothing is judged here. */
import type { Ending } from "../../result/ending.ts";
import type { Command } from "../../sandbox/command.ts";
import type { Sandbox, Streamed } from "../../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../../sandbox/scratch.ts";
import { endingShownBy } from "../../terminal/crash-report.ts";
import { decodeEscaping } from "../../terminal/decode.ts";
import { withoutEscapes } from "../../terminal/transcript.ts";
import type { Contents } from "../transcript/working-folder.ts";

export interface PipedRun {
  /** Standard output and standard error, without escape codes. */
  readonly output: string;
  readonly errors: string;
  readonly ending: Ending;
}

export function runOf({ stdout, stderr, ending }: Streamed): PipedRun {
  const errors = withoutOwnPaths(decodeEscaping(stderr));
  return {
    output: withoutEscapes(withoutOwnPaths(decodeEscaping(stdout))).replaceAll("\r\n", "\n"),
    errors: withoutEscapes(errors),
    ending: endingShownBy(errors, ending),
  };
}

/** `room` is how much output is expected, which the limit on output is raised by. */
export async function pipedRun(sandbox: Sandbox, command: Command, input: Contents, room = 0): Promise<PipedRun> {
  const limits = { ...command.limits, outputBytes: command.limits.outputBytes + room };
  return runOf(await sandbox.pipe({ ...command, limits }, Buffer.from(input)));
}
