import path from "node:path";
import { baseName, CODE_EXTENSIONS, hasExtension, lackingIn, withFiles } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { languageOf } from "./language-choice.ts";
import { repairNames, withoutCopyMark, withPlainNames } from "./names.ts";
import { workAmong } from "./other-work.ts";
import { type Signs, signsOf } from "./signs.ts";
import { type Accepted, requireNoWorkElsewhere, type Starter, starterOf } from "./starter.ts";
import { decodeFiles, decodeText } from "./text.ts";
import { intendedCode } from "./versions.ts";

const CARRIAGE_RETURN = 0x0d;
/** A write-up at the top of a hand-in. */
const LOOSE_DOCUMENT = /^(readme[^/]*|[^/]*\.(pdf|docx?|odt|rtf|md))$/i;

/** One student's work, ready to grade. */
export interface HandIn {
  readonly kind: "work";
  readonly language: string;
  readonly files: Files;
  /** What was repaired or left out. */
  readonly notes: readonly string[];
  /** When the same work first came in, if an earlier attempt held it too. ISO 8601. */
  readonly unchangedSince?: string;
}

/** `empty`: nothing was handed in. `unreadable`: something was, and a person must look at it. */
export interface NoWork {
  readonly kind: "empty" | "unreadable";
  readonly reason: string;
  /** The files, if they are all write-ups or data. */
  readonly documents?: Files;
}

/** A language with no extensions stands for any program that a spec's own command starts. */
function takesAnyFile(language: Language): boolean {
  return language.extensions.length === 0;
}

function extensionsOf(language: Language): readonly string[] {
  return takesAnyFile(language) ? CODE_EXTENSIONS : language.extensions;
}

export function isCode(file: { readonly path: string }, languages: readonly Language[]): boolean {
  return hasExtension({ path: file.path.replace(/\.txt$/i, "") }, languages.flatMap(extensionsOf));
}

function codeIn(language: Language, { sources }: Files): SourceFile[] {
  return sources.filter((file) => hasExtension(file, extensionsOf(language)));
}

/** The folder, with its slash, that holds everything but the documents that were handed in beside it. */
function wrapperOf(paths: readonly string[]): string | undefined {
  const inside = paths.filter((file) => !LOOSE_DOCUMENT.test(file));
  const wrapper = /^[^/]+\//.exec(inside[0] ?? "")?.[0];
  const isPackage = paths.includes(`${wrapper}__init__.py`);
  return wrapper !== undefined && !isPackage && inside.every((file) => file.startsWith(wrapper)) ? wrapper : undefined;
}

/** Takes away the folders that wrap the work, so that a program finds its data files beside it. */
function unwrapped(files: Files, notes: string[], removed = ""): Files {
  const paths = [...files.sources, ...files.binaries].map((file) => file.path);
  const wrapper = wrapperOf(paths);
  if (wrapper === undefined) {
    if (removed !== "") notes.push(`The work was found in the folder ${removed.slice(0, -1)}.`);
    return files;
  }
  const moved = <File extends { path: string }>(file: File): File[] => {
    if (file.path.startsWith(wrapper)) return [{ ...file, path: file.path.slice(wrapper.length) }];
    return paths.some((other) => `${other}/`.startsWith(`${wrapper}${file.path}/`)) ? [] : [file];
  };
  const inner = { sources: files.sources.flatMap(moved), binaries: files.binaries.flatMap(moved) };
  return unwrapped(inner, notes, removed + wrapper);
}

function noteOnLineEnds(entries: readonly BinaryFile[], languages: readonly Language[]): string[] {
  const unusual = entries.filter((file) => isCode(file, languages) && file.bytes.includes(CARRIAGE_RETURN));
  return unusual.length === 0 ? [] : [`The line ends of ${listed(unusual.map(baseName))} were read as plain ones.`];
}

