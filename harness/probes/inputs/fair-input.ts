/** What an author says is fair for one value, and whether a value keeps to that. */
import { type Data, encode, isCompound } from "../../languages/data.ts";
import type { Type } from "../../languages/types.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import { parseValue, typed } from "../functions/literals.ts";

/** `min`, `max` and `alphabet` hold for every number or string within the argument, and the rest for the argument itself. */
export interface FairInput {
  readonly min?: number;
  readonly max?: number;
  readonly alphabet?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly notEmpty?: boolean;
  /** Of a part of the tuples in a list, these two compare that part alone. */
  readonly sorted?: boolean;
  readonly distinct?: boolean;
  /** The rows of a list of lists may differ in length. */
  readonly ragged?: boolean;
  /** The only values that it may have, written as in Python. */
  readonly oneOf?: readonly string[];
  /** Values that are drawn more often than the rest, such as boundaries. */
  readonly often?: readonly string[];
  /** A string is a list of words, with one space between them. Its length counts words, and `each` describes them. */
  readonly words?: boolean;
  /** A regular expression that the whole of a string matches. */
  readonly pattern?: string;
  /** In Python, a list may come as a tuple. */
  readonly orTuple?: boolean;
  /** It is not used where the reference's answer depends on the order of its items. */
  readonly noTies?: boolean;
  /** It is not used where the reference's answer depends on the last digits of its floats, as in rounding 18.525. */
  readonly noRoundingTies?: boolean;
  /** For each item of a list or a set, or each value of a dict. For tuples or records, a list with one for each part. */
  readonly each?: FairInput | readonly FairInput[];
}

/** By the parameter's name. */
export type FairInputs = Readonly<Record<string, FairInput>>;

/** Small numbers keep a slow but right answer quick, and a product within an `int`. */
export const USUAL_LARGEST = 20;
export const USUAL_LONGEST = 8;
export const USUAL_ALPHABET = "abcdeioruzABEZ017";

export function keyOf(data: Data): string {
  return JSON.stringify(encode(data));
}

/** What a value is made of, one level down. Of a dict, its values. */
export function partsIn(data: Data): readonly Data[] {
  if (!isCompound(data)) return [];
  if ("items" in data) return data.items;
  return (data.kind === "dict" ? data.entries : data.kind === "record" ? data.fields : []).map(([, value]) => value);
}

/** Every number, string and truth value within it. */
export function leavesIn(data: Data): Data[] {
  if (!isCompound(data)) return data === null ? [] : [data];
  return (data.kind === "dict" ? data.entries.flat() : partsIn(data)).flatMap(leavesIn);
}

export function lengthOf(data: Data): number {
  return typeof data === "string" ? [...data].length : partsIn(data).length;
}

export function order(a: Data, b: Data): number {
  if (!isCompound(a) || !isCompound(b)) return (a ?? 0) < (b ?? 0) ? -1 : Number((a ?? 0) > (b ?? 0));
  const [left, right] = [partsIn(a), partsIn(b)];
  const first = left.map((item, at) => (at < right.length ? order(item, right[at] ?? null) : 1)).find(Boolean);
  return first ?? left.length - right.length;
}

export function isSorted(items: readonly Data[]): boolean {
  return items.every((item, at) => at === 0 || order(items[at - 1] ?? null, item) <= 0);
}

export function areDistinct(items: readonly Data[]): boolean {
  return new Set(items.map(keyOf)).size === items.length;
}

export function wordsIn(text: string): string[] {
  return text === "" ? [] : text.split(" ");
}

export function valuesOf(written: readonly string[], type: Type): Data[] {
  return written.map((text) => typed(parseValue(text), type));
}

export function wholeMatch(pattern: string): RegExp {
  try {
    return new RegExp(`^(?:${pattern})$`);
  } catch (error) {
    throw new InputError(`\`${pattern}\` is not a pattern: ${messageOf(error).split(": ").at(-1)}`);
  }
}

/** `isPart`: it is within another value. A number on its own is often a count, so it is not negative unless stated. */
export function rangeOf(fair: FairInput, isPart: boolean): { min: number; max: number } {
  const usualLeast = isPart ? -USUAL_LARGEST : 0;
  const min = fair.min ?? (fair.max !== undefined && fair.max <= usualLeast ? fair.max - USUAL_LARGEST : usualLeast);
  return { min, max: fair.max ?? (min < USUAL_LARGEST ? USUAL_LARGEST : min + USUAL_LARGEST) };
}

export function lengthsOf(fair: FairInput): { minLength: number; maxLength: number } {
  const minLength = Math.max(fair.minLength ?? 0, fair.notEmpty ? 1 : 0);
  return { minLength, maxLength: fair.maxLength ?? minLength + USUAL_LONGEST };
}

