/** All the fair inputs of one function or program: draws them, and tells whether one is among them. */
import type { Arbitrary } from "fast-check";
import { type Data, isCompound } from "../../languages/data.ts";
import type { Parameter, Type } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { parseValue, typed } from "../functions/literals.ts";
import type { FastCheck } from "../model.ts";
import { conditionOf } from "./conditions.ts";
import { Drawer } from "./draw.ts";
import { allows, type FairInputs, keyOf, leavesIn, partsIn } from "./fair-input.ts";
import { bySize } from "./shrink.ts";
import { traitsOf } from "./traits.ts";

/** Inputs that the instructor has ruled out: all that have a trait, or else one list of arguments, written as in Python. */
export type RuledOut = { readonly like: string } | { readonly args: string };

export interface Fairness {
  readonly inputs?: FairInputs;
  /** Conditions between the arguments, such as "k <= len(values)". */
  readonly where?: readonly string[];
  readonly unfair?: readonly RuledOut[];
}

/** How many times as many inputs are drawn, at most, to find enough that meet the conditions. */
const MOST_OVERDRAW = 64;
/** Of every so many draws, one has an argument that is taken from another. */
const BORROWS_ONE_IN = 3;

export function inputKey(args: readonly Data[]): string {
  return keyOf({ kind: "list", items: args });
}

export function isRuledOut(
  domain: Pick<Domain, "traitsOf">,
  args: readonly Data[],
  unfair: readonly RuledOut[] = [],
): boolean {
  return unfair.some((it) =>
    "like" in it ? domain.traitsOf(args).includes(it.like) : inputKey(partsIn(parseValue(it.args))) === inputKey(args),
  );
}

function fits(data: Data, type: Type): boolean {
  try {
    return keyOf(typed(data, type)) === keyOf(data);
  } catch {
    return false;
  }
}

function reversed(data: Data): Data {
  if (typeof data === "string") return [...data].reverse().join("");
  return isCompound(data) && "items" in data ? { ...data, items: data.items.toReversed() } : data;
}

export class Domain {
  private readonly arbitrary: Arbitrary<[Data[], number]>;
  private readonly conditions: readonly ((args: readonly Data[]) => boolean)[];

  /** Throws if what is stated does not fit the parameters, or allows nothing. */
  constructor(
    private readonly fc: FastCheck,
    readonly params: readonly Parameter[],
    readonly fairness: Fairness = {},
  ) {
    const { inputs = {}, where = [] } = fairness;
    const names = params.map(({ name }) => name);
    const unknown = Object.keys(inputs).find((name) => !names.includes(name));
    if (unknown !== undefined) throw new InputError(`there is no parameter \`${unknown}\`, only ${listed(names)}`);
    const drawn = params.map(({ name, type }) => {
      try {
        return new Drawer(fc).value(type, inputs[name] ?? {}, false);
      } catch (error) {
        throw error instanceof InputError ? new InputError(`no \`${name}\` can be drawn: ${error.message}`) : error;
      }
    });
    this.arbitrary = fc.tuple(fc.tuple(...drawn), fc.noBias(fc.nat()));
    this.conditions = where.map((text) => conditionOf(text, params));
  }

  allows(args: readonly Data[]): boolean {
    const { inputs = {} } = this.fairness;
    const isFair = ({ name, type }: Parameter, at: number): boolean =>
      fits(args[at] ?? null, type) && allows(type, inputs[name] ?? {}, args[at] ?? null, false);
    return this.params.every(isFair) && this.meetsConditions(args);
  }

  traitsOf(args: readonly Data[]): string[] {
    return traitsOf(this.params, args);
  }

  /** Of `runs` draws, the distinct ones, with the smallest first. Unless `unbiased`, extremes and coincidences are likelier. */
  draw(seed: number, runs: number, { unbiased = false } = {}): Data[][] {
    let fair: Data[][] = [];
    for (let numRuns = runs; fair.length < runs && numRuns <= runs * MOST_OVERDRAW; numRuns *= 4) {
      const drawn = this.fc
        .sample(this.arbitrary, { seed, numRuns, unbiased })
        .map(([args, pick]) => (unbiased && this.meetsConditions(args) ? args : this.borrowing(args, pick)));
      fair = drawn.filter((args) => this.meetsConditions(args));
    }
    return [...new Map(fair.slice(0, runs).map((args) => [inputKey(args), args])).values()].sort(bySize);
  }

  private meetsConditions(args: readonly Data[]): boolean {
    return this.conditions.every((holds) => holds(args)) && !isRuledOut(this, args, this.fairness.unfair);
  }

  /** By chance alone, a key is seldom in its list, and two arguments are seldom alike. */
  private borrowing(args: Data[], pick: number): Data[] {
    if (args.length < 2 || pick % BORROWS_ONE_IN !== 0) return args;
    const choices = args.flatMap((_, at) =>
      args
        .toSpliced(at, 1)
        .flatMap((other) => [other, reversed(other), ...leavesIn(other)])
        .map((value) => args.with(at, value)),
    );
    const start = Math.floor(pick / BORROWS_ONE_IN) % choices.length;
    return [...choices.slice(start), ...choices].find((it) => this.allows(it)) ?? args;
  }
}
