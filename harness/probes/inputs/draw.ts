/** Draws a value, from what its author says is fair and nothing else. */
import type { Arbitrary } from "fast-check";
import type { Data } from "../../languages/data.ts";
import type { Type } from "../../languages/types.ts";
import { InputError, messageOf } from "../../result/errors.ts";
import type { FastCheck } from "../model.ts";
import {
  allows,
  type FairInput,
  fairItem,
  fairPart,
  fairWord,
  isUsualText,
  keyOf,
  lengthsOf,
  order,
  partsIn,
  rangeOf,
  USUAL_ALPHABET,
  USUAL_LONGEST,
  valuesOf,
  wholeMatch,
  widthsOf,
} from "./fair-input.ts";

const USUAL_WORDS = ["a", "be", "ox", "fig", "Fig", "pear", "level", "r2"];
/** Quarters add up without rounding, in any order. */
const STEPS_PER_UNIT = 4;
const FEWEST_STEPS = 16;

/** What is compared, where items must be distinct or sorted. */
interface Keys<T> {
  readonly distinct?: (item: T) => Data;
  readonly sorted?: (item: T) => Data;
}

function requireUsable(type: Type, fair: FairInput): void {
  const hasItems = type.kind === "list" || type.kind === "set" || type.kind === "dict";
  const needsLength = ["minLength", "maxLength", "notEmpty", "sorted", "distinct", "noTies"] as const;
  const unusable = [
    ...(hasItems || type.kind === "str" ? [] : needsLength),
    ...(type.kind === "str" ? [] : (["words", "pattern"] as const)),
  ];
  const useless = unusable.find((key) => fair[key] !== undefined);
  if (useless !== undefined) throw new InputError(`\`${useless}\` has no meaning for the type ${type.kind}`);
  if (type.kind === "any") throw new InputError("its type is not known; state it in `functions`");
}

export class Drawer {
  constructor(private readonly fc: FastCheck) {}

  /** `isPart`: it is within another value. */
  value(type: Type, fair: FairInput, isPart = true): Arbitrary<Data> {
    const { fc } = this;
    if (fair.oneOf !== undefined) return fc.constantFrom(...valuesOf(fair.oneOf, type));
    if (type.kind === "optional") return fc.option(this.value(type.of, fair, isPart), { freq: 4 });
    requireUsable(type, fair);
    const any = this.anyValue(type, fair, isPart);
    const often = valuesOf(fair.often ?? [], type).filter((value) => allows(type, fair, value, isPart));
    return often.length === 0 ? any : fc.oneof(any, fc.noBias(fc.constantFrom(...often)));
  }

