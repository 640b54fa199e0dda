/** Reads the carousel's drawing off the screen. */
import { columnAt, type Frame } from "fairmark";
import { type Catalogue, symbolsIn } from "./emojis.ts";

export const POINTER = "↓↓";
/** No figure is taller than this, from its pointer down. */
const FIGURE_ROWS = 12;
const LEAST_FIGURE_ROWS = 3;

export interface Picture {
  /** The emojis in the frames, from left to right. */
  readonly names: readonly string[];
  /** The one nearest to the pointer. Undefined if there is no pointer. */
  readonly pointedAt: string | undefined;
  readonly frame: Frame;
}

export function hasWords(row: string): boolean {
  return /\p{L}{2}/u.test(row);
}

/** A row of a drawing, as opposed to a line of text. */
function isDrawing(row: string): boolean {
  return !hasWords(row) && /[|_‾/\\+=\-\u2500-\u259f]/.test(row);
}

function read(catalogue: Catalogue, frame: Frame, rows: readonly string[], pointerColumn?: number): Picture {
  const first = rows.findIndex((row) => symbolsIn(catalogue, row).length > 0);
  // An emoji that is painted in place may land a row out.
  const holding = rows.filter((row, index) => index === first || (index === first + 1 && !hasWords(row)));
  const placed = holding
    .flatMap((row) => symbolsIn(catalogue, row).map(({ name, index }) => ({ name, column: columnAt(row, index) })))
    .toSorted((a, b) => a.column - b.column);
  const distance = ({ column }: { column: number }): number => Math.abs(column - (pointerColumn ?? 0));
  const nearest = placed.toSorted((a, b) => distance(a) - distance(b))[0];
  return {
    names: placed.map(({ name }) => name),
    pointedAt: pointerColumn === undefined ? undefined : nearest?.name,
    frame,
  };
}

function underPointer(catalogue: Catalogue, frame: Frame): Picture | undefined {
  // A sentence may mention the pointer.
  const top = frame.fresh.findLastIndex((row) => /↓ ?↓/.test(row) && !/(\p{L}+ +){3}/u.test(row));
  const row = frame.fresh[top];
  if (row === undefined) return undefined;
  return read(catalogue, frame, frame.fresh.slice(top, top + FIGURE_ROWS), columnAt(row, row.indexOf("↓")));
}

function withoutPointer(catalogue: Catalogue, frame: Frame): Picture | undefined {
  const row = frame.fresh.findLast((candidate) => !hasWords(candidate) && symbolsIn(catalogue, candidate).length > 0);
  return row === undefined ? undefined : read(catalogue, frame, [row]);
}

/** The resting figure in one frame. Transitions have no pointer, so a figure without one counts only if nothing else does. */
export function pictureIn(catalogue: Catalogue, frame: Frame): Picture | undefined {
  return underPointer(catalogue, frame) ?? withoutPointer(catalogue, frame);
}

/** The last resting figure among `frames`. Some programs wipe it before they print the menu. */
export function lastPicture(catalogue: Catalogue, frames: readonly Frame[]): Picture | undefined {
  const last = frames.at(-1);
  const pointed = frames.map((frame) => underPointer(catalogue, frame)).findLast((picture) => picture !== undefined);
  return pointed ?? (last && withoutPointer(catalogue, last));
}

/** Whether a figure other than the resting one was on show for a while. */
export function showsTransition(frames: readonly Frame[]): boolean {
  return frames.slice(0, -1).some(({ fresh }) => {
    const resting = fresh.findIndex((row) => row.includes(POINTER));
    return fresh.slice(0, resting < 0 ? undefined : resting).filter(isDrawing).length >= LEAST_FIGURE_ROWS;
  });
}
