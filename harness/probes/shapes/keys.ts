/** The keys that a structure is filled with. None looks like a count or a height, and their hashes have no pattern. */
import { hashOf } from "../../result/hash.ts";

export type Key = number | string;
export type KeyType = "int" | "str";
export type Order = "shuffled" | "ascending" | "descending";

const FIRST_NUMBER = 1001;
const NUMBER_GAP = 3;
/** With few letters and one length, a hash that only adds the letters up, or looks at one of them, collides often. */
const LETTERS = "abcdefghijkl";
const WORD_LENGTH = 6;

function wordOf(index: number): string {
  const bytes = Buffer.from(hashOf([`word ${index}`]), "hex").subarray(0, WORD_LENGTH);
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}

/** `purpose` picks one of many fixed orders. */
export function shuffled<T>(items: readonly T[], purpose: string): T[] {
  const ranked = items.map((item, at) => ({ item, rank: hashOf([`${purpose} ${at}`]) }));
  return ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ item }) => item);
}

export function keysOf(type: KeyType, count: number, order: Order): Key[] {
  const keys = new Set<Key>();
  for (let at = 0; keys.size < count; at++) keys.add(type === "int" ? FIRST_NUMBER + NUMBER_GAP * at : wordOf(at));
  const ascending = [...keys].sort((a, b) => (a < b ? -1 : 1));
  return order === "shuffled" ? shuffled(ascending, "add") : order === "ascending" ? ascending : ascending.reverse();
}

export function absentKey(type: KeyType): Key {
  return type === "int" ? FIRST_NUMBER + 1 : "absent";
}
