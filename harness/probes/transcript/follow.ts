/**
 * A whole check from a transcript. A program that fails it stands is run again in the ways that a person would
 * not hold against it: with a key pressed at the end, and with standard error set apart.
 */
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { Concluded, review, type Verdict } from "../../assignment/verdict.ts";
import type { Observation } from "../../result/result.ts";
import { beforeCrashReport } from "../../terminal/crash-report.ts";
import { transcriptEvidence } from "../../terminal/replay.ts";
import { parseTranscript, type Transcript } from "../../terminal/transcript.ts";
import { type Closing, type Conversation, converse } from "./converse.ts";
import {
  closingsFor,
  type DialogueFailure,
  type EndingOptions,
  failureIn,
  isFurther,
  LAST_READ_ADVICE,
} from "./judge.ts";
import { judgeProgram, type Launch, PROGRAM_OPTIONS, type ProgramCheck, type SeededRun } from "./program-run.ts";
import { withoutStandardError } from "./setup.ts";
import { END_OF_INPUT } from "./wildcards.ts";

const LAST_LINES_SHOWN = 2;
const DEBUGGING_ADVICE =
  "The program also prints to standard error. That cost nothing, and debugging lines are better taken out.";
const READS_BEFORE_ASKING =
  "The program prints the right text, but reads all of its input before it asks for any. A person must judge that.";

export interface FollowOptions extends ProgramCheck, EndingOptions {}

function typedIn(transcript: Transcript): (string | undefined)[] {
  return transcript.map(({ input }) => (input === END_OF_INPUT ? "Ctrl-D" : input));
}

function observed(transcript: Transcript, { outputs, closed }: Conversation, failure: DialogueFailure): Observation {
  const { index, message, mismatch, ending } = failure;
  const typed = typedIn(transcript);
  const history = outputs.slice(0, index + 1).map((output, at) => ({ input: typed[at], output }));
  if (closed?.by === "end-of-input" && index === transcript.length - 1) {
    history.push({ input: "Ctrl-D", output: closed.output });
  }
  const inputs = history.flatMap(({ input }) => input ?? []);
  const output = history.at(-1)?.output ?? "";
  const own = ending?.kind === "exception" ? beforeCrashReport(output) : output;
  const before = own.trimEnd().split("\n").slice(-LAST_LINES_SHOWN).filter(Boolean);
  // The message says how it ended.
  const turn = { index, resumedAt: index, inputs, history, output, differences: [], ending: undefined };
  return { message, evidence: [transcriptEvidence(turn, mismatch ?? { before, expected: [], actual: [] })] };
}

async function follow(
  submission: Submission,
  launch: Launch,
  transcript: Transcript,
  options: FollowOptions,
): Promise<SeededRun> {
  const { sandbox } = submission.work;
  let furthest: { failure: DialogueFailure; conversation: Conversation } | undefined;
  const attemptOf = (conversation: Conversation, failures: readonly DialogueFailure[]): SeededRun => ({
    observations: failures.map((failure) => observed(transcript, conversation, failure)),
    printed: [...conversation.outputs, conversation.closed?.output ?? ""].join("\n"),
    ending: conversation.ending,
    start: {
      kind: "transcript",
      inputs: typedIn(transcript).flatMap((input) => input ?? []),
      before: [],
      expected: [],
      actual: [],
    },
  });

  const closings: Closing[] = ["nothing"];
  for (const closing of closings) {
    const { run: conversation, wrongFiles } = await launch((command) =>
      converse(sandbox, command, transcript, closing),
    );
    if (closing === "nothing" && conversation.ending === undefined) closings.push(...closingsFor(transcript, options));
    let failure = failureIn(transcript, conversation, options);
    if (failure?.mismatch?.actual.length && (conversation.ending?.kind ?? "exit") === "exit") {
      const quiet = await launch((command) => converse(sandbox, withoutStandardError(command), transcript, closing));
      failure = failureIn(transcript, conversation, options, quiet.run);
      if (failure === undefined) submission.notes.add(DEBUGGING_ADVICE);
    }
    if (failure === undefined) {
      if (closing === "enter") submission.notes.add(LAST_READ_ADVICE);
      const index = transcript.length - 1;
      const failures = wrongFiles.map(({ message, mismatch }) => ({ index, message, mismatch, ending: undefined }));
      return attemptOf(conversation, failures);
    }
    if (failure.promptsCameLate) {
      throw new Concluded(review(READS_BEFORE_ASKING, observed(transcript, conversation, failure).evidence));
    }
    // A crash at a key that the transcript does not press is of our making.
    const isOwn = closing === "nothing" || conversation.ending?.kind === "exit";
    if (furthest === undefined || (isOwn && isFurther(failure, furthest.failure))) furthest = { failure, conversation };
  }
  if (furthest === undefined) throw new Error("A program is run at least once.");
  return attemptOf(furthest.conversation, [furthest.failure]);
}

/** Passes if the student's program does just what `transcript` shows. The text may hold wildcards. */
export async function followTranscript(
  submission: Submission,
  transcript: string,
  options: FollowOptions = {},
): Promise<Verdict> {
  requireOptions("followTranscript", options, [], [...PROGRAM_OPTIONS, "exitStatus", "stillWaiting"]);
  const exchanges = parseTranscript(transcript);
  return judgeProgram(submission, options, (launch) => follow(submission, launch, exchanges, options));
}
