/** The words that cases.ts is written in, and the random trials that follow its cases. */
import type { CallStep, Mistake, OperationCheck, RandomTrials, Trial } from "fairmark";
import { HINTS } from "./hints.ts";
import { type Board, type Edge, isCrowded, type Operation, upTo } from "./model.ts";

export type Trials = readonly (Trial<Board> | Trials)[];
type OneOrEach<T> = T | readonly T[];

interface BoardCase {
  readonly mistake: keyof typeof HINTS;
  readonly cost: number;
  /** `last` is the rightmost line of the board to try, which is 5 unless a new board has more. */
  readonly trials?: (last: number) => Trials;
  readonly passedByStub?: boolean;
}

export interface BoardCheck extends OperationCheck<Board> {
  readonly mistakes: Record<string, Mistake>;
}

const lastLine = (initial: Board): number => Math.max(5, initial.lines);
const flat = (trials: Trials): Trial<Board>[] => trials.flatMap((one) => ("steps" in one ? one : flat(one)));

function edgesIn(written: string): Edge[] {
  return [...written.matchAll(/(\d+)@(\d+)/g)].map(([, line, at]) => [Number(line), Number(at)]);
}

function combinations([first, ...rest]: readonly unknown[]): unknown[][] {
  return first === undefined ? [[]] : [first].flat().flatMap((one) => combinations(rest).map((more) => [one, ...more]));
}

/**
 * Calls on a board whose edges are written as "line@position", with spaces between. A list in place of the lines, the
 * edges or an argument of the first call makes a trial for each of its values.
 */
export function on(lines: OneOrEach<number>, edges: OneOrEach<string>, ...steps: CallStep[]): Trials {
  return combinations([lines, edges, ...(steps[0] ?? [])]).map(([count, written, operation, ...args]) => ({
    from: { lines: Number(count), edges: edgesIn(String(written)) },
    steps: steps.with(0, [String(operation), ...args]),
  }));
}

export function fault(mistake: BoardCase["mistake"], cost: number, trials: (last: number) => Trials): BoardCase {
  return { mistake, cost, trials };
}

/** A method that does nothing would pass these trials, so they are no sign that it has been written. */
export const stubPasses: typeof fault = (...given) => ({ ...fault(...given), passedByStub: true });

/** What is named when every case passes, and a random trial does not. */
export const atRandom = (mistake: BoardCase["mistake"], cost: number): BoardCase => ({ mistake, cost });

/** Half of some random edges are on the board, and the rest are added among the calls. Refusals have cases of their own. */
function randomTrial(operation: Operation): NonNullable<RandomTrials<Board>["trial"]> {
  return (fc, initial) => {
    const lines = lastLine(initial);
    const place = fc.noBias(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 40, max: 140 })));
    return fc.array(place, { minLength: 4, maxLength: 16, size: "max" }).map((places) => {
      const fitting = places.filter((edge, at) => !isCrowded(places.slice(0, at), edge, 1));
      const from = { lines, edges: fitting };
      const everyLine = upTo(lines).map((line): CallStep => [operation, line]);
      if (operation === "exitLine" || operation === "numEdges") return { from, steps: everyLine };
      if (operation === "getEdge") return { from, steps: places.map(([line, at]) => [operation, line, 1 + (at % 3)]) };
      if (operation === "tooClose")
        return { from, steps: places.map(([line, at]) => [operation, line, at - 7 + (at % 15)]) };
      const edges = fitting.slice(0, Math.ceil(fitting.length / 2));
      const steps = fitting.slice(edges.length).flatMap(([line, at], turn): CallStep[] => {
        const own: CallStep = operation === "removeEdge" ? [operation, ...(edges[turn] as Edge)] : [operation];
        const others: CallStep[] = [["addLine"], ["exitLine", line], ["tooClose", line, at]];
        const isLeftOut = operation === "addEdge" || (operation === "removeLine" && turn > 2);
        return [...(isLeftOut ? [] : [own]), others[at % 3] as CallStep, ["addEdge", line, at]];
      });
      return { from: { lines, edges }, steps };
    });
  };
}

export function check(operation: Operation, id: string, weight: number, title: string, all: BoardCase[]): BoardCheck {
  const cases = all.flatMap(({ mistake, trials, passedByStub = false }) =>
    trials ? { mistake, passedByStub, trials: (initial: Board) => flat(trials(lastLine(initial))) } : [],
  );
  const mistake = all.find(({ trials }) => trials === undefined)?.mistake;
  const random = mistake && { mistake, runs: 12, trial: randomTrial(operation) };
  const mistakes = Object.fromEntries(all.map(({ mistake, cost }) => [mistake, { cost, hint: HINTS[mistake] }]));
  return { operation, id, weight, title, cases, mistakes, ...(random && { random }) };
}

/** A check of what the operation turns away. */
export const refusal: typeof check = (operation, id, weight, title, all) => {
  const passedByStub = all.map((one) => ({ ...one, passedByStub: true }));
  return { ...check(operation, id, weight, title, passedByStub), isRefusal: true };
};
