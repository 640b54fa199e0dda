/** Changes to a folder's marks and comments, which are checked as they are made and then written together. */
import { randomUUID } from "node:crypto";
import { InputError } from "../result/errors.ts";
import { NO_WORK, type SavedComment, type Wording } from "../result/result.ts";
import type { Place } from "../result/source.ts";
import type { Store } from "../store/store.ts";
import { Comments, type GivenComment } from "./comments.ts";
import { EVERYONE, type Markable, marksIn, within } from "./markable.ts";
import type { Decisions } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark } from "./sheet.ts";

/** One student's item, by their keys. */
export interface Cell {
  readonly student: string;
  readonly item: string;
}

export interface MarkChange {
  /** Null takes a person's mark and comment away. Left out, only the comment changes. */
  readonly marks?: number | string | null;
  /** An empty one takes the comment away. Left out, the comment stays. */
  readonly comment?: string;
  readonly marker?: string;
}

/** All that people have decided about one cell. */
export interface CellState {
  readonly row: Mark | undefined;
  readonly comments: readonly GivenComment[];
}

/** Undefined if the change leaves nothing of the row. */
function rowAfter(change: MarkChange, before: Mark, submission: string | undefined): Mark | undefined {
  if (change.marks === null) return undefined;
  const comment = (change.comment ?? before.comment)?.trim() || undefined;
  const marker = change.marker?.trim() || undefined;
  if (change.marks !== undefined) {
    return { ...before, marks: marksIn(String(change.marks)), outOf: undefined, comment, marker, submission };
  }
  if (before.marks !== undefined) return { ...before, comment };
  return comment === undefined ? undefined : { ...before, comment, marker };
}

export class Draft {
  readonly marks: Map<string, Mark>;
  /** The students whose results must be made again. It may hold EVERYONE. */
  readonly touched = new Set<string>();
  private readonly saved: Map<string, SavedComment>;
  private readonly given = new Map<string, readonly GivenComment[]>();

  constructor(
    private readonly store: Store,
    readonly markable: Markable,
    private readonly standing: Decisions,
  ) {
    this.marks = new Map(standing.marks);
    this.saved = new Map(standing.comments.saved.map((comment) => [comment.id, comment]));
  }

  get comments(): Comments {
    const untouched = this.standing.comments.given.filter((comment) => !this.given.has(keyOf(comment)));
    return new Comments([...this.saved.values()], [...untouched, ...[...this.given.values()].flat()]);
  }

  stateOf(cell: Cell): CellState {
    const comments = this.given.get(keyOf(cell)) ?? this.standing.comments.on(cell.student, cell.item);
    return { row: this.marks.get(keyOf(cell)), comments };
  }

  put(cell: Cell, { row, comments }: CellState): void {
    if (row === undefined) this.marks.delete(keyOf(cell));
    else this.marks.set(keyOf(cell), row);
    const isKnown = ({ says }: GivenComment): boolean => typeof says !== "string" || this.saved.has(says);
    if (comments.length + this.stateOf(cell).comments.length > 0) this.given.set(keyOf(cell), comments.filter(isKnown));
    this.touched.add(cell.student);
  }

  /** A typed mark is the last word, so the comments that were given before it no longer come off it. */
  mark(cell: Cell, change: MarkChange): void {
    const { student, item } = cell;
    const before = this.stateOf(cell);
    if (change.marks === null && before.row === undefined) {
      throw new InputError(`${MARKS_FILE} has no row for ${student}, ${item}.`);
    }
    const work = student === EVERYONE ? undefined : this.workOf(student);
    const row = rowAfter(change, before.row ?? { student, item, place: MARKS_FILE }, work);
    const comments = change.marks === undefined ? before.comments : before.comments.map(({ after, ...rest }) => rest);
    this.put(cell, { row: row && within(this.markable.itemsCalled(student, item), row), comments });
  }

  comment(cell: Cell, says: Wording | string, place: Place | undefined, marker: string): void {
    const { student, item } = cell;
    this.requireFit(cell, typeof says === "string" ? this.savedComment(says, item) : says);
    const { row, comments } = this.stateOf(cell);
    const given = { id: randomUUID(), student, item, says, place, marker, submission: this.workOf(student) };
    this.put(cell, { row, comments: [...comments, { ...given, after: row?.marks }] });
  }

  uncomment(cell: Cell, id: string): void {
    const { row, comments } = this.stateOf(cell);
    this.put(cell, { row, comments: comments.filter((comment) => comment.id !== id) });
  }

  savedComment(id: string, item?: string): SavedComment {
    const saved = this.saved.get(id);
    if (saved !== undefined && saved.item === (item ?? saved.item)) return saved;
    throw new InputError("That saved comment is gone, or belongs to another item.");
  }

  /** Adds a saved comment, or changes one for everyone who has it. */
  save(comment: SavedComment): void {
    this.requireFit({ student: EVERYONE, item: comment.item }, comment);
    this.saved.set(comment.id, comment);
    for (const { student, says } of this.standing.comments.given) if (says === comment.id) this.touched.add(student);
  }

  /** Only one that nobody has can go. */
  unsave(id: string): void {
    if (this.comments.given.some(({ says }) => says === id)) {
      throw new InputError("Students have this comment. Take it from them first, or change its words.");
    }
    this.saved.delete(id);
  }

  private workOf(student: string): string {
    return this.store.readResult(student).submission ?? NO_WORK;
  }

  private requireFit({ student, item }: Cell, { cost = 0 }: Wording): void {
    const [{ title, possible, deducts = 0 }] = this.markable.itemsCalled(student, item);
    if (cost > possible + deducts)
      throw new InputError(`A comment on ${title} can cost ${possible + deducts} at most.`);
  }
}
