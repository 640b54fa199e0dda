/** Seeded random trials. */
import type { Arbitrary } from "fast-check";
import { typeOf } from "../../languages/api.ts";
import { plainOf } from "../../languages/plain-values.ts";
import { Drawer } from "../inputs/draw.ts";
import type { FastCheck } from "../model.ts";
import type { CallStep, Fixture, RandomTrials, Trial } from "./description.ts";
import { changesState, operationOf, outcomesOf, statesAlong } from "./outcomes.ts";
import { withoutRefusals } from "./reference.ts";

/** Few enough that a random call often meets an item that is there, or one that is there twice. */
const USUAL_WORDS = ["Ann", "Bo", "Cy", "Di", "Eve", "Flo"];
const USUAL_NUMBERS = { min: 0, max: 9 };
const USUAL = { runs: 60, mostSteps: 20 };

function usualArgument<State>(fc: FastCheck, { submission }: Fixture<State>, written: string): Arbitrary<unknown> {
  const type = typeOf(written, "string", submission.assignment.records);
  if (type === undefined) throw new Error("an operation that takes an object needs `args` to be called at random");
  if (type.kind === "str") return fc.constantFrom(...USUAL_WORDS);
  if (type.kind === "int") return fc.integer(USUAL_NUMBERS);
  return new Drawer(fc).value(type, {}, false).map(plainOf);
}

/** An operation that adds to a new object is the likeliest, or the object would seldom hold anything. */
function randomStep<State>(
  fc: FastCheck,
  fixture: Fixture<State>,
  { operations, weights }: RandomTrials<State>,
): Arbitrary<CallStep> {
  const { rules } = fixture;
  const ids = operations ?? Object.keys(rules.operations);
  const choices = ids.map((id) => {
    const { args, params, model } = operationOf(rules, id);
    const given = args?.(fc) ?? fc.tuple(...params.map((param) => usualArgument(fc, fixture, param)));
    const arbitrary = given.map((values): CallStep => [id, ...values]);
    if (weights !== undefined) return { arbitrary, weight: weights[id] ?? 1 };
    const changes = (step: CallStep): boolean => changesState(rules.initial, outcomesOf(rules, rules.initial, step)[0]);
    const adds = model === undefined ? params.length > 0 : fc.sample(arbitrary, { seed: 0, numRuns: 5 }).some(changes);
    return { arbitrary, weight: adds ? Math.max(2, ids.length - 1) : 1 };
  });
  return fc.oneof(...choices);
}

/** One operation is tried from a random state, since the operations that lead there may not have been checked yet. */
function usualTrial<State>(
  fc: FastCheck,
  fixture: Fixture<State>,
  random: RandomTrials<State>,
  operation: string | undefined,
): Arbitrary<Trial<State>> {
  const { rules } = fixture;
  const { mostSteps = USUAL.mostSteps } = random;
  const step = randomStep(fc, fixture, random);
  const several = (of: Arbitrary<CallStep>, most: number): Arbitrary<CallStep[]> =>
    fc.array(of, { minLength: 1, maxLength: Math.ceil(most), size: "max" });
  if (operation === undefined) return several(step, mostSteps).map((steps) => ({ steps }));
  const mostlyOwn = fc.oneof(randomStep(fc, fixture, { operations: [operation] }), step);
  if (rules.build === undefined) return several(mostlyOwn, mostSteps).map((steps) => ({ steps }));
  return fc
    .tuple(several(step, mostSteps / 2), several(mostlyOwn, mostSteps / 2))
    .map(([first, steps]) => ({ from: statesAlong(rules, rules.initial, first).at(-1) as State, steps }));
}

export async function* randomTrials<State>(
  fixture: Fixture<State>,
  random: RandomTrials<State>,
  operation?: string,
): AsyncIterable<Trial<State>> {
  const fc = await import("fast-check");
  const { rules, submission } = fixture;
  const trial = random.trial?.(fc, rules.initial) ?? usualTrial(fc, fixture, random, operation);
  for (const drawn of fc.sample(trial, { seed: submission.seed, numRuns: random.runs ?? USUAL.runs })) {
    yield await withoutRefusals(fixture, drawn);
  }
}
