/** Every trial has freshly loaded code and one object, so a field that all objects share would never show in them. */
import { isDeepStrictEqual } from "node:util";
import { describeCall, describeOutcome } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { Observation } from "../../result/result.ts";
import type { CallAnswer, CallStep, Fixture, Mismatch, Run } from "./description.ts";
import { sightOf, type Witness } from "./observers.ts";
import { operationOf, statesAlong } from "./outcomes.ts";

/** It is compared with the first and not with the model, so no other mistake is charged again. */
async function findUnlike<State>(second: Run<State>, alone: readonly CallAnswer[]): Promise<Observation | undefined> {
  const { rules, className } = second.fixture;
  const gist = ({ step, call, value }: CallAnswer): unknown => {
    const isOpaque = /^(object|array)$/.test(operationOf(rules, step[0]).returns);
    return [call.outcome.kind, isOpaque ? value === null : value];
  };
  const answers = await second.call(alone.map(({ step }) => step));
  const at = answers.findIndex((answer, index) => !isDeepStrictEqual(gist(answer), gist(alone[index] as CallAnswer)));
  const [odd, usual] = [answers[at]?.call, alone[at]?.call];
  if (odd === undefined || usual === undefined) return undefined;
  const difference = `${describeCall(odd)} ${describeOutcome(odd)}. On the first it ${describeOutcome(usual)}`;
  return {
    message: `A second ${className} does not behave as the first did, so they share a field: ${difference}.`,
    evidence: [{ kind: "calls", calls: answers.slice(0, at + 1).map(({ call }) => call) }],
  };
}

/** Lends new objects in one script. All are made before any is used, since a constructor may reset what they share. */
export type LendThree<State> = <T>(use: (...runs: [Run<State>, Run<State>, Run<State>]) => Promise<T>) => Promise<T>;

/** A shared head hides behind equal items, so a third object is given others, from `route`. */
export async function findSharing<State>(
  fixture: Fixture<State>,
  lendThree: LendThree<State>,
  witnesses: readonly Witness<State>[],
  steps: readonly CallStep[],
  route: readonly CallStep[],
): Promise<Observation | undefined> {
  const { rules, className } = fixture;
  const others = route.filter(([, ...args]) => !steps.some(([, ...given]) => isDeepStrictEqual(args, given)));
  const queries = steps.filter(([id]) => operationOf(rules, id).isQuery && fixture.works(id));
  const findWrong = async (run: Run<State>, taken: readonly CallStep[]): Promise<Mismatch<State> | undefined> => {
    if (!run.script.isOpen) return { message: "it ended the program" };
    const state = statesAlong(rules, rules.initial, taken).at(-1) as State;
    return (await run.ask(queries, state)) ?? (await sightOf(witnesses, run, state)).mismatches[0];
  };
  const isRightAlone = (taken: readonly CallStep[]): Promise<boolean> =>
    fixture.after([], async (run) => {
      await run.call(taken);
      return (await findWrong(run, taken)) === undefined;
    });
  const canTellApart = others.length > 0 && (await isRightAlone(steps)) && (await isRightAlone(others));

  return lendThree(async (first, second, third) => {
    const alone = await first.call(steps);
    if (!first.script.isOpen || alone.some(({ call }) => call.outcome.kind === "ended")) return undefined;
    const unlike = await findUnlike(second, alone);
    if (unlike !== undefined || !canTellApart || !first.script.isOpen) return unlike;
    const filled = await third.call(others);
    const wrong = (await findWrong(first, steps)) ?? (await findWrong(third, others));
    if (wrong === undefined) return undefined;
    const shown = [alone, filled].map(
      (answers): Evidence => ({ kind: "calls", calls: answers.map(({ call }) => call) }),
    );
    return {
      message: `Each ${className} is right alone, but not beside another, so they share a field: ${wrong.message}.`,
      evidence: [...shown, ...(wrong.evidence ?? [])],
    };
  });
}
