/**
 * A row that was typed into marks.csv need not say which work its mark is for, or what it is out of. Both are what the
 * results showed when it was typed.
 */
import { InputError } from "../result/errors.ts";
import { NO_WORK, personsMarkOn, type Result } from "../result/result.ts";
import type { Store } from "../store/store.ts";
import { EVERYONE, type Markable, type MarkableItem, within } from "./markable.ts";
import type { Marks } from "./settle.ts";
import { keyOf, type Mark } from "./sheet.ts";
import { marksOn, misfitOf, worthOf } from "./worth.ts";

type Stored = Pick<Result, "items" | "submission">;

function fits(items: readonly MarkableItem[], row: Mark, outOf: number): boolean {
  return items.every((item) => misfitOf(item, { ...row, outOf }) === undefined);
}

function eitherWorth({ marks, item }: Mark, then: number, now: number): InputError {
  return new InputError(
    `Is ${marks} out of ${then}, as ${item} was, or out of ${now}, as it is now? ` +
      `Give the mark out of ${now}, and put ${now} in the column "out of".`,
  );
}

/** A new row that names no worth may have been typed before its item's worth was changed. */
export function requireOneWorth(store: Store, items: readonly [MarkableItem, ...MarkableItem[]], row: Mark): void {
  const now = worthOf(items[0]);
  if (!row.marks || row.outOf !== undefined || now === undefined || !fits(items, row, now)) return;
  const then = store.state.formerWorths?.[row.item]?.findLast((worth) => worth !== now && fits(items, row, worth));
  if (then !== undefined) throw eitherWorth(row, then, now);
}

export class TypedRows {
  /** Whether a row was found to mean something that the results are about to stop showing. */
  mustBeWrittenDown = false;
  private readonly stored = new Map<string, Stored | undefined>();

  /** `markable` has the rubric that is to be, and `earlier` the rows as they were when the results last took them in. */
  constructor(
    private readonly store: Store,
    private readonly markable: Markable,
    private readonly earlier: Marks,
  ) {}

  /** `isUntouched` says that nobody has edited the file since a command wrote or read it. */
  complete(row: Mark, isUntouched: boolean): Mark {
    const items = this.markable.itemsCalled(row.student, row.item);
    if (row.marks === undefined) return within(items, { ...row, submission: undefined });
    const mark = within(items, { ...row, outOf: this.outOfFor(row, isUntouched) });
    return { ...mark, submission: this.submissionFor(mark, isUntouched) };
  }

  private storedFor(student: string): Stored | undefined {
    if (!this.stored.has(student)) {
      const result = this.store.findResult(student);
      this.stored.set(student, result && { items: result.items, submission: result.submission });
    }
    return this.stored.get(student);
  }

  /** Least first. */
  private worthsShown({ student, item }: Mark): number[] {
    const students = student === EVERYONE ? this.store.students() : [student];
    const shown = students.flatMap((each) => this.storedFor(each)?.items.find(({ id }) => id === item) ?? []);
    return shown.flatMap((each) => worthOf(each) ?? []).sort((a, b) => a - b);
  }

  private outOfFor(row: Mark, isUntouched: boolean): number | undefined {
    const before = this.earlier.get(keyOf(row));
    const isSameMark = before?.marks === row.marks;
    if (row.outOf !== undefined && (isUntouched || isSameMark || row.outOf !== before?.outOf)) return row.outOf;
    const items = this.markable.itemsCalled(row.student, row.item);
    if (!isSameMark) requireOneWorth(this.store, items, row);
    const now = items.flatMap((item) => worthOf(item) ?? []);
    const then = row.outOf ?? (isSameMark ? before?.outOf : undefined) ?? this.worthsShown(row)[0];
    const other = now.find((worth) => worth !== then);
    if (then === undefined || other === undefined) return then;

    this.mustBeWrittenDown = true;
    if (isSameMark && before?.outOf === undefined) return then;
    if (row.marks === 0 || !fits(items, row, then)) return other;
    if (!fits(items, row, other)) return then;
    throw eitherWorth(row, then, other);
  }

  /** A column's mark is for whatever anyone hands in. */
  private submissionFor(mark: Mark, isUntouched: boolean): string | undefined {
    if (mark.student === EVERYONE) return undefined;
    const stored = this.storedFor(mark.student);
    if (stored === undefined) return mark.submission;
    const present = stored.submission ?? NO_WORK;
    const item = stored.items.find(({ id }) => id === mark.item);
    if (!item?.marked?.stale) return mark.submission ?? present;

    const old = item.marked.submission ?? NO_WORK;
    if (personsMarkOn(item) === marksOn(item, mark)) return mark.submission ?? old;
    if (mark.submission !== old || isUntouched) return mark.submission ?? present;
    // The mark was changed while it waited, and the old submission was left in its row.
    this.mustBeWrittenDown = true;
    return present;
  }
}
