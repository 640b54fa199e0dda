/** Cuts pictures into shred-sized squares, and joins them again. */
import type { Pixels } from "fairmark";

/** The side of a shred, in pixels. */
export const SHRED_SIZE = 40;
export const WHITE = 0xffffff;

export function pixelsOf(width: number, height: number, colourAt: (x: number, y: number) => number): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colourAt(x, y)));
}

/** Rows of squares. Those that overhang the picture's edge are filled out with white. */
export function cutSquares(page: Pixels): Pixels[][] {
  const squareAt = (row: number, column: number): Pixels =>
    pixelsOf(SHRED_SIZE, SHRED_SIZE, (x, y) => page[row * SHRED_SIZE + y]?.[column * SHRED_SIZE + x] ?? WHITE);
  const rows = Math.ceil(page.length / SHRED_SIZE);
  const columns = Math.ceil((page[0]?.length ?? 0) / SHRED_SIZE);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => squareAt(row, column)),
  );
}

/** Rows of squares as one picture, with white after the short rows. */
export function joinSquares(rows: readonly (readonly Pixels[])[]): Pixels {
  const longest = Math.max(...rows.map((row) => row.length));
  return pixelsOf(longest * SHRED_SIZE, rows.length * SHRED_SIZE, (x, y) => {
    const square = rows[Math.floor(y / SHRED_SIZE)]?.[Math.floor(x / SHRED_SIZE)];
    return square?.[y % SHRED_SIZE]?.[x % SHRED_SIZE] ?? WHITE;
  });
}

export function isWhite(square: Pixels): boolean {
  return square.every((line) => line.every((pixel) => pixel === WHITE));
}

/** The squares of a row from its first that is not white to its last. */
export function withoutMargins(squares: readonly Pixels[]): Pixels[] {
  const inked = squares.map((square) => !isWhite(square));
  return squares.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
}
