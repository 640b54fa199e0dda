/** Lays people's marks over what the checks gave. It is pure. */
import { floored, unfloored } from "../result/floor.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import {
  type Comment,
  type ItemResult,
  type ItemStatus,
  isUnsettled,
  type Marked,
  NO_WORK,
  type Result,
  takenByComments,
} from "../result/result.ts";
import type { Comments } from "./comments.ts";
import { EVERYONE } from "./markable.ts";
import { keyOf, type Mark } from "./sheet.ts";
import { marksOn } from "./worth.ts";

/** By `keyOf`. */
export type Marks = ReadonlyMap<string, Mark>;

/** All that people have decided. */
export interface Decisions {
  readonly marks: Marks;
  readonly comments: Comments;
}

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
  const { marked, comment: _, comments, ...bare } = item;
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

function commentsOn(item: string, { student, submission = NO_WORK }: Result, decisions: Decisions): Comment[] {
  const typed = decisions.marks.get(keyOf({ student, item }))?.marks;
  return decisions.comments.on(student, item).flatMap((given): Comment[] => {
    const wording = decisions.comments.wordingOf(given);
    if (wording === undefined) return [];
    const { id, says, place, marker, after } = given;
    const where = given.submission === submission ? { place } : ({ stale: true } as const);
    const price = typed === undefined || typed === after ? { cost: wording.cost } : {};
    return [
      { id, text: wording.text, ...price, ...where, by: marker, ...(typeof says === "string" && { saved: says }) },
    ];
  });
}

/**
 * Costs come off a typed mark, or else off all that the checks did not take. A comment is no answer to a check that
 * waits for a person, so there the item waits on.
 */
function commentedItem(item: ItemResult, comments: readonly Comment[]): ItemResult {
  if (comments.length === 0) return item;
  const priced = comments.filter(({ cost }) => cost !== undefined);
  if (priced.length === 0) return { ...item, comments };
  const { comment, ...bare } = item;
  const automatic = automaticOf(item);
  const typed = item.marked?.source === "person" ? item.marked : undefined;
  if (!typed && !item.manual && isUnsettled({ items: [automatic] })) return { ...item, comments };
  const start = typed ? item.earned : sumOfMarks([automatic.earned, automatic.pending]);
  const earned = Math.max(sumOfMarks([start, -takenByComments({ comments })]), 0 - (item.deducts ?? 0));
  const by = typed?.by ?? priced.at(-1)?.by;
  const marked = { source: "person", automatic, comment, ...typed, by, typed: typed ? start : null } as const;
  if (!typed?.stale && !priced.some(({ stale }) => stale)) {
    return { ...bare, earned, pending: 0, status: statusFor(earned, item), marked, comments };
  }
  const pending = sumOfMarks([item.possible, -Math.max(earned, 0)]);
  return { ...bare, earned, pending, status: "review", marked: { ...marked, stale: true }, comments };
}

/** The result with exactly these decisions of people's. One that was made on other work waits for a person. */
export function withMarks(result: Result, decisions: Decisions): Result {
  const open = unfloored(result);
  const settled = (item: ItemResult): ItemResult =>
    commentedItem(markedItem(item, open, decisions.marks), commentsOn(item.id, open, decisions));
  return floored({ ...open, items: open.items.map(settled) });
}
