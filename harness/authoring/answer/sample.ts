/** A sample of a program's input: its tokens, and the parts that they are read as. */
import type { FairInput } from "../../probes/inputs/fair-input.ts";
import { escapePattern } from "../../probes/transcript/wildcards.ts";
import type { Clues } from "./clues.ts";

export type Kind = "int" | "float" | "str";

export interface Token {
  readonly text: string;
  /** The white space that follows it. */
  readonly gap: string;
}

/** A part of the sample. `rows` are the values that it shows, with one row for each item of a list. */
export type Part =
  | { readonly kind: "literal"; readonly text: string }
  | { readonly kind: "count"; readonly of: Part; readonly isWidth?: boolean }
  | { readonly kind: "value"; readonly shown: string }
  /** Its form is settled, and its values need no more guessing. */
  | { readonly kind: "text"; readonly fair: FairInput; readonly isLines?: boolean }
  | ListPart;

export interface ListPart {
  readonly kind: "list";
  readonly rows: readonly (readonly string[])[];
  readonly between: readonly string[];
  readonly isGrid?: boolean;
  /** The value that ends it. */
  readonly marker?: string;
}

/** What the answer does with an input, as text that can be compared. */
export type OutputFor = (input: string) => Promise<string>;

export const NUMBER = /^-?(0|[1-9]\d{0,8})(\.\d+)?$/;
const TOKEN = /("(?:[^"\\\n]|\\.)*"(?!\S)|\S+)(\s*)/g;

export function kindOf(texts: readonly string[]): Kind {
  if (!texts.every((text) => NUMBER.test(text))) return "str";
  return texts.some((text) => text.includes(".")) ? "float" : "int";
}

export function tokensIn(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(([, own = "", gap = ""]) => ({ text: own, gap }));
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, gap }) => text + gap).join("");
}

export function inRows(tokens: readonly Token[], width: number): Token[][] {
  return Array.from({ length: tokens.length / width }, (_, at) => tokens.slice(at * width, (at + 1) * width));
}

export function linesOf(tokens: readonly Token[]): Token[][] {
  const ends = tokens.flatMap(({ gap }, at) => (gap.includes("\n") || at === tokens.length - 1 ? at + 1 : []));
  return ends.map((end, at) => tokens.slice(ends[at - 1] ?? 0, end));
}

/** A pattern for the tokens that are like this one. Signs that the answer names may stand for one another. */
export function patternFor(text: string, clues: Clues): string {
  if (/^\d+$/.test(text)) {
    const digits = `[1-9][0-9]{0,${Math.max(3, text.length - 1)}}`;
    return /^0./.test(text) || clues.has(/[=!]=\s*['"]0['"]|strip\(['"]0/) ? `0{0,2}(0|${digits})` : digits;
  }
  if (/^".*"$/.test(text)) {
    const escapes = clues.strings.includes("\\") ? String.raw`|\\\\|\\"` : "";
    return `"[a-z]([a-z]|[a-z]| ${escapes}){0,6}"`;
  }
  const signs = clues.strings.filter((it) => /^[-+*/%^<>=]$/.test(it));
  if (signs.includes(text)) return `(${signs.map(escapePattern).join("|")})`;
  if (clues.strings.includes(text) || !/\w/.test(text)) return escapePattern(text);
  if (NUMBER.test(text)) return `-?[1-9][0-9]?${text.includes(".") ? String.raw`\.(25|5)` : ""}`;
  return /^[A-Z]/.test(text) ? "(Ann|Bo|Cy|Di)" : "(ant|bee|cat|dog)";
}
