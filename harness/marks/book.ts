/** Keeps an output folder's results in step with its marks.csv. */
import { folded } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import { listed } from "../result/words.ts";
import { publish } from "../store/history.ts";
import { releasedResult } from "../store/releases.ts";
import type { Store } from "../store/store.ts";
import { hold } from "./hold.ts";
import { Markable, type MarkablePerson, markableOf } from "./markable.ts";
import { describeConflict, merge } from "./merge.ts";
import { type Marks, withMarks } from "./settle.ts";
import { formatSheet, keyOf, MARKS_FILE, type Mark, readSheet, refuseAll } from "./sheet.ts";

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

function copyOf(hash: string): string {
  return `kept/marks-${hash}.csv`;
}

/** Writes marks.csv, or with no `marks` leaves it as it is. Either way a copy is kept, in case it is written over. */
export function saveBook(store: Store, marks?: Marks): string | undefined {
  if (marks !== undefined) store.write(MARKS_FILE, formatSheet([...marks.values()]), { flush: true });
  const hash = hashOfMarks(store);
  if (hash !== undefined && !store.has(copyOf(hash))) store.write(copyOf(hash), store.read(MARKS_FILE) ?? "");
  return hash;
}

/** The marks that the results reflect, if marks.csv has changed since. A rubric that no longer fits them gives none. */
function earlierMarks(store: Store, markable: Markable): Mark[] {
  const applied = store.state.marks;
  if (applied === undefined || applied === hashOfMarks(store)) return [];
  try {
    return readSheet(store.pathOf(copyOf(applied)), markable);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function readBook(store: Store, markable: Markable, onRemark?: (remark: string) => void): Book {
  const isBlank = (store.read(MARKS_FILE)?.toString() ?? "").trim() === "";
  const { agreed, conflicts } = merge(isBlank ? [] : readSheet(store.pathOf(MARKS_FILE), markable));
  if (conflicts.length > 0) refuseAll(conflicts.map((conflict) => `Two marks for ${describeConflict(conflict)}`));
  const [marks, earlier] = [byKey(agreed), earlierMarks(store, markable)];

  // A page saves only what was typed into it, so its file, put in the place of marks.csv, adds to what was there.
  if (agreed.some(({ was }) => was !== undefined)) {
    const together = new Map([...byKey(earlier), ...marks]);
    return { marks: together, hash: saveBook(store, together) };
  }
  const lost = earlier.filter((mark) => !marks.has(keyOf(mark))).map(({ student, item }) => `${student}'s ${item}`);
  if (lost.length > 0) {
    const copy = store.pathOf(copyOf(store.state.marks ?? ""));
    onRemark?.(`${MARKS_FILE} no longer has ${listed(lost)}. If that is a slip, its last version is ${copy}.`);
  }
  return { marks, hash: saveBook(store) };
}

/** Writes the book's marks into these students' results. */
export function enterMarks(store: Store, students: readonly string[], { marks }: Book): void {
  for (const student of students) {
    const previous = store.readResult(student);
    const result = withMarks(previous, marks, previous);
    const released = releasedResult(store, student);
    publish(store, released === undefined ? result : hold(result, marks, previous, released).result);
  }
}
