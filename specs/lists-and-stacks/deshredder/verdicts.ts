/** Turns the outcomes of a feature's trials into one verdict. */
import { blocked, judge, type Observation, review, type Verdict } from "fairmark";
import type { MistakeId } from "./mistakes.ts";
import { type Failure, isFailure, type ScenarioResult } from "./trial.ts";

export interface Pricing {
  /** Tells this check from the item's others, so that each pays its own share. */
  readonly subject: string;
  /** Why the table could not be set up, if it could not. */
  readonly needs: string;
  /** The mistake where some of the trials went right. */
  readonly partly: MistakeId;
  /** The mistake where the right result is not drawn. Without one, that is charged elsewhere. */
  readonly unseen?: MistakeId;
  /** Mistakes for kinds of failure that never cost the whole share. */
  readonly lesser?: Partial<Record<Failure["kind"], MistakeId>>;
}

const NEVER_WORKS: Partial<Record<Failure["kind"], MistakeId>> = {
  ignored: "shred-no-effect",
  crashed: "shred-crashes",
  unbalanced: "shred-lost-or-doubled",
};

export function observed({ message, evidence }: Failure, mistake: MistakeId, subject?: string): Observation {
  return { mistake, message, evidence, ...(subject !== undefined && { subject }) };
}

export function verdictOn(outcomes: readonly ScenarioResult[], pricing: Pricing): Verdict {
  const tried = outcomes.filter(({ kind }) => kind !== "untried");
  if (tried.length === 0) return blocked(`This could not be tried: ${pricing.needs}.`);
  const failures = tried.filter(isFailure);
  const unclear = failures.find(({ kind }) => kind === "unclear");
  if (unclear !== undefined) return review(unclear.message, unclear.evidence);

  const wrong = failures.filter(({ kind }) => kind !== "unseen");
  const unseen = failures.find(({ kind }) => kind === "unseen");
  const observations = unseen && pricing.unseen ? [observed(unseen, pricing.unseen)] : [];
  const [first] = wrong;
  if (first === undefined) return judge(observations);
  const worksInPart = wrong.length < tried.length || first.leaves === "right";
  const lesser = pricing.lesser?.[first.kind] ?? (worksInPart ? pricing.partly : undefined);
  const charge = lesser
    ? observed(first, lesser)
    : observed(first, NEVER_WORKS[first.kind] ?? "shred-wrong-result", pricing.subject);
  return judge([charge, ...observations]);
}
