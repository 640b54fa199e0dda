/** Takes markers' rows into the marks that stand. A row changes only what its writer knew to be there. */
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../intake/layouts/layout.ts";
import { NO_WORK } from "../result/result.ts";
import type { Store } from "../store/store.ts";
import { EVERYONE, type Markable, type MarkableItem, within } from "./markable.ts";
import { BETWEEN_COMMENTS, BETWEEN_MARKERS, type Conflict, joined, merge } from "./merge.ts";
import { pastRowsIn, replacedIn } from "./past-rows.ts";
import { type Marks, markFor } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark, readSheet, refuseAll } from "./sheet.ts";
import { requireOneWorth } from "./typed-rows.ts";
import { marksOn, worthOf } from "./worth.ts";

/** What a student's item has from people, at its present worth. */
export interface Opinion {
  readonly marks?: number;
  readonly comment?: string;
  /** Whether the mark was given to other work than the student's present submission. */
  readonly isStale: boolean;
}

export interface MarkChange {
  readonly student: string;
  readonly item: string;
  readonly before: Opinion;
  readonly after: Opinion;
}

export interface Imported {
  readonly marks: Marks;
  /** How many items the files' rows were taken for, whether or not they changed anything. */
  readonly imported: number;
  readonly changes: readonly MarkChange[];
  /** Marks that were taken, but that wait for a person, as the work has changed since they were given. */
  readonly stale: readonly Mark[];
  /** None of these marks was taken. */
  readonly conflicts: readonly Conflict[];
  /** For `retire`, once the marks are saved. */
  readonly spent: readonly Mark[];
}

/** One row of a marker's file, beside what stands for its item. */
class Proposal {
  readonly own: Mark | undefined;
  private readonly before: Omit<Opinion, "isStale">;
  private readonly marks: number | undefined;
  private readonly isOwnMarker: boolean;

  /** `marker` is the row's, or else the name of its file. */
  constructor(
    readonly row: Mark,
    readonly marker: string | undefined,
    readonly item: MarkableItem,
    private readonly standing: Marks,
  ) {
    this.own = standing.get(keyOf(row));
    this.before = { marks: this.own && marksOn(item, this.own), comment: this.own?.comment };
    this.marks = marksOn(item, row);
    this.isOwnMarker = marker !== undefined && marker === this.own?.marker;
  }

  get changesMark(): boolean {
    return this.marks !== undefined && this.marks !== this.before.marks;
  }

  get changesComment(): boolean {
    return this.comment !== this.before.comment;
  }

  /** The comment that the item has if the row is taken. Two markers who never saw each other's words keep both. */
  private get comment(): string | undefined {
    const { comment, seen } = this.row;
    const standing = this.before.comment;
    if (comment === undefined || seen?.every((each) => each.comment === comment)) return standing;
    const isUnseen = seen === undefined ? !this.isOwnMarker && !this.changesMark : this.missedFirstComment;
    if (!isUnseen || (comment !== "" && this.own?.marker === undefined)) return comment || undefined;
    return joined([standing, comment], BETWEEN_COMMENTS);
  }

  private get missedFirstComment(): boolean {
    return !this.isOwnMarker && this.row.seen?.length === 1 && this.row.seen[0].comment === "";
  }

  /** Whether the row's writer knew all that it would replace. */
  get isInformed(): boolean {
    const { student, item, seen, outOf } = this.row;
    if (seen === undefined) return !this.changesMark || this.before.marks === undefined;
    // A page shows the column's mark and comment to a student who has none of their own.
    const shown = markFor(this.standing, student, item);
    const knownMarks = [this.before.marks, shown && marksOn(this.item, shown)];
    const knewMark = seen.some(({ marks }) => knownMarks.includes(marksOn(this.item, { marks, outOf })));
    const knownComments = [undefined, this.before.comment ?? "", shown?.comment];
    const knewComment = this.missedFirstComment || seen.some(({ comment }) => knownComments.includes(comment));
    const agrees = this.marks !== undefined && !this.changesMark;
    return (knewMark || agrees) && (knewComment || !this.changesComment);
  }

  /** The row that marks.csv has if this one is taken. `work` is the student's present submission. */
  taken(work: string | undefined): Mark {
    const { row, own, marker, comment } = this;
    const common = { ...row, comment, seen: undefined, others: { ...own?.others, ...row.others } };
    if (this.changesMark || own?.marks === undefined) {
      const submission = this.marks === undefined || work === undefined ? undefined : (row.submission ?? work);
      return { ...common, marks: this.marks, outOf: worthOf(this.item), marker, submission };
    }
    const agrees = this.marks !== undefined;
    return {
      ...common,
      marks: own.marks,
      outOf: own.outOf,
      marker: agrees ? joined([own.marker, marker], BETWEEN_MARKERS) : own.marker,
      // The same mark again vouches for new work only if the row names that work.
      submission: agrees && row.submission === work ? work : own.submission,
    };
  }
}

