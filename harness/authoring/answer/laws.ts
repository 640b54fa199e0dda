/**
 * Narrows a guess by what the answer does. Where it always fails on some kind of input, or a rule that it keeps elsewhere
 * breaks there, that kind is an accident of how it was written, and a right answer could differ.
 */
import { type Data, isCompound } from "../../languages/data.ts";
import { writeValue } from "../../languages/show.ts";
import type { Parameter } from "../../languages/types.ts";
import { inOrder, isSame } from "../../probes/functions/compare.ts";
import type { RuledOut } from "../../probes/inputs/domain.ts";
import {
  areDistinct,
  type FairInput,
  isSorted,
  keyOf,
  leavesIn,
  lengthOf,
  partsIn,
  wordsIn,
} from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { isNumber, TIE_FOR_COMMONEST, traitsOf } from "../../probes/inputs/traits.ts";
import { inOtherOrders } from "../../probes/inputs/vet.ts";
import { Clues } from "./clues.ts";
import type { Guess } from "./fair-values.ts";
import type { Routine } from "./model-answer.ts";
import { spaced } from "./names.ts";
import { leavesTiesOpen, saysAnyOrder } from "./promises.ts";

/** `value` is undefined where the answer failed, and `isRefused` where it threw on purpose. */
export interface Sample {
  readonly input: Input;
  readonly value: Data | undefined;
  readonly isRefused: boolean;
}

export interface Narrowed extends Guess {
  anyOrder?: true;
  /** Each with an input that shows it. */
  readonly unfair: (RuledOut & { like: string; example: Input })[];
}

/** A rule that holds of fewer inputs than this may be chance. */
const ENOUGH = 6;
const PICKS =
  /max|min|sort|most|top|best|larg|small|long|short|high|low|old|young|\bmode|frequen|common|rank|clos|near|big|great|winner/;
