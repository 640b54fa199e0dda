/** Draws arguments for a function, from what its author says is fair and nothing else. */
import type { Arbitrary } from "fast-check";
import { type Data, encode, isCompound } from "../../languages/data.ts";
import type { Signature, Type } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import type { FastCheck } from "../model.ts";
import { parseValue, typed } from "./literals.ts";

/** `min`, `max` and `alphabet` hold for every number or string within the argument, and the rest for the argument itself. */
export interface FairInput {
  readonly min?: number;
  readonly max?: number;
  readonly alphabet?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly notEmpty?: boolean;
  readonly sorted?: boolean;
  readonly distinct?: boolean;
  /** The rows of a list of lists may differ in length. */
  readonly ragged?: boolean;
  /** The only values that it may have, written as in Python. */
  readonly oneOf?: readonly string[];
  /** For each item of a list or a set, or each value of a dict. For tuples or records, a list with one for each part. */
  readonly each?: FairInput | readonly FairInput[];
}

/** By the parameter's name. */
export type FairInputs = Readonly<Record<string, FairInput>>;

/** Small numbers keep a slow but right answer quick, and a product within an `int`. */
export const USUAL_LARGEST = 20;
const USUAL_LONGEST = 8;
const USUAL_ALPHABET = "abcdeioruzABEZ017";
const USUAL_WORDS = ["a", "be", "ox", "fig", "Fig", "pear", "level", "r2"];
/** Quarters add up without rounding, in any order. */
const STEPS_PER_UNIT = 4;
const FEWEST_STEPS = 16;

function keyOf(data: Data): string {
  return JSON.stringify(encode(data));
}

function order(a: Data, b: Data): number {
  if (!isCompound(a) || !isCompound(b)) return (a ?? 0) < (b ?? 0) ? -1 : Number((a ?? 0) > (b ?? 0));
  const [left = [], right = []] = [a, b].map((it) =>
    "items" in it ? it.items : "fields" in it ? it.fields.flat() : [],
  );
  const first = left.map((item, at) => (at < right.length ? order(item, right[at] ?? null) : 1)).find(Boolean);
  return first ?? left.length - right.length;
}

function requireUsable(type: Type, fair: FairInput): void {
  const hasItems = type.kind === "list" || type.kind === "set" || type.kind === "dict";
  const needsLength = ["minLength", "maxLength", "notEmpty", "sorted", "distinct"] as const;
  const useless = hasItems || type.kind === "str" ? undefined : needsLength.find((key) => fair[key] !== undefined);
  if (useless !== undefined) throw new InputError(`\`${useless}\` has no meaning for the type ${type.kind}`);
  if (type.kind === "any") throw new InputError("its type is not known; state it in `functions`");
}

class Drawer {
  constructor(private readonly fc: FastCheck) {}

  /** `isPart`: it is within another value. A number on its own is often a count, so it is not negative unless stated. */
  value(type: Type, fair: FairInput, isPart = true): Arbitrary<Data> {
    const { fc } = this;
    if (fair.oneOf !== undefined) return fc.constantFrom(...fair.oneOf.map((text) => typed(parseValue(text), type)));
    if (type.kind === "optional") return fc.option(this.value(type.of, fair, isPart), { freq: 4 });
    requireUsable(type, fair);
    const { min, max, alphabet, each = {} } = fair;
    const within = (at = 0): FairInput => ({ min, max, alphabet, ...(Array.isArray(each) ? each[at] : each) });
    switch (type.kind) {
      case "int":
      case "float":
        return this.number(type.kind, fair, isPart);
      case "bool":
        return fc.boolean();
      case "str":
        return this.text(fair, isPart);
      case "tuple":
        return fc
          .tuple(...type.parts.map((part, at) => this.value(part, within(at))))
          .map((items) => ({ kind: "tuple", items }));
      case "record": {
        const fields = type.fields.map(({ name, type: own }, at) =>
          fc.tuple(fc.constant(name), this.value(own, within(at))),
        );
        return fc.tuple(...fields).map((drawn) => ({ kind: "record", name: type.name, fields: drawn }));
      }
      case "dict": {
        const entry = fc.tuple(this.value(type.key, { min, max, alphabet }), this.value(type.value, within()));
        const entries = this.several(entry, { ...fair, distinct: true }, ([key]) => key);
        return entries.map((drawn) => ({ kind: "dict", entries: drawn }));
      }
      case "list":
      case "set":
        return this.sequence(type, fair, Array.isArray(each) ? { min, max, alphabet, each } : within());
      default:
        return fc.constant(null);
    }
  }

