/** Compares output with expected text that may hold wildcards. */
import vm from "node:vm";
import { Concluded, review } from "../../assignment/verdict.ts";
import { comparable, type Difference, type Position, type Tolerance } from "../../terminal/compare.ts";
import {
  ANY_LINES,
  escapePattern,
  NUMBER,
  type NumberTolerance,
  type Part,
  partsOf,
  STARTS_AFRESH,
} from "./wildcards.ts";

const CONTEXT_LINES = 2;
const MOST_LINES_COMPARED = 6;
/** Lets 0.4 be within 0.1 of 0.3, which in binary it is not quite. */
const ROUNDING_ALLOWANCE = 1e-12;
/** An author's pattern can take for ever on a student's output. That is nobody's mistake, so a person must look. */
const PATTERN_DEADLINE_MS = 10_000;

export interface MatchOptions {
  readonly tolerances?: readonly (Tolerance | "trailing-spaces")[];
  readonly numberTolerance?: NumberTolerance;
}

interface ExpectedLine {
  readonly written: string;
  /** Undefined where it stands for any number of lines. */
  readonly matches: ((line: string) => boolean) | undefined;
}

/** From the places in a line where a part may start, in order, to those where it may end. */
type Step = (line: string, starts: readonly number[]) => number[];

function placesFrom(start: number, line: string): number[] {
  return Array.from({ length: line.length - start + 1 }, (_, index) => start + index);
}

function stickyStep(pattern: RegExp, accepts: (found: string) => boolean = () => true): Step {
  return (line, starts) =>
    starts.flatMap((start) => {
      pattern.lastIndex = start;
      const found = pattern.exec(line)?.[0];
      return found !== undefined && accepts(found) ? [start + found.length] : [];
    });
}

function stepOf(part: Part, [previous, next]: readonly (Part | undefined)[], tolerances: readonly Tolerance[]): Step {
  const caseFlag = tolerances.includes("letter-case") ? "i" : "";
  switch (part.kind) {
    case "anything":
      return (line, [first]) => (first === undefined ? [] : placesFrom(first, line));
    case "text": {
      const isLoose = tolerances.includes("spacing");
      const characters = [...(isLoose ? part.text.replaceAll(/\s/g, "") : part.text)];
      return stickyStep(new RegExp(characters.map(escapePattern).join(isLoose ? "\\s*" : ""), `y${caseFlag}`));
    }
    case "number": {
      const within = part.within + (part.within && ROUNDING_ALLOWANCE * Math.max(Math.abs(part.value), part.within));
      const number = new RegExp(previous?.kind === "anything" ? STARTS_AFRESH + NUMBER : NUMBER, "y");
      return stickyStep(number, (found) => Math.abs(Number(found) - part.value) <= within);
    }
    case "pattern": {
      const whole = new RegExp(`^(?:${part.source})$`, part.flags || caseFlag);
      const endsFrom = (start: number, line: string): number[] =>
        (next === undefined ? [line.length] : placesFrom(start, line)).filter((end) =>
          whole.test(line.slice(start, end)),
        );
      return (line, starts) => starts.flatMap((start) => endsFrom(start, line));
    }
  }
}

const skipSpaces = stickyStep(/\s*/y);

function lineMatcher(parts: readonly Part[], tolerances: readonly Tolerance[]): (line: string) => boolean {
  if (parts.every((part) => part.kind === "text")) {
    const wanted = comparable(parts.map(({ text }) => text).join(""), tolerances);
    return (line) => comparable(line, tolerances) === wanted;
  }
  const isLoose = tolerances.includes("spacing");
  const steps = parts.map((part, index) => stepOf(part, [parts[index - 1], parts[index + 1]], tolerances));
  return (whole) => {
    const line = isLoose ? whole.trimEnd() : whole;
    let places = [0];
    for (const step of steps) {
      const starts = isLoose ? [...places, ...skipSpaces(line, places)] : places;
      places = [...new Set(step(line, starts))].sort((a, b) => a - b);
    }
    return places.includes(line.length);
  };
}

