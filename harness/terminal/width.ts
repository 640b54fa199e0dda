/** How many columns of a terminal a character takes. */
import { eastAsianWidth } from "get-east-asian-width";

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;
const FIRST_PRINTABLE = 0x20;
const LAST_PRINTABLE_ASCII = 0x7e;

export function characterWidth(codePoint: number): 0 | 1 | 2 {
  if (codePoint >= FIRST_PRINTABLE && codePoint <= LAST_PRINTABLE_ASCII) return 1;
  return ZERO_WIDTH.test(String.fromCodePoint(codePoint)) ? 0 : eastAsianWidth(codePoint);
}

/** The column, from 0, at which the character at `index` of a screen's row is shown. */
export function columnAt(row: string, index: number): number {
  return [...row.slice(0, index)].reduce((sum, character) => sum + characterWidth(character.codePointAt(0) ?? 0), 0);
}