const SETTLES_TIES = /first|last|earli|stable|\bties?\b|\btied\b|alphabet|original order|leftmost/i;
const HAS_NO_ORDER = /\b(set|frozenset|HashSet|HashMap|unordered_\w+)\b|[&|^-] *set\(/;

function isAlike(a: Data | undefined, b: Data | undefined): boolean {
  return a !== undefined && b !== undefined && isSame(a, b, { tellsSequencesApart: false });
}

/** The study of one parameter. */
class Study {
  private readonly name: string;
  private readonly clues: Clues;
  private readonly title: string;

  constructor(
    private readonly guess: Narrowed,
    private readonly routine: Routine,
    private readonly params: readonly Parameter[],
    private readonly at: number,
    private outcomes: readonly Sample[],
  ) {
    this.name = params[at]?.name ?? "";
    [this.clues, this.title] = [new Clues(routine.body), spaced(routine.name)];
  }

  private get fair(): FairInput {
    return this.guess.inputs[this.name] ?? {};
  }

  private get settlesTies(): boolean {
    return SETTLES_TIES.test(`${this.title} ${this.routine.doc}`) && !leavesTiesOpen(this.routine);
  }

  private get answered(): (Sample & { value: Data })[] {
    return this.outcomes.filter((it): it is Sample & { value: Data } => it.value !== undefined);
  }

  private argOf({ input }: Sample): Data {
    return input[this.at] ?? null;
  }

  private itemsOf(outcome: Sample): readonly Data[] {
    const arg = this.argOf(outcome);
    return typeof arg === "string" ? (this.fair.words ? wordsIn(arg) : [...arg]) : partsIn(arg);
  }

  private has(trait: string): (outcome: Sample) => boolean {
    return ({ input }) => traitsOf(this.params, input).includes(`${this.name} ${trait}`);
  }

  private narrow(isOut: (outcome: Sample) => boolean, change: FairInput, reason: string): void {
    this.guess.inputs[this.name] = { ...this.fair, ...change };
    this.guess.reasons.push(reason);
    this.outcomes = this.outcomes.filter((it) => !isOut(it));
  }

  /** Leaves out each kind of input on which the answer never gives anything. */
  dropFailures(): void {
    const { name } = this;
    const alwaysFails = (isOfKind: (outcome: Sample) => boolean): boolean =>
      this.outcomes.some(isOfKind) &&
      this.outcomes.filter(isOfKind).every((it) => it.value === undefined && !it.isRefused);
    const isLone = this.outcomes.some((it) => isNumber(this.argOf(it)));
    const kinds: [string, FairInput][] = [
      ["is empty", { notEmpty: true }],
      ["has one item", { minLength: 2 }],
      ["is negative", { min: 0 }],
      ["has a negative number", { min: 0 }],
    ];
    for (const [trait, change] of kinds)
      if (alwaysFails(this.has(trait)))
        this.narrow(this.has(trait), change, `The answer fails where ${name} ${trait}.`);
    if (isLone && this.fair.min === 0 && alwaysFails(this.has("is 0")))
      this.narrow(this.has("is 0"), { min: 1 }, `The answer fails where ${name} is 0.`);
    const largest = Math.max(
      ...this.outcomes.filter((it) => it.value !== undefined || it.isRefused).map((it) => Number(this.argOf(it))),
    );
    const isAbove = (it: Sample): boolean => Number(this.argOf(it)) > largest;
    if (isLone && largest > (this.fair.min ?? 0) && this.outcomes.filter(isAbove).length > 2)
      this.narrow(
        isAbove,
        { max: largest },
        `Where ${name} is more than ${largest}, the answer fails or is too large for an int.`,
      );
  }

  /** An answer that picks one of the items has nothing to pick from an empty list, and may have started from 0. */
  dropAccidents(): void {
    const { name, clues, routine } = this;
    const picks = (it: Sample & { value: Data }): boolean =>
      this.itemsOf(it)
        .flatMap((item) => [item, ...leavesIn(item)])
        .some((item) => isAlike(it.value, item));
    const isPlain = (it: Sample): boolean =>
      this.itemsOf(it).length > 2 && areDistinct(this.itemsOf(it)) && !this.has("has a negative number")(it);
    const core = this.answered.filter(isPlain);
    const isPicker = core.length >= ENOUGH / 2 && core.every(picks);
    const length = routine.params[routine.params.findIndex((it) => it.name === name) + 1]?.name;
    const isEmptyMeant = clues.asksAboutEmpty(name, length) || /\bempty\b/i.test(routine.doc);
    const breaks = (trait: string): boolean =>
      isPicker && this.answered.filter(this.has(trait)).some((it) => !picks(it) && it.value !== null);
    const leaveOut = (trait: string, change: FairInput): void =>
      this.narrow(this.has(trait), change, `Where ${name} ${trait}, what the answer gives looks like an accident.`);

    const others = this.answered.filter((it) => this.itemsOf(it).length > 0);
    const isIndex =
      others.length >= ENOUGH &&
      /index|idx|\barg|pos/.test(this.title) &&
      others.every((it) => isNumber(it.value) && it.value >= 0 && it.value < this.itemsOf(it).length);
    const isNatural = ({ value, input }: Sample & { value: Data }): boolean =>
      isNumber(value) && Number(value) !== -1
        ? Number(value) === 0 || input.some((arg) => isAlike(arg, value))
        : (value !== null && !isNumber(value) && (typeof value === "boolean" || leavesIn(value).every((it) => !it))) ||
          others.some((it) => isAlike(it.value, value));
    const empties = this.answered.filter(this.has("is empty"));
    if (!isEmptyMeant && empties.length > 0 && (isPicker || isIndex || !empties.every(isNatural)))
      leaveOut("is empty", { notEmpty: true });
    if (!isEmptyMeant && breaks("has one item") && !this.answered.filter(this.has("has one item")).some(picks))
      leaveOut("has one item", { minLength: 2 });
    const negatives = this.answered.filter(this.has("has only negative numbers"));
    const stopsAtZero =
      negatives.length > 2 &&
      negatives.every(({ value }) => isNumber(value) && Number(value) === 0) &&
      PICKS.test(this.title) &&
      !/positive/.test(this.title);
    const isHeldBack =
      isPicker && negatives.some((it) => !picks(it) && this.itemsOf(it).length > 1 && areDistinct(this.itemsOf(it)));
    if ((isHeldBack || stopsAtZero) && !/negative/i.test(routine.doc)) leaveOut("has a negative number", { min: 0 });
    const isIndexOfBest = isIndex && PICKS.test(this.title) && !this.settlesTies;
    if (isIndexOfBest || (breaks("has a repeat") && !/return -1|return None/.test(routine.body) && !this.fair.words))
      leaveOut("has a repeat", { distinct: true });
  }

  /** Where an answer picks or ranks items, and their order sways it only now and then, those inputs hold a tie. */
  async dropTies(ask: (input: Input) => Promise<Data | undefined>): Promise<void> {
    const { name, routine, title, guess } = this;
    const isUnordered = ["dict", "set"].includes(this.params[this.at]?.type.kind ?? "");
    const ranks = PICKS.test(title) || /\b(max|min|sorted|sort|most_common)\(/.test(routine.body);
    if (this.fair.sorted || (!isUnordered && (!ranks || this.settlesTies))) return;
    const sample = this.answered
      .filter((it) => this.itemsOf(it).length > 1 && leavesIn(it.value).length > 0)
      .slice(0, 80);
    const tied: Sample[] = [];
    let isOnlyOrder = true;
    for (const outcome of sample) {
      const [other = null] = inOtherOrders(this.argOf(outcome), this.fair.words);
      const value = await ask(outcome.input.with(this.at, other));
      if (!isAlike(value, outcome.value)) tied.push(outcome);
      isOnlyOrder &&= value !== undefined && isAlike(inOrder(value), inOrder(outcome.value));
    }
    const example = sample.find(this.has(TIE_FOR_COMMONEST))?.input;
    const isOfItems = sample.every((it) =>
      leavesIn(it.value).some((leaf) => [...this.itemsOf(it), this.argOf(it)].flatMap(leavesIn).includes(leaf)),
    );
    if (
      /\bmode\b|frequent|most common|commonest/.test(title) &&
      isOfItems &&
      example !== undefined &&
      tied.length === 0
    ) {
      guess.unfair.push({ like: `${name} ${TIE_FOR_COMMONEST}`, example });
      guess.reasons.push("Nothing says which of two equally common items wins, so `unfair` rules that out.");
    }
    const sorts = /sort|rank/.test(title) || /\bsort(ed)?\(/.test(routine.body);
    if (tied.length > 0 && isUnordered && isOnlyOrder && !sorts) guess.anyOrder = true;
    if (
      tied.length === 0 ||
      guess.anyOrder ||
      !(isUnordered || (isOfItems && (sorts || tied.length < sample.length * 0.7)))
    )
      return;
    const each: readonly FairInput[] = Array.isArray(this.fair.each) ? this.fair.each : [];
    const column = (it: Sample, at: number): Data[] => this.itemsOf(it).map((row) => partsIn(row)[at] ?? null);
    const keyAt = each.findIndex(
      (part, at) => part.min !== undefined && tied.every((it) => !areDistinct(column(it, at))),
    );
    const change = keyAt === -1 ? { noTies: true } : { each: each.with(keyAt, { ...each[keyAt], distinct: true }) };
    this.narrow(() => false, change, `Nothing says how a tie in ${name} is settled, so none is used.`);
  }

  /** Whether a list that is returned has the order of a hash table, and not the input's or a sorted one. */
  hasNoOrder(): boolean {
    const lists = this.answered.filter(
      ({ value }) => isCompound(value) && value.kind === "list" && lengthOf(value) > 1,
    );
    const followsInput = (it: Sample & { value: Data }): boolean => {
      const keys = it.input
        .flatMap((arg) => (typeof arg === "string" ? [...wordsIn(arg), ...arg] : partsIn(arg)))
        .map(keyOf);
      let from = 0;
      return partsIn(it.value).every((item) => {
        from = keys.indexOf(keyOf(item), from) + 1;
        return from > 0;
      });
    };
    const rules = [
      followsInput,
      (it: Sample) => isSorted(partsIn(it.value ?? null)),
      (it: Sample) => isSorted(partsIn(it.value ?? null).toReversed()),
    ];
    const isListed =
      /\b(list\(|in )\s*\(?(set\(|\w+ *[&|^-] *(set\(|\w+\)))|ArrayList<\w*>\(\w*(set|seen|keySet)|\.keySet\(\)/i.test(
        this.routine.body,
      );
    return (
      HAS_NO_ORDER.test(this.routine.body) &&
      !/\bsort(ed)?\(/.test(this.routine.body) &&
      (isListed
        ? !lists.every(followsInput)
        : !rules.some((rule) => lists.every(rule)) &&
          lists.every((it) => partsIn(it.value).every((item) => it.input.flatMap(leavesIn).includes(item))))
    );
  }
}

/** `ask` gives what the answer returns for another input. `examples` are the author's own, so whatever they show is meant. */
export async function narrowed(
  { inputs, where, reasons }: Guess,
  routine: Routine,
  params: readonly Parameter[],
  examples: readonly Input[],
  outcomes: readonly Sample[],
  ask: (input: Input) => Promise<Data | undefined>,
): Promise<Narrowed> {
  const guess: Narrowed = { inputs: { ...inputs }, where, reasons: [...reasons], unfair: [] };
  if (saysAnyOrder(routine)) guess.anyOrder = true;
  for (const [at, { type }] of params.entries()) {
    const hasEmpty = examples.some((args) => !isNumber(args[at]) && lengthOf(args[at] ?? null) === 0);
    const study = new Study(
      guess,
      hasEmpty ? { ...routine, doc: `${routine.doc} empty` } : routine,
      params,
      at,
      outcomes,
    );
    study.dropFailures();
    const fair = guess.inputs[params[at]?.name ?? ""];
    if (!["list", "set", "dict", "str"].includes(type.kind) || fair?.oneOf || fair?.pattern || fair?.maxLength === 1)
      continue;
    study.dropAccidents();
    if (study.hasNoOrder()) guess.anyOrder = true;
    await study.dropTies(ask);
  }
  const [only, other] = new Map(
    outcomes.flatMap(({ value }) => (value === undefined ? [] : [[keyOf(value), value] as const])),
  ).values();
  if (only !== undefined && other === undefined)
    guess.reasons.push(
      `Each of these gives ${writeValue(only)}, so a constant would pass. Add an example that does not.`,
    );
  if (guess.anyOrder && !saysAnyOrder(routine))
    guess.reasons.push("The answer's list has the order of a set or a map, so any order is accepted.");
  return guess;
}

export function ruledOut({ unfair }: Narrowed, name: string): { call: string; like: string }[] {
  return unfair.map(({ like, example }) => ({ call: `${name}(${example.map(writeValue).join(", ")})`, like }));
}
