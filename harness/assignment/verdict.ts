import type { Evidence } from "../result/evidence.ts";
import type { CheckStatus, Observation } from "../result/result.ts";

/** @internal The function or method that a verdict is on. */
export interface Tried {
  readonly name: string;
  readonly className?: string;
  /** The plain names of the spec's other functions or methods whose mistakes it could be showing. */
  reliesOn(): Promise<string[]>;
  /** The student's other functions that it calls. */
  helpers(): Promise<string[]>;
}

/** What a check concludes. The rubric, not the check, decides what that costs. */
export interface Verdict {
  readonly status: Exclude<CheckStatus, "error">;
  readonly observations: readonly Observation[];
  /** @internal With it, one mistake is not charged again in whatever relies on it. */
  readonly tried?: Tried;
}

/** The check earns its share of the item's marks. */
export function pass(): Verdict {
  return { status: "passed", observations: [] };
}

/** The check loses its share, or the cost of each mistake that an observation names. */
export function fail(...observations: Observation[]): Verdict {
  return { status: "failed", observations };
}

/** Passes if nothing was observed. */
export function judge(observations: readonly Observation[]): Verdict {
  return observations.length === 0 ? pass() : fail(...observations);
}

/** The check earns nothing, because something else that it needs is broken in the submission. */
export function blocked(message: string, evidence: readonly Evidence[] = []): Verdict {
  return { status: "blocked", observations: [{ message, evidence }] };
}

/** The check cannot tell, so its marks wait for a person. */
export function review(message: string, evidence: readonly Evidence[] = []): Verdict {
  return { status: "review", observations: [{ message, evidence }] };
}

/** Ends a check early, from any depth, with this verdict. */
export class Concluded extends Error {
  constructor(readonly verdict: Verdict) {
    super(verdict.observations[0]?.message);
  }
}

/** Undefined where the work would have ended the check. */
export async function unlessConcluded<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Concluded) return undefined;
    throw error;
  }
}
