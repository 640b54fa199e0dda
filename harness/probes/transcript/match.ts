/** Compares output with expected text that may hold wildcards. */
import vm from "node:vm";
import { Concluded, review } from "../../assignment/verdict.ts";
import type { Difference, Position, Tolerance } from "../../terminal/compare.ts";
import { ANY_LINES_IN_WORDS, inWords } from "./in-words.ts";
import { lineMatcher, partingColumns } from "./match-line.ts";
import { ANY_LINES, type NumberTolerance, type Part, partsOf } from "./wildcards.ts";

const CONTEXT_LINES = 2;
const MOST_LINES_COMPARED = 6;
/** An author's pattern can take for ever on a student's output. That is nobody's mistake, so a person must look. */
const PATTERN_DEADLINE_MS = 10_000;

export interface MatchOptions {
  readonly tolerances?: readonly (Tolerance | "trailing-spaces")[];
  readonly numberTolerance?: NumberTolerance;
  /** Spaces at line ends count, and so do those after a prompt. */
  readonly exact?: boolean;
}

/** What kind of text is compared. The default is the whole of a program's output, with wildcards. */
export interface Passage extends Partial<Position> {
  /** The expected text has no wildcards. */
  readonly isLiteral?: boolean;
  /** The line ends that close the text are compared too. */
  readonly countsLastLineEnds?: boolean;
  /** Whether a line of the output may be passed over. */
  readonly isSkippable?: (line: string) => boolean;
}

export interface Mismatch extends Difference {
  /** How many expected lines were found before it. */
  readonly matched: number;
  /** Its line in the output, from 1. Blank lines that are tolerated are not counted. */
  readonly line: number;
}

interface ExpectedLine {
  /** Undefined where it stands for any number of lines. */
  readonly parts: readonly Part[] | undefined;
  readonly matches: (line: string) => boolean;
  /** It may be blank, at a place where blank lines are not seen. */
  readonly isOptional: boolean;
}

const ANY: ExpectedLine = { parts: undefined, matches: () => true, isOptional: true };

function ignoresTrailingSpaces({ exact, tolerances = [] }: MatchOptions): boolean {
  return !exact || tolerances.includes("trailing-spaces") || tolerances.includes("spacing");
}

function tolerancesOf({ tolerances = [] }: MatchOptions): Tolerance[] {
  return tolerances.filter((tolerance) => tolerance !== "trailing-spaces");
}

/** The line ends that close the whole text seldom count, since editors add and remove them. */
function linesIn(text: string, options: MatchOptions, { isLast = true, countsLastLineEnds }: Passage): string[] {
  const lines = text.normalize().split("\n");
  const isBlank = (line: string): boolean => (ignoresTrailingSpaces(options) ? line.trim() : line) === "";
  while (isLast && !countsLastLineEnds && lines.length > 0 && isBlank(lines.at(-1) ?? "")) lines.pop();
  return options.tolerances?.includes("blank-lines") ? lines.filter((line) => line.trim() !== "") : lines;
}

function expectedLines(text: string, options: MatchOptions, passage: Passage): ExpectedLine[] {
  const { isFirst = true, isLast = true, isLiteral } = passage;
  const tolerances = tolerancesOf(options);
  const chatterBefore = isFirst && tolerances.includes("chatter-before");
  const chatterAfter = isLast && tolerances.includes("chatter-after");
  const trims = ignoresTrailingSpaces(options);
  const written = linesIn(text, options, passage);
  const lines = written.map((line, index): ExpectedLine => {
    if (!isLiteral && line.trim() === ANY_LINES) return ANY;
    const own = partsOf(trims ? line.trimEnd() : line, options.numberTolerance, isLiteral);
    // The last chatter may share a line with the expected text, for want of a newline.
    const parts: Part[] = chatterBefore && index === 0 ? [{ kind: "anything" }, ...own] : own;
    const matchesAsItIs = lineMatcher(parts, tolerances);
    // A wildcard that closes the line may take its spaces, or be empty and leave the space before it last.
    const matches = (actual: string): boolean =>
      matchesAsItIs(actual) || (trims && [actual.trimEnd(), `${actual.trimEnd()} `].some(matchesAsItIs));
    const closesText = isLast && index === written.length - 1 && own.length > 0;
    return { parts, matches, isOptional: (closesText || tolerances.includes("blank-lines")) && matches("") };
  });
  return [...(chatterBefore ? [ANY] : []), ...lines, ...(chatterAfter ? [ANY] : [])];
}

