/** Keeps an output folder's results in step with its marks.csv. */
import { folded } from "../course/people.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import { listed } from "../result/words.ts";
import { publish } from "../store/history.ts";
import { releasedResult } from "../store/releases.ts";
import type { Store } from "../store/store.ts";
import { readComments } from "./comments.ts";
import { hold } from "./hold.ts";
import { describeChange, importRows } from "./import.ts";
import { Markable, type MarkablePerson, markableOf } from "./markable.ts";
import { describeConflict, merge } from "./merge.ts";
import { noteWritten, requireNoOldCopy } from "./old-copy.ts";
import { replacedIn, retire } from "./past-rows.ts";
import { type Decisions, type Marks, withMarks } from "./settle.ts";
import { byKey, formatSheet, MARKS_FILE, type Mark, readSheet, refuseAll, type Sheet } from "./sheet.ts";
import { TypedRows } from "./typed-rows.ts";

/** A marks.csv as it was read, and the comments beside it. */
export interface Book extends Decisions {
  /** Of marks.csv. Undefined if there is no such file. */
  readonly hash: string | undefined;
}

interface Aliases {
  readonly format: 1;
  readonly aliases: Readonly<Record<string, string>>;
}

/** Raise it when the same rows come to give other results, and folders take their marks in again. */
const SETTLING_RULES = "2";

function hashOfSheet(contents: string | Uint8Array): string {
  return hashOf([SETTLING_RULES, contents]);
}

export function hashOfMarks(store: Store): string | undefined {
  const bytes = store.read(MARKS_FILE);
  return bytes && hashOfSheet(bytes);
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

function copyOf(hash: string): string {
  return `kept/marks-${hash}.csv`;
}

export function forgetCopy(store: Store, hash: string): void {
  store.remove(copyOf(hash));
}

/** Writes marks.csv, or with no `marks` leaves it as it is. Either way a copy is kept, in case it is written over. */
export function saveBook(store: Store, marks?: Marks): string | undefined {
  const contents = marks === undefined ? store.read(MARKS_FILE) : formatSheet([...marks.values()]);
  if (contents === undefined) return undefined;
  const hash = hashOfSheet(contents);
  // The copy goes first, since it also tells a command's writing from a person's.
  if (!store.has(copyOf(hash))) store.write(copyOf(hash), contents);
  if (marks === undefined) return hash;
  noteWritten(store, hash);
  store.write(MARKS_FILE, contents, { flush: true });
  return hash;
}

const NO_SHEET: Sheet = { marks: [], problems: [], isFromPage: false };

function sheetIn(store: Store, name: string, markable: Markable, complete?: (row: Mark) => Mark): Sheet {
  const isBlank = (store.read(name)?.toString() ?? "").trim() === "";
  return isBlank ? NO_SHEET : readSheet(store.pathOf(name), markable, complete);
}

/** The rows that the results reflect, but for any that the class or the rubric no longer has a place for. */
function earlierMarks(store: Store, markable: Markable, complete?: (row: Mark) => Mark): Marks {
  try {
    return byKey(merge(sheetIn(store, copyOf(store.state.marks ?? ""), markable, complete).marks).agreed);
  } catch (error) {
    if (error instanceof InputError) return new Map();
    throw error;
  }
}

/** A page saves only what was typed into it, so its file, put in the place of marks.csv, is imported. */
function withPagesFile(store: Store, markable: Markable, standing: Marks, onRemark?: (remark: string) => void): Book {
  const { marks, changes, conflicts, spent } = importRows(store, markable, standing, [store.pathOf(MARKS_FILE)]);
  if (conflicts.length > 0) {
    const wayOn = `${MARKS_FILE} is a page's file, and is out of date. Take these rows out, and the other marks will stay.`;
    refuseAll([wayOn, ...conflicts.map(describeConflict)]);
  }
  const hash = saveBook(store, marks);
  retire(store, spent);
  for (const change of changes) onRemark?.(describeChange(change));
  return { marks, comments: readComments(store), hash };
}

export function readBook(store: Store, markable: Markable, onRemark?: (remark: string) => void): Book {
  const earlier = earlierMarks(store, markable);
  const typed = new TypedRows(store, markable, earlier);
  const isUntouched = store.has(copyOf(hashOfMarks(store) ?? ""));
  const sheet = sheetIn(store, MARKS_FILE, markable, (row) => typed.complete(row, isUntouched));
  if (sheet.isFromPage) {
    const standing = earlierMarks(store, markable, (row) => typed.complete(row, true));
    return withPagesFile(store, markable, standing, onRemark);
  }
  if (sheet.problems.length > 0) refuseAll(sheet.problems);
  const { agreed, conflicts } = merge(sheet.marks);
  if (conflicts.length > 0) refuseAll(conflicts.map((conflict) => `Two marks for ${describeConflict(conflict)}`));

  const marks = byKey(agreed);
  const copy = store.pathOf(copyOf(store.state.marks ?? ""));
  requireNoOldCopy(store, earlier, marks, copy);
  const lost = [...earlier].filter(([key]) => !marks.has(key)).map(([, { student, item }]) => `${student}'s ${item}`);
  if (lost.length > 0) {
    onRemark?.(`${MARKS_FILE} no longer has ${listed(lost)}. If that is a slip, its last version is ${copy}.`);
  }
  retire(store, replacedIn(earlier, marks));
  return { marks, comments: readComments(store), hash: saveBook(store, typed.mustBeWrittenDown ? marks : undefined) };
}

/** Writes the book's marks into these students' results. */
export function enterMarks(store: Store, students: readonly string[], book: Book): void {
  for (const student of students) {
    const previous = store.readResult(student);
    const result = withMarks(previous, book);
    const released = releasedResult(store, student);
    publish(store, released === undefined ? result : hold(result, book.marks, previous, released).result);
  }
}
