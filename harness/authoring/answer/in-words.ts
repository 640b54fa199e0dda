/** Says which inputs are fair, for the instructor who must correct that. */
import type { Parameter, Type } from "../../languages/types.ts";
import type { Fairness } from "../../probes/inputs/domain.ts";
import {
  type FairInput,
  fairItem,
  fairPart,
  fairWord,
  lengthsOf,
  rangeOf,
  widthsOf,
} from "../../probes/inputs/fair-input.ts";
import { listed } from "../../result/words.ts";

function howMany(fair: FairInput, noun: string): string {
  const { minLength, maxLength } = lengthsOf(fair);
  return `${minLength === maxLength ? "" : `${minLength} to `}${maxLength} ${noun}${maxLength === 1 ? "" : "s"}`;
}

function textInWords(fair: FairInput): string {
  if (fair.pattern !== undefined) return `text that matches ${fair.pattern}`;
  if (fair.words) return `${howMany(fair, "word")} with single spaces, each ${textInWords(fairWord(fair))}`;
  return fair.alphabet === undefined ? "a few short words" : `${howMany(fair, "character")} from ${fair.alphabet}`;
}

function bareWords(type: Type, fair: FairInput, isPart: boolean): string {
  if (fair.oneOf !== undefined) return `one of ${fair.oneOf.join(", ")}`;
  const parts = (types: readonly Type[]): string =>
    listed(types.map((it, at) => inWords(it, fairPart(fair, at), true)));
  switch (type.kind) {
    case "int":
    case "float": {
      const { min, max } = rangeOf(fair, isPart);
      return `a ${type.kind === "int" ? "whole " : ""}number from ${min} to ${max}`;
    }
    case "str":
      return textInWords(fair);
    case "optional":
      return `None, or ${bareWords(type.of, fair, isPart)}`;
    case "tuple":
      return `made of ${parts(type.parts)}`;
    case "record":
      return `a ${type.name} of ${parts(type.fields.map((field) => field.type))}`;
    case "dict":
      return `a map of ${howMany(fair, "key")}, whose values are each ${inWords(type.value, fairPart(fair), true)}`;
    case "list":
    case "set": {
      const item = Array.isArray(fair.each) ? { ...fairItem(fair).item, each: fair.each } : fairPart(fair);
      const isGrid = type.of.kind === "list" && !fair.ragged;
      const each = inWords(type.of, isGrid ? { ...item, ...widthsOf(item) } : item, true);
      return `a ${fair.orTuple ? "list or tuple" : type.kind} of ${howMany(fair, isGrid ? "equally long row" : "item")}, each ${each}`;
    }
    default:
      return "true or false";
  }
}

function inWords(type: Type, fair: FairInput, isPart: boolean): string {
  const qualities = [
    fair.sorted && "sorted",
    fair.distinct && "with no repeats",
    fair.noTies && "with no ties",
    fair.noRoundingTies && "with no tie in rounding",
  ].filter(Boolean);
  return bareWords(type, fair, isPart) + (qualities.length > 0 ? ` (${qualities.join(", ")})` : "");
}

export function fairInWords(params: readonly Parameter[], { inputs = {}, where = [] }: Fairness): string[] {
  const each = params.map(({ name, type }) => `${name} is ${inWords(type, inputs[name] ?? {}, false)}.`);
  return [...each, ...(where.length > 0 ? [`Always ${listed(where)}.`] : [])];
}