/** With nothing stated, a string is a few short words. */
export function isUsualText({ min, max, notEmpty, often, noTies, ...stated }: FairInput): boolean {
  return Object.values(stated).every((value) => value === undefined);
}

/** What is fair for part `at` of a tuple or a record, or for a value of a dict. */
export function fairPart({ min, max, alphabet, each = {} }: FairInput, at = 0): FairInput {
  return { min, max, alphabet, ...(Array.isArray(each) ? each[at] : each) };
}

/** What is fair for an item of a list, and which part of each is `distinct` or `sorted` across the list. */
export function fairItem(fair: FairInput): { item: FairInput; distinctBy: number; sortedBy: number } {
  const { min, max, alphabet, each } = fair;
  if (!Array.isArray(each)) return { item: fairPart(fair), distinctBy: -1, sortedBy: -1 };
  const parts: readonly FairInput[] = each;
  return {
    item: { min, max, alphabet, each: parts.map(({ distinct, sorted, ...rest }) => rest) },
    distinctBy: parts.findIndex(({ distinct }) => distinct),
    sortedBy: parts.findIndex(({ sorted }) => sorted),
  };
}

/** What is fair for each word of a text that is made of `words`. */
export function fairWord(fair: FairInput): FairInput {
  return { minLength: 1, maxLength: 5, ...fairPart(fair) };
}

/** The rows of a list of lists that is not ragged. */
export function widthsOf({ minLength = 1, maxLength = Math.max(minLength, USUAL_LONGEST / 2) }: FairInput): FairInput {
  return { minLength: Math.min(minLength, maxLength), maxLength };
}

function allowsItems(fair: FairInput, items: readonly Data[]): boolean {
  const { minLength, maxLength } = lengthsOf(fair);
  const isInOrder = (!fair.sorted || isSorted(items)) && (!fair.distinct || areDistinct(items));
  return isInOrder && items.length >= minLength && items.length <= maxLength;
}

function allowsText(fair: FairInput, text: string, isPart: boolean): boolean {
  if (fair.pattern !== undefined) return wholeMatch(fair.pattern).test(text);
  if (isUsualText(fair)) return /^\w+( \w+)*$/.test(text) || (text === "" && !isPart && !fair.notEmpty);
  if (!fair.words)
    return allowsItems(fair, [...text]) && [...text].every((it) => (fair.alphabet ?? USUAL_ALPHABET).includes(it));
  const words = wordsIn(text);
  return allowsItems(fair, words) && words.every((word) => allows({ kind: "str" }, fairWord(fair), word));
}

function allowsList(of: Type, fair: FairInput, items: readonly Data[]): boolean {
  const { item, distinctBy, sortedBy } = fairItem(fair);
  const column = (at: number): Data[] => (at === -1 ? [] : items.map((it) => partsIn(it)[at] ?? null));
  const isGrid = of.kind === "list" && !fair.ragged && !item.oneOf;
  if (isGrid && new Set(items.map(lengthOf)).size > 1) return false;
  const each = isGrid ? { ...item, ...widthsOf(item) } : item;
  const isInOrder = areDistinct(column(distinctBy)) && isSorted(column(sortedBy));
  return isInOrder && allowsItems(fair, items) && items.every((it) => allows(of, each, it));
}

export function allows(type: Type, fair: FairInput, data: Data, isPart = true): boolean {
  if (fair.oneOf !== undefined) return valuesOf(fair.oneOf, type).some((value) => keyOf(value) === keyOf(data));
  if (type.kind === "optional") return data === null || allows(type.of, fair, data, isPart);
  if (typeof data === "string") return allowsText(fair, data, isPart);
  if (typeof data === "bigint" || typeof data === "number") {
    const { min, max } = rangeOf(fair, isPart);
    return data >= min && data <= max;
  }
  const parts = partsIn(data);
  if (type.kind === "list" || type.kind === "set")
    return allowsList(type.of, { ...fair, distinct: fair.distinct || type.kind === "set" }, parts);
  if (type.kind === "dict" && isCompound(data) && data.kind === "dict") {
    const keys = data.entries.map(([key]) => key);
    const areKeysFair = keys.every((key) => allows(type.key, fairPart({ ...fair, each: {} }), key));
    const areValuesFair = parts.every((value) => allows(type.value, fairPart(fair), value));
    return areKeysFair && areValuesFair && allowsItems({ ...fair, distinct: true }, keys);
  }
  const types = type.kind === "tuple" ? type.parts : type.kind === "record" ? type.fields.map((it) => it.type) : [];
  return types.every((own, at) => allows(own, fairPart(fair, at), parts[at] ?? null));
}
