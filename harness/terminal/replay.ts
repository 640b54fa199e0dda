import type { Ending } from "../result/ending.ts";
import type { TranscriptEvidence } from "../result/evidence.ts";
import { type PlaybackStep, playbackOf } from "../result/playback.ts";
import { comparable, compareOutput, type Difference, type Tolerance } from "./compare.ts";
import { excerptOf } from "./excerpt.ts";
import type { Session } from "./session.ts";
import type { Transcript } from "./transcript.ts";

/** One exchange of a transcript, as it really went. */
export interface Turn {
  /** The exchange's place in the transcript. */
  readonly index: number;
  /** The exchange whose prompt the program ended on. It is a later one where the program left out questions. */
  readonly resumedAt: number;
  /** Everything typed so far. */
  readonly inputs: readonly string[];
  readonly output: string;
  readonly differences: readonly Difference[];
  readonly ending: Ending | undefined;
  /** Every turn so far, this one included. */
  readonly history?: readonly PlaybackStep[];
}

export interface Replay {
  readonly turns: readonly Turn[];
  /** `cut-short`: it ended before the dialogue did. `still-waiting`: it wanted more input after the last line. */
  readonly outcome: "finished" | "cut-short" | "still-waiting";
}

function promptOf(output: string, tolerances: readonly Tolerance[]): string {
  const lastLine = output.split("\n").findLast((line) => line.trim() !== "") ?? "";
  return comparable(lastLine.trimEnd(), tolerances);
}

/** A program that leaves out a question goes on to a later prompt. Following it there keeps the two in step. */
function exchangeReached(
  transcript: Transcript,
  index: number,
  output: string,
  tolerances: readonly Tolerance[],
): number {
  const prompt = promptOf(output, tolerances);
  if (prompt === "") return index;
  const asking = transcript.slice(index, -1).findIndex((exchange) => promptOf(exchange.output, tolerances) === prompt);
  return index + Math.max(asking, 0);
}

/** Types a transcript's inputs into a program. Each exchange is compared by itself, so one difference hides no other. */
export async function replay(
  session: Session,
  transcript: Transcript,
  tolerances: readonly Tolerance[],
  { exact = false }: { readonly exact?: boolean } = {},
): Promise<Replay> {
  const turns: Turn[] = [];
  const inputs: string[] = [];
  const history: PlaybackStep[] = [];
  const last = transcript.length - 1;
  let index = 0;
  for (;;) {
    const { text, ending } = session.reply;
    const position = { isFirst: index === 0, isLast: index === last, exact };
    const differences = compareOutput(transcript[index]?.output ?? "", text, tolerances, position);
    const isAstray = differences.length > 0 && ending === undefined;
    const resumedAt = isAstray ? exchangeReached(transcript, index, text, tolerances) : index;
    history.push({ input: inputs.at(-1), output: text });
    turns.push({ index, resumedAt, inputs: [...inputs], output: text, differences, ending, history: [...history] });

    if (index === last) return { turns, outcome: ending === undefined ? "still-waiting" : "finished" };
    if (ending !== undefined) return { turns, outcome: "cut-short" };
    index = resumedAt + 1;
    const input = transcript[index]?.input ?? "";
    inputs.push(input);
    await session.type(input);
  }
}

/** What was typed up to a turn, and its expected output beside the actual. */
export function transcriptEvidence(
  turn: Turn,
  difference: Difference | undefined = turn.differences[0],
): TranscriptEvidence {
  return {
    kind: "transcript",
    inputs: turn.inputs,
    ...excerptOf(difference ?? { before: [], expected: [], actual: [] }),
    ...(turn.history && turn.history.length > 1 && { playback: playbackOf(turn.history) }),
    ...(turn.ending && { ending: turn.ending }),
  };
}
