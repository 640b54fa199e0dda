/** Sets a table up for a trial by whatever works in this program, so that a fault on the way is not charged again. */
import type { Desk } from "./desk.ts";
import { filledStrips, TOP, WORKING } from "./table.ts";

/** Some programs complete a strip only when it is as long as the practice document's. */
const PRACTICE_LENGTH = 5;
/** How far past the first free place a far drop is. */
export const FAR = 3;

export interface Arrangement {
  /** The lengths of the completed strips. */
  readonly strips?: readonly number[];
  readonly working?: number;
}

/** Moves one of these places of the top row into the working strip, at its end if the program allows. */
export async function take(desk: Desk, columns: readonly number[] = [0, 1]): Promise<boolean> {
  const { length } = desk.table.working;
  for (const target of new Set([length, length + FAR, 0])) {
    for (const column of columns) {
      if (column >= desk.table.top.length) continue;
      await desk.settle(await desk.lift(column, target));
      if (desk.table.working.length > length) return true;
    }
  }
  return false;
}

export async function fillWorking(desk: Desk, length: number): Promise<boolean> {
  while (desk.table.working.length < length) {
    if (!(await take(desk))) return false;
  }
  return true;
}

/** Gives whether there is one more completed strip. What is left in the working strip is dragged back. */
export async function completeWorking(desk: Desk): Promise<boolean> {
  const count = filledStrips(desk.table).length;
  await desk.settle(await desk.pressGiven("complete"));
  if (filledStrips(desk.table).length <= count) return false;
  for (let column = desk.table.working.length - 1; column >= 0; column--) {
    await desk.settle(await desk.drag({ row: WORKING, column }, { row: TOP, column: 0 }));
  }
  return true;
}

/** Gives whether the table now has so many strips, and such a working strip. Strips may be longer than was asked. */
export async function arrange(desk: Desk, { strips = [], working = 0 }: Arrangement): Promise<boolean> {
  for (const length of strips) {
    if (!(await fillWorking(desk, length))) return false;
    if (await completeWorking(desk)) continue;
    if (!(await fillWorking(desk, PRACTICE_LENGTH)) || !(await completeWorking(desk))) return false;
  }
  if (!(await fillWorking(desk, working))) return false;
  const { table } = desk;
  return (
    table.working.length === working && [table.strips, filledStrips(table)].every((s) => s.length === strips.length)
  );
}