/** The line ends that close the whole text never count, since editors add and remove them. */
function linesIn(text: string, { tolerances = [] }: MatchOptions, isLast: boolean): string[] {
  const lines = text.normalize().split("\n");
  const trimmed = tolerances.includes("trailing-spaces") ? lines.map((line) => line.trimEnd()) : lines;
  const isBlank = (line: string): boolean => (tolerances.includes("spacing") ? line.trim() : line) === "";
  while (isLast && trimmed.length > 0 && isBlank(trimmed.at(-1) ?? "")) trimmed.pop();
  return tolerances.includes("blank-lines") ? trimmed.filter((line) => line.trim() !== "") : trimmed;
}

function expectedLines(text: string, options: MatchOptions, { isFirst, isLast }: Position): ExpectedLine[] {
  const tolerances = (options.tolerances ?? []).filter((tolerance) => tolerance !== "trailing-spaces");
  const chatterBefore = isFirst && tolerances.includes("chatter-before");
  const chatterAfter = isLast && tolerances.includes("chatter-after");
  const anyLines: ExpectedLine = { written: ANY_LINES, matches: undefined };
  const lines = linesIn(text, options, isLast).map((written, index): ExpectedLine => {
    if (written.trim() === ANY_LINES) return anyLines;
    // The last chatter may share a line with the expected text, for want of a newline.
    const lead: Part[] = chatterBefore && index === 0 ? [{ kind: "anything" }] : [];
    return { written, matches: lineMatcher([...lead, ...partsOf(written, options.numberTolerance)], tolerances) };
  });
  return [...(chatterBefore ? [anyLines] : []), ...lines, ...(chatterAfter ? [anyLines] : [])];
}

/** Where two lists of lines part: an index in each. */
interface Parting {
  readonly expectedAt: number;
  readonly actualAt: number;
}

/** Matches as a shell matches `*`: on a mismatch, the latest {{...}} takes one more line. Gives the furthest it got. */
function partingOf(expected: readonly ExpectedLine[], actual: readonly string[]): Parting | undefined {
  let [expectedAt, actualAt] = [0, 0];
  let retry: Parting | undefined;
  let furthest: Parting | undefined;
  while (expectedAt < expected.length || actualAt < actual.length) {
    const [wanted, line] = [expected[expectedAt], actual[actualAt]];
    if (wanted !== undefined && wanted.matches === undefined) {
      retry = { expectedAt: ++expectedAt, actualAt };
    } else if (line !== undefined && wanted?.matches?.(line)) {
      [expectedAt, actualAt] = [expectedAt + 1, actualAt + 1];
    } else {
      if (furthest === undefined || expectedAt > furthest.expectedAt) furthest = { expectedAt, actualAt };
      if (retry === undefined || retry.actualAt >= actual.length) return furthest;
      retry = { ...retry, actualAt: retry.actualAt + 1 };
      ({ expectedAt, actualAt } = retry);
    }
  }
  return undefined;
}

/** The lines from a parting up to the nearest pair that agrees again. */
function differenceAt(expected: readonly ExpectedLine[], actual: readonly string[], parting: Parting): Difference {
  const wanted = expected.slice(parting.expectedAt, parting.expectedAt + MOST_LINES_COMPARED);
  const found = actual.slice(parting.actualAt, parting.actualAt + MOST_LINES_COMPARED);
  const agreeing = wanted.flatMap(({ matches }, expectedAt) => {
    const actualAt = found.findIndex((line) => matches?.(line));
    return actualAt === -1 ? [] : [{ expectedAt, actualAt }];
  });
  const [rejoin] = agreeing.toSorted((a, b) => a.expectedAt + a.actualAt - b.expectedAt - b.actualAt);
  return {
    before: actual.slice(Math.max(0, parting.actualAt - CONTEXT_LINES), parting.actualAt),
    expected: wanted.slice(0, rejoin?.expectedAt).map(({ written }) => written),
    actual: found.slice(0, rejoin?.actualAt),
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
  position: Position = { isFirst: true, isLast: true },
): Difference | undefined {
  const expected = expectedLines(expectedText, options, position);
  const actual = linesIn(actualText, options, position.isLast);
  const compare = (): Difference | undefined => {
    const parting = partingOf(expected, actual);
    return parting && differenceAt(expected, actual, parting);
  };
  return expectedText.includes("{{") ? beforeDeadline(compare) : compare();
}
