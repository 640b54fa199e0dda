/**
 * A sandbox takes ten times as long to start as a small native program takes to run. So such a program is first tried in
 * one that its checks share, where it is ended if it does anything that could leave a trace, or takes more than a moment.
 * Only a pass counts: after anything else, the check is run in the usual way.
 */
import type { Submission } from "../../assignment/submission.ts";
import type { Message } from "../../languages/channel.ts";
import { endingOf } from "../../sandbox/supervisor.ts";
import { builtProgram, type ProgramCheck } from "../transcript/program-run.ts";
import type { Contents } from "../transcript/working-folder.ts";
import { type PipedRun, runOf } from "./piped-run.ts";

/** The least that a pipe holds. */
const MOST_INPUT_BYTES = 4096;
const MOST_ARGUMENTS = 30;

/** Undefined if the check needs more than an input and arguments, or the program did more than read and print. */
export async function quickRun(
  submission: Submission,
  input: Contents,
  check: ProgramCheck,
): Promise<PipedRun | undefined> {
  const { forkServer } = await builtProgram(submission);
  const { args = [], filesGiven = {}, filesExpected = {}, limits = {}, seeds, clock, memory } = check;
  const isPlain =
    Object.keys({ ...filesGiven, ...filesExpected, ...limits }).length === 0 && !(seeds ?? clock ?? memory);
  const isSmall = Buffer.byteLength(input) <= MOST_INPUT_BYTES && args.length <= MOST_ARGUMENTS;
  if (forkServer === undefined || !isPlain || !isSmall) return undefined;

  const channel = submission.channelTo(forkServer);
  channel.send([input, ...args].map((field) => Buffer.from(field).toString("hex")));
  const received = await channel.receive();
  const { code, output } = received.ending === undefined ? received.message : ({} as Message);
  if (typeof code !== "number" || code < 0 || typeof output !== "string") return undefined;
  return runOf({ stdout: Buffer.from(output, "hex"), stderr: Buffer.alloc(0), ending: endingOf(code) });
}
