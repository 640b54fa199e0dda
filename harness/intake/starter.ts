/** Tells the starter's untouched files from a student's work, so that a leftover copy is never graded in its place. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import type { Files, SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";

/** Not a directive of the C preprocessor. */
const COMMENT_LINE = /^[ \t]*(\/\/|#(?![ \t]*(include|define|undef|if|ifn?def|else|endif|pragma)\b)).*$/gm;
const MAY_HOLD_WORK = /^[^.]+$|\.(ipynb|txt|pdf|docx?|odt|rtf|pages|html?|png|jpe?g)$/i;
const NEVER_WORK = /^(readme|makefile|licen[cs]e|cmakelists|requirements)\b/i;

/** A language that work may be in, with what the students were given in it. */
export interface Accepted extends Language {
  readonly starter?: Files;
  /** The model answer. A starter's file that it has unchanged is given, and any other is a stub. */
  readonly reference?: Files;
  /** What the spec itself calls the work's files and classes. */
  readonly names?: readonly string[];
}

/** What the students were given, in all the languages. */
export interface Starter {
  readonly names: ReadonlySet<string>;
  /** Whether this is the text of one of its files, but for spaces and comment lines. */
  matches(text: string): boolean;
  /** The same, for a file that the student is to change. */
  isStub(text: string): boolean;
}

function bare(text: string): string {
  return text.replaceAll(COMMENT_LINE, "").replaceAll(/\s+/g, "");
}

function readStarter(languages: readonly Accepted[]): Starter {
  const given = languages.flatMap(({ starter }) => starter ?? []);
  const written = given.flatMap(({ sources }) => sources).filter(({ text }) => text.trim() !== "");
  const texts = new Set(written.map(({ text }) => bare(text)));
  const answers = new Set(languages.flatMap(({ reference }) => reference?.sources ?? []).map(({ text }) => bare(text)));
  const matches = (text: string): boolean => texts.size > 0 && text.trim() !== "" && texts.has(bare(text));
  return {
    names: new Set(given.flatMap(({ sources, binaries }) => [...sources, ...binaries].map(baseName))),
    matches,
    isStub: (text) => matches(text) && !answers.has(bare(text)),
  };
}

const starters = new WeakMap<readonly Accepted[], Starter>();

/** Every hand-in of a class asks with the same languages, so the starter is read once. */
export function starterOf(languages: readonly Accepted[]): Starter {
  const starter = starters.get(languages) ?? readStarter(languages);
  starters.set(languages, starter);
  return starter;
}

/** With no code but the starter's, the work may be in a notebook, a document or a file that lost its extension. */
export function requireNoWorkElsewhere(code: readonly SourceFile[], files: Files, starter: Starter): void {
  if (code.length === 0 || !code.every(({ text }) => starter.matches(text))) return;
  const added = [...files.sources, ...files.binaries].map(baseName).filter((name) => !starter.names.has(name));
  const suspects = added.filter((name) => MAY_HOLD_WORK.test(name) && !NEVER_WORK.test(name));
  if (suspects.length === 0) return;
  throw new InputError(`The only code is the unchanged starter, so the work may be in ${listed(suspects)}.`);
}

/** Leaves out a copy of the starter that lies in another folder than the student's own version. */
export function withoutStarterCopies(sources: readonly SourceFile[], starter: Starter, notes: string[]): SourceFile[] {
  const folderOf = (file: SourceFile): string => path.posix.dirname(file.path);
  const untouched = sources.filter(({ text }) => starter.matches(text));
  const changed = sources.filter((file) => !untouched.includes(file) && file.text.trim() !== "");
  const changedNames = new Set(changed.map(baseName));
  const superseded = untouched.filter((file) => changedNames.has(baseName(file)));
  const staleFolders = new Set(superseded.map(folderOf));
  const namesElsewhere = new Set(sources.filter((file) => !staleFolders.has(folderOf(file))).map(baseName));
  const copies = untouched.filter((file) => staleFolders.has(folderOf(file)) && namesElsewhere.has(baseName(file)));
  if (copies.length > 0) notes.push(leftOutAsStarter(copies));
  return sources.filter((file) => !copies.includes(file));
}

export function leftOutAsStarter(files: readonly { readonly path: string }[]): string {
  return `Left out, as unchanged from the starter: ${listed(files.map((file) => file.path))}.`;
}
