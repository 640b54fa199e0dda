/** What people do to an output folder after grading. None of it runs student code. */
import { refreshReports } from "../report/refresh.ts";
import type { Result } from "../result/result.ts";
import { type Release, writeRelease } from "../store/releases.ts";
import { Store } from "../store/store.ts";
import { markableIn, readBook, saveBook } from "./book.ts";
import { COMMENTS_FILE } from "./comments.ts";
import type { MarkChange } from "./draft.ts";
import { type Imported, importRows } from "./import.ts";
import { EVERYONE } from "./markable.ts";
import { enterBook, isInStep, OpenBook } from "./open-book.ts";
import { retire } from "./past-rows.ts";
import { MARKS_FILE } from "./sheet.ts";

export interface Listener {
  onRemark?(remark: string): void;
}

async function catchUp(store: Store, { onRemark }: Listener): Promise<void> {
  if (!isInStep(store)) enterBook(store, readBook(store, markableIn(store), onRemark));
  if (!store.state.reportsDue) return;
  await refreshReports(store, onRemark);
  store.updateState({ reportsDue: undefined });
}

/** Brings results and reports up to date with a marks.csv that someone has edited. It writes nothing if they are. */
export async function applyMarks(folder: string, { onRemark }: Listener = {}): Promise<void> {
  const store = Store.existing(folder);
  const isDue = !isInStep(store) || (store.state.reportsDue && store.isWritable);
  if (isDue) await store.locked(() => catchUp(store, { onRemark }), onRemark);
}

export interface MarkRequest extends Listener, MarkChange {
  /** A student's key or id, or "*" for everyone who has no mark of their own on the item. */
  readonly student: string;
  readonly item: string;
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
    const { student, item, marks } = new OpenBook(store, request.onRemark).change((draft) => {
      const student = draft.markable.studentCalled(request.student);
      const cell = { student, item: draft.markable.itemsCalled(student, request.item)[0].id };
      draft.mark(cell, request);
      return { ...cell, marks: draft.marks };
    });
    await catchUp(store, request);
    if (student !== EVERYONE) return { item, result: store.readResult(student), exceptions: [] };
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
    const { marks: standing, comments } = readBook(store, markable, onRemark);
    const { marks, spent, ...outcome } = importRows(store, markable, standing, files, replace);
    const hash = saveBook(store, marks);
    retire(store, spent);
    enterBook(store, { marks, comments, hash });
    await catchUp(store, { onRemark });
    return outcome;
  }, onRemark);
}

/** Records the marks as sent out. From then on a regrade lowers none of them unless it is told to. */
export async function releaseMarks(folder: string, { onRemark }: Listener = {}): Promise<Release> {
  const store = Store.existing(folder);
  return store.locked(async () => {
    await catchUp(store, { onRemark });
    return writeRelease(store, [MARKS_FILE, COMMENTS_FILE]);
  }, onRemark);
}
