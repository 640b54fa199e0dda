/** A mark is a share of what its item was worth when it was given, and keeps that share. */
import { LATE_ITEM } from "../course/lateness.ts";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import type { ItemResult } from "../result/result.ts";

export type Stakes = Pick<ItemResult, "id" | "possible" | "deducts">;

/** A number of marks, and the worth of the item that they were given for. Without that, it is the present worth. */
export interface Share {
  readonly marks?: number;
  readonly outOf?: number;
}

/** Lateness has none: its limit follows the other items', and raising one of those must not raise a person's penalty. */
export function worthOf({ id, possible, deducts = 0 }: Stakes): number | undefined {
  return id === LATE_ITEM ? undefined : possible || deducts;
}

export function isRescaled(item: Stakes, { outOf }: Share): boolean {
  return outOf !== undefined && outOf !== (worthOf(item) ?? outOf);
}

/** What a mark comes to at the item's present worth. */
export function marksOn(item: Stakes, { marks, outOf }: Share): number | undefined {
  if (marks === undefined || !outOf || (marks < 0 && item.possible > 0)) return marks;
  return toMarks(toHundredths((marks * (worthOf(item) ?? outOf)) / outOf));
}

/** Why a mark cannot be given for an item, if it cannot. */
export function misfitOf(item: Stakes, share: Share): string | undefined {
  const { id, possible, deducts = 0 } = item;
  const marks = marksOn(item, share);
  if (marks === undefined) return undefined;
  const wayOn = `${id} is now out of ${worthOf(item)}. Give the mark out of that, and say so in the column "out of".`;
  if (share.outOf === 0 && isRescaled(item, share)) return `A mark out of 0 has no share to keep, and ${wayOn}`;
  if (marks <= possible && marks >= -deducts) return undefined;
  if (isRescaled(item, share)) return `The mark ${share.marks} cannot be out of ${share.outOf}, and ${wayOn}`;
  return `The mark ${share.marks} is out of range: ${id} is marked from ${-deducts || 0} to ${possible}.`;
}
