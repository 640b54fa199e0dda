/** The one way in which a mark or a comment is changed, by a command or at the desk. */
import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { RESULTS_FOLDER, type Store } from "../store/store.ts";
import { type Book, enterMarks, forgetCopy, hashOfMarks, markableIn, readBook, saveBook } from "./book.ts";
import { hashOfComments, saveComments } from "./comments.ts";
import { Draft } from "./draft.ts";
import { EVERYONE, type Markable } from "./markable.ts";
import { replacedIn, retire } from "./past-rows.ts";

/** Whether the results reflect marks.csv and comments.json. */
export function isInStep(store: Store): boolean {
  const { marks, comments } = store.state;
  return hashOfMarks(store) === marks && hashOfComments(store) === comments;
}

/** The state is written last, so that a change which is cut short is finished by the next. */
export function enterBook(store: Store, book: Book, students: readonly string[] = store.students()): void {
  enterMarks(store, students, book);
  store.updateState({ marks: book.hash, comments: hashOfComments(store), reportsDue: true });
}

interface Known {
  readonly markable: Markable;
  readonly book: Book;
  /** Changes when anybody else changes the folder. */
  readonly stamp: string;
}

/** Keeps what it has read while nobody else changes the folder, so that a mark costs little in a large class. */
export class OpenBook {
  private known: Known | undefined;
  /** The hash of the last marks.csv that this wrote. */
  private written: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly onRemark?: (remark: string) => void,
  ) {}

  /** Call it holding the folder's lock. If `edit` throws, none of its changes is written. Reports are left due. */
  change<T>(edit: (draft: Draft) => T): T {
    const { store } = this;
    const { markable, book } = this.current();
    const draft = new Draft(store, markable, book);
    const outcome = edit(draft);

    const { marks, comments, touched } = draft;
    const isMarked = !isDeepStrictEqual(marks, book.marks);
    const hash = isMarked ? saveBook(store, marks) : book.hash;
    retire(store, replacedIn(book.marks, marks));
    if (!isDeepStrictEqual(comments, book.comments)) saveComments(store, comments);
    const changed = { marks, comments, hash };
    enterBook(store, changed, touched.has(EVERYONE) ? undefined : [...touched]);
    if (hash !== book.hash) {
      // A copy for each of thousands of marks would fill the disk, and the history has every one of them.
      if (book.hash !== undefined && book.hash === this.written) forgetCopy(store, book.hash);
      this.written = hash;
    }
    this.known = { markable, book: changed, stamp: this.stamp() };
    return outcome;
  }

  private current(): Known {
    const { store } = this;
    if (this.known?.stamp === this.stamp()) return this.known;
    const markable = markableIn(store);
    const book = readBook(store, markable, this.onRemark);
    if (!isInStep(store)) enterBook(store, book);
    this.known = { markable, book, stamp: this.stamp() };
    return this.known;
  }

  private stamp(): string {
    const { store } = this;
    const { mtimeMs } = fs.statSync(store.pathOf(RESULTS_FOLDER));
    return JSON.stringify([mtimeMs, hashOfMarks(store), hashOfComments(store), store.state.finished]);
  }
}