/** Grading the rest would charge for code that may well be there. */
function requireText(files: Files, language: Language, signs: Signs, starter: Starter): void {
  const unread = lackingIn(files.sources, files.binaries).filter((file) => hasExtension(file, language.extensions));
  if (unread.length === 0) return;
  const code = [...codeIn(language, files), ...unread.map((file) => ({ path: file.path, text: "" }))];
  const folders = workAmong(code, signs, starter).map((file) => path.posix.dirname(file.path));
  const damaged = unread.find((file) => [".", ...folders].includes(path.posix.dirname(file.path)));
  if (damaged !== undefined) throw new InputError(`${damaged.path} is not text. It may be damaged, or a document.`);
}

/** Where no file has the ending of a language, one is known by what it holds. */
function withEndingsMeant(files: readonly BinaryFile[], languages: readonly Language[], notes: string[]): BinaryFile[] {
  if (files.some((file) => isCode(file, languages) && !hasExtension(file, [".h"]))) return [...files];
  return files.map((file) => {
    const source = { path: file.path, text: decodeText(Buffer.from(file.bytes))?.text ?? "" };
    const meant = languages.map((language) => language.pathMeantFor?.(source)).find(Boolean);
    if (meant === undefined || /^readme/i.test(baseName(file))) return file;
    notes.push(`${file.path} was read as ${meant}.`);
    return { ...file, path: meant };
  });
}

/** Decodes and repairs one student's files. Undefined if there is no code among them. */
export function workIn(
  entries: readonly BinaryFile[],
  languages: readonly Accepted[],
  earlier: readonly string[],
): HandIn | undefined {
  const supplied = languages.flatMap((language) => language.supplied);
  const own = entries.filter((file) => !supplied.includes(withoutCopyMark(baseName(file))));
  const notes = [...earlier, ...noteOnLineEnds(own, languages)];
  const decoded = decodeFiles(withEndingsMeant(own, languages, notes), notes);
  const extensions = languages.flatMap((language) => language.extensions);
  const starter = starterOf(languages);
  const repaired = { ...decoded, sources: repairNames(decoded.sources, extensions, starter, notes) };

  const anyProgram = own.length > 0 ? languages.find(takesAnyFile) : undefined;
  const language = languageOf(repaired.sources, languages, starter, notes) ?? anyProgram;
  if (language === undefined) return undefined;
  const signs = signsOf(language, languages);
  requireText(repaired, language, signs, starter);
  const sent = codeIn(language, repaired);
  requireNoWorkElsewhere(sent, repaired, starter);
  const code = intendedCode(sent, signs, starter, notes);
  const kept = repaired.sources.filter((file) => !sent.includes(file) || code.includes(file));
  const files = { ...repaired, sources: withFiles(kept, code) };
  const isWanted = (name: string): boolean =>
    takesAnyFile(language) ||
    (!hasExtension({ path: name }, extensions) && code.some(({ text }) => text.includes(name)));
  return {
    kind: "work",
    language: language.id,
    files: unwrapped(withPlainNames(files, isWanted, notes), notes),
    notes,
  };
}

/** The code that belongs to other exercises. Ask it of the whole work, since a later attempt may hold only a part. */
export function otherWorkIn({ language: id, files }: HandIn, languages: readonly Accepted[]): SourceFile[] {
  const language = languages.find((accepted) => accepted.id === id);
  // Only a spec's own command knows which files it needs.
  if (language === undefined || takesAnyFile(language)) return [];
  const code = codeIn(language, files);
  const work = workAmong(code, signsOf(language, languages), starterOf(languages));
  return code.filter((file) => !work.includes(file));
}

export function nothingFound(
  name: string,
  found: readonly string[],
  languages: readonly Language[],
  notes: readonly string[],
): NoWork {
  const kinds = languages.map(({ title, extensions }) => `${title} (${extensions[0]})`).join(" or ");
  const wanted = languages.some(takesAnyFile) ? "a program" : `${kinds} files`;
  const search = `Looked in ${name} for ${wanted}, and found ${found.length === 0 ? "nothing" : `only ${listed(found)}`}.`;
  return { kind: found.length === 0 ? "empty" : "unreadable", reason: [search, ...notes].join(" ") };
}
