/** Tells when an operation went wrong only in handing its job to another. */
import { isDeepStrictEqual } from "node:util";
import { namesCalledBy } from "../source-facts.ts";
import type { CallStep, Failure, Fixture } from "./description.ts";
import { changesState, operationOf, outcomesOf, stateAfter } from "./outcomes.ts";

/** Whether one operation calls another, itself or through helpers, which does not call it back. */
export async function handsOver<State>(fixture: Fixture<State>, operation: string, to: string): Promise<boolean> {
  const { submission, className } = fixture;
  const calls = async (caller: string, callee: string): Promise<boolean> =>
    (await namesCalledBy(submission, className, submission.nameOf(caller))).has(submission.nameOf(callee));
  return (await calls(operation, to)) && !(await calls(to, operation));
}

function areAlike<State, Actual>(a: Failure<State, Actual>, b: Failure<State, Actual>): boolean {
  const { kind } = a.culprit.call.outcome;
  if (kind !== b.culprit.call.outcome.kind) return false;
  const seenIn = ({ actual, mismatches }: typeof a): unknown => actual ?? mismatches[0].message;
  return kind !== "returned" || isDeepStrictEqual(seenIn(a), seenIn(b));
}

/** An operation that the culprit calls, that had the same change to make, and that fails alike when called directly. */
export async function sourceOf<State, Actual>(
  fixture: Fixture<State, Actual>,
  failure: Failure<State, Actual>,
): Promise<string | undefined> {
  const { rules } = fixture;
  const { step, before, expected } = failure.culprit;
  const [operation, ...args] = step;
  if (rules.build === undefined || !changesState(before, expected)) return undefined;
  for (const [other, { params }] of Object.entries(rules.operations)) {
    const direct: CallStep = [other, ...args];
    if (!isDeepStrictEqual(params, operationOf(rules, operation).params)) continue;
    const [usual] = outcomesOf(rules, before, direct);
    if (!isDeepStrictEqual(stateAfter(before, usual), stateAfter(before, expected))) continue;
    if (!(await handsOver(fixture, operation, other))) continue;
    const result = await fixture.play({ ...failure.trial, from: before, steps: [direct] });
    if (result.kind === "failed" && areAlike(result, failure)) return other;
  }
  return undefined;
}