function proposalsIn(store: Store, file: string, markable: Markable, standing: Marks): Proposal[] {
  const itemsFor = ({ student, item }: Mark): [MarkableItem, ...MarkableItem[]] => markable.itemsCalled(student, item);
  const { marks, problems } = readSheet(file, markable, (row) => {
    requireOneWorth(store, itemsFor(row), row);
    return within(itemsFor(row), row);
  });
  if (problems.length > 0) refuseAll(problems);
  // A page calls its file marks.csv, which is nobody's name.
  const signature = path.basename(file) === MARKS_FILE ? undefined : path.parse(file).name;
  return marks.map((row) => new Proposal(row, row.marker ?? signature, itemsFor(row)[0], standing));
}

/** Where one row changes the mark or the comment, a row that leaves it alone must not bring the old one back. */
function takenTogether(group: readonly Proposal[], work: string | undefined): Mark[] {
  const [isMarked, isReworded] = [group.some((each) => each.changesMark), group.some((each) => each.changesComment)];
  return group.map((proposal) => ({
    ...proposal.taken(work),
    ...(isMarked && proposal.row.marks === undefined && { marks: undefined }),
    ...(isReworded && !proposal.changesComment && { comment: undefined }),
  }));
}

function opinionIn(mark: Mark | undefined, item: MarkableItem, work: string | undefined): Opinion {
  return { marks: mark && marksOn(item, mark), comment: mark?.comment, isStale: (mark?.submission ?? work) !== work };
}

/** Writes nothing. With `replace`, a row takes the place of what stands, whatever its writer knew. */
export function importRows(
  store: Store,
  markable: Markable,
  standing: Marks,
  files: readonly string[],
  replace = false,
): Imported {
  const isPast = pastRowsIn(store);
  const proposals = files.flatMap((file) => proposalsIn(store, file, markable, standing));
  const isRefused = (proposal: Proposal): boolean =>
    !replace && (proposal.changesMark || proposal.changesComment) && (!proposal.isInformed || isPast(proposal.row));
  const opposed = (proposal: Proposal): Mark => {
    const { row, marker } = proposal;
    const why = isPast(row) ? ", imported or replaced before" : row.seen && ", from a page that was out of date";
    return { ...row, marker, place: `${row.place}${(isRefused(proposal) && why) || ""}` };
  };
  const workOf = (student: string): string | undefined =>
    student === EVERYONE ? undefined : (store.findResult(student)?.submission ?? NO_WORK);

  const marks = new Map(standing);
  const changes: MarkChange[] = [];
  const conflicts: Conflict[] = [];
  const stale: Mark[] = [];
  const spent: Mark[] = [];
  let imported = 0;
  for (const [key, group] of groupBy(proposals, ({ row }) => keyOf(row))) {
    const [{ own, item, row }] = group;
    if (group.some(isRefused)) {
      const nothing = { student: row.student, item: row.item, outOf: row.outOf, place: MARKS_FILE };
      conflicts.push([own ?? nothing, ...group.map(opposed)]);
      continue;
    }
    const work = workOf(row.student);
    const merged = merge(takenTogether(group, work));
    const [mark] = merged.agreed;
    conflicts.push(...merged.conflicts);
    if (mark === undefined) continue;
    imported++;
    spent.push(...group.map((each) => each.row));
    const [before, after] = [opinionIn(own, item, work), opinionIn(mark, item, work)];
    if (after.marks === undefined && after.comment === undefined) marks.delete(key);
    else marks.set(key, mark);
    if (after.isStale) stale.push(mark);
    if (!isDeepStrictEqual(before, after)) changes.push({ student: row.student, item: row.item, before, after });
  }
  return { marks, imported, changes, stale, conflicts, spent: [...spent, ...replacedIn(standing, marks)] };
}

export function describeChange({ student, item, before, after }: MarkChange): string {
  const fate = after.comment === undefined ? "was removed" : `is now "${after.comment}"`;
  const parts = [
    before.marks !== after.marks && `${before.marks ?? "no mark"} to ${after.marks}`,
    before.marks === after.marks && before.isStale && !after.isStale && `${after.marks} was confirmed for the new work`,
    before.comment !== after.comment &&
      (before.comment === undefined ? "a comment was added" : `the comment "${before.comment}" ${fate}`),
  ];
  return `${student}, ${item}: ${parts.filter(Boolean).join(", and ")}.`;
}
