/** One row of a term's gradebook. */
import type { TermEntry } from "./folder.ts";
import type { RosterPerson } from "./roster.ts";

/** `missing` counts as 0. `excused` and `not due` do not count. `unsettled` and `in doubt` hold the total back. */
export type CellState = "marked" | "missing" | "excused" | "not due" | "unsettled" | "in doubt";

export interface Cell {
  readonly state: CellState;
  /** The key of the result in the assignment's folder. Left out where there is none, or it is in doubt. */
  readonly key?: string;
  readonly entry?: TermEntry;
  /** With free late days allowed for. Present when the state is `marked`. */
  readonly score?: number;
  /** For staff: what holds it back. */
  readonly why?: string;
  readonly lateDaysSpent?: number;
  readonly isDropped?: true;
}

export interface LateDays {
  readonly budget: number;
  readonly left: number;
  /** Set while some work may be late by days that are not yet known, so that `left` may fall. */
  readonly mayFall: boolean;
}

export interface Total {
  readonly score: number;
  readonly possible: number;
  readonly percent: number;
}

export interface Student {
  /** No other row has it. */
  readonly id: string;
  readonly name: string;
  readonly person: RosterPerson | undefined;
  /** True of a result that the roster has no row for. It is listed, and has no total. */
  readonly isStray: boolean;
  /** In the order of the term's assignments. */
  readonly cells: readonly Cell[];
  readonly lateDays: LateDays | undefined;
  /** Undefined while anything that counts is unsettled or in doubt, and where nothing counts. */
  readonly total: Total | undefined;
}

export function isHeldBack({ state }: Cell): boolean {
  return state === "unsettled" || state === "in doubt";
}

export function isCounted({ state }: Cell): boolean {
  return state === "marked" || state === "missing";
}
