/** The part of a spec.json that is about classes: `classes`, and the `call` and `random` checks that name one. */
import type { Api, Operation } from "../../languages/api.ts";
import { OPERATORS, TO_TEXT } from "../../languages/operators.ts";
import { describeType, parseSignature, type Type } from "../../languages/types.ts";
import type { RuledOut } from "../../probes/inputs/domain.ts";
import type { ClassOptions } from "../../probes/sequences/class-subject.ts";
import { isOwnClass, withOwnClass } from "../../probes/sequences/sequences.ts";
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

/** In a spec of one language, a method has just the name that is written, unless it stands for an operator. */
export function apiOf({ classes = {}, records, languages = [] }: Described): Api {
  const entries = Object.entries(classes).map(([className, written]) => {
    const typesOf = (text: string): Pick<Operation, "params" | "returns"> => {
      const { params, returns } = parseSignature(text, withOwnClass(className, written, records));
      const described = (type: Type): string => (isOwnClass(type, className) ? "object" : describeType(type));
      return { params: params.map(({ type }) => described(type)), returns: described(returns) };
    };
    const operations = Object.entries(written.methods).map(([id, text]): [string, Operation] => {
      const types = typesOf(text);
      if (id === TO_TEXT) return [id, { ...types, role: "text" }];
      const isAsWritten = languages.length === 1 && !OPERATORS.has(id);
      const mayBeGetter = types.params.length === 0;
      return [id, { ...types, mayBeGetter, ...(isAsWritten && { names: { [String(languages[0])]: id } }) }];
    });
    const constructorParams = typesOf(written.new ?? "()").params;
    return [className, { constructorParams, operations: Object.fromEntries(operations) }];
  });
  return Object.fromEntries(entries);
}
