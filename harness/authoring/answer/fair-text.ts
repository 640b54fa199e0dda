/** A guess at which strings are fair, from samples and from the characters that the answer looks for. */
import { writeValue } from "../../languages/show.ts";
import type { FairInput } from "../../probes/inputs/fair-input.ts";
import { escapePattern } from "../../probes/transcript/wildcards.ts";
import type { Clues } from "./clues.ts";
import { spaced } from "./names.ts";

export interface TextClues {
  readonly name: string;
  readonly clues: Clues;
  /** What the comments say of it. */
  readonly said: string;
  readonly shown: readonly string[];
  readonly isPart: boolean;
  readonly isCharacter?: boolean;
}

/** Every vowel, and both ends of the alphabet. */
const LETTERS = "abeiouz";
const CAPITALS = "AEZ";
const DIGITS = "0123456789";
const HANDLES_CASE = /lower|upper|casefold|swapcase|capitali[sz]e|title\(|IgnoreCase|'A'|"A"|A-Z/i;
const HANDLES_DIGITS = /is_?(digit|alnum|numeric|LetterOrDigit)|['"]9['"]|0-9|\\d/i;
const HANDLES_OTHERS = /is_?(alpha|alnum|letter|lower|upper)|punctuation|['"][zZ]['"]|\[\^/i;
const HANDLES_SPACES = /\.split\(|strtok|istringstream|isspace|isWhitespace|['"] ['"]/;
const READS_A_NUMBER = /\bint\(|parseInt|Number\(|atoi|stoi|-\s*'0'/;

function distinct(characters: Iterable<string>): string {
  return [...new Set(characters)].sort().join("");
}

/** A date or a time stays a valid one if no digit grows, and none but a 0 becomes 0. */
function likeSample(sample: string): string {
  const run = (text: string): string => {
    if (/^\d$/.test(text)) return Number(text) < 2 ? text : `[1-${text}]`;
    return /^[a-z]+$/.test(text) ? "[a-z]{1,5}" : /^[A-Z]$/.test(text) ? "[A-Z]" : escapePattern(text);
  };
  return (sample.match(/[a-z]+|./gs) ?? []).map(run).join("");
}

function digitsLike(shown: readonly string[], clues: Clues): FairInput {
  const longest = Math.max(4, ...shown.map(({ length }) => length));
  const isBinary =
    shown.every((it) => /^[01]+$/.test(it)) && (shown.join("").length > 3 || clues.has(/, 2\)|\* ?=? ?2\b/));
  if (isBinary && !clues.has(/['"]9['"]/)) return { alphabet: "01", minLength: 1, maxLength: Math.max(longest, 6) };
  const hasZeros = shown.some((it) => /^0./.test(it)) || clues.has(/[=!]=\s*['"]0['"]|strip\(['"]0/);
  return { pattern: hasZeros ? `0{0,2}[0-9]{1,${longest}}` : `[1-9][0-9]{0,${longest - 1}}` };
}

/** The characters of a word. A small set that the answer names, such as brackets or ACGT, is the whole alphabet. */
function alphabetOf({ clues, said, shown }: TextClues): string {
  const seen = distinct(shown.join("").replaceAll(/\s/g, ""));
  const named = distinct(
    clues.strings
      .filter((it) => it.length <= 12 && !/[%\\]./.test(it))
      .join("")
      .replaceAll(/[\s\p{Cc}]/gu, ""),
  );
  const isVowels = [..."aeiou"].every((it) => named.toLowerCase().includes(it));
  const isRange = /a.*z|A.*Z|0.*9/.test(named) || HANDLES_OTHERS.test(clues.code);
  const isOwnSet =
    named.length > 1 &&
    !isVowels &&
    !isRange &&
    (seen === "" ? /^([^a-z]+|acg[tu])$/.test(named) : [...seen].every((it) => named.includes(it)));
  if (isOwnSet) return named;
  if (/^[ACGTU]{3,}$/.test(seen)) return distinct(`ACG${seen}`);
  const onlyCapitals = seen !== "" && seen === seen.toUpperCase() && /[A-Z]/.test(seen);
  const isPlain = /lower-?case (letters|words?|strings?)|only (of )?letters/i.test(said);
  const hasCapitals = /[A-Z]/.test(seen) || (!isPlain && (HANDLES_CASE.test(clues.code) || named.includes("AE")));
  const hasOthers =
    !isPlain &&
    HANDLES_OTHERS.test(clues.code) &&
    (seen === "" || /\W/.test(seen) || /alnum|alpha|letter/i.test(clues.code));
  return distinct([
    ...(onlyCapitals ? LETTERS.toUpperCase() : LETTERS),
    ...(hasCapitals ? CAPITALS : ""),
    ...(/\d/.test(seen) || (HANDLES_DIGITS.test(clues.code) && !isPlain) ? "019" : ""),
    ...(hasOthers ? ",!" : ""),
    ...seen.replaceAll(/[a-z\d]/gi, ""),
    ...seen.replaceAll(/[^a-z]/gi, "").slice(0, 4),
    ...(isPlain || onlyCapitals ? "" : named.replaceAll(/[^a-z]/g, "").slice(0, 6)),
  ]);
}

/** As in: suit is one of "clubs" or "hearts". */
function statedChoices(said: string, name: string): string[] {
  const form = String.raw`\b${name}\W{0,2} (?:is |will be |must be )?(?:always )?(?:one of|either):? ((?:["'][^"']+["'],? ?(?:or |and )?)+)`;
  return [...(new RegExp(form).exec(said)?.[1] ?? "").matchAll(/["']([^"']+)["']/g)].map(([, text = ""]) => text);
}

export function fairText(text: TextClues): FairInput {
  const { name, clues, said, shown, isPart } = text;
  const stated = statedChoices(said, name);
  if (stated.length > 1 && !isPart) return { oneOf: stated.map(writeValue) };
  const choices = clues.stringsEqualTo(isPart ? undefined : name).filter((it) => it.trim() !== "");
  const isWhole =
    !isPart ||
    (shown.length > 0 ? shown.every((it) => choices.includes(it)) : choices.every(({ length }) => length > 1));
  // The vowels are what it looks for, and not all that it may be given.
  const areVowels = [..."aeiou"].every((vowel) => choices.includes(vowel));
  if (isWhole && !areVowels && new Set([...choices, ...shown]).size > 1 && choices.length > 0)
    return { oneOf: [...new Set([...choices, ...shown])].map(writeValue) };
  const filled = shown.filter((it) => it !== "");
  const isCharacter =
    text.isCharacter ||
    (!isPart && /^(c|ch|char|character|letter)$/.test(name) && shown.every(({ length }) => length === 1));
  const isNumeral =
    filled.length === 0
      ? READS_A_NUMBER.test(clues.code) && !/isdigit/i.test(clues.code)
      : filled.every((it) => /^\d+$/.test(it));
  if (isCharacter) return { alphabet: isNumeral ? DIGITS : alphabetOf(text), minLength: 1, maxLength: 1 };
  if (isNumeral) return digitsLike(filled, clues);
  const isStructured =
    filled.length > 0 && filled.every((it) => /^["'(<[].*\w.*["')>\]]$|\d[-:/.+*]|\d [-+*/] |@/.test(it));
  if (isStructured) return { pattern: [...new Set(filled.map(likeSample))].join("|") };
  const alphabet = alphabetOf(text);
  const longest = Math.min(20, Math.max(8, ...filled.map(({ length }) => length)));
  const mayHaveSpaces =
    shown.some((it) => it.includes(" ")) ||
    HANDLES_SPACES.test(clues.code) ||
    /\bwords\b/.test(said) ||
    (shown.length === 0 && /\b(sentence|phrase)\b/.test(spaced(name)));
  if (isPart) return { alphabet, minLength: 1, maxLength: Math.max(5, longest - 3) };
  return mayHaveSpaces ? { words: true, alphabet, maxLength: 5 } : { alphabet, maxLength: longest };
}
