/** Lays people's marks over what the checks gave. It is pure. */
import { floored, unfloored } from "../result/floor.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import { type ItemResult, type ItemStatus, type Marked, NO_WORK, type Result } from "../result/result.ts";
import { EVERYONE } from "./markable.ts";
import { keyOf, type Mark } from "./sheet.ts";
import { marksOn } from "./worth.ts";

/** By `keyOf`. */
export type Marks = ReadonlyMap<string, Mark>;

/** A student's own comment goes with the column's mark, where they have no mark of their own. */
export function markFor(marks: Marks, student: string, item: string): Mark | undefined {
  const own = marks.get(keyOf({ student, item }));
  const column = marks.get(keyOf({ student: EVERYONE, item }));
  if (own?.marks !== undefined || column === undefined) return own;
  return { ...column, comment: own?.comment ?? column.comment };
}

export function automaticOf(item: ItemResult): Marked["automatic"] {
  const { earned, pending, status } = item.marked?.automatic ?? item;
  return { earned, pending, status };
}

function statusFor(marks: number, { possible }: ItemResult): ItemStatus {
  if (marks >= possible) return "passed";
  return marks > 0 ? "partial" : "failed";
}

function markedItem(item: ItemResult, { student, submission: work }: Result, marks: Marks): ItemResult {
  const mark = markFor(marks, student, item.id);
  const { marked, comment: _, ...bare } = item;
  const automatic = automaticOf(item);
  const earned = mark && marksOn(item, mark);
  if (mark === undefined || earned === undefined) {
    const standing = marked?.source === "release" ? { marked: { source: marked.source, automatic } } : automatic;
    return { ...bare, ...standing, ...(mark?.comment && { comment: mark.comment }) };
  }
  const submission = mark.submission ?? work;
  const given = { source: "person", automatic, comment: mark.comment, by: mark.marker, submission } as const;
  if (submission === work || submission === (work ?? NO_WORK)) {
    return { ...bare, earned, pending: 0, status: statusFor(earned, item), marked: given };
  }
  const pending = sumOfMarks([item.possible, -Math.max(earned, 0)]);
  return { ...bare, earned, pending, status: "review", marked: { ...given, stale: true } };
}

/** The result with exactly these marks of people's. One that was given to other work waits for a person. */
export function withMarks(result: Result, marks: Marks): Result {
  const open = unfloored(result);
  return floored({ ...open, items: open.items.map((item) => markedItem(item, open, marks)) });
}
