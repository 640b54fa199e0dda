/** The rows that have been imported or replaced. One that comes again is from an old file, and must undo nothing. */
import { hashOf } from "../result/hash.ts";
import type { Store } from "../store/store.ts";
import type { Marks } from "./settle.ts";
import type { Mark } from "./sheet.ts";

const PAST_ROWS_FILE = "kept/past-rows.json";

interface PastRows {
  readonly format: 1;
  readonly hashes: readonly string[];
}

function hashOfRow({ student, item, marks, comment, seen }: Mark): string {
  return hashOf([JSON.stringify([student, item, marks, comment ?? "", seen])]);
}

function hashesIn(store: Store): readonly string[] {
  return store.readJson<PastRows>(PAST_ROWS_FILE, 1)?.hashes ?? [];
}

export function pastRowsIn(store: Store): (row: Mark) => boolean {
  const hashes = new Set(hashesIn(store));
  return (row) => hashes.has(hashOfRow(row));
}

export function replacedIn(before: Marks, after: Marks): Mark[] {
  const isKept = (key: string, { marks, comment }: Mark): boolean =>
    after.has(key) && after.get(key)?.marks === marks && after.get(key)?.comment === comment;
  return [...before].flatMap(([key, row]) => (isKept(key, row) ? [] : row));
}

export function retire(store: Store, rows: readonly Mark[]): void {
  if (rows.length === 0) return;
  store.writeJson(PAST_ROWS_FILE, { format: 1, hashes: [...new Set([...hashesIn(store), ...rows.map(hashOfRow)])] });
}
