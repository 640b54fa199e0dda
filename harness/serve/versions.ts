import { hashOf } from "../result/hash.ts";
import { type ItemResult, personsMarkOn, type Result } from "../result/result.ts";
import type { Versions } from "./replies.ts";

const VERSION_DIGITS = 16;

export function versionOf({ submission }: Result, item: ItemResult): string {
  const { possible, deducts, status, marked, comment, comments } = item;
  const seen = [submission, possible, deducts, status, marked, personsMarkOn(item), comment, comments];
  return hashOf([JSON.stringify(seen)]).slice(0, VERSION_DIGITS);
}

export function versionsOf(result: Result): Versions {
  return Object.fromEntries(result.items.map((item) => [item.id, versionOf(result, item)]));
}
