/** What people do to an output folder after grading. None of it runs student code. */
import { refreshReports } from "../report/refresh.ts";
import { InputError } from "../result/errors.ts";
import { NO_WORK, type Result } from "../result/result.ts";
import { type Release, writeRelease } from "../store/releases.ts";
import { Store } from "../store/store.ts";
import { type Book, enterMarks, hashOfMarks, markableIn, readBook, saveBook } from "./book.ts";
import { type Imported, importRows } from "./import.ts";
import { EVERYONE, marksIn, within } from "./markable.ts";
import { replacedIn, retire } from "./past-rows.ts";
import type { Marks } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark } from "./sheet.ts";

export interface Listener {
  onRemark?(remark: string): void;
}

/** The state is written last, so that a command which is cut short is finished by the next. */
async function enterBook(store: Store, book: Book, { onRemark }: Listener): Promise<void> {
  enterMarks(store, store.students(), book);
  await refreshReports(store, onRemark);
  store.updateState({ marks: book.hash });
}

async function saveMarks(store: Store, marks: Marks, spent: readonly Mark[], listener: Listener): Promise<void> {
  const hash = saveBook(store, marks);
  retire(store, spent);
  await enterBook(store, { marks, hash }, listener);
}

function isInStep(store: Store): boolean {
  return hashOfMarks(store) === store.state.marks;
}

async function catchUp(store: Store, { onRemark }: Listener): Promise<void> {
  if (!isInStep(store)) await enterBook(store, readBook(store, markableIn(store), onRemark), { onRemark });
}

/** Brings the results up to date with a marks.csv that someone has edited. It writes nothing if they are. */
export async function applyMarks(folder: string, { onRemark }: Listener = {}): Promise<void> {
  const store = Store.existing(folder);
  if (!isInStep(store)) await store.locked(() => catchUp(store, { onRemark }), onRemark);
}

export interface MarkRequest extends Listener {
  /** A student's key or id, or "*" for everyone who has no mark of their own on the item. */
  readonly student: string;
  readonly item: string;
  /** Null takes a person's mark and comment away. Left out, only the comment changes. */
  readonly marks?: number | string | null;
  /** An empty one takes the comment away. Left out, the comment stays. */
  readonly comment?: string;
  readonly marker?: string;
}

export interface MarkOutcome {
  readonly item: string;
  /** Left out for a whole column. */
  readonly result?: Result;
  /** For a whole column: the students who keep marks of their own. */
  readonly exceptions: readonly string[];
}

/** Undefined if the request leaves nothing of the row. */
function rowAfter(request: MarkRequest, before: Mark, submission: string | undefined): Mark | undefined {
  if (request.marks === null) return undefined;
  const comment = (request.comment ?? before.comment)?.trim() || undefined;
  const marker = request.marker?.trim() || undefined;
  if (request.marks !== undefined) {
    return { ...before, marks: marksIn(String(request.marks)), outOf: undefined, comment, marker, submission };
  }
  if (before.marks !== undefined) return { ...before, comment };
  return comment === undefined ? undefined : { ...before, comment, marker };
}

/** Sets or overrides one item, in marks.csv and in the results. */
export async function setMark(folder: string, request: MarkRequest): Promise<MarkOutcome> {
  const store = Store.existing(folder);
  return store.locked(async () => {
    const markable = markableIn(store);
    const standing = readBook(store, markable, request.onRemark).marks;
    const student = markable.studentCalled(request.student);
    const items = markable.itemsCalled(student, request.item);
    const item = items[0].id;
    const key = keyOf({ student, item });
    const isColumn = student === EVERYONE;
    if (request.marks === null && !standing.has(key)) {
      throw new InputError(`${MARKS_FILE} has no row for ${student}, ${item}.`);
    }
    const work = isColumn ? undefined : (store.readResult(student).submission ?? NO_WORK);
    const row = rowAfter(request, standing.get(key) ?? { student, item, place: MARKS_FILE }, work);
    const marks = new Map(standing);
    if (row === undefined) marks.delete(key);
    else marks.set(key, within(items, row));
    await saveMarks(store, marks, replacedIn(standing, marks), request);
    if (!isColumn) return { item, result: store.readResult(student), exceptions: [] };
    const own = [...marks.values()].filter((mark) => mark.item === item && mark.marks !== undefined);
    return { item, exceptions: own.map((mark) => mark.student).filter((name) => name !== EVERYONE) };
  }, request.onRemark);
}

export interface ImportOptions extends Listener {
  /** Lets the files' marks take the place of those in marks.csv. They can still conflict with each other. */
  readonly replace?: boolean;
}

export type ImportOutcome = Omit<Imported, "marks" | "spent">;

/** Merges markers' files into marks.csv. A row that names no marker is credited to its file's name. */
export async function importMarks(
  folder: string,
  files: readonly string[],
  { replace = false, onRemark }: ImportOptions = {},
): Promise<ImportOutcome> {
  const store = Store.existing(folder);
  return store.locked(async () => {
    const markable = markableIn(store);
    const standing = readBook(store, markable, onRemark).marks;
    const { marks, spent, ...outcome } = importRows(store, markable, standing, files, replace);
    await saveMarks(store, marks, spent, { onRemark });
    return outcome;
  }, onRemark);
}

/** Records the marks as sent out. From then on a regrade lowers none of them unless it is told to. */
export async function releaseMarks(folder: string, { onRemark }: Listener = {}): Promise<Release> {
  const store = Store.existing(folder);
  return store.locked(async () => {
    await catchUp(store, { onRemark });
    return writeRelease(store, [MARKS_FILE]);
  }, onRemark);
}
