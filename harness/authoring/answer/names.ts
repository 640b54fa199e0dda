/** What the name of a parameter or a function suggests, where its code does not decide. */
import { parseSignature, type Type } from "../../languages/types.ts";

const TYPES: readonly [string, RegExp][] = [
  ["list[str]", /\b(words|names|strings|strs|lines|tokens|sentences)$/],
  ["list[list[int]]", /\b(matrix|grid|rows|board|mat)\d?$/],
  ["list[float]", /\b(prices|temperatures|temps|amounts|readings)$/],
  [
    "str",
    /\b(s\d?|text|txt|string|str|word|sentence|phrase|line|name|message|msg|password|letter|char|ch|prefix|suffix|dna)\d?$/,
  ],
  [
    "float",
    /\b(price|amount|rate|celsius|fahrenheit|temp(erature)?|radius|weight|height|distance|speed|balance|principal)$/,
  ],
  ["bool", /^(is|has)\b|\b(flag|reverse|descending|ascending)$/],
  ["list[int]", /\b(lst|list|arr|array|seq|sequence|nums|numbers|values|items|data|xs|scores|marks)\d?$/],
];

/** `countAbove` and `count_above` both become "count above". */
export function spaced(name: string): string {
  return name
    .replaceAll(/(?<=[a-z])(?=[A-Z])|_+/g, " ")
    .trim()
    .toLowerCase();
}

export function typeNamed(name: string): Type | undefined {
  const [type] = TYPES.find(([, names]) => names.test(spaced(name))) ?? [];
  return type === undefined ? undefined : parseSignature(`() -> ${type}`).returns;
}

/** Things that are counted or measured, and so are never below zero. */
export function namesAnAmount(name: string): boolean {
  return /\b(age|price|score|mark|grade|count|weight|height|width|length|coin|digit|size|cost|amount|vote|hour|minute|second|day|distance|quantit(y|ie)|salar(y|ie)|duration|principal|deposit|wage|bill)s?\b/.test(
    spaced(name),
  );
}
