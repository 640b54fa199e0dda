/** A whole check from a transcript: start the program, type each input, and judge its output, ending and files. */
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { fail, judge, type Verdict } from "../../assignment/verdict.ts";
import { decodeText } from "../../result/decode-text.ts";
import { describeEnding, type Ending } from "../../result/ending.ts";
import type { Observation } from "../../result/result.ts";
import type { Command } from "../../sandbox/command.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { readLeftFile, removeFolder } from "../../sandbox/scratch.ts";
import type { Difference } from "../../terminal/compare.ts";
import { type Turn, transcriptEvidence } from "../../terminal/replay.ts";
import { Session } from "../../terminal/session.ts";
import { parseTranscript, type Transcript } from "../../terminal/transcript.ts";
import { firstDifference, type MatchOptions } from "./match.ts";
import { type Contents, type RunSetup, setUp } from "./setup.ts";
import { END_OF_INPUT } from "./wildcards.ts";

const LAST_LINES_SHOWN = 2;
const OPTIONS: readonly (keyof FollowOptions)[] = [
  ...(["tolerances", "numberTolerance", "exitStatus", "stillWaiting"] as const),
  ...(["args", "filesGiven", "filesExpected", "limits"] as const),
];

export interface FollowOptions extends MatchOptions, RunSetup {
  /** Without it, any status will do. A crash is never a status. */
  readonly exitStatus?: number | "non-zero";
  /** The transcript stops at a prompt, and the program should be waiting there. */
  readonly stillWaiting?: boolean;
  /** By path in the working folder. Text is compared as output is, and bytes exactly. */
  readonly filesExpected?: Readonly<Record<string, Contents>>;
}

/** The last turn that a dialogue came to, and what was wrong there, if anything. */
interface Outcome {
  readonly turn: Turn;
  readonly fault: string | undefined;
}

function observed(message: string, turn: Turn, difference: Difference | undefined): Observation {
  const before = turn.output.trimEnd().split("\n").slice(-LAST_LINES_SHOWN).filter(Boolean);
  return { message, evidence: [transcriptEvidence(turn, difference ?? { before, expected: [], actual: [] })] };
}

/** What is wrong with the way in which the program came to the end of an exchange. */
function faultInEnding(ending: Ending | undefined, shouldWait: boolean, options: FollowOptions): string | undefined {
  if (ending === undefined) return shouldWait ? undefined : "The program waits for more input, where it should end.";
  if (ending.kind !== "exit") return `The program ${describeEnding(ending)}.`;
  if (shouldWait) return `The program ${describeEnding(ending)}, where it should wait for input.`;
  const { exitStatus = ending.code } = options;
  if (exitStatus === "non-zero" ? ending.code !== 0 : ending.code === exitStatus) return undefined;
  const wanted = exitStatus === "non-zero" ? "any status but 0" : `status ${exitStatus}`;
  return `The program exited with status ${ending.code}, and should exit with ${wanted}.`;
}

/** A crash or a limit explains wrong output. So may an exit status, which is all that shows of an uncaught exception. */
function faultInOutput(ending: Ending | undefined): string {
  if (ending === undefined || succeeded({ ending })) return "The output is not what it should be.";
  if (ending.kind !== "exit") return `The program ${describeEnding(ending)}.`;
  return `The program exited with status ${ending.code}, and its output is not what it should be.`;
}

async function follow(session: Session, transcript: Transcript, options: FollowOptions): Promise<Outcome> {
  const inputs: string[] = [];
  const history: { input: string | undefined; output: string }[] = [];
  for (const [index, { input, output: expected }] of transcript.entries()) {
    const typed = input === END_OF_INPUT ? "Ctrl-D" : input;
    if (typed !== undefined) {
      inputs.push(typed);
      await (input === END_OF_INPUT ? session.endInput() : session.type(typed));
    }
    const { text: output, ending } = session.reply;
    history.push({ input: typed, output });
    const isLast = index === transcript.length - 1;
    const difference = firstDifference(expected, output, options, { isFirst: index === 0, isLast });
    const endingFault = faultInEnding(ending, !isLast || options.stillWaiting === true, options);
    if (!isLast && difference === undefined && endingFault === undefined) continue;

    const fault = difference === undefined ? endingFault : faultInOutput(ending);
    const told = {
      differences: difference ? [difference] : [],
      ending: endingFault === undefined ? undefined : ending,
    };
    return { turn: { index, resumedAt: index, inputs, history, output, ...told }, fault };
  }
  throw new Error("A transcript has at least one exchange.");
}

async function run(
  sandbox: Sandbox,
  command: Command,
  transcript: Transcript,
  options: FollowOptions,
): Promise<Outcome> {
  const session = await Session.start(sandbox, command);
  return follow(session, transcript, options).finally(() => session.close());
}

function faultsInFiles(folder: string, mostBytes: number, turn: Turn, options: FollowOptions): Observation[] {
  return Object.entries(options.filesExpected ?? {}).flatMap(([name, expected]) => {
    const written = readLeftFile(folder, name, mostBytes);
    if (written === undefined) return observed(`The program did not write the file ${name}.`, turn, undefined);
    const message = `The file ${name} does not hold what it should.`;
    if (typeof expected !== "string") return written.equals(expected) ? [] : observed(message, turn, undefined);
    const difference = firstDifference(expected, decodeText(written)?.text ?? written.toString(), options);
    return difference === undefined ? [] : observed(message, turn, difference);
  });
}

/** Passes if the student's program does just what `transcript` shows. The text may hold wildcards. */
export async function followTranscript(
  submission: Submission,
  transcript: string,
  options: FollowOptions = {},
): Promise<Verdict> {
  requireOptions("followTranscript", options, [], OPTIONS);
  const exchanges = parseTranscript(transcript);
  const build = await submission.program();
  if (build.kind !== "built") return submission.verdictOn(build, "The program");
  for (const note of build.notes) submission.notes.add(note);
  const { sandbox } = submission.work;
  const command = setUp(build.command, options);
  // The usual working folder is gone when the program ends, so one whose files are wanted runs in a scratch folder.
  const wantsFiles = Object.keys(options.filesExpected ?? {}).length > 0;
  const folder = wantsFiles && "copyOf" in command.workplace && sandbox.scratch.folder(command.workplace.copyOf);
  try {
    const { turn, fault } = await run(
      sandbox,
      folder ? { ...command, workplace: { folder } } : command,
      exchanges,
      options,
    );
    if (fault !== undefined) return fail(observed(fault, turn, turn.differences[0]));
    return judge(folder ? faultsInFiles(folder, command.limits.diskBytes, turn, options) : []);
  } finally {
    if (folder) removeFolder(folder);
  }
}
