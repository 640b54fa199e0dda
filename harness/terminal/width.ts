/** How many columns of a terminal a character takes. */

const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;
/** Emoji, and the blocks of Chinese, Japanese and Korean. Each half of a flag takes one column. */
const WIDE =
  /(?!\p{Regional_Indicator})[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
const FIRST_PRINTABLE = 0x20;
const LAST_PRINTABLE_ASCII = 0x7e;

export function characterWidth(codePoint: number): 0 | 1 | 2 {
  if (codePoint >= FIRST_PRINTABLE && codePoint <= LAST_PRINTABLE_ASCII) return 1;
  const character = String.fromCodePoint(codePoint);
  if (ZERO_WIDTH.test(character)) return 0;
  return WIDE.test(character) ? 2 : 1;
}

/** The column, from 0, at which the character at `index` of a screen's row is shown. */
export function columnAt(row: string, index: number): number {
  return [...row.slice(0, index)].reduce((sum, character) => sum + characterWidth(character.codePointAt(0) ?? 0), 0);
}
