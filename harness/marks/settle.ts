/** Lays people's marks, and marks that were released, over what the checks gave. It is pure. */
import { floored, unfloored } from "../result/floor.ts";
import type { ItemResult, ItemStatus, Marked, Result } from "../result/result.ts";
import { EVERYONE } from "./markable.ts";
import { keyOf, type Mark } from "./sheet.ts";

/** By `keyOf`. */
export type Marks = ReadonlyMap<string, Mark>;

/** A mark that a regrade would lower. */
export interface Fall {
  readonly student: string;
  readonly item: string;
  readonly from: number;
  readonly to: number;
}

function markFor(marks: Marks, student: string, item: string): Mark | undefined {
  const own = marks.get(keyOf({ student, item }));
  const column = marks.get(keyOf({ student: EVERYONE, item }));
  return own === undefined ? column : { ...own, marks: own.marks ?? column?.marks };
}

function automaticOf(item: ItemResult): Marked["automatic"] {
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

const NOTHING: Marked["automatic"] = { earned: 0, pending: 0, status: "passed" };

/** Where `result` gives less than `standing` does, and no person decided so. An item that has gone gives nothing. */
export function fallsOf(result: Result, marks: Marks, standing: Result): Fall[] {
  const [now, before] = [unfloored(result).items, unfloored(standing).items];
  const earnedIn = (items: readonly ItemResult[], item: string): number =>
    (items.find(({ id }) => id === item) ?? NOTHING).earned;
  const { student } = result;
  return [...new Set([...now, ...before].map(({ id }) => id))]
    .filter((item) => markFor(marks, student, item)?.marks === undefined)
    .map((item) => ({ student, item, from: earnedIn(before, item), to: earnedIn(now, item) }))
    .filter(({ from, to }) => to < from);
}

function heldItem(item: ItemResult, before: ItemResult | undefined): ItemResult {
  const { earned, pending, status } = before ?? NOTHING;
  const possible = Math.max(item.possible, earned + pending > item.possible ? (before?.possible ?? 0) : 0);
  const marked: Marked = { source: "release", automatic: automaticOf(item), comment: item.marked?.comment };
  return { ...item, possible, earned, pending, status, marked };
}

/** The result with each of `falls` left as it stands. */
export function holding(result: Result, falls: readonly Fall[], standing: Result): Result {
  const [open, before] = [unfloored(result), unfloored(standing).items];
  const gone = before
    .filter(({ id }) => !open.items.some((item) => item.id === id) && falls.some(({ item }) => item === id))
    .map(({ marked: _, ...item }): ItemResult => ({ ...item, ...NOTHING, checks: [] }));
  const items = [...open.items, ...gone].map((item) => {
    const isFalling = falls.some((fall) => fall.item === item.id);
    return isFalling
      ? heldItem(
          item,
          before.find(({ id }) => id === item.id),
        )
      : item;
  });
  return floored({ ...open, items });
}
