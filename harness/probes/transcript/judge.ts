/** Holds a conversation to its transcript. It is pure. */
import { describeEnding, type Ending } from "../../result/ending.ts";
import { beforeCrashReport } from "../../terminal/crash-report.ts";
import type { Transcript } from "../../terminal/transcript.ts";
import type { Closing, Conversation } from "./converse.ts";
import { firstDifference, type MatchOptions, type Mismatch, type Passage } from "./match.ts";
import { END_OF_INPUT } from "./wildcards.ts";

const ASKS = /[:?>]\s*$/;
const ASKS_IN_WORDS = /^\s*(please )?(enter|type|input)\b/i;
/** The last line of a program that keeps its window open. */
export const PAUSE_PROMPT = /^[^\n]{0,80}\b(press|hit|tap|push)\b[^\n]*\b(enter|return|key)\b[^\n]*\s*$(?![\s\S])/im;
export const LAST_READ_ADVICE =
  "The program waits for a key when it has finished. That cost nothing, and it is better left out.";
/** A full buffer is written out wherever it happens to end. */
const SMALLEST_BUFFER = 4096;

export interface EndingOptions {
  /** Without it, any status will do. A crash is never a status. */
  readonly exitStatus?: number | "non-zero";
  /** The transcript stops at a prompt, and the program should be waiting there. */
  readonly stillWaiting?: boolean;
}

/** The first thing that is wrong with a conversation. */
export interface DialogueFailure {
  /** The exchange in which it shows. */
  readonly index: number;
  readonly message: string;
  readonly mismatch: Mismatch | undefined;
  /** Set where the ending is part of what is wrong. */
  readonly ending: Ending | undefined;
  /** The text is all there, but its prompts came only after the input had ended. */
  readonly promptsCameLate?: boolean;
}

/** What is wrong with the way in which a program came to the end of an exchange. */
export function wrongEnding(
  ending: Ending | undefined,
  shouldWait: boolean,
  options: EndingOptions,
): string | undefined {
  if (ending === undefined) return shouldWait ? undefined : "The program waits for more input, where it should end.";
  if (ending.kind !== "exit") return `The program ${describeEnding(ending)}.`;
  if (shouldWait) return `The program ${describeEnding(ending)}, where it should wait for input.`;
  const { exitStatus = ending.code } = options;
  if (exitStatus === "non-zero" ? ending.code !== 0 : ending.code === exitStatus) return undefined;
  const wanted = exitStatus === "non-zero" ? "any status but 0" : `status ${exitStatus}`;
  return `The program exited with status ${ending.code}, and should exit with ${wanted}.`;
}

/** A crash or a limit explains wrong output, and an exit status may. */
export function wrongOutput(ending: Ending | undefined): string {
  if (ending === undefined || (ending.kind === "exit" && ending.code === 0))
    return "The output is not what it should be.";
  if (ending.kind !== "exit") return `The program ${describeEnding(ending)}.`;
  return `The program exited with status ${ending.code}, and its output is not what it should be.`;
}

function lastLineOf(text: string): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}

/** A wildcard alone allows a prompt, and does not ask for one. */
function asksForPrompt(output: string): boolean {
  const open = lastLineOf(output).replaceAll(/\{\{(\*|\.\.\.)\}\}/g, "");
  const last = lastLineOf(output.trimEnd());
  return open.trim() !== "" || ASKS.test(last) || ASKS_IN_WORDS.test(last);
}

function hasPrompts(transcript: Transcript): boolean {
  return transcript.slice(0, -1).some(({ output }) => asksForPrompt(output));
}

/** What to try on a program that still waits when the transcript is over. */
export function closingsFor(transcript: Transcript, { stillWaiting }: EndingOptions): Closing[] {
  if (stillWaiting) return [];
  const mayReadToEnd = transcript.length > 1 && transcript.at(-1)?.input !== END_OF_INPUT;
  return mayReadToEnd ? ["enter", "end-of-input"] : ["enter"];
}

/** Each exchange's output, with what a closing adds to the last one or takes from it. */
function outputsOf({ outputs, closed, ending }: Conversation, transcript: Transcript): string[] {
  const last = outputs.at(-1) ?? "";
  if (ending?.kind === "exception") return outputs.with(-1, beforeCrashReport(last + (closed?.output ?? "")));
  if (closed === undefined) return [...outputs];
  if (closed.by === "end-of-input") return outputs.with(-1, last + closed.output);
  return PAUSE_PROMPT.test(transcript.at(-1)?.output ?? "")
    ? [...outputs]
    : outputs.with(-1, last.replace(PAUSE_PROMPT, ""));
}

