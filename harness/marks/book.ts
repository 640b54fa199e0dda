/** Keeps an output folder's results in step with its marks.csv. */
import { folded } from "../course/people.ts";
import { hashOf } from "../result/hash.ts";
import { publish } from "../store/history.ts";
import type { Store } from "../store/store.ts";
import { Markable, type MarkablePerson, markableOf } from "./markable.ts";
import { describeConflict, merge } from "./merge.ts";
import { type Marks, withMarks } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark, readSheet, refuseAll } from "./sheet.ts";

/** A marks.csv as it was read. */
export interface Book {
  readonly marks: Marks;
  /** Undefined if there is no such file. */
  readonly hash: string | undefined;
}

interface Aliases {
  readonly format: 1;
  readonly aliases: Readonly<Record<string, string>>;
}

export function hashOfMarks(store: Store): string | undefined {
  const bytes = store.read(MARKS_FILE);
  return bytes && hashOf([bytes]);
}

/** Everyone who can be given a mark: those in `fresh`, and whoever else has a result. */
export function markableIn(store: Store, fresh: readonly MarkablePerson[] = []): Markable {
  const known = new Set(fresh.map(({ student }) => student));
  const others = store.students().filter((student) => !known.has(student));
  const aliases = Object.entries(store.readJson<Aliases>("aliases.json", 1)?.aliases ?? {});
  return new Markable(
    [...fresh, ...others.map((student) => markableOf(store.readResult(student)))],
    new Map(aliases.map(([alias, student]) => [folded(alias), student])),
  );
}

export function byKey(marks: readonly Mark[]): Map<string, Mark> {
  return new Map(marks.map((mark) => [keyOf(mark), mark]));
}

export function readBook(store: Store, markable: Markable): Book {
  const hash = hashOfMarks(store);
  const isBlank = (store.read(MARKS_FILE)?.toString() ?? "").trim() === "";
  const { agreed, conflicts } = merge(isBlank ? [] : readSheet(store.pathOf(MARKS_FILE), markable));
  if (conflicts.length > 0) refuseAll(conflicts.map((conflict) => `Two marks for ${describeConflict(conflict)}`));
  return { marks: byKey(agreed), hash };
}

/** Writes the book's marks into these students' results. */
export function enterMarks(store: Store, students: readonly string[], { marks }: Book): void {
  for (const student of students) {
    const result = store.readResult(student);
    publish(store, withMarks(result, marks, result));
  }
}
