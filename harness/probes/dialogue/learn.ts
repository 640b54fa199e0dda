/** Learns a program's dialect by trial. */
import type { Dialect } from "./plan.ts";

/** A program that takes the plan's own keys and words. */
export const PLAIN_DIALECT: Dialect = { keys: "lower", words: {}, unworded: [], givesUpOn: [] };

export interface Lesson {
  /** Changes to try, the likeliest first. */
  readonly variants: readonly Partial<Dialect>[];
  /** Runs the program in one dialect, and says how well that went: from 0 for not at all, to 1 for perfectly. */
  attempt(dialect: Dialect): Promise<number>;
}

/** Gives the first variant that goes perfectly, or else the best. If none goes at all, the dialect stays as it was. */
export async function learn(known: Dialect, { variants, attempt }: Lesson): Promise<{ dialect: Dialect; fit: number }> {
  let best = { dialect: known, fit: 0 };
  for (const variant of variants) {
    const dialect = { ...known, ...variant };
    const fit = await attempt(dialect);
    if (fit > best.fit) best = { dialect, fit };
    if (fit >= 1) break;
  }
  return best;
}