/** Where two lists of lines part: an index in each. */
interface Parting {
  readonly expectedAt: number;
  readonly actualAt: number;
}

/** Follows every expected line that the output may have come to, at once. Gives the furthest that any of them got. */
function partingOf(
  expected: readonly ExpectedLine[],
  actual: readonly string[],
  isSkippable: (line: string) => boolean,
): Parting | undefined {
  const withOptionalPassed = (places: readonly number[]): number[] => {
    const all = new Set(places);
    for (const place of all) if (expected[place]?.isOptional) all.add(place + 1);
    // Whatever could match from an earlier place can match from the latest {{...}} too.
    const latest = Math.max(0, ...[...all].filter((place) => expected[place] === ANY));
    return [...all].filter((place) => place >= latest);
  };
  let places = withOptionalPassed([0]);
  let furthest: Parting = { expectedAt: Math.max(...places), actualAt: 0 };
  for (const [index, line] of actual.entries()) {
    const matched = places.filter((place) => expected[place]?.matches(line));
    const stayed = isSkippable(line) ? places : [];
    places = withOptionalPassed([...matched.map((place) => (expected[place] === ANY ? place : place + 1)), ...stayed]);
    if (places.length === 0) return furthest;
    const expectedAt = Math.max(...places);
    const isPastSkipped = stayed.length > 0 && furthest.actualAt === index;
    if (expectedAt > furthest.expectedAt || isPastSkipped) furthest = { expectedAt, actualAt: index + 1 };
  }
  return places.includes(expected.length) ? undefined : furthest;
}

/** The lines from a parting up to the nearest pair that agrees again. */
function mismatchAt(
  expected: readonly ExpectedLine[],
  actual: readonly string[],
  parting: Parting,
  options: MatchOptions,
): Mismatch {
  // What follows the last line end is no line, if it is empty, unless it is all that differs.
  const due =
    expected.at(-1)?.parts?.length === 0 && expected.length > parting.expectedAt + 1 ? expected.slice(0, -1) : expected;
  const wanted = due.slice(parting.expectedAt, parting.expectedAt + MOST_LINES_COMPARED);
  const printed = actual.at(-1) === "" && wanted.length > 0 ? actual.slice(0, -1) : actual;
  const found = printed.slice(parting.actualAt, parting.actualAt + MOST_LINES_COMPARED);
  const agreeing = wanted.flatMap((line, expectedAt) => {
    const actualAt = line === ANY ? -1 : found.findIndex(line.matches);
    return actualAt === -1 ? [] : [{ expectedAt, actualAt }];
  });
  const [rejoin] = agreeing.toSorted((a, b) => a.expectedAt + a.actualAt - b.expectedAt - b.actualAt);
  const shown = (line: string): string => (ignoresTrailingSpaces(options) ? line.trimEnd() : line);
  return {
    before: actual.slice(Math.max(0, parting.actualAt - CONTEXT_LINES), parting.actualAt).map(shown),
    expected: wanted
      .slice(0, rejoin?.expectedAt)
      .map(({ parts }) => parts?.map(inWords).join("") ?? ANY_LINES_IN_WORDS),
    actual: found.slice(0, rejoin?.actualAt).map(shown),
    columns: partingColumns(wanted[0]?.parts ?? [], found[0] ?? "", tolerancesOf(options)),
    matched: parting.expectedAt,
    line: parting.actualAt + 1,
  };
}

/** Only code that a vm context runs can be stopped in the middle of a regular expression. */
let stoppable: vm.Context | undefined;

function beforeDeadline<T>(work: () => T): T {
  stoppable ??= vm.createContext();
  stoppable.work = work;
  try {
    return vm.runInContext("work()", stoppable, { timeout: PATTERN_DEADLINE_MS }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Concluded(review("One of the check's patterns took too long to compare with this output."));
  }
}

/** The first place where `actualText` is not what `expectedText` describes. */
export function firstDifference(
  expectedText: string,
  actualText: string,
  options: MatchOptions = {},
  passage: Passage = {},
): Mismatch | undefined {
  if (expectedText === actualText && !expectedText.includes("{{")) return undefined;
  const compare = (): Mismatch | undefined => {
    const expected = expectedLines(expectedText, options, passage);
    const actual = linesIn(actualText, options, passage);
    const parting = partingOf(expected, actual, passage.isSkippable ?? (() => false));
    return parting && mismatchAt(expected, actual, parting, options);
  };
  return expectedText.includes("{{") && !passage.isLiteral ? beforeDeadline(compare) : compare();
}
