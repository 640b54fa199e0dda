/** Cuts a failed trial down to the fewest lines, edges and calls that still fail in the same way. */
import { type Answer, DONE, type Edge, REFUSED, type Step } from "./model.ts";
import { type Failure, isCostly, type Outcome, type Trial } from "./trial.ts";

/** Numbers and edges change as a board shrinks, so all numbers count as one answer, and all edges as another. */
function sortOf(answer: Answer | undefined): string {
  const isValue = typeof answer === "number" || (typeof answer === "string" && answer !== DONE && answer !== REFUSED);
  return isValue ? typeof answer : String(answer);
}

/** Code treats these places apart, so a failure in another is another mistake. */
function placeOf({ step: [, line], before: { lines } }: Failure["culprit"]): string {
  if (line === undefined) return lines === 0 ? "empty board" : "board";
  if (line < 1 || line > lines) return "absent line";
  return line === lines ? "rightmost line" : "inner line";
}

/** What a smaller failure must share with the first, so that the mistake's name and hint still fit it. */
function symptomOf({ culprit, wrong }: Failure): string {
  const answer = wrong && [wrong.step[0], wrong.call.outcome.kind, sortOf(wrong.answer), sortOf(wrong.expected)];
  return JSON.stringify([placeOf(culprit), culprit.call.outcome.kind, answer]);
}

/** The trial without its leftmost line. Undefined if it uses that line. */
function movedLeft({ lines, edges, steps }: Trial): Trial | undefined {
  if (edges.some(([line]) => line === 1) || steps.some(([, line]) => line === 1)) return undefined;
  const move = ([operation, line, ...rest]: Step): Step =>
    line === undefined ? [operation] : [operation, line > 1 ? line - 1 : line, ...rest];
  return {
    lines: lines - 1,
    edges: edges.map(([line, position]): Edge => [line - 1, position]),
    steps: steps.map(move),
  };
}

/** Every trial that lacks one call, edge or line of this one. */
function smallerThan(trial: Trial, fewestLines: number): Trial[] {
  const { lines, edges, steps } = trial;
  const narrower = [{ ...trial, lines: lines - 1 }, movedLeft(trial) ?? []].flat();
  const holdsItsEdges = (board: Trial): boolean => board.edges.every(([line]) => line < board.lines);
  return [
    ...(steps.length > 1 ? steps.map((_, at) => ({ ...trial, steps: steps.toSpliced(at, 1) })) : []),
    ...edges.map((_, at) => ({ ...trial, edges: edges.toSpliced(at, 1) })),
    ...(lines > fewestLines ? narrower.filter(holdsItsEdges) : []),
  ];
}

/** `fewestLines` is what a new board has. */
export async function shrink(
  failure: Failure,
  fewestLines: number,
  play: (trial: Trial) => Promise<Outcome>,
): Promise<Failure> {
  const { kind } = failure.culprit.call.outcome;
  if (isCostly(failure) || kind === "missing" || kind === "not-compiled") return failure;
  for (const trial of smallerThan(failure.trial, fewestLines)) {
    const outcome = await play(trial);
    if (outcome.kind !== "failed") continue;
    if (isCostly(outcome)) break;
    const isAsGood = symptomOf(outcome) === symptomOf(failure) && outcome.calls.length <= failure.calls.length;
    if (isAsGood) return shrink(outcome, fewestLines, play);
  }
  return failure;
}
