/** Makes a failing input as small and plain as it can be. One mistake then shrinks to one input, wherever it began. */
import { type Data, isCompound } from "../../languages/data.ts";
import { keyOf, leavesIn, lengthOf, partsIn } from "./fair-input.ts";

/** A count and not a time, so that the result is the same under any load. */
const MOST_TRIES = 200;
const PLAIN_NUMBERS = [1, 2, 3, 0, -1, -2];
const PLAIN_LETTERS = ["a", "b", "A", "1"];

/** Lower is plainer. 1 comes before 0, so that a 0 which is left in an input matters. */
function rankOf(leaf: Data): number {
  if (typeof leaf === "string")
    return [...leaf].reduce((sum, it) => sum + 20 + (PLAIN_LETTERS.indexOf(it) + 1 || PLAIN_LETTERS.length + 1), 0);
  const value = Number(leaf);
  return (
    PLAIN_NUMBERS.indexOf(value) + 1 || PLAIN_NUMBERS.length + Math.abs(value) + Number(value < 0) + (value % 1 && 9)
  );
}

function countIn(data: Data): number {
  return typeof data === "string" ? data.length : partsIn(data).reduce((sum: number, it) => sum + 1 + countIn(it), 0);
}

/** For sorting: fewer parts first, and then plainer ones. */
export function bySize(a: readonly Data[], b: readonly Data[]): number {
  const [one, other] = [a, b].map((items): Data => ({ kind: "list", items })) as [Data, Data];
  const rank = (data: Data): number => leavesIn(data).reduce((sum: number, leaf) => sum + rankOf(leaf), 0);
  return countIn(one) - countIn(other) || rank(one) - rank(other);
}

export function withParts(data: Data, change: (part: Data, at: number) => Data): Data {
  if (!isCompound(data)) return data;
  if ("items" in data) return { ...data, items: data.items.map(change) };
  if (data.kind === "dict") return { ...data, entries: data.entries.map(([key, it], at) => [key, change(it, at)]) };
  if (data.kind === "record") return { ...data, fields: data.fields.map(([key, it], at) => [key, change(it, at)]) };
  return data;
}

function without(data: Data, at: number, count = 1): Data {
  if (typeof data === "string") return [...data].toSpliced(at, count).join("");
  if (isCompound(data) && data.kind === "dict") return { ...data, entries: data.entries.toSpliced(at, count) };
  return isCompound(data) && "items" in data ? { ...data, items: data.items.toSpliced(at, count) } : data;
}

function plainer(leaf: Data): Data[] {
  if (typeof leaf === "boolean") return [!leaf];
  if (typeof leaf === "string")
    return [...leaf].flatMap((it) => PLAIN_LETTERS.map((plain) => leaf.replaceAll(it, plain)));
  const value = Number(leaf);
  const steps = [2, 4, 8, 16, 64, 256].map((share) => value - Math.trunc(value / share));
  const numbers = [
    ...PLAIN_NUMBERS,
    ...[-value, value / 10, ...steps, value, value - Math.sign(value)].map(Math.trunc),
  ];
  return numbers.map((it) => (typeof leaf === "bigint" ? BigInt(it) : it + 0));
}

/** Some of these are of the wrong type, or no smaller. The caller passes over those. */
function* neighbours(data: Data): Generator<Data> {
  if (data === null) return;
  const length = lengthOf(data);
  for (let count = length; count >= 1; count = Math.floor(count / 2)) {
    for (let at = 0; at + count <= length; at += count) yield without(data, at, count);
  }
  if (typeof data === "string" && data.includes(" ")) {
    const words = data.split(" ");
    yield* words.map((_, at) => words.toSpliced(at, 1).join(" "));
  }
  if (!isCompound(data)) return yield* plainer(data);
  // Lists that must be of one length lose an item together.
  const parts = partsIn(data);
  for (let at = 0; at < Math.max(0, ...parts.map(lengthOf)); at++) yield withParts(data, (part) => without(part, at));
  for (const [at, part] of parts.entries()) {
    for (const next of neighbours(part)) yield withParts(data, (own, index) => (index === at ? next : own));
  }
  // So do values that must stay equal.
  for (const leaf of new Set(leavesIn(data))) {
    const swapped = (it: Data, next: Data): Data => (it === leaf ? next : withParts(it, (part) => swapped(part, next)));
    for (const next of [...neighbours(leaf)]) yield swapped(data, next);
  }
}

/** `fails` gives what went wrong, or undefined. It is asked only about inputs that `isFair` allows. */
export async function shrink<Failure>(
  args: readonly Data[],
  failure: Failure,
  isFair: (args: readonly Data[]) => boolean,
  fails: (args: readonly Data[]) => Promise<Failure | undefined>,
): Promise<{ args: readonly Data[]; failure: Failure }> {
  const tried = new Set<string>();
  let smallest = { args, failure };
  for (let last: typeof smallest | undefined; last !== smallest; ) {
    last = smallest;
    for (const next of neighbours({ kind: "list", items: last.args })) {
      const [items, key] = [partsIn(next), keyOf(next)];
      if (tried.size >= MOST_TRIES) return smallest;
      if (items.length !== args.length || tried.has(key) || bySize(items, last.args) >= 0 || !isFair(items)) continue;
      tried.add(key);
      const found = await fails(items);
      if (found === undefined) continue;
      smallest = { args: items, failure: found };
      break;
    }
  }
  return smallest;
}
