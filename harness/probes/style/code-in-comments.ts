import type { ReadTree, Syntax } from "../../languages/syntax.ts";
import { parsesCleanly } from "./parse-errors.ts";

/** The first and last of a comment's lines that are code, counted from 0. */
export interface CodeLines {
  readonly first: number;
  readonly last: number;
}

export type FindCode = (lines: readonly string[]) => CodeLines | undefined;

// Parsing is not enough, since many phrases parse: "increment size;" declares a variable. Code must also look like it.
const CALL = /\w\w\(|[\w)\]]\.\w+\(/;
const OPERATOR = /[\w\])]\s*([-+*/]?=|<<|>>)\s*[^\s=<>]|\w(\+\+|--)|(\+\+|--)\w+;/;
const JUMP = /^\s*(return|break|continue|delete|throw)\b.*;\s*$/;
const ONLY_A_CALL = /^\s*(await |return |raise )?[\w.[\]]{2,}\((.*[),])?\s*$/;
const ASSIGNMENT = /^\s*[\w.[\], ]+[-+*/]?=[^=]/;
const MEMBER = /\w(\.|->)[a-z_]\w/i;
const OPENS_BLOCK = /\{\s*$|^\s*(if|for|while|try|def|class|with|template)\b.*[:)>]\s*$/;
const ENDS_STATEMENT = /[;}]\s*(\/\/.*)?$/;
/** "Returns: size()" parses as a label or an annotation. */
const CAPTION = /^\s*(?!(else|try|except|finally|default|public|private|protected)\b)[A-Z]\w*\s*:(?!:)/;
/** How many lines that look like code may turn out to be an introduction to it. */
const MOST_FALSE_STARTS = 3;

function looksLikeCode(line: string): boolean {
  return CALL.test(line) || OPERATOR.test(line) || JUMP.test(line);
}

/** "left = previous" is a legend and "size() is not zero" a remark, so a line needs the shape of a statement too. */
function isUnmistakable(line: string): boolean {
  if (ENDS_STATEMENT.test(line) || OPENS_BLOCK.test(line)) return looksLikeCode(line);
  return ONLY_A_CALL.test(line) || (ASSIGNMENT.test(line) && (CALL.test(line) || MEMBER.test(line)));
}

export function codeFinder(syntax: Syntax, readTree: ReadTree): FindCode {
  const isCode = (lines: readonly string[]) =>
    lines.some(isUnmistakable) &&
    !lines.some((line) => CAPTION.test(line)) &&
    syntax.filesAround(asFragment(lines)).some((text) => readTree(text, parsesCleanly));

  return (lines) => {
    const starts = lines.flatMap((line, index) => (looksLikeCode(line) || OPENS_BLOCK.test(line) ? [index] : []));
    const ends = new Set([
      lines.findLastIndex((line) => line.trim() !== ""),
      lines.findLastIndex((line) => looksLikeCode(line) || ENDS_STATEMENT.test(line)),
    ]);
    for (const first of starts.slice(0, MOST_FALSE_STARTS + 1)) {
      const last = [...ends].find((end) => isCode(lines.slice(first, end + 1)));
      if (last !== undefined) return { first, last };
    }
    return undefined;
  };
}

/** Moves the lines to the margin, and closes the blocks that they leave open. */
function asFragment(lines: readonly string[]): string {
  const margin = /^\s*/.exec(lines[0] ?? "")?.[0] ?? "";
  const text = lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)).join("\n");
  const unclosed = text.split("{").length - text.split("}").length;
  return `${text}\n${"}".repeat(Math.max(unclosed, 0))}`;
}
