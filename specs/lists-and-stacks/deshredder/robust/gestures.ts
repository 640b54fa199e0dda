/** Things that a user may do, told by where they are on the table, so that any of them makes sense after any other. */
import type { Point } from "fairmark";
import { FAR } from "../arrange.ts";
import { type Cell, pointIn } from "../layout.ts";
import { FIRST_STRIP, rowsOf, type Table, TOP, WORKING, wordedRow } from "../table.ts";

export const ROWS = ["top", "working", "first strip", "last strip", "below", "above"] as const;
/** `outside` is left of the window, and `above` over it. Only a release can be there. */
export const PLACES = ["first", "last", "free", "far", "margin", "outside"] as const;

export interface Spot {
  readonly row: (typeof ROWS)[number];
  readonly place: (typeof PLACES)[number];
}

export type Gesture =
  | { readonly kind: "drag"; readonly from: Spot; readonly to: Spot }
  | { readonly kind: "press"; readonly button: string };

const IN_THE_MARGIN = 5;
/** Far enough out for the starter's getColumn to give -1. */
const OFF_THE_WINDOW = -35;

export function isOffWindow({ row, place }: Spot): boolean {
  return row === "above" || place === "outside";
}

/** Its number on this table. A strip that is not there is the row where it would be. */
export function rowAt({ row }: Spot, { strips }: Table): number {
  const last = FIRST_STRIP + Math.max(strips.length - 1, 0);
  const numbers = { top: TOP, above: TOP, working: WORKING, "first strip": FIRST_STRIP, "last strip": last };
  return row === "below" ? FIRST_STRIP + strips.length : numbers[row];
}

function columnAt(spot: Spot, table: Table): number {
  const length = rowsOf(table)[rowAt(spot, table)]?.length ?? 0;
  return { first: 0, last: Math.max(length - 1, 0), free: length, far: length + FAR, margin: 0, outside: 0 }[
    spot.place
  ];
}

export function cellAt(spot: Spot, table: Table): Cell {
  return { row: rowAt(spot, table), column: columnAt(spot, table) };
}

export function pointAt(spot: Spot, table: Table): Point {
  const { x, y } = pointIn(cellAt(spot, table));
  const sideways = spot.place === "outside" ? OFF_THE_WINDOW : IN_THE_MARGIN;
  return {
    x: spot.place === "outside" || spot.place === "margin" ? sideways : x,
    y: spot.row === "above" ? OFF_THE_WINDOW : y,
  };
}

export function wordedSpot(spot: Spot, table: Table): string {
  if (spot.row === "above") return "above the window";
  const row = rowsOf(table)[rowAt(spot, table)];
  const name = row === undefined ? "the space below the strips" : wordedRow(rowAt(spot, table));
  if (spot.place === "outside") return `left of the window, level with ${name}`;
  if (row === undefined) return name;
  if (spot.place === "margin") return `the margin of ${name}`;
  const column = columnAt(spot, table);
  return `${column < row.length ? "place" : "the empty place"} ${column + 1} of ${name}`;
}

export function drag(from: Spot, to: Spot): Gesture {
  return { kind: "drag", from, to };
}

/** Puts the first loose shred at the end of the working strip. */
export const TAKE = drag({ row: "top", place: "first" }, { row: "working", place: "free" });
