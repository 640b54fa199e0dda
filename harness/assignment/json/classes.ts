/** The part of a spec.json that is about classes: `classes`, and the `call` and `random` checks that name one. */
import type { Api } from "../../languages/api.ts";
import { describeType, parseSignature } from "../../languages/types.ts";
import type { RuledOut } from "../../probes/inputs/domain.ts";
import type { ClassOptions } from "../../probes/sequences/class-subject.ts";
import type { JsonCheck, JsonSpec } from "./format.ts";

type Described = Pick<JsonSpec, "classes" | "records" | "languages">;

/** Undefined if the check is not about one of the spec's classes. */
export function classOptionsOf(
  { classes = {}, records }: Described,
  { call, random, method }: Pick<JsonCheck, "call" | "random" | "method">,
  unfair?: readonly RuledOut[],
): ClassOptions | undefined {
  const [, className = "", named] = /^\s*(\w+)(?:\.(\w+))?/.exec(call ?? random ?? "") ?? [];
  const written = Object.hasOwn(classes, className) ? classes[className] : undefined;
  return written && { className, written, records, method: named ?? method, unfair };
}

/** In a spec of one language, a method has just the name that is written. */
export function apiOf({ classes = {}, records, languages = [] }: Described): Api {
  const typesOf = (text: string): { params: string[]; returns: string } => {
    const { params, returns } = parseSignature(text, records);
    return { params: params.map(({ type }) => describeType(type)), returns: describeType(returns) };
  };
  const entries = Object.entries(classes).map(([className, written]) => {
    const operations = Object.entries(written.methods).map(([id, text]) => [
      id,
      { ...typesOf(text), ...(languages.length === 1 && { names: { [String(languages[0])]: id } }) },
    ]);
    const constructorParams = typesOf(written.new ?? "()").params;
    return [className, { constructorParams, operations: Object.fromEntries(operations) }];
  });
  return Object.fromEntries(entries);
}
