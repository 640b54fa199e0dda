import path from "node:path";
import { baseName, hasExtension } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import type { Files } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { entriesOf, readFolder } from "./folder.ts";

/** One student's work, ready to grade. */
export interface HandIn {
  readonly kind: "work";
  readonly language: string;
  readonly files: Files;
  readonly notes: readonly string[];
}

/** `empty`: nothing was handed in. `unreadable`: something was, and a person must look at it. */
export interface NoWork {
  readonly kind: "empty" | "unreadable";
  readonly reason: string;
}

function codeSize(language: Language, { sources }: Files): number {
  const code = sources.filter((file) => hasExtension(file, language.extensions));
  return code.reduce((size, file) => size + file.text.length + 1, 0);
}

function describeSearch(folder: string, languages: readonly Language[], found: readonly string[]): string {
  const wanted = languages.map(({ title, extensions }) => `${title} (${extensions[0]})`).join(" or ");
  return `Looked in ${folder} for ${wanted} files, and found ${found.length === 0 ? "nothing" : `only ${listed(found)}`}.`;
}

function chooseLanguage(folder: string, languages: readonly Language[]): HandIn | NoWork {
  const { files: all, notes } = readFolder(folder);
  const supplied = languages.flatMap((language) => language.supplied);
  const files = { ...all, sources: all.sources.filter((file) => !supplied.includes(baseName(file))) };
  const [language] = languages.toSorted((a, b) => codeSize(b, files) - codeSize(a, files));
  if (language !== undefined && codeSize(language, files) > 0)
    return { kind: "work", language: language.id, files, notes };

  const paths = [...all.sources, ...all.binaries].map((file) => file.path);
  const found = paths.length > 0 ? paths : entriesOf(folder).map(({ name }) => name);
  const reason = [describeSearch(path.basename(path.resolve(folder)), languages, found), ...notes].join(" ");
  return { kind: found.length === 0 ? "empty" : "unreadable", reason };
}

/** Reads one student's folder, in whichever of `languages` it has the most code. */
export function readHandIn(folder: string, languages: readonly Language[]): HandIn | NoWork {
  try {
    return chooseLanguage(folder, languages);
  } catch (error) {
    if (error instanceof InputError) return { kind: "unreadable", reason: error.message };
    throw error;
  }
}
