/** Compares one line of output with the parts of an expected line. */
import { comparable, type Difference, type Tolerance } from "../../terminal/compare.ts";
import { inWords } from "./in-words.ts";
import { escapePattern, isPrompt, NUMBER, type Part, STARTS_AFRESH } from "./wildcards.ts";

/** Lets 0.4 be within 0.1 of 0.3, which in binary it is not quite. */
const ROUNDING_ALLOWANCE = 1e-12;
/** A pattern cannot hold a text of any length, and a mismatch is placed to within one piece. */
const TEXT_PIECE = /.{1,20}/gsu;

/** Several prompts share a line, since the line ends that a person would type are not echoed. */
const LONGEST_PROMPTS = 5000;

/** From the places in a line where a part may start, in order, to those where it may end. */
type Matcher = (line: string, starts: readonly number[]) => number[];

function placesFrom(start: number, line: string): number[] {
  return Array.from({ length: line.length - start + 1 }, (_, index) => start + index);
}

function stickyMatcher(pattern: RegExp, accepts: (found: string) => boolean = () => true): Matcher {
  return (line, starts) =>
    starts.flatMap((start) => {
      pattern.lastIndex = start;
      const found = pattern.exec(line)?.[0];
      return found !== undefined && accepts(found) ? [start + found.length] : [];
    });
}

function matcherOf(
  part: Part,
  [previous, next]: readonly (Part | undefined)[],
  tolerances: readonly Tolerance[],
): Matcher {
  const caseFlag = tolerances.includes("letter-case") ? "i" : "";
  switch (part.kind) {
    case "anything":
      return (line, [first]) => (first === undefined ? [] : placesFrom(first, line));
    case "prompt":
      return (line, starts) =>
        starts.flatMap((start) =>
          placesFrom(start, line.slice(0, start + LONGEST_PROMPTS)).filter(
            (end) => end === start || isPrompt(line.slice(start, end), line.slice(end, end + 2)),
          ),
        );
    case "text": {
      const isLoose = tolerances.includes("spacing");
      const characters = [...(isLoose ? part.text.replaceAll(/\s/g, "") : part.text)];
      return stickyMatcher(new RegExp(characters.map(escapePattern).join(isLoose ? "\\s*" : ""), `y${caseFlag}`));
    }
    case "number": {
      const within = part.within + (part.within && ROUNDING_ALLOWANCE * Math.max(Math.abs(part.value), part.within));
      const number = new RegExp(previous?.kind === "anything" ? STARTS_AFRESH + NUMBER : NUMBER, "y");
      return stickyMatcher(number, (found) => Math.abs(Number(found) - part.value) <= within);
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

const skipSpaces = stickyMatcher(/\s*/y);

/** How many of `parts` the line has, one after the other, and the places where the last of those may end. */
function walker(
  parts: readonly Part[],
  tolerances: readonly Tolerance[],
): (line: string) => { taken: number; ends: readonly number[] } {
  const isLoose = tolerances.includes("spacing");
  const matchers = parts.map((part, index) => matcherOf(part, [parts[index - 1], parts[index + 1]], tolerances));
  return (line) => {
    let ends = [0];
    for (const [taken, matcher] of matchers.entries()) {
      const found = matcher(line, isLoose ? [...ends, ...skipSpaces(line, ends)] : ends);
      if (found.length === 0) return { taken, ends };
      ends = [...new Set(found)].sort((a, b) => a - b);
    }
    return { taken: matchers.length, ends };
  };
}

function inPieces(parts: readonly Part[]): Part[] {
  return parts.flatMap((part): Part[] =>
    part.kind === "text" ? (part.text.match(TEXT_PIECE) ?? []).map((text) => ({ kind: "text", text })) : [part],
  );
}

export function lineMatcher(parts: readonly Part[], tolerances: readonly Tolerance[]): (line: string) => boolean {
  if (parts.every((part) => part.kind === "text")) {
    const wanted = comparable(parts.map(({ text }) => text).join(""), tolerances);
    return (line) => comparable(line, tolerances) === wanted;
  }
  const pieces = inPieces(parts);
  const walk = walker(pieces, tolerances);
  return (whole) => {
    const line = tolerances.includes("spacing") ? whole.trimEnd() : whole;
    const { taken, ends } = walk(line);
    return taken === pieces.length && ends.includes(line.length);
  };
}

/** Where a line that does not match leaves its parts: in their wording, and in the line. */
export function partingColumns(
  parts: readonly Part[],
  line: string,
  tolerances: readonly Tolerance[],
): Difference["columns"] {
  const pieces = inPieces(parts);
  const { taken, ends } = walker(pieces, tolerances)(line);
  return { expected: pieces.slice(0, taken).map(inWords).join("").length, actual: ends[0] ?? 0 };
}
