/** Draws a function's arguments at a size n, within what its author says is fair. */
import type { Signature, Type } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { Domain, type Fairness } from "../inputs/domain.ts";
import type { FairInput, FairInputs } from "../inputs/fair-input.ts";
import type { FastCheck } from "../model.ts";

/** Numbers come from a range this many times as wide as the list is long. */
const SPREAD = 8;

function hasLength({ kind }: Type): boolean {
  return kind === "list" || kind === "set" || kind === "dict" || kind === "str";
}

/** The parameters that n is the length of or, if there are none, those that it is the value of. */
export function growingParams({ params }: Signature, inputs: FairInputs = {}): string[] {
  const free = params.filter(({ name }) => (inputs[name]?.oneOf ?? inputs[name]?.pattern) === undefined);
  const long = free.filter(({ name, type }) => hasLength(type) && inputs[name]?.maxLength === undefined);
  const large = free.filter(({ name, type }) => type.kind === "int" && inputs[name]?.max === undefined);
  const growing = long.length > 0 ? long : large;
  if (growing.length > 0) return growing.map(({ name }) => name);
  throw new InputError(
    "no argument can grow: that takes a list, set, dict or str with no `maxLength`, or an int with no `max`",
  );
}

/** Repeats would let a search stop early, and slow a quicksort down. So unless the author has chosen, there are none. */
function atSize(type: Type, fair: FairInput, size: number): FairInput {
  if (!hasLength(type))
    return { ...fair, min: Math.max(fair.min ?? 0, size - size / 4), max: Math.max(fair.min ?? 0, size) };
  const length = Math.max(size, fair.minLength ?? 0);
  const sized = { ...fair, minLength: length, maxLength: length };
  if (type.kind === "str" || fair.each !== undefined || (fair.min !== undefined && fair.max !== undefined))
    return sized;
  const min = fair.min ?? (fair.max === undefined ? (-SPREAD * length) / 2 : fair.max - SPREAD * length);
  const isOfNumbers = "of" in type && (type.of.kind === "int" || type.of.kind === "float");
  return { distinct: isOfNumbers, ...sized, min, max: min + SPREAD * length };
}

/** Throws an InputError if no such arguments exist, as with more distinct items than a range has. */
export function domainAtSize(fc: FastCheck, signature: Signature, fairness: Fairness, size: number): Domain {
  const { inputs = {} } = fairness;
  const growing = growingParams(signature, inputs);
  const sized = signature.params
    .filter(({ name }) => growing.includes(name))
    .map(({ name, type }) => [name, atSize(type, inputs[name] ?? {}, size)]);
  return new Domain(fc, signature.params, { ...fairness, inputs: { ...inputs, ...Object.fromEntries(sized) } });
}
