/** A whole check from an input and its output: standard input is a pipe, and only standard output is compared. */
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, type Verdict } from "../../assignment/verdict.ts";
import type { TranscriptEvidence } from "../../result/evidence.ts";
import { beforeCrashReport } from "../../terminal/crash-report.ts";
import { decodeEscaping } from "../../terminal/decode.ts";
import { excerptOf, shortened } from "../../terminal/excerpt.ts";
import { type EndingOptions, LAST_READ_ADVICE, PAUSE_PROMPT, wrongEnding, wrongOutput } from "../transcript/judge.ts";
import { firstDifference, type Mismatch } from "../transcript/match.ts";
import {
  givenText,
  judgeProgram,
  PROGRAM_OPTIONS,
  type ProgramCheck,
  type SeededRun,
} from "../transcript/program-run.ts";
import { ANY_PROMPT, isPrompt } from "../transcript/wildcards.ts";
import type { Contents } from "../transcript/working-folder.ts";
import { printedBeforeReads } from "./find-prompts.ts";
import { type PipedRun, pipedRun } from "./piped-run.ts";
import { replacePrompts } from "./prompts.ts";
import { quickRun } from "./quick-run.ts";
import { referenceAnswer } from "./reference-answer.ts";

const ERROR_LINES_SHOWN = 4;
/** How a runtime says that a read found nothing left. */
const READ_PAST_END = /^(EOFError|java\.util\.NoSuchElementException)/;
const ON_STANDARD_ERROR = "The output is right, but is printed to standard error. Print it to standard output.";

export interface PipeOptions extends ProgramCheck, Pick<EndingOptions, "exitStatus"> {
  /** What the program must print, which may hold wildcards. Without it, the reference's output is expected. */
  readonly output?: Contents;
  /** `output` is plain text, with no wildcards. */
  readonly literal?: boolean;
  /** What the reference prints to ask for input. In place of each, a program may print any prompt, or none. */
  readonly prompts?: readonly string[];
}

/** Finds the first difference between some output and what is expected. */
type Compare = (output: string) => Mismatch | undefined;

/** `ownPrompts` are the program's, for those that do not read as prompts. */
function comparer(
  expected: string,
  isLiteral: boolean,
  options: PipeOptions,
  ownPrompts: readonly string[] = [],
): Compare {
  const { exact = false, prompts = [] } = options;
  const isSkippable = (line: string): boolean => prompts.length > 0 && (line.trim() === "" || isPrompt(line));
  const passage = { isLiteral, countsLastLineEnds: exact, isSkippable };
  const wanted = replacePrompts(expected.replaceAll("\r\n", "\n"), prompts, ANY_PROMPT);
  return (output) => {
    const mismatch = firstDifference(wanted, output, options, passage);
    if (mismatch === undefined) return undefined;
    const unpaused = !exact && PAUSE_PROMPT.test(output.slice(-200)) ? output.replace(PAUSE_PROMPT, "") : output;
    // A menu is printed just before a read too, and is no prompt where the reference has it.
    const unexpected = ownPrompts.filter((prompt) => !wanted.includes(prompt));
    const others = [unpaused, replacePrompts(unpaused, unexpected, "")].filter((other) => other !== output);
    const mismatches = others.map((other) => firstDifference(wanted, other, options, passage));
    return mismatches.includes(undefined) ? undefined : (mismatches.at(-1) ?? mismatch);
  };
}

function evidenceOf(input: Contents, run: PipedRun, mismatch: Mismatch | undefined): TranscriptEvidence {
  const own = run.ending.kind === "exception" ? beforeCrashReport(run.errors) : run.errors;
  const errors =
    own
      .split(/^=+\n==\d+==/m)[0]
      ?.split("\n")
      .filter((line) => line.trim() !== "") ?? [];
  return {
    kind: "transcript",
    inputs: [],
    piped: givenText(input),
    ...excerptOf(mismatch ?? { before: [], expected: [], actual: [] }),
    ...(mismatch && { line: mismatch.line }),
    ...(errors.length > 0 && { errors: shortened(errors.slice(-ERROR_LINES_SHOWN)) }),
  };
}

function complaintAbout(
  run: PipedRun,
  compare: Compare,
  options: PipeOptions,
): { message?: string; mismatch?: Mismatch } {
  const mismatch = compare(run.output);
  if (mismatch === undefined) return { message: wrongEnding(run.ending, false, options) };
  const isMisdirected = run.ending.kind === "exit" && run.output.trim() === "" && compare(run.errors) === undefined;
  return { message: isMisdirected ? ON_STANDARD_ERROR : wrongOutput(run.ending), mismatch };
}

/** Whether a run printed `expected`, which has no wildcards, and ended as it should. */
export function isRightRun(run: PipedRun, expected: string, options: PipeOptions): boolean {
  return complaintAbout(run, comparer(expected, true, options), options).message === undefined;
}

/** Passes if the student's program, given `input`, prints what it should. */
export async function pipeInput(submission: Submission, input: Contents, options: PipeOptions = {}): Promise<Verdict> {
  requireOptions("pipeInput", options, [], [...PROGRAM_OPTIONS, "exitStatus", "output", "literal", "prompts"]);
  const { output: stated, literal = false } = options;
  const { sandbox } = submission.work;
  const seeds = options.seeds ?? [undefined];
  // The reference goes first, so that a fault of the spec's is never hidden behind one of the student's.
  const answers = new Map<number | undefined, string>();
  for (const seed of seeds) {
    const answer = stated ?? (await referenceAnswer(submission, input, options, seed));
    answers.set(seed, typeof answer === "string" ? answer : decodeEscaping(Buffer.from(answer)));
  }

  const ownPrompts = options.prompts?.length ? submission.code.flatMap(({ text }) => printedBeforeReads(text)) : [];
  const compareFor = (seed: number | undefined): Compare =>
    comparer(answers.get(seed) ?? "", literal || stated === undefined, options, ownPrompts);
  const quick = await quickRun(submission, input, options);
  const complaint = quick && complaintAbout(quick, compareFor(undefined), options).message;
  if (quick && complaint === undefined) return pass();
  if (complaint !== undefined && submission.needsOnlyVerdict) return fail({ message: complaint });

  return judgeProgram(submission, options, async (launch, seed): Promise<SeededRun> => {
    const expected = answers.get(seed) ?? "";
    const compare = compareFor(seed);
    const runWith = (given: Contents): ReturnType<typeof launch<PipedRun>> =>
      launch((command) => pipedRun(sandbox, command, given, 2 * Buffer.byteLength(expected)));
    let { run, wrongFiles } = await runWith(input);
    if (run.ending.kind === "exception" && READ_PAST_END.test(run.ending.message) && !compare(run.output)) {
      // All is printed, so the read may be one that only keeps a window open.
      const lineEnds = Buffer.from(input).at(-1) === 0x0a ? "\n" : "\n\n";
      const again = await runWith(Buffer.concat([Buffer.from(input), Buffer.from(lineEnds)]));
      if (complaintAbout(again.run, compare, options).message === undefined) {
        ({ run, wrongFiles } = again);
        submission.notes.add(LAST_READ_ADVICE);
      }
    }
    const { message, mismatch } = complaintAbout(run, compare, options);
    const problems = message === undefined ? wrongFiles : [{ message, mismatch }];
    return {
      observations: problems.map((problem) => ({
        message: problem.message,
        evidence: [evidenceOf(input, run, problem.mismatch)],
      })),
      printed: `${run.output}\n${run.errors}`,
      ending: run.ending,
      start: evidenceOf(input, run, undefined),
    };
  });
}
