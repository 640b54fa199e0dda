/** Cuts a difference down to what a person would read, without cutting away the place where it is. */
import type { Difference } from "./compare.ts";

const MOST_LINES_SHOWN = 12;
const LONGEST_LINE_SHOWN = 140;
/** How much of a long line is kept before the place that matters. */
const LEAD = 50;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function around(line: string, start: number): string {
  // An index may fall between the two halves of a character.
  const shown = line.slice(start, start + LONGEST_LINE_SHOWN).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${shown}${start + LONGEST_LINE_SHOWN < line.length ? "…" : ""}`;
}

/** The first lines, each cut from its own entry in `starts`. */
export function shortened(lines: readonly string[], starts: readonly number[] = []): string[] {
  const shown = lines.slice(0, MOST_LINES_SHOWN).map((line, index) => around(line, starts[index] ?? 0));
  return lines.length > shown.length ? [...shown, "…"] : shown;
}

export function excerptOf({ before, expected, actual, columns }: Difference): Omit<Difference, "columns"> {
  const startsIn = (side: "expected" | "actual"): number[] =>
    expected.slice(0, MOST_LINES_SHOWN).map((line, index) => {
      const other = actual[index] ?? "";
      if (Math.max(line.length, other.length) <= LONGEST_LINE_SHOWN) return 0;
      const column = (index === 0 ? columns?.[side] : undefined) ?? sharedLength(line, other);
      return column > LONGEST_LINE_SHOWN - LEAD ? column - LEAD : 0;
    });
  return {
    before: shortened(before),
    expected: shortened(expected, startsIn("expected")),
    actual: shortened(actual, startsIn("actual")),
  };
}
