import path from "node:path";
import { baseName, hasExtension } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { isZip, unzip } from "./archive.ts";
import { entriesOf, readBytes } from "./folder.ts";
import { Allowance } from "./limits.ts";
import { repairNames, rivalFolders } from "./names.ts";
import { decodeFiles } from "./text.ts";

const MOST_NESTED_ZIPS = 3;

/** One student's work, ready to grade. */
export interface HandIn {
  readonly kind: "work";
  readonly language: string;
  readonly files: Files;
  /** What was repaired or left out. */
  readonly notes: readonly string[];
}

/** `empty`: nothing was handed in. `unreadable`: something was, and a person must look at it. */
export interface NoWork {
  readonly kind: "empty" | "unreadable";
  readonly reason: string;
}

function codeIn(language: Language, { sources }: Files): SourceFile[] {
  return sources.filter((file) => hasExtension(file, language.extensions));
}

/** Takes away the folders that wrap everything, so that a program finds its data files beside it. */
function unwrapped(files: Files): Files {
  const paths = [...files.sources, ...files.binaries].map((file) => file.path);
  const wrapper = /^[^/]+\//.exec(paths[0] ?? "")?.[0];
  const isPackage = paths.includes(`${wrapper}__init__.py`);
  if (wrapper === undefined || isPackage || !paths.every((file) => file.startsWith(wrapper))) return files;
  const moved = <File extends { path: string }>(file: File): File => ({
    ...file,
    path: file.path.slice(wrapper.length),
  });
  return unwrapped({ sources: files.sources.map(moved), binaries: files.binaries.map(moved) });
}

function workIn(
  entries: readonly BinaryFile[],
  languages: readonly Language[],
  earlier: readonly string[],
): HandIn | undefined {
  const notes = [...earlier];
  const supplied = languages.flatMap((language) => language.supplied);
  const decoded = decodeFiles(
    entries.filter((file) => !supplied.includes(baseName(file))),
    notes,
  );
  const extensions = languages.flatMap((language) => language.extensions);
  const files = { ...decoded, sources: repairNames(decoded.sources, extensions, notes) };

  const sizeIn = (language: Language): number =>
    codeIn(language, files).reduce((size, file) => size + file.text.length + 1, 0);
  const [language] = languages.toSorted((a, b) => sizeIn(b) - sizeIn(a));
  if (language === undefined || sizeIn(language) === 0) return undefined;
  const rivals = rivalFolders(codeIn(language, files));
  if (rivals !== undefined) {
    throw new InputError(`${listed(rivals)} hold different versions of the work, and either could be meant.`);
  }
  return { kind: "work", language: language.id, files: unwrapped(files), notes };
}

function findWork(folder: string, languages: readonly Language[]): HandIn | NoWork {
  const name = path.basename(path.resolve(folder));
  const allowance = new Allowance(name);
  const notes: string[] = [];
  let entries = readBytes(folder, allowance, notes);
  let work = workIn(entries, languages, notes);
  // A zip that lies beside code is the starter or a backup, so one is opened only where there is no code.
  for (let depth = 0; work === undefined && entries.some(isZip) && depth < MOST_NESTED_ZIPS; depth++) {
    notes.push(...entries.filter(isZip).map((zip) => `${zip.path} was unpacked.`));
    entries = entries.flatMap((file) => (isZip(file) ? unzip(file, allowance) : [file]));
    work = workIn(entries, languages, notes);
  }
  if (work !== undefined) return work;

  const found = entries.length > 0 ? entries.map((file) => file.path) : entriesOf(folder).map((entry) => entry.name);
  const wanted = languages.map(({ title, extensions }) => `${title} (${extensions[0]})`).join(" or ");
  const search = `Looked in ${name} for ${wanted} files, and found ${found.length === 0 ? "nothing" : `only ${listed(found)}`}.`;
  return { kind: found.length === 0 ? "empty" : "unreadable", reason: [search, ...notes].join(" ") };
}

/** Reads one student's folder into memory, in whichever of `languages` it has the most code. Nothing is written. */
export function readHandIn(folder: string, languages: readonly Language[]): HandIn | NoWork {
  try {
    return findWork(folder, languages);
  } catch (error) {
    if (error instanceof InputError) return { kind: "unreadable", reason: error.message };
    throw error;
  }
}
