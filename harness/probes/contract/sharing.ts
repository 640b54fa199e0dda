/** Every trial has freshly loaded code and one object, so a field that all objects share would never show in them. */
import { isDeepStrictEqual } from "node:util";
import { describeCall, describeOutcome } from "../../result/calls.ts";
import type { Observation } from "../../result/result.ts";
import type { CallAnswer, CallStep, Run } from "./description.ts";
import { operationOf } from "./outcomes.ts";

/**
 * Both objects are made before either is used, since a constructor may reset what they share. The second is compared
 * with the first and not with the model, so no other mistake is charged again.
 */
export async function findSharing<State>(
  first: Run<State>,
  second: Run<State>,
  steps: readonly CallStep[],
): Promise<Observation | undefined> {
  const { rules, className } = first.fixture;
  const gist = ({ step, call, value }: CallAnswer): unknown => {
    const isOpaque = /^(object|array)$/.test(operationOf(rules, step[0]).returns);
    return [call.outcome.kind, isOpaque ? value === null : value];
  };
  const alone = await first.call(steps);
  if (!first.script.isOpen || alone.some(({ call }) => call.outcome.kind === "ended")) return undefined;
  const answers = await second.call(steps);
  const at = answers.findIndex((answer, index) => !isDeepStrictEqual(gist(answer), gist(alone[index] as CallAnswer)));
  const odd = answers[at]?.call;
  if (odd === undefined) return undefined;
  return {
    message: `A second ${className} does not behave as the first did, so they share a field: ${describeCall(odd)} ${describeOutcome(odd)}.`,
    evidence: [{ kind: "calls", calls: answers.slice(0, at + 1).map(({ call }) => call) }],
  };
}
