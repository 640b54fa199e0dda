/** Says what is special about an input, in words that a spec can keep: "values is empty". */
import { type Data, isCompound } from "../../languages/data.ts";
import type { Parameter } from "../../languages/types.ts";
import { areDistinct, isSorted, keyOf, leavesIn, lengthOf, partsIn } from "./fair-input.ts";

const CHARACTERS: Readonly<Record<string, RegExp>> = {
  "has a capital letter": /\p{Lu}/u,
  "has punctuation": /[^\p{L}\d\s]/u,
  "has a digit among letters": /\d.*\p{L}|\p{L}.*\d/u,
  "has a leading zero": /\b0\d/,
  "has a space": / /,
};

export const TIE_FOR_COMMONEST = "has no one commonest item";

export function isNumber(data: Data | undefined): data is number | bigint {
  return typeof data === "number" || typeof data === "bigint";
}

function traitsOfValue(data: Data): Record<string, boolean> {
  if (isNumber(data))
    return {
      "is negative": data < 0,
      "is 0": Number(data) === 0,
      "is 1": Number(data) === 1,
      "has a fraction": Number(data) % 1 !== 0,
    };
  if (data === null || typeof data === "boolean") return { "is None": data === null };
  const [leaves, items] = [leavesIn(data), typeof data === "string" ? [...data] : partsIn(data)];
  const numbers = leaves.filter(isNumber);
  const columns = partsIn(items[0] ?? null).map((_, at) => items.map((item) => partsIn(item)[at] ?? null));
  const keys = (typeof data === "string" && data.includes(" ") ? data.split(" ") : items).map(keyOf);
  const counts = [...new Set(keys)].map((key) => keys.filter((it) => it === key).length).sort((a, b) => b - a);
  const texts = leaves.filter((leaf) => typeof leaf === "string");
  return {
    "is empty": items.length === 0,
    "has only negative numbers": numbers.length > 0 && numbers.every((it) => it < 0),
    "has a negative number": numbers.some((it) => it < 0),
    ...Object.fromEntries(
      Object.entries(CHARACTERS).map(([words, it]) => [words, texts.some((text) => it.test(text))]),
    ),
    "has a repeat": !areDistinct(items),
    "has a tie": columns.some((column) => column.every(isNumber) && !areDistinct(column)),
    "is not sorted": isCompound(data) && data.kind !== "dict" && !isSorted(items),
    "has a 0": numbers.some((it) => Number(it) === 0),
    [typeof data === "string" ? "has one character" : "has one item"]: items.length === 1,
    [TIE_FOR_COMMONEST]: counts.length > 1 && counts[0] === counts[1],
  };
}

function traitsOfPair(a: Data, b: Data, other: string): Record<string, boolean> {
  if (isNumber(a) && isNumber(b)) return { [`equals ${other}`]: a === b, [`is more than ${other}`]: a > b };
  if (!isCompound(b)) return {};
  if (isCompound(a)) return { [`is longer than ${other}`]: lengthOf(a) > lengthOf(b) };
  const isAmong = leavesIn(b).map(keyOf).includes(keyOf(a));
  return {
    [`is more than the length of ${other}`]: isNumber(a) && a > lengthOf(b),
    [`is ${isAmong ? "" : "not "}in ${other}`]: true,
  };
}

/** The likeliest causes of a disagreement come first. */
export function traitsOf(params: readonly Pick<Parameter, "name">[], args: readonly Data[]): string[] {
  const held = (name: string, traits: Record<string, boolean>): string[] =>
    Object.keys(traits).flatMap((words) => (traits[words] ? `${name} ${words}` : []));
  const own = params.flatMap(({ name }, at) => held(name, traitsOfValue(args[at] ?? null)));
  const pairs = params.flatMap(({ name }, at) =>
    params.flatMap((other, to) =>
      at === to ? [] : held(name, traitsOfPair(args[at] ?? null, args[to] ?? null, other.name)),
    ),
  );
  return [...own, ...pairs];
}
