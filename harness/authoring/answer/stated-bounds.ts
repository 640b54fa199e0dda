/** The bounds that a handout or a comment puts on a number: "N must be at least 2", "from 1 to 12". */
import { mentions } from "./model-answer.ts";

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** "Up to a million" says what a program must cope with, but a right answer that is slow would time out there. */
const FARTHEST = 10_000;
const NUMBER = String.raw`(-?\d+(?:,\d{3})*)(?![\d%]|\.\d)`;
/** "At most 80 characters" is about a length. */
const UNIT = /\b(?:char|digit|letter|item|element|number|value|line|word|decimal)\w*/gi;
const NO_UNIT = String.raw`(?!\s*${UNIT.source})`;
const SPELT = ["zero", "one", "two", "three", "four", "five"];
const ABOUT_ITEMS = /\b(each|every|all)\b|\b[a-z]{3,}s (are|from|between|in the range)\b/i;
const RANGE = new RegExp(
  String.raw`\b(?:between|from|in the range|is|are|be)\s+${NUMBER}\s+(?:and|to)\s+${NUMBER}${NO_UNIT}|` +
    String.raw`${NUMBER}\s*<=\s*\w+\s*<=\s*${NUMBER}|\((\d+)\s*(?:-|to|\.\.)\s*(\d+)\)`,
  "i",
);
/** A lone bound is as often a threshold of the task, such as a pass mark. These words make it one on the input. */
const PROMISES = /\b(must|will( always)?|can only|is always|are always|assum\w+|guaranteed?|given that|where|never)\b/i;
const BRANCHES = /\b(if|when|whether|unless|otherwise|else)\b/i;

/** The first that fits decides, so "no less than" comes before "less than". `step` leads to the nearest whole number that is allowed. */
const LONE_BOUNDS: readonly (readonly [words: string, side: keyof Bounds, step: number])[] = [
  [
    "(?:at least|(?:no|not|never)(?: be)? (?:less|smaller|lower) than|(?:greater|more|larger) than or equal to|>=) #",
    "min",
    0,
  ],
  [
    "(?:at most|(?:no|not|never)(?: be)? (?:more|greater|larger) than|(?:not|never) exceeds?|(?:less|smaller) than or equal to|<=) #",
    "max",
    0,
  ],
  ["# or (?:more|greater|larger|above|higher)", "min", 0],
  ["# or (?:less|fewer|smaller|below|lower)", "max", 0],
  ["(?:(?:greater|more|larger) than|above|>) #", "min", 1],
  ["(?:(?:less|smaller|lower) than|below|<) #", "max", -1],
];

function numberIn(text: string): number {
  return Number(text.replaceAll(",", ""));
}

function loneBoundsIn(sentence: string): Bounds {
  const bounds: { min?: number; max?: number } = {};
  let rest = sentence;
  for (const [words, side, step] of LONE_BOUNDS) {
    const found = new RegExp(words.replaceAll(" ", String.raw`\s*`).replace("#", NUMBER) + NO_UNIT, "i").exec(rest);
    if (found?.[1] === undefined) continue;
    bounds[side] ??= numberIn(found[1]) + step;
    rest = rest.replace(found[0], "");
  }
  return bounds;
}

function boundsIn(sentence: string): Bounds {
  // What is outside such bounds must be refused, so it is among the inputs.
  if (/\b(throws?|raises?)\b/i.test(sentence)) return {};
  const [, ...ends] = RANGE.exec(sentence) ?? [];
  const [min, max] = ends
    .filter(Boolean)
    .map(numberIn)
    .sort((a, b) => a - b);
  if (min !== undefined) return { min, max };
  return PROMISES.test(sentence) && !BRANCHES.test(sentence) ? loneBoundsIn(sentence) : {};
}

function clausesOf(text: string): string[] {
  return text
    .replaceAll(/```.*?```/gs, "\n\n")
    .replaceAll(/[`*$]/g, "")
    .replaceAll(/≥|\\geq?\b/g, ">=")
    .replaceAll(/≤|\\leq?\b/g, "<=")
    .replaceAll(new RegExp(String.raw`\b(${SPELT.join("|")})\b`, "g"), (word) => String(SPELT.indexOf(word)))
    .split(
      /(?<=[.;])\s|\n\s*\n|\n\s*-\s|,?\s(?=(?:and )?then\b|each\b|followed by\b)|(?<=[\d)])(?:,|,? and)\s(?=[a-z]\w* (?:is|must|from|between|in|\())/,
    );
}

/** A bound that an example breaks is about something else. Of several, the narrowest holds. */
function narrowestIn(clauses: readonly string[], shown: readonly number[], isLength: boolean): Bounds {
  const stated = clauses
    .map((clause) => boundsIn(isLength ? clause.replaceAll(UNIT, "") : clause))
    .filter(({ min = -Infinity, max = Infinity }) => shown.every((it) => it >= min && it <= max));
  const [mins, maxes] = [stated.flatMap(({ min }) => min ?? []), stated.flatMap(({ max }) => max ?? [])];
  return {
    min: mins.length > 0 ? Math.max(...mins) : undefined,
    max: maxes.length > 0 ? Math.min(...maxes) : undefined,
  };
}

function names(clause: string, name: string): boolean {
  return mentions(clause.toLowerCase(), name.toLowerCase());
}

/** Only sentences that name the number count, unless it `isOnly`. */
export function statedBounds(text: string, name: string, isOnly: boolean, shown: readonly number[]): Bounds {
  const clauses = clausesOf(text).filter((clause) => isOnly || names(clause, name));
  return narrowestIn(clauses, shown, false);
}

/** The bounds on the items of a list. */
export function statedItemBounds(text: string, shown: readonly number[]): Bounds {
  const clauses = clausesOf(text).filter((clause) => ABOUT_ITEMS.test(clause));
  return narrowestIn(clauses, shown, false);
}

/** The bounds on the length of a list. `count` is the variable that holds it. */
export function statedLength(text: string, count: string, shown: readonly number[]): Bounds {
  const isAboutLength = (clause: string): boolean =>
    names(clause, count) || /\b(how many|number of|at (least|most) \d+ \w+s|there (will|are|is))\b/i.test(clause);
  const clauses = clausesOf(text).filter((clause) => isAboutLength(clause) && !ABOUT_ITEMS.test(clause));
  return narrowestIn(clauses, shown, true);
}

/** The stated bounds, and the guess where there is none or it is too far off to draw up to. */
export function withBounds(guess: Required<Bounds>, stated: Bounds): Required<Bounds> {
  const isNear = (bound: number | undefined): bound is number => bound !== undefined && Math.abs(bound) <= FARTHEST;
  const min = isNear(stated.min) || (stated.min ?? 0) > 0 ? (stated.min ?? 0) : guess.min;
  const max = isNear(stated.max) ? stated.max : Math.max(guess.max, 2 * min);
  return { min: Math.min(min, max), max };
}

/** Whether the inputs are said to be positive, and not just counted or summed if they are. */
export function saysPositive(text: string): boolean {
  return /(?<!(of|the|are|many|all) )\bpositive (int|whole|num|value)|\b(is|be) positive/i.test(text);
}
