/** Lays people's marks over what the checks gave. It is pure. */
import { floored, unfloored } from "../result/floor.ts";
import type { ItemResult, ItemStatus, Marked, Result } from "../result/result.ts";
import { EVERYONE } from "./markable.ts";
import { keyOf, type Mark } from "./sheet.ts";

/** By `keyOf`. */
export type Marks = ReadonlyMap<string, Mark>;

export function markFor(marks: Marks, student: string, item: string): Mark | undefined {
  const own = marks.get(keyOf({ student, item }));
  const column = marks.get(keyOf({ student: EVERYONE, item }));
  return own === undefined ? column : { ...own, marks: own.marks ?? column?.marks };
}

export function automaticOf(item: ItemResult): Marked["automatic"] {
  const { earned, pending, status } = item.marked?.automatic ?? item;
  return { earned, pending, status };
}

function statusFor(marks: number, { possible }: ItemResult): ItemStatus {
  if (marks >= possible) return "passed";
  return marks > 0 ? "partial" : "failed";
}

/** A row that was typed names no submission. It was given to the one whose result stood when it first appeared. */
function submissionSeen(mark: Mark, result: Result, previous: Result | undefined): string | undefined {
  const earlier = previous?.items.find(({ id }) => id === mark.item);
  const isSameMark = earlier?.marked?.source === "person" && earlier.earned === (mark.marks ?? earlier.earned);
  return mark.submission ?? (isSameMark ? earlier.marked?.submission : (previous ?? result).submission);
}

function markedItem(item: ItemResult, result: Result, marks: Marks, previous: Result | undefined): ItemResult {
  const mark = markFor(marks, result.student, item.id);
  const { marked, ...bare } = item;
  if (marked?.source === "release" && mark?.marks === undefined) {
    return { ...item, marked: { ...marked, comment: mark?.comment } };
  }
  const automatic = automaticOf(item);
  if (mark === undefined) return { ...bare, ...automatic };
  const submission = submissionSeen(mark, result, previous);
  const given =
    mark.marks === undefined ? automatic : { earned: mark.marks, pending: 0, status: statusFor(mark.marks, item) };
  const doubt = submission === result.submission ? {} : { stale: true as const };
  return {
    ...bare,
    ...given,
    marked: { source: "person", automatic, comment: mark.comment, by: mark.marker, submission, ...doubt },
  };
}

/** The result with exactly these marks of people's. `previous` is the result that it replaces. */
export function withMarks(result: Result, marks: Marks, previous: Result | undefined): Result {
  const [open, earlier] = [unfloored(result), previous && unfloored(previous)];
  return floored({ ...open, items: open.items.map((item) => markedItem(item, open, marks, earlier)) });
}
