import { type Bitmap, isWhite, SHRED_SIZE, squareAt } from "./bitmap.ts";
import { linesPage } from "./lines.ts";
import { seededRandom, shuffled } from "./random.ts";
import { BRACKETS_PROGRAM, SORTING_PROGRAM, textPage } from "./text.ts";

/** A page, cut up. */
export interface ShreddedDocument {
  readonly page: Bitmap;
  /** The first is 1.png. */
  readonly shreds: readonly Bitmap[];
  /** The shreds' numbers, in the order that puts the page back together. */
  readonly solution: readonly (readonly number[])[];
}

/** The white squares at either end of a row are thrown away, so strips of text differ in length. */
function rowsOf(page: Bitmap): Bitmap[][] {
  return Array.from({ length: page.height / SHRED_SIZE }, (_, row) => {
    const squares = Array.from({ length: page.width / SHRED_SIZE }, (_, column) => squareAt(page, row, column));
    const inked = squares.map((square) => !isWhite(square));
    return squares.slice(inked.indexOf(true), inked.lastIndexOf(true) + 1);
  });
}

/** Cuts a page into shreds, and numbers them in an order that the seed decides. */
export function shred(page: Bitmap, seed: number): ShreddedDocument {
  const rows = rowsOf(page);
  const shreds = shuffled(rows.flat(), seededRandom(seed));
  return { page, shreds, solution: rows.map((row) => row.map((square) => shreds.indexOf(square) + 1)) };
}

/** The documents that students are given, by folder. */
export function givenDocuments(): Record<string, ShreddedDocument> {
  return {
    shreds0: shred(linesPage(), 100),
    shreds1: shred(textPage(BRACKETS_PROGRAM), 101),
    shreds2: shred(textPage(SORTING_PROGRAM), 102),
  };
}