  private number(kind: "int" | "float", fair: FairInput, isPart: boolean): Arbitrary<Data> {
    const usualLeast = isPart ? -USUAL_LARGEST : 0;
    const min = fair.min ?? (fair.max !== undefined && fair.max <= usualLeast ? fair.max - USUAL_LARGEST : usualLeast);
    const max = fair.max ?? (min < USUAL_LARGEST ? USUAL_LARGEST : min + USUAL_LARGEST);
    let steps = kind === "int" ? 1 : STEPS_PER_UNIT;
    while (kind === "float" && min < max && (max - min) * steps < FEWEST_STEPS) steps *= 2;
    if (kind === "float" && min === max) return this.fc.constant(min);
    const range = { min: BigInt(Math.ceil(min * steps)), max: BigInt(Math.floor(max * steps)) };
    if (range.min > range.max) throw new InputError(`there is no ${kind} from ${min} to ${max}`);
    return this.fc.bigInt(range).map((drawn) => (kind === "int" ? drawn : Number(drawn) / steps));
  }

  /** Unless the author says otherwise, words repeat, and a text has single spaces between them. */
  private text(fair: FairInput, isPart: boolean): Arbitrary<string> {
    const { fc } = this;
    const letter = fc.constantFrom(...(fair.alphabet ?? USUAL_ALPHABET));
    const spelt = (how: FairInput): Arbitrary<string> => this.several(letter, how).map((letters) => letters.join(""));
    const { min, max, notEmpty, ...stated } = fair;
    if (Object.values(stated).some((value) => value !== undefined)) return spelt(fair);
    const word = fc.oneof(fc.constantFrom(...USUAL_WORDS), spelt({ notEmpty: true, maxLength: 5 }));
    return isPart ? word : this.several(word, { notEmpty, maxLength: 4 }).map((words) => words.join(" "));
  }

  private sequence(type: Extract<Type, { of: Type }>, fair: FairInput, each: FairInput): Arbitrary<Data> {
    const kind = type.kind === "set" ? "set" : type.isTuple ? "tuple" : "list";
    const of = (item: FairInput): Arbitrary<Data> =>
      this.several(this.value(type.of, item), { ...fair, distinct: fair.distinct || kind === "set" }).map((items) => ({
        kind,
        items,
      }));
    if (type.of.kind !== "list" || fair.ragged || each.oneOf) return of(each);
    const { minLength: min = 1, maxLength: max = Math.max(min, USUAL_LONGEST / 2) } = each;
    return this.fc
      .integer({ min: Math.min(min, max), max })
      .chain((width) => of({ ...each, minLength: width, maxLength: width }));
  }

  private several<T>(item: Arbitrary<T>, fair: FairInput, key = (it: T) => it as Data): Arbitrary<T[]> {
    const minLength = Math.max(fair.minLength ?? 0, fair.notEmpty ? 1 : 0);
    const { maxLength = minLength + USUAL_LONGEST } = fair;
    if (minLength > maxLength) throw new InputError(`no length is from ${minLength} to ${maxLength}`);
    const sizes = { minLength, maxLength, size: "max" } as const;
    const selector = (it: T): string => keyOf(key(it));
    if (fair.distinct && minLength > 1) {
      // fast-check would search for ever.
      const sample = this.fc.sample(item, { seed: 0, numRuns: 50 * minLength, unbiased: true });
      if (new Set(sample.map(selector)).size < minLength)
        throw new InputError(`there are not ${minLength} distinct items`);
    }
    const drawn = fair.distinct ? this.fc.uniqueArray(item, { ...sizes, selector }) : this.fc.array(item, sizes);
    return fair.sorted ? drawn.map((items) => items.toSorted((a, b) => order(key(a), key(b)))) : drawn;
  }
}

/** Throws if `inputs` does not fit the function, or allows nothing. */
export function fairArguments(fc: FastCheck, { params }: Signature, inputs: FairInputs = {}): Arbitrary<Data[]> {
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
  return fc.tuple(...drawn);
}
