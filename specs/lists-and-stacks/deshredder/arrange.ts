/** Sets a table up for a trial by whatever works in this program, so that a fault on the way is not charged again. */
import type { Operator } from "./operator.ts";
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
export async function take(operator: Operator, columns: readonly number[] = [0, 1]): Promise<boolean> {
  const { length } = operator.table.working;
  for (const target of new Set([length, length + FAR, 0])) {
    for (const column of columns) {
      if (column >= operator.table.top.length) continue;
      await operator.settle(await operator.lift(column, target));
      if (operator.table.working.length > length) return true;
    }
  }
  return false;
}

export async function fillWorking(operator: Operator, length: number): Promise<boolean> {
  while (operator.table.working.length < length) {
    if (!(await take(operator))) return false;
  }
  return true;
}

/** Gives whether there is one more completed strip. What is left in the working strip is dragged back. */
export async function completeWorking(operator: Operator): Promise<boolean> {
  const count = filledStrips(operator.table).length;
  await operator.settle(await operator.pressGiven("complete"));
  if (filledStrips(operator.table).length <= count) return false;
  for (let column = operator.table.working.length - 1; column >= 0; column--) {
    await operator.settle(await operator.drag({ row: WORKING, column }, { row: TOP, column: 0 }));
  }
  return true;
}

/** Gives whether the table now has so many strips, and such a working strip. Strips may be longer than was asked. */
export async function arrange(operator: Operator, { strips = [], working = 0 }: Arrangement): Promise<boolean> {
  for (const length of strips) {
    if (!(await fillWorking(operator, length))) return false;
    if (await completeWorking(operator)) continue;
    if (!(await fillWorking(operator, PRACTICE_LENGTH)) || !(await completeWorking(operator))) return false;
  }
  if (!(await fillWorking(operator, working))) return false;
  const { table } = operator;
  return (
    table.working.length === working && [table.strips, filledStrips(table)].every((s) => s.length === strips.length)
  );
}
