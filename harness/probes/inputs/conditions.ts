/** Reads a condition between arguments, such as `k <= len(values)`. */
import type { Data } from "../../languages/data.ts";
import type { Parameter } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { leavesIn, lengthOf, order } from "./fair-input.ts";

type Term = (args: readonly Data[]) => Data;

const COMPARISONS: Readonly<Record<string, (a: Data, b: Data) => boolean>> = {
  "<": (a, b) => order(a, b) < 0,
  "<=": (a, b) => order(a, b) <= 0,
  ">": (a, b) => order(a, b) > 0,
  ">=": (a, b) => order(a, b) >= 0,
  "==": (a, b) => order(a, b) === 0,
  "!=": (a, b) => order(a, b) !== 0,
  in: (a, b) => leavesIn(b).some((item) => order(a, item) === 0),
  "not in": (a, b) => leavesIn(b).every((item) => order(a, item) !== 0),
};
const CONDITION = /^\s*(\S+?)\s*([<>]=?|[=!]=|(?<=\s)(?:not )?in(?=\s))\s*(\S+)\s*$/;

function termOf(text: string, params: readonly Parameter[]): Term {
  if (/^-?\d+(\.\d+)?$/.test(text)) return () => Number(text);
  const [, measured, isRow] = /^len\((\w+)(\[0\])?\)$/.exec(text) ?? [];
  const names = params.map(({ name }) => name);
  const at = names.indexOf(measured ?? text);
  if (at === -1) throw new InputError(`there is no parameter \`${measured ?? text}\`, only ${listed(names)}`);
  if (measured === undefined) return (args) => args[at] ?? null;
  return (args) => {
    const value = args[at] ?? null;
    return isRow ? leavesIn(value).length / (lengthOf(value) || 1) : lengthOf(value);
  };
}

export function conditionOf(text: string, params: readonly Parameter[]): (args: readonly Data[]) => boolean {
  const [, left = "", sign = "", right = ""] = CONDITION.exec(text) ?? [];
  const compare = COMPARISONS[sign];
  if (compare === undefined) {
    throw new InputError(`\`${text}\` is no condition; write one such as "low <= high" or "k < len(values)"`);
  }
  const [a, b] = [termOf(left, params), termOf(right, params)];
  return (args) => compare(a(args), b(args));
}
