/** Expected text as a student is shown it: each wildcard is put into words, ‹like this›. */
import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import type { Part } from "./wildcards.ts";

export const ANY_LINES_IN_WORDS = "‹any lines›";

/** Patterns that authors write often, and that say more as a whole than piece by piece. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/^(-\?|\[-\+\]\?|\[\+-\]\?)?(\\d|\[0-9\])\+$/, "a whole number"],
  [/^(-\?)?(\\d|\[0-9\])\+\((\?:)?\\\.(\\d|\[0-9\])\+\)\?$/, "a number"],
  [/^\.\*\??$/, "any text"],
  [/^\.\+\??$/, "some text"],
  [/^\\w\+$/, "a word"],
];
const SETS: Readonly<Record<string, string>> = {
  any: "any character",
  digit: "a digit",
  space: "a space",
  word: "a letter or digit",
};

function quoted(text: string): string {
  return `"${text}"`;
}

function either(choices: readonly string[]): string {
  return choices.length < 3 ? choices.join(" or ") : `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
}

function howOften({ min, max }: AST.Quantifier): string {
  if (max === Infinity) return min === 0 ? "any number of times" : `${min} or more times`;
  return min === max ? `${min} times` : `${min} to ${max} times`;
}

function sequence(elements: readonly AST.Element[]): string {
  const pieces: string[] = [];
  let literal = "";
  for (const element of [...elements, undefined]) {
    if (element?.type === "Character") {
      literal += String.fromCodePoint(element.value);
      continue;
    }
    pieces.push(literal && quoted(literal), element === undefined ? "" : described(element));
    literal = "";
  }
  return pieces.filter(Boolean).join(", then ") || "nothing";
}

function described(node: AST.Node): string {
  const idiom = IDIOMS.find(([source]) => source.test(node.raw))?.[1];
  if (idiom !== undefined) return idiom;
  switch (node.type) {
    case "Pattern":
    case "Group":
    case "CapturingGroup":
      return either(node.alternatives.map(({ elements }) => sequence(elements)));
    case "Character":
      return quoted(String.fromCodePoint(node.value));
    case "CharacterClassRange":
      return `one of ${String.fromCodePoint(node.min.value)} to ${String.fromCodePoint(node.max.value)}`;
    case "CharacterClass":
      return `${node.negate ? "any character but " : ""}${either(node.elements.map(described))}`;
    case "CharacterSet":
      return `${"negate" in node && node.negate ? "any character but " : ""}${SETS[node.kind] ?? "a character"}`;
    case "Quantifier":
      return node.max === 1 ? `perhaps ${described(node.element)}` : `${described(node.element)} (${howOften(node)})`;
    case "Backreference":
      return "the same text again";
    case "Assertion":
      return "alternatives" in node
        ? `(${node.negate ? "not " : ""}${node.kind === "lookahead" ? "followed by" : "after"} ${either(node.alternatives.map(({ elements }) => sequence(elements)))})`
        : "";
    default:
      return "some text";
  }
}

export function inWords(part: Part): string {
  switch (part.kind) {
    case "text":
      return part.text;
    case "anything":
      return "‹any text›";
    case "prompt":
      return "‹any prompt›";
    case "number":
      return part.written ?? `‹${part.value}, give or take ${Number(part.within.toPrecision(6))}›`;
    case "pattern": {
      const { pattern } = parseRegExpLiteral(new RegExp(part.source));
      return `‹${described(pattern)}${part.flags === "i" ? ", in either case" : ""}›`;
    }
  }
}
