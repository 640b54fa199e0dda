/** The state of a DeShredder, as its user sees it: which shred lies where. */
import { listed } from "fairmark";

/** A shred is known by the path of its picture. */
export type Shred = string;
export type Row = readonly Shred[];

export interface Table {
  readonly top: Row;
  readonly working: Row;
  /** An empty strip between others keeps its row. */
  readonly strips: readonly Row[];
}

export const EMPTY_TABLE: Table = { top: [], working: [], strips: [] };

/** Rows are numbered down the window. */
export const TOP = 0;
export const WORKING = 1;
export const FIRST_STRIP = 2;

export function rowsOf({ top, working, strips }: Table): Row[] {
  return [top, working, ...strips];
}

export function filledStrips({ strips }: Table): Row[] {
  return strips.filter((strip) => strip.length > 0);
}

export function sameRow(one: Row, other: Row): boolean {
  return one.length === other.length && one.every((shred, at) => shred === other[at]);
}

/** Empty strips make no difference, since a program may keep them or drop them. */
export function sameTable(one: Table, other: Table): boolean {
  const key = (table: Table): string => JSON.stringify([table.top, table.working, filledStrips(table)]);
  return key(one) === key(other);
}

/** The same, but for the order of the top row, which only Rotate and Shuffle are held to. */
export function sameStrips(one: Table, other: Table): boolean {
  return sameTable({ ...one, top: one.top.toSorted() }, { ...other, top: other.top.toSorted() });
}

/** What is left of `row` when one copy of each of `others` is taken out. */
export function without(row: Row, others: Row): Shred[] {
  const left = [...row];
  for (const shred of others) if (left.includes(shred)) left.splice(left.indexOf(shred), 1);
  return left;
}

export function nameOf(shred: Shred): string {
  return shred.replace(/^.*\/|\.png$/g, "");
}

const MOST_NAMED = 4;

/** "shred 3", "shreds 3 and 7" or "12 shreds". */
export function wordedShreds(shreds: Row): string {
  if (shreds.length > MOST_NAMED) return `${shreds.length} shreds`;
  return `${shreds.length === 1 ? "shred" : "shreds"} ${listed(shreds.map(nameOf))}`;
}

export function wordedRow(row: number): string {
  if (row >= FIRST_STRIP) return `completed strip ${row - FIRST_STRIP + 1}`;
  return row === WORKING ? "the working strip" : "the top row";
}

/** "lost shred 3" or "doubled shred 7". Undefined if every shred is there as often as before. */
export function imbalance(before: Table, after: Table): string | undefined {
  const [had, has] = [rowsOf(before).flat(), rowsOf(after).flat()];
  const lost = without(had, has);
  const doubled = without(has, had).filter((shred) => had.includes(shred));
  const parts = [
    ...(lost.length > 0 ? [`lost ${wordedShreds(lost)}`] : []),
    ...(doubled.length > 0 ? [`doubled ${wordedShreds(doubled)}`] : []),
  ];
  return parts.length > 0 ? parts.join(", and ") : undefined;
}
