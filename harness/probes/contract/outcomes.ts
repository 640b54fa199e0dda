/** What the model allows, and whether an answer is one of those things. */
import { inspect, isDeepStrictEqual } from "node:util";
import { requireOptions } from "../../assignment/options.ts";
import { typeOf } from "../../languages/api.ts";
import { dataOf } from "../../languages/plain-values.ts";
import type { Call } from "../../result/calls.ts";
import { isSame } from "../functions/compare.ts";
import { refuses } from "../functions/trial.ts";
import type { CallAnswer, CallStep, Fixture, ModelledOperation, Outcome, Rules } from "./description.ts";

type Operations<State> = Pick<Rules<State>, "operations">;

const OUTCOME_KEYS = ["state", "returns", "throws", "mistake", "isMinor"];

/** Right outcomes come before minor mistakes, and those before the rest. Among equals the order stays. */
export function bestFirst<T extends Pick<Outcome<unknown>, "mistake" | "isMinor">>(outcomes: readonly T[]): T[] {
  const rank = ({ mistake, isMinor }: T): number => (mistake === undefined ? 0 : isMinor ? 1 : 2);
  return outcomes.toSorted((a, b) => rank(a) - rank(b));
}

/** The outcome that explains what was seen: a right one if any fits, or else the first known mistake that does. */
export function matchOutcome<T extends Pick<Outcome<unknown>, "mistake" | "isMinor">>(
  outcomes: readonly T[],
  fits: (outcome: T) => boolean,
): T | undefined {
  return bestFirst(outcomes).find(fits);
}

export function operationOf<State>({ operations }: Operations<State>, id: string): ModelledOperation<State> {
  const operation = Object.hasOwn(operations, id) ? operations[id] : undefined;
  if (operation === undefined) throw new Error(`there is no operation \`${id}\``);
  return operation;
}

function sizeOf(state: unknown): unknown {
  return Array.isArray(state) ? state.length : (state as { size?: unknown } | undefined)?.size;
}

/** It is easy to leave out one pair of brackets. */
export function requireStep(step: CallStep): CallStep {
  if (Array.isArray(step)) return step;
  throw new Error(`a step is a list such as ["add", 1], in a list of steps, and not ${inspect(step)}`);
}

/** The usual right one is first. Where the reference answers, that one fits anything. */
export function outcomesOf<State>(rules: Operations<State>, state: State, step: CallStep): Outcome<State>[] {
  const [id, ...args] = requireStep(step);
  const { model } = operationOf(rules, id);
  const size = sizeOf(state);
  const given = model === undefined ? [{}] : [model(state, ...args)].flat();
  if (sizeOf(state) !== size) throw new Error(`the model of ${id} changes the state that it is given; give a new one`);
  for (const outcome of given) requireOptions(`What the model of ${id} gives`, outcome, [], OUTCOME_KEYS);
  const outcomes = bestFirst(given);
  if (outcomes[0]?.mistake !== undefined) throw new Error(`the model of ${id} gives no right outcome`);
  return outcomes;
}

/** What the description's `count` should give in a state. */
export function countIn<State>(rules: Rules<State>, state: State): number {
  return Number(outcomesOf(rules, state, [rules.count?.operation ?? ""])[0]?.returns);
}

export function stateAfter<State>(before: State, outcome: Outcome<State> | undefined): State {
  return outcome?.state === undefined ? before : outcome.state;
}

/** The state before each step, and then the last one, if each has its usual outcome. */
export function statesAlong<State>(rules: Operations<State>, from: State, steps: readonly CallStep[]): State[] {
  let state = from;
  const after = steps.map((step) => {
    state = stateAfter(state, outcomesOf(rules, state, step)[0]);
    return state;
  });
  return [from, ...after];
}

export function changesState<State>(before: State, outcome: Outcome<State> | undefined): boolean {
  return !isDeepStrictEqual(before, stateAfter(before, outcome));
}

/** It may go on without harm to the trial. */
export function isAcceptable({ mistake, isMinor }: Outcome<unknown>): boolean {
  return mistake === undefined || isMinor === true;
}

export function isRefusal({ call: { outcome }, thrownTypes }: CallAnswer): boolean {
  return refuses({ kind: "failed", outcome, thrownTypes });
}

export function fits<State>(
  { rules, submission }: Fixture<State>,
  outcome: Outcome<State>,
  answer: CallAnswer,
): boolean {
  const { throws, returns } = outcome;
  if (answer.call.outcome.kind !== "returned") {
    if (typeof throws === "string") return answer.thrownTypes.includes(throws);
    return throws === true ? isRefusal(answer) : (throws?.(answer) ?? false);
  }
  if (throws !== undefined) return false;
  const written = operationOf(rules, answer.step[0]).returns;
  const type = typeOf(written, "string", submission.assignment.records);
  if (returns === undefined || type?.kind === "none") return true;
  // A `bool` may be 1 or 0, as for a function. A `boolean` is only ever true or false.
  const isExact = type === undefined || written === "boolean" || typeof answer.data === "boolean";
  if (isExact) return isDeepStrictEqual(answer.value, returns);
  return isSame(answer.data, dataOf(returns, type), { tellsSequencesApart: submission.language.notation === "python" });
}

export function isEndless({ outcome }: Call): boolean {
  return outcome.kind === "ended" && outcome.ending.kind === "limit";
}

/** A call that is stopped by the clock costs seconds. One that uses up its reads costs almost nothing. */
export function isCostly({ outcome }: Call): boolean {
  return outcome.kind === "ended" && outcome.ending.kind === "limit" && outcome.ending.limit !== "visits";
}
