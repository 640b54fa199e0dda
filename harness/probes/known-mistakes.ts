/** The mistakes that the harness can name by itself. A spec that does not list one has a plain failure in its place. */
import type { Submission } from "../assignment/submission.ts";
import type { Call } from "../result/calls.ts";

export function ifListed({ assignment }: Submission, mistake: string | undefined): string | undefined {
  return mistake !== undefined && Object.hasOwn(assignment.mistakes, mistake) ? mistake : undefined;
}

/** The mistake, if the operation itself is not there to be called. */
export function absenceIn({ name, outcome }: Call): "not-written" | "does-not-compile" | undefined {
  if (!("name" in outcome) || outcome.name !== name) return undefined;
  return outcome.kind === "missing" ? "not-written" : "does-not-compile";
}
