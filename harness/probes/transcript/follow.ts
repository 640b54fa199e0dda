/** A whole check from a transcript: start the program, type each input, and judge its output, ending and files. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, judge, type Verdict } from "../../assignment/verdict.ts";
import { decodeText } from "../../result/decode-text.ts";
import { describeEnding, type Ending } from "../../result/ending.ts";
import type { Observation } from "../../result/result.ts";
import type { Difference } from "../../terminal/compare.ts";
import { transcriptEvidence } from "../../terminal/replay.ts";
import { Session } from "../../terminal/session.ts";
import { parseTranscript, type Transcript } from "../../terminal/transcript.ts";
import { handedBack, handingBack, LARGEST_WRITTEN_BYTES } from "./files-written.ts";
import { firstDifference, type MatchOptions } from "./match.ts";
import { type Contents, type RunSetup, setUp } from "./setup.ts";

export interface FollowOptions extends MatchOptions, RunSetup {
  /** Without it, any status will do. A crash is never a status. */
  readonly exitStatus?: number | "non-zero";
  /** The transcript stops at a prompt, and the program should be waiting there. */
  readonly stillWaiting?: boolean;
  /** By path in the working folder. Text is compared as output is, and bytes exactly. */
  readonly filesExpected?: Readonly<Record<string, Contents>>;
}

/** How far a dialogue got. */
interface Progress {
  readonly inputs: readonly string[];
  readonly output: string;
  readonly ending: Ending | undefined;
}

function observed(message: string, { inputs, output, ending }: Progress, difference?: Difference): Observation {
  const turn = { index: inputs.length, resumedAt: inputs.length, inputs, output, ending, differences: [] };
  const lastLines = output.trimEnd().split("\n").slice(-2).filter(Boolean);
  return {
    message,
    evidence: [transcriptEvidence(turn, difference ?? { before: lastLines, expected: [], actual: [] })],
  };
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

function faultInFile(
  [name, expected]: readonly [string, Contents],
  written: Buffer | undefined,
  progress: Progress,
  options: MatchOptions,
): Observation | undefined {
  if (written === undefined) return observed(`The program did not write the file ${name}.`, progress);
  if (written.length > LARGEST_WRITTEN_BYTES) return observed(`The file ${name} is far too large.`, progress);
  const message = `The file ${name} does not hold what it should.`;
  if (typeof expected !== "string") return written.equals(expected) ? undefined : observed(message, progress);
  const difference = firstDifference(expected, decodeText(written)?.text ?? written.toString(), options);
  return difference && observed(message, { ...progress, ending: undefined }, difference);
}

async function follow(session: Session, transcript: Transcript, options: FollowOptions): Promise<Verdict> {
  const expectedFiles = Object.entries(options.filesExpected ?? {});
  const inputs: string[] = [];
  for (const [index, exchange] of transcript.entries()) {
    if (exchange.input !== undefined) {
      inputs.push(exchange.input);
      await session.type(exchange.input);
    }
    const { text, ending } = session.reply;
    const { output, files } = handedBack(text, Object.keys(options.filesExpected ?? {}));
    const progress = { inputs, output, ending };
    const isLast = index === transcript.length - 1;
    const difference = firstDifference(exchange.output, output, options, { isFirst: index === 0, isLast });
    const endingFault = faultInEnding(ending, !isLast || options.stillWaiting === true, options);
    if (endingFault !== undefined || difference !== undefined) {
      const isOutputsFault = difference !== undefined && (ending === undefined || ending.kind === "exit");
      const message =
        isOutputsFault || endingFault === undefined ? "The output is not what it should be." : endingFault;
      return fail(
        observed(message, endingFault === undefined ? { ...progress, ending: undefined } : progress, difference),
      );
    }
    if (isLast)
      return judge(expectedFiles.flatMap((file, at) => faultInFile(file, files[at], progress, options) ?? []));
  }
  throw new Error("A transcript has at least one exchange.");
}

/** Passes if the student's program does just what `transcript` shows. The text may hold wildcards. */
export async function followTranscript(
  submission: Submission,
  transcript: string,
  options: FollowOptions = {},
): Promise<Verdict> {
  const exchanges = parseTranscript(transcript);
  const build = await submission.program();
  if (build.kind !== "built") return submission.verdictOn(build, "The program");
  for (const note of build.notes) submission.notes.add(note);
  const command = handingBack(setUp(build.command, options), Object.keys(options.filesExpected ?? {}));
  const session = await Session.start(submission.work.sandbox, command);
  try {
    return await follow(session, exchanges, options);
  } finally {
    await session.close();
  }
}
