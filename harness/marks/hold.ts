/** Keeps marks that have been released from falling, unless a person lowers them. It is pure. */
import { floored, unfloored } from "../result/floor.ts";
import { sumOfMarks, toHundredths, toMarks } from "../result/hundredths.ts";
import { commentOn, type ItemResult, type Marked, type Result, takenByComments } from "../result/result.ts";
import { automaticOf, type Marks, markFor } from "./settle.ts";
import { isRescaled } from "./worth.ts";

/** A mark that would be lowered. */
export interface Fall {
  readonly student: string;
  readonly item: string;
  readonly from: number;
  readonly to: number;
}

export interface Held {
  readonly result: Result;
  readonly falls: readonly Fall[];
}

type Items = readonly ItemResult[];

const NOTHING: Marked["automatic"] = { earned: 0, pending: 0, status: "passed" };

function itemIn(items: Items, id: string): ItemResult | undefined {
  return items.find((item) => item.id === id);
}

function lackingIn(items: Items, from: Items): ItemResult[] {
  return from.filter(({ id }) => itemIn(items, id) === undefined);
}

function sumOf(items: Items, field: "earned" | "possible"): number {
  return sumOfMarks(items.map((item) => item[field]));
}

/** A floor keeps its share of an item whose worth has changed. A deduction's stays as it was. */
function atWorthOf(item: ItemResult, floor: ItemResult): Marked["automatic"] {
  if (floor.possible === 0 || floor.possible === item.possible) return floor;
  const ratio = item.possible / floor.possible;
  const earned = toMarks(toHundredths(floor.earned * ratio));
  // Both marks were rounded, and that alone is no fall.
  if (earned - item.earned <= toMarks(1 + ratio) / 2) return item;
  const pending = Math.min(toMarks(toHundredths(floor.pending * ratio)), sumOfMarks([item.possible, -earned]));
  return { earned, pending, status: floor.status };
}

function heldAt(item: ItemResult, floor: ItemResult | undefined): ItemResult {
  const { earned, pending, status } = floor === undefined ? NOTHING : atWorthOf(item, floor);
  if (item.earned >= earned) return item;
  const marked: Marked = { source: "release", automatic: automaticOf(item) };
  const waits = item.marked?.stale && { status: item.status };
  return { ...item, earned, pending, status, ...waits, marked, comment: commentOn(item) };
}

/** A comment that has been given since is a person's lower mark, and comes off the floor too. */
function lessComments(floor: ItemResult | undefined, item: ItemResult): ItemResult | undefined {
  const more = sumOfMarks([takenByComments(item), -takenByComments(floor ?? {})]);
  if (floor === undefined || more <= 0) return floor;
  const earned = Math.max(sumOfMarks([floor.earned, -more]), 0 - (item.deducts ?? 0));
  return { ...floor, earned, status: earned > 0 ? "partial" : "failed" };
}

/**
 * Released items that the rubric has lost. They may only have been renamed or split, so each keeps the part of its
 * share that the rubric's new items do not give back. They add nothing to the marks possible.
 */
function remnantsOf(now: Items, floors: Items, released: Items): ItemResult[] {
  const [gone, added] = [lackingIn(now, released), lackingIn(released, now)];
  const ratio = Math.min(sumOf(added, "possible") / (sumOf(gone, "possible") || 1), 1);
  let left = sumOfMarks([sumOf(gone, "earned") * ratio, -sumOf(added, "earned")]);
  return lackingIn(now, floors).flatMap((floor): ItemResult[] => {
    const earned = Math.min(floor.earned, left);
    if (earned <= 0 || itemIn(gone, floor.id) === undefined) return [];
    left = sumOfMarks([left, -earned]);
    const marked: Marked = { source: "release", automatic: NOTHING };
    return [{ ...floor, earned, possible: 0, pending: 0, checks: [], marked }];
  });
}

/**
 * `result`, with no item below the mark that stands in `previous`. Where that was a person's mark which has since been
 * taken away, the floor is what was released.
 */
export function hold(result: Result, marks: Marks, previous: Result, released: Result): Held {
  const { student } = result;
  const [open, sent] = [unfloored(result), unfloored(released).items];
  const standing = unfloored(previous).items;
  const isByHand = (item: ItemResult): boolean => item.marked?.source === "person" || takenByComments(item) > 0;
  const floors = standing.flatMap((item) => (isByHand(item) ? (itemIn(sent, item.id) ?? []) : item));
  // An item that was gone, or worth nothing, has lost its share, and takes up the released one when it is back.
  const floorOf = ({ id, possible }: ItemResult): ItemResult | undefined =>
    itemIn(possible > 0 && !itemIn(floors, id)?.possible ? sent : floors, id);
  const kept = open.items.map((item) => {
    const mark = markFor(marks, student, item.id);
    if (mark?.marks === undefined) return heldAt(item, lessComments(floorOf(item), item));
    // A deduction that grows with its item was raised by the rubric, and not by the person who gave it.
    return isRescaled(item, mark) ? heldAt(item, lessComments(itemIn(standing, item.id), item)) : item;
  });
  const held = floored({ ...open, items: [...kept, ...remnantsOf(open.items, floors, sent)] });
  const falls = held.items
    .filter(({ marked }) => marked?.source === "release")
    .map(({ id, earned }) => ({ student, item: id, from: earned, to: itemIn(result.items, id)?.earned ?? 0 }))
    .filter(({ from, to }) => to < from);
  return { result: held, falls };
}
