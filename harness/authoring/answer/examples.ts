/** Finds the calls that an author has written out: in doctests, asserts, comments and `main`, in any of our languages. */
import type { Data } from "../../languages/data.ts";
import { parseValue } from "../../probes/functions/literals.ts";
import { escapePattern } from "../../probes/transcript/wildcards.ts";
import { InputError } from "../../result/errors.ts";

const TOKEN = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\s\S]/gy;
const STRING = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/;
const WORDS: Readonly<Record<string, string>> = { true: "True", false: "False", null: "None", NULL: "None" };
const LIST_MAKER = /^(?:new \w+(?:\[\])+|\(\w+\s*\[\]\)|(?:std::)?vector<.*?>)\s*(?=\{)/;
const LONGEST_CALL = 4000;

/** The pieces of text between commas, from `start` to the bracket that closes them or the end of the statement. */
function piecesFrom(text: string, start: number): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [token] of text.slice(start, start + LONGEST_CALL).matchAll(TOKEN)) {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (depth < 0 || (depth === 0 && /^[;#]$/.test(token))) break;
    pieces.push(...(token === "," && depth === 0 ? [""] : [`${pieces.pop()}${token}`]));
  }
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== "");
}

function asPython(text: string, isPython: boolean): string {
  if (isPython) return text;
  const listed = text.replace(LIST_MAKER, "").replace(/^(?:List\.of|Arrays\.asList)\((.*)\)$/s, "[$1]");
  const isObject = /^\{\s*["']?\w+["']?\s*:/.test(listed);
  const rewritten = (code: string): string =>
    code
      .replaceAll(/\b(true|false|null|NULL)\b/g, (word) => WORDS[word] ?? word)
      .replaceAll(/(?<=\d)[fLl]\b/g, "")
      .replaceAll(/[{}]/g, (brace) => (isObject ? brace : brace === "{" ? "[" : "]"))
      .replaceAll(/([A-Za-z_]\w*)\s*:/g, "'$1':");
  return listed
    .split(STRING)
    .map((part, at) => (at % 2 ? part : rewritten(part)))
    .join("");
}

/** A literal, or a variable that was last given one. Undefined for anything else. */
export function literalIn(written: string, before: string, isPython: boolean): Data | undefined {
  const assigned = /^[A-Za-z_]\w*$/.test(written)
    ? [...before.matchAll(new RegExp(`\\b${written}(?:\\[\\w*\\])*\\s*(?::[^=\\n]+)?=(?!=)`, "g"))].at(-1)
    : undefined;
  const [value = written] = assigned ? piecesFrom(before, assigned.index + assigned[0].length) : [];
  const lines = value.split("\n");
  // A statement of Python ends at the first line end that leaves a whole value.
  for (let count = assigned ? 1 : lines.length; count <= Math.min(lines.length, 50); count++) {
    try {
      return parseValue(asPython(lines.slice(0, count).join("\n"), isPython));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** The arguments of each call of `name`. One that is not a plain value is undefined. */
export function callsIn(text: string, name: string, isPython: boolean): (Data | undefined)[][] {
  return [...text.matchAll(new RegExp(`(?<![\\w$])${escapePattern(name)}\\(`, "g"))].map(({ 0: opening, index }) =>
    piecesFrom(text, index + opening.length).map((piece) =>
      literalIn(piece.replace(/^\w+=(?!=)/, ""), text.slice(0, index), isPython),
    ),
  );
}

export interface StatedResult {
  readonly args: readonly (Data | undefined)[];
  readonly value: Data;
}

/** The calls of `name` that stand by themselves with their result: `>>> f(1)` and a line, `assert f(1) == 2`, or "f(1) returns 2". */
export function resultsIn(text: string, name: string, isPython: boolean): StatedResult[] {
  const call = String.raw`${escapePattern(name)}\((.*?)\)`;
  const forms = [
    String.raw`>>> ${call}[ \t]*\n[ \t]*(.+)`,
    String.raw`(?:^|\bassert|[\x60#*]|\/\/)[ \t]*${call}\x60? *(?:===?|->|=>|→|returns|gives) *\x60?(.+?)[\x60;.]*$`,
  ];
  return [...text.matchAll(new RegExp(forms.join("|"), "gm"))].flatMap(([, ...groups]) => {
    const [args = "", result = ""] = groups.filter((group) => group !== undefined);
    const value = literalIn(result.trim(), "", isPython);
    const isWhole = piecesFrom(args, 0).join("").replaceAll(/[\s,]/g, "") === args.replaceAll(/[\s,]/g, "");
    if (value === undefined || !isWhole) return [];
    return [{ args: piecesFrom(args, 0).map((piece) => literalIn(piece, "", isPython)), value }];
  });
}
