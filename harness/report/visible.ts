const NAMED: Readonly<Record<string, string>> = { "\t": "→", "\r": "␍", "\n": "␊", "\0": "␀", "\x1b": "␛", "\b": "␈" };
/** Controls, invisible formatting, and every kind of space but the plain one. The joiner inside an emoji is let be. */
const INVISIBLE = /(?!\u200d| )[\p{Cc}\p{Cf}\p{Z}]/gu;

/** Text of a student's, on one line, with nothing in it that a terminal would act on or a reader could not see. */
export function visible(text: string): string {
  return text.replaceAll(INVISIBLE, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return NAMED[character] ?? `<U+${code}>`;
  });
}

/** For a line of output that is being compared: the spaces at its ends are shown too, and so is a line with nothing. */
export function visibleLine(line: string, showEverySpace = false): string {
  if (line === "") return "(a blank line)";
  const text = visible(line);
  if (showEverySpace) return text.replaceAll(" ", "·");
  return text.trimEnd().padEnd(text.length, "·");
}
