import type { Pixels } from "fairmark";
import { linesPage } from "./lines.ts";
import { seededRandom, shuffled } from "./random.ts";
import { cutSquares, withoutMargins } from "./squares.ts";
import { BRACKETS_PROGRAM, SORTING_PROGRAM, textPage } from "./text.ts";

/** A page, cut up. */
export interface ShreddedDocument {
  readonly page: Pixels;
  /** The first is 1.png. */
  readonly shreds: readonly Pixels[];
  /** The shreds' numbers, in the order that puts the page back together. */
  readonly solution: readonly (readonly number[])[];
}

/** Cuts a page into shreds, and numbers them in an order that the seed decides. */
export function shred(page: Pixels, seed: number): ShreddedDocument {
  // White squares at the ends of a row are thrown away, so strips of text differ in length.
  const rows = cutSquares(page).map(withoutMargins);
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
