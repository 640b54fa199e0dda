/**
 * A first guess at a function's fair inputs, from its code, its comments and its examples. It errs on the narrow side:
 * negative numbers, capitals or punctuation are drawn only where something shows that they are meant.
 */
import { type Data, isCompound } from "../../languages/data.ts";
import { writeValue } from "../../languages/show.ts";
import { type Parameter, type Type, typesIn } from "../../languages/types.ts";
import {
  areDistinct,
  type FairInput,
  isSorted,
  leavesIn,
  lengthOf,
  partsIn,
  USUAL_LARGEST,
} from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { isNumber } from "../../probes/inputs/traits.ts";
import { Clues } from "./clues.ts";
import { fairText } from "./fair-text.ts";
import { codeOf, type ModelAnswer, mentions, type Routine } from "./model-answer.ts";
import { namesAnAmount, spaced } from "./names.ts";
import { saysPositive, statedBounds, statedLength, withBounds } from "./stated-bounds.ts";

/** A guess, and the reasons that an instructor would want for it. */
export interface Guess {
  readonly inputs: Record<string, FairInput>;
  readonly where: string[];
  readonly reasons: string[];
}

/** Enough for several digits, or several hours in seconds, and quick for a loop that counts up to it. */
const LARGEST_WITH_DIGITS = 10_000;
/** Past the squares of the first primes. */
const LARGEST_WITH_FACTORS = 130;
const STATED_SORTED =
  /\b(in|of|into|from|given|takes|accepts|two|merges?) (an? |the |two )?(already )?(sorted|ascending)|\b(is|are|be|assumed)( to be)? (already )?sorted/i;
const STATED_DISTINCT =
  /\bno two\b|\b(no|without) (duplicates|repeats)\b[^.]*\bassume|\bassume[^.]*(distinct|unique|different|no dup|no rep)|\b(list|array|sequence) of (distinct|unique)|\bare (all )?(distinct|unique|different)/i;
