/** The parts of an expected line: plain text, and the wildcards that are written {{like this}}. */
import { InputError, messageOf } from "../../result/errors.ts";

/** An amount, or a share of the expected number such as "1%". */
export type NumberTolerance = number | `${number}%`;

export type Part =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "anything" }
  | { readonly kind: "prompt" }
  | { readonly kind: "pattern"; readonly source: string; readonly flags: string }
  /** `written`: it stands in the plain text, and is near only by the check's tolerance. */
  | { readonly kind: "number"; readonly value: number; readonly within: number; readonly written?: string };

/** A line of its own that stands for any number of lines. */
export const ANY_LINES = "{{...}}";
/** Typed, it is Ctrl-D. */
export const END_OF_INPUT = "{{end}}";
/** Stands for a prompt in any words, or for none. It is a noncharacter, so even a literal text may hold it. */
export const ANY_PROMPT = "\uFDD0";

const ASKS = /\b(enter|type|input|give|please|choose|how many|what is)\b/i;
const UNSIGNED = String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?`;
/** It does not start in the middle of another, and a hyphen between two numbers is no sign. */
export const NUMBER = String.raw`(?:(?<!\d)-)?(?<!\d)${UNSIGNED}`;
/** Keeps a wildcard from taking the sign or the whole part of the number that follows it. */
export const STARTS_AFRESH = String.raw`(?<!\.|(?<!\d)-)`;
const PATTERN = "/(?<source>.+?)/(?<flags>i?)";
const NEAR = String.raw`(?<value>-?${UNSIGNED}) *(?:±|\+-|\+/-) *(?<within>${UNSIGNED}%?)`;
/** Any other text in double braces is plain, since programs print nested lists that way. */
const WILDCARD = new RegExp(String.raw`(?<escape>\\)?\{\{(?:\*|\.\.\.|${PATTERN}|${NEAR})\}\}`, "g");

function numberPart(value: number, tolerance: NumberTolerance | string): Part & { kind: "number" } {
  const amount = Number.parseFloat(String(tolerance));
  return { kind: "number", value, within: String(tolerance).endsWith("%") ? Math.abs((value * amount) / 100) : amount };
}

function patternPart(source: string, flags: string): Part {
  try {
    new RegExp(source, flags);
  } catch (error) {
    throw new InputError(`{{/${source}/}} is not a pattern: ${messageOf(error).split(": ").at(-1)}`);
  }
  return { kind: "pattern", source, flags };
}

/** Whether `text` reads as a request for input. `next` is what follows it on its line. */
export function isPrompt(text: string, next = ""): boolean {
  if (/[:?>=]/.test(text)) return /[:?>=]\s*$/.test(text) && !/^\s*[-\d]/.test(text);
  // With nothing to close it, it could swallow the start of a wrong answer: the "not " of "not prime", or a sign.
  return ASKS.test(text) && !/[-\d]$/.test(text) && !/^\s*\p{Ll}/u.test(next);
}

function plainParts(text: string, tolerance: NumberTolerance | undefined): Part[] {
  if (text.includes(ANY_PROMPT)) {
    const between = text.split(ANY_PROMPT).map((piece) => plainParts(piece, tolerance));
    return between.flatMap((parts, at): Part[] => (at === 0 ? parts : [{ kind: "prompt" }, ...parts]));
  }
  if (tolerance === undefined) return [{ kind: "text", text }];
  // Splitting on a pattern with one group leaves the numbers at the odd places.
  const pieces = text.split(new RegExp(`(${NUMBER})`));
  return pieces.map((piece, index) =>
    index % 2 ? { ...numberPart(Number(piece), tolerance), written: piece } : { kind: "text", text: piece },
  );
}

function wildcardPart({ source, flags = "", value, within = "0" }: Record<string, string | undefined>): Part {
  if (source !== undefined) return patternPart(source, flags);
  return value === undefined ? { kind: "anything" } : numberPart(Number(value), within);
}

/** With a `tolerance`, every number in the plain text may be off by that much. A `literal` line has no wildcards. */
export function partsOf(line: string, tolerance?: NumberTolerance, literal = false): Part[] {
  const parts: Part[] = [];
  let text = "";
  let end = 0;
  for (const { 0: written, index, groups = {} } of literal ? [] : line.matchAll(WILDCARD)) {
    text += line.slice(end, index);
    end = index + written.length;
    if (groups.escape) {
      text += written.slice(1);
    } else {
      parts.push(...plainParts(text, tolerance), wildcardPart(groups));
      text = "";
    }
  }
  const all = [...parts, ...plainParts(text + line.slice(end), tolerance)];
  return all.filter((part) => part.kind !== "text" || part.text !== "");
}

export function escapePattern(text: string): string {
  return text.replaceAll(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Output as it must be written in a transcript, so that nothing in it is taken for a wildcard. */
export function escapeWildcards(output: string): string {
  const lines = output.split("\n");
  const escaped = lines.map((line, index) => {
    // A backslash of the program's own would escape the braces behind it, or the mark that opens an input.
    const hasEscaper = line.includes("\\{{") || (index === lines.length - 1 && line.endsWith("\\"));
    return hasEscaper ? `{{/${escapePattern(line)}/}}` : line.replaceAll(WILDCARD, "\\$&");
  });
  return escaped.join("\n");
}
