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
  const isExplained = ({ mistake }: Observation): boolean =>
    mistake === "not-written" || mistake === "does-not-compile";
  return fail(...verdict.observations.map((seen) => (isExplained(seen) ? seen : { ...seen, mistake: "never-works" })));
}
