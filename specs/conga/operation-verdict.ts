import { fail, judge, type Observation, type Verdict } from "fairmark";
import type { Assigned, CongaSubmission } from "./api.ts";

function saysWhere({ evidence = [] }: Observation): boolean {
  return evidence.some(({ kind }) => kind === "source" || kind === "diagnostic");
}

/** Judges an operation, and quotes its code beside each observation that does not already point at a line. */
export async function judgeOperation(
  submission: CongaSubmission,
  operation: Assigned,
  observations: readonly Observation[],
): Promise<Verdict> {
  const source = await submission.quoteOperation(operation);
  return judge(
    observations.map((seen) => (saysWhere(seen) ? seen : { ...seen, evidence: [...(seen.evidence ?? []), ...source] })),
  );
}

/** An operation that never does its job earns nothing, not even for returning false when the target is absent. */
export async function judgeIdle(
  submission: CongaSubmission,
  operation: Assigned,
  observations: readonly Observation[],
): Promise<Verdict> {
  const verdict = await judgeOperation(submission, operation, observations.slice(0, 1));
  const isWritten = (await submission.quoteOperation(operation)).length > 0;
  const name = submission.nameOf(operation);
  const explained = verdict.observations.map((seen): Observation => {
    if (seen.mistake === "does-not-compile") return seen;
    if (seen.mistake !== "not-written") return { ...seen, mistake: "never-works" };
    if (isWritten) {
      return {
        ...seen,
        mistake: "cannot-be-called",
        message: `${name} is written, but cannot be called as the handout calls it.`,
      };
    }
    return seen;
  });
  return fail(...explained);
}
