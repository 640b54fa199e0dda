/** What the reference answers where an operation has no model. A kit carries those answers. */
import { typeOf } from "../../languages/api.ts";
import { decode, encode } from "../../languages/data.ts";
import { dataOf, plainOf } from "../../languages/plain-values.ts";
import type { Script } from "../../languages/script.ts";
import { ANY } from "../../languages/types.ts";
import type { Argument } from "../../languages/values.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { inUsualForm } from "../functions/reference.ts";
import { refuses } from "../functions/trial.ts";
import type { CallStep, Fixture, Outcome, Trial } from "./description.ts";
import { operationOf } from "./outcomes.ts";

/** The fields of a result. The list of them ends early at a call on which the reference crashes. */
type Recorded = string[] | "throws";

async function record<State>(fixture: Fixture<State>, script: Script, trial: Trial<State>): Promise<Recorded[]> {
  const { className, rules, submission } = fixture;
  const given = (trial.constructorArgs ?? rules.constructorArgs ?? []) as Argument[];
  const instance = await script.construct(className, ...given);
  const recorded: Recorded[] = [];
  for (const [id, ...args] of trial.steps) {
    const attempt = await script.attempt(instance, id, args as Argument[]);
    const type = typeOf(operationOf(rules, id).returns, "string", submission.assignment.records) ?? ANY;
    if (attempt.kind === "returned")
      recorded.push(type.kind === "none" ? [] : encode(inUsualForm(attempt.value, type)));
    else if (refuses(attempt)) recorded.push("throws");
    else if ("name" in attempt.outcome) throw new InputError(`${attempt.outcome.name} cannot be called`);
    else break;
  }
  return recorded;
}

/**
 * The outcome of each step on a new object of the reference's, for as long as it does not crash. Undefined in a kit
 * that does not carry them.
 */
export async function referenceOutcomes<State>(
  fixture: Fixture<State>,
  trial: Trial<State>,
): Promise<Outcome<State>[] | undefined> {
  const { oracle } = fixture.submission;
  const asked = [fixture.className, trial.constructorArgs ?? fixture.rules.constructorArgs, trial.steps];
  const key = hashOf(encode(dataOf(asked, ANY)));
  if (!oracle.canAnswer(key) && fixture.submission.assignment.bundle.answers !== undefined) return undefined;
  const text = await oracle.answer(key, (reference) =>
    reference
      .script((script) => record(fixture, script, trial))
      .then(JSON.stringify, (error: unknown) => {
        throw new InputError(`The reference cannot answer for ${fixture.className}: ${messageOf(error)}`);
      }),
  );
  return (JSON.parse(text) as Recorded[]).map((fields) => {
    if (fields === "throws") return { throws: true };
    return fields.length === 0 ? {} : { returns: plainOf(decode(fields)[0] ?? null) };
  });
}

/** The trial without the steps on which the reference throws or crashes, since a handout may say nothing of those. */
export async function withoutRefusals<State>(fixture: Fixture<State>, trial: Trial<State>): Promise<Trial<State>> {
  const hasNoModel = ([id]: CallStep): boolean => operationOf(fixture.rules, id).model === undefined;
  if (!trial.steps.some(hasNoModel) || trial.from !== undefined) return trial;
  const outcomes = (await referenceOutcomes(fixture, trial)) ?? [];
  const steps = trial.steps.filter(
    (step, at) => at !== outcomes.length && !(hasNoModel(step) && outcomes[at]?.throws !== undefined),
  );
  return steps.length === trial.steps.length ? trial : withoutRefusals(fixture, { ...trial, steps });
}