/** Whether what was pressed after the transcript only let a finished program go. */
function wasOnlyLetGo({ closed, ending, outputs }: Conversation, transcript: Transcript): boolean {
  if (closed === undefined) return true;
  const wasAsking = ASKS.test(lastLineOf((outputs.at(-1) ?? "").replace(PAUSE_PROMPT, "")));
  if (ending?.kind !== "exit" || wasAsking) return false;
  const isSilent = closed.output.trim() === "";
  return closed.by === "enter" ? isSilent : !hasPrompts(transcript.slice(isSilent ? 0 : 1));
}

/** `quiet` is the same output without standard error, whose lines may then be passed over. A prompt is never one. */
function mismatchIn(
  expected: string,
  [output, quiet]: readonly [string, string | undefined],
  options: MatchOptions,
  passage: Passage,
): Mismatch | undefined {
  if (quiet === undefined) return firstDifference(expected, output, options, passage);
  const prompt = passage.isLast ? "" : lastLineOf(output);
  if (quiet.endsWith(prompt) && firstDifference(expected, quiet, options, passage) === undefined) return undefined;
  const standard = new Set([...quiet.split("\n"), prompt]);
  standard.delete("");
  const blanks = (text: string): number => text.split("\n").filter((line) => line === "").length;
  const isSkippable = (line: string): boolean => (line === "" ? blanks(output) > blanks(quiet) : !standard.has(line));
  return firstDifference(expected, output, options, { ...passage, isSkippable });
}

/** Ctrl-D leaves the cursor where it was, so a transcript cannot show whether a line end followed it. */
function afterInput(input: string | undefined, text: string): string {
  return input === END_OF_INPUT ? text.replace(/^\n/, "") : text;
}

/** `quiet` is a second run, without standard error. */
export function failureIn(
  transcript: Transcript,
  conversation: Conversation,
  options: MatchOptions & EndingOptions,
  quiet?: Conversation,
): DialogueFailure | undefined {
  const outputs = outputsOf(conversation, transcript);
  const quietOutputs = quiet && outputsOf(quiet, transcript);
  const last = transcript.length - 1;
  const isLetGo = wasOnlyLetGo(conversation, transcript);

  const failureAt = (index: number, mismatch: Mismatch | undefined): DialogueFailure | undefined => {
    const ending = index === outputs.length - 1 && isLetGo ? conversation.ending : undefined;
    const complaint = wrongEnding(ending, index < last || options.stillWaiting === true, options);
    const message = mismatch === undefined ? complaint : wrongOutput(ending);
    return message === undefined ? undefined : { index, message, mismatch, ending: complaint ? ending : undefined };
  };
  const asOneText = (expected: readonly string[]): Mismatch | undefined =>
    mismatchIn(expected.join(""), [outputs.join(""), quietOutputs?.join("")], options, { isFirst: true, isLast: true });

  for (const [index, output] of outputs.entries()) {
    const { input, output: expected = "" } = transcript[index] ?? {};
    const without = quietOutputs?.[index];
    const printed = [afterInput(input, output), without && afterInput(input, without)] as const;
    const position = { isFirst: index === 0, isLast: index === last };
    const failure = failureAt(index, mismatchIn(afterInput(input, expected), printed, options, position));
    if (failure === undefined) continue;

    const isHeldBack = failure.mismatch?.actual.join("") === "" || output.length >= SMALLEST_BUFFER;
    if (index === last || outputs.length <= last || !isHeldBack) return failure;
    if (hasPrompts(transcript)) {
      const isAllThere = conversation.ending?.kind === "exit" && !asOneText(transcript.map((each) => each.output));
      return { ...failure, promptsCameLate: isAllThere && conversation.closed?.by === "end-of-input" };
    }
    // Where nothing prompts, nobody waits for the output, so it may come at any later time.
    const unprompted = transcript.map(({ output: text }, at) =>
      at === last ? text : text.slice(0, text.length - lastLineOf(text).length),
    );
    return failureAt(last, asOneText(unprompted));
  }
  return undefined;
}

/** Of two ways to run one program, the one that got further shows its mistake better. */
export function isFurther(a: DialogueFailure, b: DialogueFailure): boolean {
  const progress = ({ index, mismatch }: DialogueFailure): number[] =>
    mismatch ? [index, mismatch.matched, Math.sign(mismatch.actual.join("").length)] : [index, Infinity, 0];
  const [ours, theirs] = [progress(a), progress(b)];
  const at = ours.findIndex((step, index) => step !== theirs[index]);
  return (ours[at] ?? 0) > (theirs[at] ?? 0);
}
