import type { ErrorObject } from "ajv";
import { LANGUAGES, languageById } from "../languages/registry.ts";
import { InputError } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import type { Spec } from "./assignment.ts";
import schema from "./spec.schema.json" with { type: "json" };

function describeError({ instancePath, message, params, data }: ErrorObject): string {
  const place = instancePath === "" ? "the spec" : instancePath.slice(1);
  if (params.additionalProperty !== undefined) return `${place} has an unknown key \`${params.additionalProperty}\``;
  return `${place} ${message}${typeof data === "object" ? "" : `, and is ${JSON.stringify(data)}`}`;
}

function repeatedIn(things: readonly { readonly id: string }[]): string | undefined {
  return things.find(({ id }, index) => things.findIndex((other) => other.id === id) !== index)?.id;
}

/** What a schema cannot say: that ids are unique, and that what is referred to exists. */
function inconsistencyIn({ languages, items, faults = [], mistakes }: Spec): string | undefined {
  const language = Object.keys(languages).find((id) => languageById(id) === undefined);
  if (language !== undefined) {
    return `\`${language}\` is not one of the languages ${listed(LANGUAGES.map(({ id }) => id))}`;
  }
  const repeated = [items, faults, ...items.map(({ checks }) => checks)].map(repeatedIn).find(Boolean);
  if (repeated !== undefined) return `the id \`${repeated}\` is used twice`;
  const unpriced = faults.find(({ mistake }) => !Object.hasOwn(mistakes, mistake));
  return unpriced && `the fault \`${unpriced.id}\` names the mistake \`${unpriced.mistake}\`, which is not in mistakes`;
}

export async function validateSpec(value: unknown, file: string): Promise<void> {
  const { Ajv } = await import("ajv");
  const validate = new Ajv({ verbose: true, validateSchema: false }).compile<Spec>(schema);
  if (value === undefined) throw new InputError(`${file} must export defineAssignment({ … }) as its default.`);
  const problem = validate(value) ? inconsistencyIn(value) : validate.errors?.map(describeError)[0];
  if (problem !== undefined) throw new InputError(`${file}: ${problem}.`);
}
