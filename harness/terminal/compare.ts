import { diffArrays } from "diff";

export const TOLERANCES = ["spacing", "blank-lines", "letter-case", "chatter-before", "chatter-after"] as const;
/** A kind of difference in output that costs nothing. */
export type Tolerance = (typeof TOLERANCES)[number];

/** A run of lines that differ. One side is empty where lines are only missing, or only extra. */
export interface Difference {
  /** The matching lines just before it. */
  readonly before: readonly string[];
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** How far into the first line of each the two part. The default is the first character that differs. */
  readonly columns?: { readonly expected: number; readonly actual: number };
}

/** Which end of the dialogue a piece of output is at, since chatter is tolerated only there. */
export interface Position {
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

const CONTEXT_LINES = 2;
/** Past this many changed lines the two texts are simply different, and aligning them would be slow. */
const MOST_EDITS = 400;

/** Two lines count as the same when this makes the same of them. */
export function comparable(line: string, tolerances: readonly Tolerance[]): string {
  const spaced = tolerances.includes("spacing") ? line.replaceAll(/\s+/g, "") : line;
  return tolerances.includes("letter-case") ? spaced.toLowerCase() : spaced;
}

export function linesOf(text: string, tolerances: readonly Tolerance[]): string[] {
  const lines = text.split("\n");
  return tolerances.includes("blank-lines") ? lines.filter((line) => line.trim() !== "") : lines;
}

function align(expected: readonly string[], actual: readonly string[], key: (line: string) => string): Difference[] {
  const changes = diffArrays(expected.map(key), actual.map(key), { maxEditLength: MOST_EDITS });
  if (changes === undefined) return [{ before: [], expected, actual }];

  const differences: Difference[] = [];
  let open: { before: string[]; expected: string[]; actual: string[] } | undefined;
  let [expectedAt, actualAt] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!added && !removed) {
      open = undefined;
    } else if (open === undefined) {
      open = { before: actual.slice(Math.max(0, actualAt - CONTEXT_LINES), actualAt), expected: [], actual: [] };
      differences.push(open);
    }
    if (removed) open?.expected.push(...expected.slice(expectedAt, expectedAt + count));
    if (added) open?.actual.push(...actual.slice(actualAt, actualAt + count));
    if (!added) expectedAt += count;
    if (!removed) actualAt += count;
  }
  return differences;
}

/** Drops what comes before the expected text. The last chatter may share a line with it, for want of a newline. */
function withoutChatterBefore(expected: readonly string[], actual: string[], key: (line: string) => string): string[] {
  for (const [lacking, line] of expected.entries()) {
    if (key(line) === "") continue;
    const start = actual.findLastIndex((candidate) => key(candidate).endsWith(key(line)));
    const isRepeated = expected.filter((other) => key(other).endsWith(key(line))).length > 1;
    if (start === -1 || isRepeated) continue;
    // Where the first lines were not found, as many are kept in their place, to be shown beside them.
    return [...actual.slice(Math.max(0, start - lacking), start), line, ...actual.slice(start + 1)];
  }
  return actual.slice(Math.max(0, actual.length - expected.length));
}

function withoutChatterAfter(expected: readonly string[], actual: string[], key: (line: string) => string): string[] {
  const closing = expected.findLastIndex((line) => key(line) !== "");
  const closingKey = key(expected[closing] ?? "");
  const end = actual.findIndex((line, index) => index >= closing && key(line) === closingKey);
  if (closing === -1) return [...expected];
  return end === -1 ? actual.slice(0, expected.length) : [...actual.slice(0, end + 1), ...expected.slice(closing + 1)];
}

/**
 * Every difference between two pieces of ANSI-stripped output that the tolerances do not excuse, in order. Spaces at line
 * ends count only if it is `exact`.
 */
export function compareOutput(
  expectedText: string,
  actualText: string,
  tolerances: readonly Tolerance[],
  { isFirst = true, isLast = true, exact = false }: Partial<Position> & { readonly exact?: boolean } = {},
): Difference[] {
  const key = (line: string): string => comparable(exact ? line : line.trimEnd(), tolerances);
  const expected = linesOf(expectedText, tolerances);
  let actual = linesOf(actualText, tolerances);
  if (isFirst && tolerances.includes("chatter-before")) actual = withoutChatterBefore(expected, actual, key);
  if (isLast && tolerances.includes("chatter-after")) actual = withoutChatterAfter(expected, actual, key);
  return align(expected, actual, key);
}
