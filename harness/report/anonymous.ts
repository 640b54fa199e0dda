/** Takes a student's identity out of a result, for blind marking. */
import { randomInt } from "node:crypto";
import path from "node:path";
import type { Finding, Result } from "../result/result.ts";
import { readIfThere } from "./results-folder.ts";
import type { StudentResult } from "./student-view.ts";
import { writeWhole } from "./write-whole.ts";

const BLANK = "▒▒▒";
/** Without look-alikes, since people read aliases out to each other. */
const ALIAS_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const ALIAS_LENGTH = 5;
const SHORTEST_NAME = 2;
/** A shorter number is as likely to be the program's as the student's. */
const SHORTEST_NUMBER = 4;
/** A word that is too long, or too odd, to be the program's own. */
const USERNAME = /\d|.{7}/;
/** A comment to the end of its line, a block comment, or a docstring. */
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|("""|''')[\s\S]*?\1|(?:\/\/|#|^[ \t]*\*).*/gm;
const SIGNATURE =
  /(@author\b|\b(?:authors?|(?:user ?)?names?|students?|partners?|id|e-?mail)[ \t]*:|\b(?:written|created) by\b).*?(?=\*\/|"""|'''|$)/gim;
const EMAIL = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
/** The fields that hold words, and not the ids and kinds that a page depends on. */
const WORDED_FIELDS = [
  "message",
  "comment",
  "reason",
  "name",
  "caughtBy",
  "output",
  "printed",
  "rows",
  "before",
  "actual",
];
const CODE_FIELDS = ["text", "lines", "code"];
const PATH_FIELDS = ["path", "file"];
const NO_WORK_READ = "No work could be read in this hand-in. What it held is shown where names are not hidden.";
const OWN_WORDS = "own words";

function newAlias(taken: ReadonlyMap<string, string>): string {
  const letters = Array.from({ length: ALIAS_LENGTH }, () => ALIAS_LETTERS[randomInt(ALIAS_LETTERS.length)]);
  const alias = `anon-${letters.join("")}`;
  return taken.has(alias) ? newAlias(taken) : alias;
}

/** Each student's alias. Earlier ones are kept in aliases.json, so pages that are already out can still be imported. */
export function aliasesFor(folder: string, students: readonly string[]): Map<string, string> {
  const file = path.join(folder, "aliases.json");
  const remedy = "Restore it, or delete it if no marker's page is still out.";
  const earlier = readIfThere<{ aliases: Record<string, string> }>(file, { aliases: {} }, remedy);
  const byAlias = new Map(Object.entries(earlier?.aliases ?? {}));
  const known = new Set(byAlias.values());
  for (const student of students) if (!known.has(student)) byAlias.set(newAlias(byAlias), student);
  writeWhole(file, [`${JSON.stringify({ format: 1, aliases: Object.fromEntries(byAlias) }, null, 2)}\n`]);
  return new Map([...byAlias].map(([alias, student]) => [student, alias]));
}

function wordsOf(name: string): string[] {
  return name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Matches any of the names, whatever stands between its words. */
function patternFor(names: readonly (readonly string[])[]): RegExp {
  const isTelling = (text: string): boolean => text.length >= (/^\d+$/.test(text) ? SHORTEST_NUMBER : SHORTEST_NAME);
  const choices = names.filter((words) => isTelling(words.join(""))).map((words) => words.join("[\\W_]{0,2}"));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "giu");
}

/** A lone word, such as Max, may be the program's own, so it goes only from comments and paths. */
function blanker({ student, origin, partners = [] }: Result, otherName = ""): (field: string, text: string) => string {
  const people = [student, origin?.name ?? "", otherName, ...partners].map(wordsOf);
  const names = [...people, ...[origin?.group ?? "", ...Object.values(origin?.ids ?? {})].map(wordsOf)];
  const distinctive = names.filter((words) => words.length > 1 || USERNAME.test(words.join("")));
  const wholeName = patternFor(distinctive.flatMap((words) => [words, words.toReversed()]));
  const anyWord = patternFor([...names, ...people.flat().map((word) => [word])]);
  const blankComment = (comment: string): string =>
    comment.replaceAll(SIGNATURE, `$1 ${BLANK}`).replaceAll(EMAIL, BLANK).replaceAll(anyWord, BLANK);
  return (field, text) => {
    if (field === OWN_WORDS) return blankComment(text.replaceAll(wholeName, BLANK));
    if (PATH_FIELDS.includes(field)) return text.replaceAll(wholeName, BLANK).replaceAll(anyWord, BLANK);
    if (CODE_FIELDS.includes(field)) return text.replaceAll(wholeName, BLANK).replaceAll(COMMENT, blankComment);
    return WORDED_FIELDS.includes(field) ? text.replaceAll(wholeName, BLANK) : text;
  };
}

/** Blanks what a student wrote to a marker, as a comment in their code is. The result may not have their `name`. */
export function anonymousWords(result: Result, name: string, text: string): string {
  return blanker(result, name)(OWN_WORDS, text);
}

/** Why no work was found is told by the names of a hand-in's folder and files. */
function withoutListing({ language, findings }: Result): Result["findings"] {
  const isListing = ({ id }: Finding): boolean => language === "unknown" && (id === "review" || id === "blocked");
  return findings.map((finding) => (isListing(finding) ? { ...finding, message: NO_WORK_READ } : finding));
}

/** `otherName` is the student's on the roster, which the result may not have. */
export function anonymous(result: Result, alias: string, otherName = ""): StudentResult {
  const { format, assignment, title, language, isolation, score, possible, pending } = result;
  const findings = withoutListing(result);
  const { items, submission, sources, oneEdit } = result;
  const marks = { score, possible, pending, items, findings };
  const kept = { format, assignment, title, language, isolation, ...marks, submission, sources, oneEdit };
  const blank = blanker(result, otherName);
  const blanked = (field: string, value: unknown): unknown => {
    if (Array.isArray(value))
      return value.map((member) => (typeof member === "string" ? blank(field, member) : member));
    return typeof value === "string" ? blank(field, value) : value;
  };
  // Notes are left out, since they name the files and folders that were handed in.
  return JSON.parse(JSON.stringify({ ...kept, student: alias, notes: [] }, blanked));
}
