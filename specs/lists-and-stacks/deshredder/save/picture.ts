/** Compares a saved picture with the strips, pixel by pixel. */
import type { Pixels } from "fairmark";
import { cutSquares, isWhite, SHRED_SIZE, withoutMargins } from "../documents/squares.ts";
import { samePixels } from "../shred-pictures.ts";

/**
 * How many white squares lie before each strip, or undefined if the picture does not hold just these strips, in order,
 * on white. White rows above and below them do no harm.
 */
export function paddingBefore(picture: Pixels, strips: readonly (readonly Pixels[])[]): number[] | undefined {
  const squares = cutSquares(picture);
  const inked = squares.map((row) => !row.every(isWhite));
  const rows = squares.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
  const holdsStrip = (row: readonly Pixels[], index: number): boolean => {
    const [found, strip = []] = [withoutMargins(row), strips[index]];
    return found.length === strip.length && found.every((square, at) => samePixels(square, strip[at]));
  };
  if (rows.length !== strips.length || !rows.every(holdsStrip)) return undefined;
  return rows.map((row) => row.findIndex((square) => !isWhite(square)));
}

export function sizeOf(picture: Pixels): { width: number; height: number } {
  return { width: picture[0]?.length ?? 0, height: picture.length };
}

/** Whether it has the strips' shape at another scale, at which pixels cannot be compared. */
export function isScaled(picture: Pixels, expected: Pixels): boolean {
  const [actual, wanted] = [sizeOf(picture), sizeOf(expected)];
  const isSameShape = actual.width * wanted.height === actual.height * wanted.width;
  return isSameShape && actual.width !== wanted.width && actual.height > SHRED_SIZE;
}
