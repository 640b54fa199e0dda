/** Asks the description's `count` before and after each kind of change that leaves the right state. */
import type { CallStep, CountCheck, Failure, OperationCheck, Trial } from "./description.ts";
import type { StudentFixture } from "./fixture.ts";
import { handsOver } from "./hand-over.ts";
import { countIn, statesAlong } from "./outcomes.ts";
import { randomTrials } from "./random.ts";

/** Code may treat a short structure and a longer one apart, so each case is tried on one of each. */
const SHORT = 2;
const RANDOM_RUNS = 12;

export interface CountReport<State, Actual = unknown> {
  readonly check: CountCheck;
  /** By the operation after which it was first wrong, or under its own name if the mistake is the query's. */
  readonly failures: ReadonlyMap<string, Failure<State, Actual>>;
  /** Whether it was ever right after something was added. */
  readonly isCounting: boolean;
  /** Whether an operation that calls it may get a wrong answer, even though the field is put right. */
  readonly misleads: boolean;
}

function isMiscount({ culprit, mismatches }: Failure<unknown>): boolean {
  return culprit.call.outcome.kind === "returned" && mismatches[0].move !== undefined;
}

/** Single calls of the check's operation, each with the state that it starts from. */
async function changesOf<State>(
  fixture: StudentFixture<State, unknown>,
  check: OperationCheck<State>,
): Promise<Trial<State>[]> {
  const { rules } = fixture;
  const { operation, cases = [], random } = check;
  const alone = ({ from, steps, ...rest }: Trial<State>): Trial<State>[] => {
    const states = statesAlong(rules, from ?? rules.initial, steps);
    return steps.flatMap((step, at) =>
      step[0] === operation ? { ...rest, from: at === 0 ? from : states[at], steps: [step] } : [],
    ) as Trial<State>[];
  };
  const changes = cases.flatMap(({ trials }) => {
    const all = (typeof trials === "function" ? trials(rules.initial, () => false) : trials).flatMap(alone);
    const longer = all.find(({ from = rules.initial }) => countIn(rules, from) > SHORT);
    return [...new Set([all[0], longer])].filter((trial) => trial !== undefined);
  });
  for await (const trial of random ? randomTrials(fixture, { ...random, runs: RANDOM_RUNS }, operation) : []) {
    changes.push(...alone(trial).slice(0, SHORT));
  }
  return changes;
}

/** Undefined if every route spoils the state or the count, so that nothing is shown about the change. */
async function countAround<State, Actual>(
  fixture: StudentFixture<State, Actual>,
  query: CallStep,
  trial: Trial<State>,
): Promise<Failure<State, Actual> | "right" | undefined> {
  const steps = [query, ...trial.steps, query];
  for (const route of fixture.routesTo(trial.from, undefined)) {
    const result = await fixture.playAfter(route, { ...trial, steps }, undefined);
    if (result?.kind === "passed") return "right";
    if (result?.kind !== "failed" || result.culprit.step !== query) continue;
    if (result.moves.length === steps.length || !isMiscount(result)) return result;
  }
  return undefined;
}

/** `checks` are those in which some trial passed. */
export async function askCount<State, Actual>(
  fixture: StudentFixture<State, Actual>,
  checks: readonly OperationCheck<State>[],
): Promise<CountReport<State, Actual> | undefined> {
  const { rules } = fixture;
  const check = rules.count;
  if (check === undefined) return undefined;
  const query: CallStep = [check.operation];
  const failures = new Map<string, Failure<State, Actual>>();
  let isCounting = false;
  const ownMistake = (failure: Failure<State, Actual>): CountReport<State, Actual> => {
    return { check, failures: new Map([[check.operation, failure]]), isCounting, misleads: true };
  };
  const whenNew = await fixture.play({ steps: [query] });
  if (whenNew.kind === "failed") return ownMistake(whenNew);

  for (const other of checks.filter(({ operation }) => !rules.operations[operation]?.isQuery)) {
    for (const trial of await changesOf(fixture, other)) {
      const found = failures.has(other.operation) ? undefined : await countAround(fixture, query, trial);
      if (found === "right") {
        const [before, after] = statesAlong(rules, trial.from ?? rules.initial, trial.steps) as [State, State];
        isCounting ||= countIn(rules, after) > countIn(rules, before);
      } else if (found !== undefined) {
        if (!isMiscount(found)) return ownMistake(found);
        failures.set(other.operation, found);
      }
    }
  }
  const own = new Map(failures);
  for (const operation of failures.keys()) {
    for (const to of failures.keys()) if (await handsOver(fixture, operation, to)) own.delete(operation);
  }
  return { check, failures: own, isCounting, misleads: own.size > 0 && fixture.countField === undefined };
}