  private anyValue(type: Type, fair: FairInput, isPart: boolean): Arbitrary<Data> {
    const { fc } = this;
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
          .tuple(...type.parts.map((part, at) => this.value(part, fairPart(fair, at))))
          .map((items) => ({ kind: "tuple", items }));
      case "record": {
        const fields = type.fields.map(({ name, type: own }, at) =>
          fc.tuple(fc.constant(name), this.value(own, fairPart(fair, at))),
        );
        return fc.tuple(...fields).map((drawn) => ({ kind: "record", name: type.name, fields: drawn }));
      }
      case "dict": {
        const keys = this.value(type.key, fairPart({ ...fair, each: {} }));
        const entry = fc.tuple(keys, this.value(type.value, fairPart(fair)));
        const byKey = ([key]: [Data, Data]): Data => key;
        const entries = this.several(entry, fair, { distinct: byKey, ...(fair.sorted && { sorted: byKey }) });
        return entries.map((drawn) => ({ kind: "dict", entries: drawn }));
      }
      case "list":
      case "set":
        return this.sequence(type, fair);
      default:
        return fc.constant(null);
    }
  }

  private number(kind: "int" | "float", fair: FairInput, isPart: boolean): Arbitrary<Data> {
    const { min, max } = rangeOf(fair, isPart);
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
    if (fair.pattern !== undefined) return this.matching(fair.pattern);
    if (fair.words) return this.several(this.value({ kind: "str" }, fairWord(fair)), fair).map((it) => it.join(" "));
    const letter = fc.constantFrom(...(fair.alphabet ?? USUAL_ALPHABET));
    const spelt = (how: FairInput): Arbitrary<string> => this.several(letter, how).map((letters) => letters.join(""));
    if (!isUsualText(fair)) return spelt(fair);
    const word = fc.oneof(fc.constantFrom(...USUAL_WORDS), spelt({ notEmpty: true, maxLength: 5 }));
    const { notEmpty } = fair;
    return isPart ? word : this.several(word, { notEmpty, maxLength: 4 }).map((words) => words.join(" "));
  }

  private matching(pattern: string): Arbitrary<string> {
    const whole = wholeMatch(pattern);
    try {
      return this.fc.stringMatching(whole);
    } catch (error) {
      throw new InputError(`no string can be drawn from \`${pattern}\`: ${messageOf(error)}`);
    }
  }

  private sequence(type: Extract<Type, { of: Type }>, fair: FairInput): Arbitrary<Data> {
    const { fc } = this;
    const kind = type.kind === "set" ? "set" : type.isTuple ? "tuple" : "list";
    const kinds = fair.orTuple && kind !== "set" ? fc.constantFrom("list", "tuple") : fc.constant(kind);
    const { item: each, distinctBy, sortedBy } = fairItem(fair);
    const part = (at: number) => (item: Data) => partsIn(item)[at] ?? null;
    const keys = {
      ...(distinctBy !== -1 && { distinct: part(distinctBy) }),
      ...(sortedBy !== -1 && { sorted: part(sortedBy) }),
    };
    const of = (item: FairInput): Arbitrary<Data> => {
      const items = this.several(
        this.value(type.of, item),
        { ...fair, distinct: fair.distinct || kind === "set" },
        keys,
      );
      return fc.record({ kind: kinds, items }, { noNullPrototype: true });
    };
    if (type.of.kind !== "list" || fair.ragged || each.oneOf) return of(each);
    const { minLength: min, maxLength: max } = widthsOf(each);
    return fc.integer({ min, max }).chain((width) => of({ ...each, minLength: width, maxLength: width }));
  }

  private several<T>(item: Arbitrary<T>, fair: FairInput, keys: Keys<T> = {}): Arbitrary<T[]> {
    const { minLength, maxLength } = lengthsOf(fair);
    if (minLength > maxLength) throw new InputError(`no length is from ${minLength} to ${maxLength}`);
    const whole = (it: T): Data => it as Data;
    const { distinct = fair.distinct ? whole : undefined, sorted = fair.sorted ? whole : undefined } = keys;
    const upTo = (most: number): Arbitrary<T[]> => {
      const sizes = { minLength, maxLength: most, size: "max" } as const;
      return distinct === undefined ? this.repeating(item, sizes) : this.unique(item, sizes, distinct);
    };
    // Most mistakes show in short ones, which a wide range would seldom give.
    const short = minLength + USUAL_LONGEST;
    const drawn =
      maxLength > 2 * short ? this.fc.oneof({ arbitrary: upTo(short), weight: 3 }, upTo(maxLength)) : upTo(maxLength);
    return sorted ? drawn.map((items) => items.toSorted((a, b) => order(sorted(a), sorted(b)))) : drawn;
  }

  /** Mistakes hide among repeats, so one list in three is made of two or three values. */
  private repeating<T>(item: Arbitrary<T>, sizes: { minLength: number }): Arbitrary<T[]> {
    const { fc } = this;
    const few = fc.array(item, { minLength: 2, maxLength: 3 });
    const ofFew = few.chain((items) => fc.array(fc.constantFrom(...items), sizes));
    return fc.oneof({ arbitrary: fc.array(item, sizes), weight: 2 }, { arbitrary: ofFew, weight: 1 });
  }

  private unique<T>(item: Arbitrary<T>, sizes: { minLength: number }, key: (item: T) => Data): Arbitrary<T[]> {
    const selector = (it: T): string => keyOf(key(it));
    const { minLength } = sizes;
    // fast-check would search for ever.
    const sample = minLength > 1 ? this.fc.sample(item, { seed: 0, numRuns: 50 * minLength, unbiased: true }) : [];
    if (minLength > 1 && new Set(sample.map(selector)).size < minLength)
      throw new InputError(`there are not ${minLength} distinct items`);
    return this.fc.uniqueArray(item, { ...sizes, selector });
  }
}
