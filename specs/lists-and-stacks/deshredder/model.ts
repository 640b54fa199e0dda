/** What each action may do to a table. Where students may choose, every right result is given, the usual one first. */
import type { Cell } from "./layout.ts";
import { FIRST_STRIP, type Table, TOP, WORKING } from "./table.ts";

function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

function swapped<T>(items: readonly T[], one: number, other: number): T[] {
  return items.map((item, at) => (at === one ? items[other] : at === other ? items[one] : item) ?? item);
}

/** Moving to the target's place, swapping with it, or moving in front of it. */
function rearrangements<T>(items: readonly T[], from: number, to: number): T[][] {
  const inFront = to > from + 1 ? [moved(items, from, to - 1)] : [];
  return [moved(items, from, to), swapped(items, from, to), ...inFront];
}

export function rotated(table: Table): Table {
  return { ...table, top: moved(table.top, 0, table.top.length - 1) };
}

export function rotatedRight(table: Table): Table {
  return { ...table, top: moved(table.top, table.top.length - 1, 0) };
}

export function completed({ top, working, strips }: Table): Table {
  return { top, working: [], strips: [...strips, working] };
}

function intoWorking(table: Table, from: number, to: number): Table[] {
  const { top, working } = table;
  const [lifted, target] = [top.slice(from, from + 1), working.slice(to, to + 1)];
  return [
    { ...table, top: top.toSpliced(from, 1), working: working.toSpliced(to, 0, ...lifted) },
    { ...table, top: top.toSpliced(from, 1), working: [...working, ...lifted] },
    { ...table, top: top.toSpliced(from, 1, ...target), working: working.toSpliced(to, 1, ...lifted) },
  ];
}

function backToTop({ top, working, strips }: Table, from: number, to: number): Table {
  return { top: top.toSpliced(to, 0, ...working.slice(from, from + 1)), working: working.toSpliced(from, 1), strips };
}

function reordered(table: Table, from: number, to: number): Table[] {
  const { strips } = table;
  const targetComesHere = moved(strips, to, from);
  const oneStep = swapped(strips, from, from + Math.sign(to - from));
  return [...rearrangements(strips, from, to), targetComesHere, oneStep].map((order) => ({ ...table, strips: order }));
}

/** The results of a drag that starts on a shred. One that the handout gives no meaning changes nothing. */
export function dragged(table: Table, from: Cell, to: Cell): Table[] {
  if (from.row === TOP && to.row === WORKING) return intoWorking(table, from.column, to.column);
  if (from.row === WORKING && to.row === TOP) return [backToTop(table, from.column, to.column)];
  if (from.row === WORKING && to.row === WORKING) {
    return rearrangements(table.working, from.column, to.column).map((working) => ({ ...table, working }));
  }
  const strip = from.row - FIRST_STRIP;
  if (strip >= 0 && to.row >= FIRST_STRIP) return reordered(table, strip, to.row - FIRST_STRIP);
  if (strip >= 0 && to.row === WORKING && table.working.length === 0) {
    return [{ top: table.top, working: table.strips[strip] ?? [], strips: table.strips.toSpliced(strip, 1) }];
  }
  return [table];
}
