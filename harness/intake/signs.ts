/** What tells this assignment's code from another exercise's: its names, and the words that it prints. */
import { CODE_EXTENSIONS, hasExtension } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";
import { linksAmong } from "./links.ts";
import { declaredTypes, isTestFile, stemOf } from "./mentions.ts";
import type { Accepted } from "./starter.ts";

/** Comments, docstrings and imports are matched first, so that only the strings of the code are captured. */
const STRING =
  /^[ \t]*(?:#|import\b|\} from\b).*|\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*"""[\s\S]*?"""|"""([\s\S]*?)"""|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\.)*)`/gm;
const NOT_PRINTED = /\\.|\{[^{}\n]*\}|__\w+__/g;
const COMMON_WORDS = new Set("the and you your for are not with that this from was has enter please utf".split(" "));
const READS_INPUT =
  /\b(input\s*\(|stdin\b|cin\b|getline\b|scanf\b|getchar\b|System\s*\.\s*in\b|readFileSync\(\s*0|argv\b|args\s*\[)/;

export interface Signs {
  /** What the spec and the starter call files and classes, as `plain` gives it. Every exercise has a `main`, so not that. */
  readonly names: ReadonlySet<string>;
  /** The same for the reference, whose names a student is free to leave. */
  readonly likelyNames: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
  readonly startsAtMain: boolean;
  /** The work is known to be classes or windows, which need not read any input. */
  readonly needsNoInput: boolean;
}

/** `linked_list` and `LinkedList` are one name. */
export function plain(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z0-9]/g, "");
}

export function isMain(file: { readonly path: string }): boolean {
  return plain(stemOf(file)) === "main";
}

export function readsInput({ text }: SourceFile): boolean {
  return READS_INPUT.test(text);
}

export function wordsIn({ text }: SourceFile): string[] {
  const strings = [...text.matchAll(STRING)].map(([, ...groups]) => groups.join(""));
  const words =
    strings
      .join(" ")
      .replaceAll(NOT_PRINTED, " ")
      .toLowerCase()
      .match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !COMMON_WORDS.has(word));
}

/** A class named in one word, such as Node, is in half of a term's exercises. A long name is often cut at the front. */
function namesIn(code: readonly SourceFile[]): string[] {
  const types = code.flatMap(({ text }) => declaredTypes(text)).map((name) => name.split(/(?<=[a-z])(?=[A-Z])/));
  const shortened = types.map((words) => words.slice(1)).filter(({ length }) => length > 2);
  return [
    ...code.map(stemOf),
    ...[...types.filter(({ length }) => length > 1), ...shortened].map((words) => words.join("")),
  ];
}

function distinctive(names: readonly string[]): Set<string> {
  return new Set(names.map(plain).filter((name) => !["main", "init", "index", ""].includes(name)));
}

/** A reference in several parts, none of which uses another, is reached by their names, as a suite does. */
function separatePartsOf(reference: readonly SourceFile[]): SourceFile[] {
  const needed = new Set([...linksAmong(reference).values()].flat());
  const parts = reference.filter((file) => !needed.has(file));
  return parts.length > 1 ? parts : [];
}

/** A spec may have its starter or its reference in only one of its languages. */
function readSigns(language: Accepted, all: readonly Accepted[]): Signs {
  const isCode = (file: SourceFile): boolean => hasExtension(file, CODE_EXTENSIONS) && !isTestFile(file);
  const codeIn = (role: "starter" | "reference"): SourceFile[] =>
    [language, ...all].map((one) => one[role]?.sources.filter(isCode) ?? []).find(({ length }) => length > 0) ?? [];
  const [starter, reference] = [codeIn("starter"), codeIn("reference")];
  const models = [...starter, ...reference];
  const stated = language.names ?? [];
  return {
    names: distinctive([...namesIn(starter), ...stated, ...separatePartsOf(reference).map(stemOf)]),
    likelyNames: distinctive(namesIn(reference)),
    words: new Set(reference.flatMap(wordsIn)),
    startsAtMain: models.length + stated.length === 0 || models.some(isMain) || stated.map(plain).includes("main"),
    needsNoInput: reference.length > 0 && !models.some(readsInput),
  };
}

const signsRead = new WeakMap<Accepted, Signs>();

/** Every hand-in of a class asks with the same languages, so each is read once. */
export function signsOf(language: Accepted, all: readonly Accepted[]): Signs {
  const signs = signsRead.get(language) ?? readSigns(language, all);
  signsRead.set(language, signs);
  return signs;
}