const NOT_NEGATIVE = /(\bnon-?|(\bno|not|\bnever|n't) (ever |be )*)negative/gi;
const STATED_NOT_EMPTY = /non-?empty|at least one|not (be )?empty/i;
const PAIRS = [
  "lo hi",
  "low high",
  "lower upper",
  "start end",
  "start stop",
  "left right",
  "min max",
  "first last",
  "begin end",
];

/** 12 becomes 20, and 90 becomes 100. */
function roundAbove(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return (Math.floor(value / unit) + 1) * unit;
}

/** How far up numbers must go to pass the code's own boundaries, and the values at which it changes its mind. */
export function reachOf(boundaries: readonly number[], moduli: readonly number[]): { max: number; often: number[] } {
  const past = boundaries.filter((it) => it > 3).map(roundAbove);
  const periods = moduli.filter((it) => it >= 10);
  const edges = boundaries.filter((it) => Math.abs(it) > 2).flatMap((it) => [it - 1, it, it + 1]);
  const multiples = periods.flatMap((it) => [it - 1, it, 3 * it, 5 * it, it * it]);
  return { max: Math.max(0, ...past, periods.length > 0 ? LARGEST_WITH_DIGITS : 0), often: [...edges, ...multiples] };
}

export function oftenAmong(
  values: readonly number[],
  kind: string,
  min: number,
  max: number,
): Pick<FairInput, "often"> {
  const usable = values.filter((it) => it >= min && it <= max && (kind === "float" || Number.isInteger(it)));
  return usable.length === 0 ? {} : { often: [...new Set(usable)].sort((a, b) => a - b).map(String) };
}

class Guesser implements Guess {
  readonly inputs: Record<string, FairInput> = {};
  readonly where: string[] = [];
  readonly reasons: string[] = [];
  private readonly clues: Clues;
  private readonly own: Clues;
  private readonly title: string;

  constructor(
    answer: ModelAnswer,
    private readonly routine: Routine,
    private readonly params: readonly Parameter[],
    examples: readonly Input[],
  ) {
    [this.clues, this.own] = [new Clues(codeOf(answer, routine)), new Clues(routine.body)];
    this.title = spaced(routine.name);
    for (const [at, { name, type }] of params.entries()) {
      const shown = examples.map((args) => args[at] ?? null);
      const mayTie = this.clues.rounds && typesIn(type).some(({ kind }) => kind === "float");
      this.inputs[name] = { ...this.value(type, name, shown, false), ...(mayTie && { noRoundingTies: true }) };
    }
    this.relate();
    if (answer.language.id === "python") this.avoidRoundingTies();
    this.shareLabels(examples);
  }

  /** The sentences of the comment that are about `name`, or about no parameter in particular. */
  private saidOf(name: string): string {
    const sentences = this.routine.doc
      .replaceAll(/^\s*>>>.*(\n.+)?/gm, "")
      .split(/(?<=\.)\s|\n\s*(?=[@:]|\w+\s*[:(])|\n\s*\n/);
    const names = this.params.map((it) => it.name).filter((it) => it !== "a");
    return sentences
      .filter((it) => mentions(it, name) || !names.some((other) => mentions(it, other)))
      .join(" ")
      .replaceAll(/\s+/g, " ");
  }

  private value(type: Type, name: string, shown: readonly Data[], isPart: boolean): FairInput {
    const present = shown.filter((it) => it !== null);
    const column = (at: number): Data[] => present.map((it) => partsIn(it)[at] ?? null);
    switch (type.kind) {
      case "optional":
        return this.value(type.of, name, present, isPart);
      case "int":
      case "float":
        return this.number(type.kind, name, present.filter(isNumber).map(Number), isPart);
      case "str": {
        const isCharacter = /^(?:const |final )?(char|Character)\s+\w+$/.test(
          this.routine.params.find((it) => it.name === name)?.text ?? "",
        );
        const texts = present.filter((it) => typeof it === "string");
        return fairText({ name, clues: this.clues, said: this.saidOf(name), shown: texts, isPart, isCharacter });
      }
      case "tuple":
        return { each: type.parts.map((part, at) => this.part(part, name, column(at))) };
      case "record":
        return { each: type.fields.map((field, at) => this.part(field.type, field.name, column(at))) };
      case "dict": {
        const { alphabet } = this.value(type.key, name, present.flatMap(leavesIn), true);
        const each = this.value(type.value, name, present.flatMap(partsIn), true);
        return { alphabet, each, ...(STATED_NOT_EMPTY.test(this.saidOf(name)) && { notEmpty: true }) };
      }
      case "list":
      case "set":
        return this.list(type, name, present);
      default:
        return {};
    }
  }

  /** Labels in rows are those that the examples use. */
  private part(type: Type, name: string, shown: readonly Data[]): FairInput {
    const labels = [...new Set(shown.filter((it) => typeof it === "string"))];
    if (labels.length > 1) return { oneOf: labels.map(writeValue) };
    const fair = this.value(type, name, shown, true);
    const isSigned = shown.length === 0 ? /^[xyz]$|point/.test(name) : shown.some((it) => isNumber(it) && it < 0);
    return fair.min !== undefined && fair.min < 0 && !isSigned ? { ...fair, min: 1 } : fair;
  }

  private number(kind: string, name: string, shown: readonly number[], isPart: boolean): FairInput {
    const { clues, own } = this;
    const said = this.saidOf(name);
    const lone = this.params.filter(({ type }) => type.kind === "int" || type.kind === "float");
    const isOnly = isPart ? lone.length === 0 : this.params.length === 1;
    const boundaries = isOnly ? [...clues.boundariesOf(), ...clues.thresholds] : isPart ? [] : own.boundariesOf(name);
    const hasDigits =
      !isPart && clues.has(String.raw`\b(str|String|toString|to_string|bin)\(${name}\b|\b${name}\s*(%|\/\/?=)\s*\d\d`);
    const reach = reachOf(
      boundaries,
      isPart ? [] : [...(isOnly || hasDigits ? clues.moduli : []), ...(hasDigits ? [10] : [])],
    );
    const largest = Math.max(
      USUAL_LARGEST,
      reach.max,
      ...shown.map(Math.abs).filter((it) => it <= LARGEST_WITH_DIGITS),
    );
    const isUnsigned = /\b(unsigned|size_t)\b/.test(this.routine.params.find((it) => it.name === name)?.text ?? "");
    const divides =
      clues.has(
        isPart
          ? /%|\/\/|\bsqrt|\bstr\(/
          : String.raw`\b${name}\s*(%|\/\/|\/=)|[%/]=?\s*${name}\b|\bsqrt|\b${name}\s*\*\*\s*0?\.5`,
      ) || hasDigits;
    const isSigned =
      shown.some((it) => it < 0) ||
      /\bnegative/i.test(said.replaceAll(NOT_NEGATIVE, "")) ||
      boundaries.some((it) => it < -1);
    const isAmount = namesAnAmount(name) || said.search(NOT_NEGATIVE) !== -1 || /\bnatural/i.test(said) || isUnsigned;
    const isPositive = saysPositive(said) && !/positive/.test(this.title);
    // The remainder of a negative number is not the same in every way of writing it.
    const mayBeNegative = isPart ? !isAmount && !divides && !isPositive : own.asksAboutNegative(name) && !isUnsigned;
    const mayBeZero = shown.includes(0) || isPart || own.asksAboutZero(name) || (!divides && !isPositive);
    const least =
      isPositive && !shown.includes(0) && !own.asksAboutZero(name) ? 1 : mayBeZero || (isAmount && !divides) ? 0 : 1;
    const deepest = Math.max(
      USUAL_LARGEST,
      ...[...shown, ...boundaries].filter((it) => it < 0).map((it) => roundAbove(-it)),
    );
    const reached =
      !isPart && clues.has(String.raw`\b${name}\s*%\s*[a-z]`) ? Math.max(largest, LARGEST_WITH_FACTORS) : largest;
    const guess = { min: isSigned || mayBeNegative ? -deepest : least, max: reached };
    const { min, max } = withBounds(guess, statedBounds(said, name, isOnly, shown));
    const cases = isOnly && !isPart ? clues.cases : [];
    if (cases.length > 2 && clues.moduli.length === 0 && !clues.has(/\//))
      return { min: Math.min(...cases), max: Math.max(...cases) };
    return { min, max, ...oftenAmong(reach.often, kind, min, max) };
  }

  private list(type: Extract<Type, { of: Type }>, name: string, shown: readonly Data[]): FairInput {
    const { own, title } = this;
    const said = this.saidOf(name);
    const item = this.value(type.of, name, shown.flatMap(partsIn), true);
    const isFlat = type.of.kind === "int" || type.of.kind === "float";
    const { min, max, ...rest } = item;
    const fair: FairInput = isFlat
      ? { min, max, ...(rest.often && { each: rest }) }
      : Array.isArray(item.each)
        ? item
        : { each: item };
    const kinds = new Set(shown.map((it) => isCompound(it) && it.kind));
    const searches =
      /\b(search|insert|position|locate)/.test(title) &&
      own.has(/[<>]=?\s*\w+\[|\]\s*[<>]|for \w+(, \w+)? in[^\n]*\n\s*if \w+ [<>]/);
    const isAboutOrder = /sort|order/.test(title) && !/merge(?! ?sort)|search|insert /.test(title);
    const needsOrder =
      searches ||
      /\b(binary search|bisect|merge(?! ?sort))|\bsorted/.test(`${title} ${spaced(name)}`) ||
      STATED_SORTED.test(said) ||
      (own.halvesARange && !own.has(/sort/));
    const sorted =
      needsOrder && !isAboutOrder && !own.has(/\bsort(ed)?\(/) && shown.every((it) => isSorted(partsIn(it)));
    if (sorted) this.reasons.push(`The answer seems to count on ${name} being sorted.`);
    const isDistinct =
      STATED_DISTINCT.test(said) ||
      (sorted && own.halvesARange && !/first|last|left|right|lower|upper|insert/.test(title + said));
    const { min: fewest = 0 } = statedLength(said, "length", shown.map(lengthOf));
    const keyAt =
      type.of.kind === "tuple" ? type.of.parts.findLastIndex(({ kind }) => kind === "int" || kind === "float") : -1;
    const each =
      isDistinct && Array.isArray(item.each) && keyAt !== -1
        ? item.each.with(keyAt, { ...item.each[keyAt], distinct: true })
        : undefined;
    // Rows stand for people, dates and the like, and a task seldom says what the same one twice would mean.
    const isTable = ["tuple", "record"].includes(type.of.kind) && shown.some((it) => lengthOf(it) > 2);
    const hasDistinctRows = isTable && shown.every((it) => areDistinct(partsIn(it)));
    return {
      ...fair,
      ...((type.of.kind === "list" || STATED_NOT_EMPTY.test(said)) && { notEmpty: true }),
      ...(fewest > 1 && { minLength: fewest }),
      ...(type.of.kind === "list" && { maxLength: Math.max(4, fewest) }),
      ...(shown.some(
        (it) => type.of.kind === "list" && new Set(partsIn(it).map((row) => partsIn(row).length)).size > 1,
      ) && { ragged: true }),
      ...(sorted && { sorted }),
      ...(each ? { each } : (isDistinct || hasDistinctRows) && { distinct: true }),
      ...(kinds.has("list") && kinds.has("tuple") && { orTuple: true }),
    };
  }

  /** Whole numbers give ties too, as 3 * 1.01 / 2 does. One that only goes into the sum can be nudged to find them. */
  private avoidRoundingTies(): void {
    const { own, inputs } = this;
    const isOnlySummed = ({ name, type }: Parameter): boolean =>
      ("of" in type ? type.of : type).kind === "int" &&
      !own.has(String.raw`\b${name}\s*(%|//|[<>=!]=|[<>])|(%|//|[<>=!]=|[<>]|\[)\s*${name}\b`) &&
      !own.isPlace(name);
    const isGuarded = Object.values(inputs).some(({ noRoundingTies }) => noRoundingTies);
    const found = own.has(/\breturn round\(.*,\s*\d\)\s*$/) && !isGuarded ? this.params.find(isOnlySummed) : undefined;
    if (found !== undefined) inputs[found.name] = { ...inputs[found.name], noRoundingTies: true };
  }

  /** A string that the examples take from a column of labels, such as a month, is always one of those labels. */
  private shareLabels(examples: readonly Input[]): void {
    const columns = Object.values(this.inputs).flatMap(({ each }): FairInput[] => (Array.isArray(each) ? each : []));
    for (const [at, { name, type }] of this.params.entries()) {
      const shown = examples.map((args) => writeValue(args[at] ?? null));
      const column = columns.find(({ oneOf }) => shown.length > 0 && shown.every((it) => oneOf?.includes(it)));
      const { oneOf = [] } = column ?? {};
      // The start of a numeral is one too, and tells `in` from `==`.
      const starts = oneOf.flatMap((label) => /^"([1-9])\d+"$/.exec(label)?.[1] ?? []).map(writeValue);
      if (type.kind === "str" && column !== undefined)
        this.inputs[name] = { oneOf: [...new Set([...oneOf, ...starts])] };
    }
  }

  /** What holds between the arguments. */
  private relate(): void {
    const { params, own, inputs, where } = this;
    const lists = params.filter(({ type }) => type.kind === "list" || type.kind === "str");
    const [first, second] = lists;
    const asksAboutLength = /len\(|\.length|\.size/;
    for (const { name, type } of params) {
      const guards = own.conditions.split("\n").filter((line) => mentions(line, name) && asksAboutLength.test(line));
      const isCount = /^(k|n|m|count|size|window|width|num)$/.test(name);
      const isIndex = /^(i|j|idx|index|pos|position|start|end|row|col)$/.test(name);
      if (first !== undefined && type.kind === "int" && (isCount || isIndex) && own.isPlace(name)) {
        if (guards.length === 0 && !own.has(String.raw`\b${name}\s*%`))
          where.push(`${name} ${isIndex ? "<" : "<="} len(${first.name})`);
        inputs[name] = { min: Math.max(inputs[name]?.min ?? 0, guards.length === 0 ? 0 : -2), max: 10 };
      } else if (first?.type.kind === "list" && first.type.of.kind === type.kind && own.isKey(name)) {
        const { min, max, each } = inputs[first.name] ?? {};
        if (min !== undefined) inputs[name] = { min, max };
        else if (each !== undefined && !Array.isArray(each)) inputs[name] = each as FairInput;
      }
      const isSquare = own.has(/\[(\w+)\]\[\1\]/) || /square|diagonal|trace|determinant|symmetric/.test(this.title);
      if (type.kind === "list" && type.of.kind === "list" && isSquare) where.push(`len(${name}) == len(${name}[0])`);
    }
    const inStep = (a: string, b: string): string =>
      String.raw`\bzip\(|\b${a}(?:\[|\.charAt\(|\.get\()(\w+)[\])][^\n]*\b${b}(?:\[|\.charAt\(|\.get\()\1[\])]`;
    const comparesLengths = own.conditions.split("\n").some((line) => line.split(asksAboutLength).length > 2);
    if (first && second && own.has(inStep(first.name, second.name)) && !comparesLengths && !/prefix/.test(this.title))
      where.push(`len(${first.name}) == len(${second.name})`);
    const named = (word: string | undefined): Parameter | undefined =>
      params.find(
        ({ name, type }) =>
          /int|float/.test(type.kind) &&
          spaced(name)
            .split(" ")
            .includes(word ?? ""),
      );
    const isRange = /between|range|interval/.test(this.title) || own.has(/\brange\(a, b|= a; \w+ <=? b/);
    for (const [low, high] of [...PAIRS, ...(isRange ? ["a b"] : [])].map((pair) => pair.split(" ").map(named)))
      if (low && high) where.push(`${low.name} <= ${high.name}`);
  }
}

export function guessFairInputs(
  answer: ModelAnswer,
  routine: Routine,
  params: readonly Parameter[],
  examples: readonly Input[],
): Guess {
  return new Guesser(answer, routine, params, examples);
}
