/** What people do to an output folder after grading. None of it runs student code. */
import path from "node:path";
import { refreshReports } from "../report/refresh.ts";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import { type Release, writeRelease } from "../store/releases.ts";
import { Store } from "../store/store.ts";
import { type Book, byKey, enterMarks, hashOfMarks, markableIn, readBook, saveBook } from "./book.ts";
import { EVERYONE, marksWithin } from "./markable.ts";
import { type Conflict, merge } from "./merge.ts";
import type { Marks } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark, readSheet } from "./sheet.ts";

export interface Listener {
  onRemark?(remark: string): void;
}

/** The state is written last, so that a command which is cut short is finished by the next. */
async function enterBook(store: Store, book: Book, { onRemark }: Listener): Promise<void> {
  enterMarks(store, store.students(), book);
  await refreshReports(store, onRemark);
  store.updateState({ marks: book.hash });
}

async function saveMarks(store: Store, marks: Marks, listener: Listener): Promise<void> {
  await enterBook(store, { marks, hash: saveBook(store, marks) }, listener);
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
  /** Null takes a person's mark away. */
  readonly marks: number | string | null;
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

/** Sets or overrides one item, in marks.csv and in the results. */
export async function setMark(folder: string, request: MarkRequest): Promise<MarkOutcome> {
  const store = Store.existing(folder);
  return store.locked(async () => {
    const markable = markableIn(store);
    const marks = new Map(readBook(store, markable, request.onRemark).marks);
    const student = markable.studentCalled(request.student);
    const items = markable.itemsCalled(student, request.item);
    const item = items[0].id;
    const key = keyOf({ student, item });
    const isColumn = student === EVERYONE;
    if (request.marks === null) {
      if (!marks.delete(key)) throw new InputError(`${MARKS_FILE} has no row for ${student}, ${item}.`);
    } else {
      marks.set(key, {
        student,
        item,
        marks: marksWithin(items, String(request.marks)),
        comment: (request.comment ?? marks.get(key)?.comment)?.trim() || undefined,
        marker: request.marker?.trim() || undefined,
        submission: isColumn ? undefined : store.readResult(student).submission,
        others: marks.get(key)?.others,
        place: MARKS_FILE,
      });
    }
    await saveMarks(store, marks, request);
    if (!isColumn) return { item, result: store.readResult(student), exceptions: [] };
    const own = [...marks.values()].filter((mark) => mark.item === item && mark.marks !== undefined);
    return { item, exceptions: own.map((mark) => mark.student).filter((name) => name !== EVERYONE) };
  }, request.onRemark);
}

export interface ImportOptions extends Listener {
  /** Lets the files' marks take the place of those in marks.csv. They can still conflict with each other. */
  readonly replace?: boolean;
}

export interface ImportOutcome {
  readonly imported: number;
  /** None of these marks was taken. */
  readonly conflicts: readonly Conflict[];
}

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
    const sheets = files.map((file) => ({ file, rows: readSheet(file, markable) }));
    const credited = sheets.flatMap(({ file, rows }) =>
      rows.map((row): Mark => ({ ...row, marker: row.marker ?? path.parse(file).name })),
    );
    // A marker who signs their rows may change their own mind, and anyone may change a mark that their page showed.
    const challenged = sheets.flatMap(({ rows }) =>
      rows.flatMap((row) => {
        const earlier = standing.get(keyOf(row));
        const isOwn = row.marker !== undefined && row.marker === earlier?.marker;
        const wasSeen = typeof row.was === "number" && row.was === earlier?.marks;
        return earlier === undefined || ((replace || isOwn || wasSeen) && row.marks !== undefined) ? [] : [earlier];
      }),
    );
    const { agreed, conflicts } = merge([...new Set(challenged), ...credited]);
    await saveMarks(store, new Map([...standing, ...byKey(agreed)]), { onRemark });
    return { imported: agreed.length, conflicts };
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
