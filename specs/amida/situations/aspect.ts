import type { Operation } from "../api.ts";
import type { Edge, Step } from "../model.ts";
import type { Trial } from "../trial.ts";

/** One thing that an operation must get right, and the mistake that is named when it does not. */
export interface Situation {
  readonly mistake: string;
  readonly cost: number;
  readonly hint: string;
  /** A method that does nothing would pass it, so it is no sign that the operation has been written. */
  readonly passedByStub?: boolean;
  /** `last` is the number of the rightmost line of the board to try, which is 5 unless a new board has more. */
  trials(last: number): Trial[];
}

/**
 * A part of an operation's job, with its share of the marks. Its situations go from the most basic on, and only the
 * first that fails is charged: the later ones would fail for the same reason.
 */
export interface Aspect {
  readonly id: string;
  readonly title: string;
  readonly operation: Operation;
  readonly marks: number;
  /** It is about what the operation turns away. A fault here leaves the operation fit to build and read boards with. */
  readonly isRefusal?: boolean;
  readonly situations: readonly Situation[];
  /** The mistake that is named when every situation passes, and a random sequence of calls does not. */
  readonly random?: Pick<Situation, "mistake" | "cost" | "hint">;
}

/** Edges written as "line@position", with spaces between. */
export function edgesIn(text: string): Edge[] {
  return [...text.matchAll(/(\d+)@(\d+)/g)].map(([, line, position]) => [Number(line), Number(position)]);
}

export function on(lines: number, edges: string, ...steps: Step[]): Trial {
  return { lines, edges: edgesIn(edges), steps };
}

/** Lines that no board of `last` lines has. */
export function absentLines(last: number): number[] {
  return [last + 1, 0, -1, last + 20];
}
