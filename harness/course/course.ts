import type { OptionValue } from "../assignment/submission.ts";

export interface LateRule {
  /** The share of the marks possible that each started day takes. */
  readonly percentPerDay?: number;
  readonly capPercent?: number;
  /** Moves every deadline on by this much. */
  readonly graceMinutes?: number;
  /** False means no late work: an earlier attempt counts, or else nothing is earned. */
  readonly accepted?: boolean;
}

/** The settings that change what findings cost. */
export interface Pricing {
  /** What an item is worth, by its id. For a deduction, the most that it takes. */
  readonly marks?: Readonly<Record<string, number>>;
  /** What a known mistake costs, by its id. */
  readonly costs?: Readonly<Record<string, number>>;
  /** Each is `item/check`, an item's id or a fault's id. */
  readonly waive?: readonly string[];
}

/** A course's settings, with the files that they name read in. Timestamps are ISO 8601, with an offset. */
export interface Course extends Pricing {
  readonly due?: string;
  readonly timeZone?: string;
  readonly late?: LateRule;
  /** A student's own deadline. Students are named by their key or by any id that the download has. */
  readonly extensions?: Readonly<Record<string, string>>;
  /** When each student handed in, in place of what the download says. */
  readonly times?: Readonly<Record<string, string>>;
  readonly excused?: readonly string[];
  /** The path of a groups.csv. */
  readonly groups?: string;
  readonly commit?: "latest" | "before-deadline";
  readonly seed?: number;
  readonly options?: Readonly<Record<string, OptionValue>>;
}
