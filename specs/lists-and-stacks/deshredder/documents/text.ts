/** Pages of program text, with soft edges as on a screen, so that the two sides of a cut are seldom the same. */
import type { Pixels } from "fairmark";
import { FONT, GLYPH_WIDTH } from "./font.ts";
import { pixelsOf, SHRED_SIZE } from "./squares.ts";

/** Sizes in the font's dots. */
const CHARACTER_WIDTH = GLYPH_WIDTH + 1;
const LINE_HEIGHT = 9;
const MARGIN = 2;

const PIXELS_PER_DOT = 1.6;
/** A pixel's shade is the mean of this many samples each way. */
const SAMPLES = 4;
const LIGHTEST_SHADE = 255;
const DARKEST_GREY = 0x010101;

export const BRACKETS_PROGRAM = [
  "FUNCTION IS BALANCED(FORMULA)",
  "  LET WAITING = NEW STACK()",
  "  FOR EACH SYMBOL IN FORMULA DO",
  "    IF SYMBOL OPENS A BRACKET",
  "      WAITING.PUSH(SYMBOL)",
  "    ELSE IF SYMBOL CLOSES ONE",
  "      IF WAITING.SIZE() = 0",
  "        RETURN FALSE",
  "      LET OPENER = WAITING.POP()",
  "      IF NOT PAIR(OPENER, SYMBOL)",
  "        RETURN FALSE",
  "  RETURN WAITING.SIZE() = 0",
  "END FUNCTION",
];

export const SORTING_PROGRAM = [
  "FUNCTION MERGE SORT(ITEMS, COMPARE)",
  "  IF ITEMS.SIZE() < 2 THEN RETURN ITEMS",
  "  LET MIDDLE = FLOOR(ITEMS.SIZE() / 2)",
  "  LET FRONT = ITEMS.BEFORE(MIDDLE)",
  "  LET BACK = ITEMS.AFTER(MIDDLE - 1)",
  "  FRONT = MERGE SORT(FRONT, COMPARE)",
  "  BACK = MERGE SORT(BACK, COMPARE)",
  "  LET MERGED = NEW QUEUE()",
  "  WHILE 0 < FRONT.SIZE() + BACK.SIZE()",
  "    IF BACK IS EMPTY THEN",
  "      MERGED.ADD(FRONT.TAKE FIRST())",
  "    ELSE IF FRONT IS EMPTY THEN",
  "      MERGED.ADD(BACK.TAKE FIRST())",
  "    ELSE IF COMPARE(BACK, FRONT) < 0",
  "      MERGED.ADD(BACK.TAKE FIRST())",
  "    ELSE",
  "      MERGED.ADD(FRONT.TAKE FIRST())",
  "  RETURN MERGED",
  "END FUNCTION",
];

function hasInk(lines: readonly string[], x: number, y: number): boolean {
  const across = Math.floor(x / PIXELS_PER_DOT) - MARGIN;
  const down = Math.floor(y / PIXELS_PER_DOT) - MARGIN;
  const character = lines[Math.floor(down / LINE_HEIGHT)]?.[Math.floor(across / CHARACTER_WIDTH)] ?? " ";
  const glyph = FONT[character];
  if (glyph === undefined) throw new Error(`The font has no "${character}".`);
  // The space after each row of a glyph is the gap between characters.
  return glyph[(down % LINE_HEIGHT) * CHARACTER_WIDTH + (across % CHARACTER_WIDTH)] === "#";
}

function shadeAt(lines: readonly string[], x: number, y: number): number {
  let inked = 0;
  for (let down = 0.5; down < SAMPLES; down++) {
    for (let across = 0.5; across < SAMPLES; across++) {
      if (hasInk(lines, x + across / SAMPLES, y + down / SAMPLES)) inked++;
    }
  }
  return Math.round(LIGHTEST_SHADE * (1 - inked / SAMPLES ** 2));
}

function wholeShreds(dots: number): number {
  return Math.ceil(((dots + MARGIN) * PIXELS_PER_DOT) / SHRED_SIZE) * SHRED_SIZE;
}

export function textPage(lines: readonly string[]): Pixels {
  const longest = Math.max(...lines.map((line) => line.length));
  const [width, height] = [wholeShreds(longest * CHARACTER_WIDTH), wholeShreds(lines.length * LINE_HEIGHT)];
  return pixelsOf(width, height, (x, y) => shadeAt(lines, x, y) * DARKEST_GREY);
}
