/** Whether a result is the expected value, in any of the forms that the student's language has for it. */
import { type Data, encode, isCompound } from "../../languages/data.ts";
import { plainName } from "../../languages/types.ts";
import { order } from "../inputs/fair-input.ts";
import { isNumber } from "../inputs/traits.ts";

/** Enough for a C `float`, and for a sum that is taken in another order. */
const ROUNDING = { share: 1e-6, amount: 1e-9 };

export interface Comparison {
  /** The language has tuples and sets as types of their own, so a list is not one. */
  readonly tellsSequencesApart: boolean;
  /** An amount, or a share such as "1%". */
  readonly numberTolerance?: number | string | undefined;
}

type Pair = readonly [Data, Data];

export function isNothing(data: Data): boolean {
  return data === null || (isCompound(data) && data.kind === "other" && /^(undefined|nothing)\b/.test(data.words));
}

function isClose(actual: number, expected: number, { numberTolerance = 0 }: Comparison): boolean {
  if (!Number.isFinite(expected)) return Object.is(actual, expected);
  const size = Math.abs(expected);
  const stated =
    typeof numberTolerance === "number" ? numberTolerance : (size * Number.parseFloat(numberTolerance)) / 100;
  return Math.abs(actual - expected) <= stated + Math.max(ROUNDING.amount, size * ROUNDING.share);
}

/** Pairs off two collections that have no order. Most items have their very twin, so few need a search. */
function sameInAnyOrder(actual: readonly Data[], expected: readonly Data[], how: Comparison): boolean {
  if (actual.length !== expected.length) return false;
  const left = new Map(actual.map((item) => [JSON.stringify(encode(item)), item]));
  const unpaired = expected.filter((item) => !left.delete(JSON.stringify(encode(item))));
  return unpaired.every((item) => {
    for (const [key, other] of left) if (isSame(other, item, how)) return left.delete(key);
    return false;
  });
}

function sameEntries(actual: readonly Pair[], expected: readonly Pair[], how: Comparison): boolean {
  const tuples = (entries: readonly Pair[]): Data[] => entries.map((items) => ({ kind: "tuple", items }));
  return sameInAnyOrder(tuples(actual), tuples(expected), how);
}

function sameInOrder(actual: readonly Data[], expected: readonly Data[], how: Comparison): boolean {
  return actual.length === expected.length && expected.every((item, at) => isSame(actual[at] ?? null, item, how));
}

export function isSame(actual: Data, expected: Data, how: Comparison): boolean {
  if (expected === null) return isNothing(actual);
  if (typeof expected === "string") return actual === expected;
  if (!isCompound(expected)) {
    // As in Python and C, 2.0 is 2 and 1 is true.
    if (actual === null || typeof actual === "string" || isCompound(actual)) return false;
    if (typeof expected === "number") return isClose(Number(actual), expected, how);
    return (typeof actual !== "number" || Number.isInteger(actual)) && BigInt(actual) === BigInt(expected);
  }
  if (!isCompound(actual)) return false;
  if (expected.kind === "dict") {
    if (actual.kind === "dict") return sameEntries(actual.entries, expected.entries, how);
    // The keys of a plain object are all strings.
    const asText = expected.entries.map(([key, value]): Pair => [isCompound(key) ? key : String(key), value]);
    return actual.kind === "record" && actual.name === "" && sameEntries(actual.fields, asText, how);
  }
  if (expected.kind === "record") {
    const values = expected.fields.map(([, value]) => value);
    if (actual.kind === "tuple") return sameInOrder(actual.items, values, how);
    const fields = actual.kind === "dict" ? actual.entries : actual.kind === "record" ? actual.fields : [];
    const byName = new Map(fields.map(([name, value]) => [plainName(String(name)), value]));
    return expected.fields.every(([name, value]) => {
      const own = byName.get(plainName(name));
      return own !== undefined && isSame(own, value, how);
    });
  }
  if (!("items" in expected) || (how.tellsSequencesApart && actual.kind !== expected.kind)) return false;
  const isPair = expected.kind === "tuple" && actual.kind === "record";
  const items = isPair ? actual.fields.map(([, value]) => value) : "items" in actual && actual.items;
  return items && (expected.kind === "set" ? sameInAnyOrder : sameInOrder)(items, expected.items, how);
}

/** For a list whose order does not count. */
export function inOrder(data: Data): Data {
  return isCompound(data) && "items" in data ? { ...data, items: data.items.toSorted(order) } : data;
}

/** What is left open about a result itself, and not about its parts. */
export interface Leeway {
  /** The items of a list that is returned may be in any order. */
  readonly anyOrder?: boolean;
  /** Of a number that is returned, only the sign counts, as with `strcmp`. */
  readonly signOnly?: boolean;
}

export function isSameResult(actual: Data, expected: Data, how: Comparison, { anyOrder, signOnly }: Leeway): boolean {
  const plain = (data: Data): Data =>
    signOnly && isNumber(data) ? Math.sign(Number(data)) : anyOrder ? inOrder(data) : data;
  return isSame(plain(actual), plain(expected), how);
}
