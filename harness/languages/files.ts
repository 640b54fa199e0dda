import fs from "node:fs";
import path from "node:path";
import type { SourceFile } from "../result/source.ts";
import { packageRoot } from "../sandbox/package-root.ts";

/** "main (1)", "main-2", "main - Copy", "main copy 2", "main_old", and Canvas's "main-<uuid>". */
export const COPY_MARK =
  /(?: ?\(\d+\)|-\d{1,2}|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?: -)? copy(?: \d+)?|[ _.-](?:old|backup|bak))+$/i;

/** Code in the graded languages, and in others that a spec's own command may run. */
export const CODE_EXTENSIONS = [
  ...".cpp .cc .cxx .h .hh .hpp .tpp .js .cjs .mjs .ts .cts .mts .py .java".split(" "),
  ...".c .cs .go .rs .rb .pl .php .lua .sh .bash .awk .sql .r .hs .ml .kt .scala .swift .rkt .scm .jl".split(" "),
];

export function hasExtension(file: { readonly path: string }, extensions: readonly string[]): boolean {
  return extensions.includes(path.posix.extname(file.path).toLowerCase());
}

export function isCodeFile(file: { readonly path: string }): boolean {
  return hasExtension(file, CODE_EXTENSIONS);
}

export function baseName(file: { readonly path: string }): string {
  return path.posix.basename(file.path);
}

/** Those of `files` whose names are not among `present`, in whichever folder. */
export function lackingIn<File extends { readonly path: string }>(
  present: readonly { readonly path: string }[],
  files: readonly File[],
): File[] {
  const names = new Set(present.map(baseName));
  return files.filter((file) => !names.has(baseName(file)));
}

export function depthOf(file: { readonly path: string }): number {
  return file.path.split("/").length;
}

/** Of two files that could play one part, the one nearer the top is the real one, and the other an old copy. */
export function nearestFirst<File extends { readonly path: string }>(files: readonly File[]): File[] {
  return files.toSorted((a, b) => depthOf(a) - depthOf(b) || (a.path < b.path ? -1 : 1));
}

/** `files`, with each of `changes` added or put in place of the file at its path. */
export function withFiles(files: readonly SourceFile[], changes: readonly SourceFile[]): SourceFile[] {
  const byPath = new Map([...files, ...changes].map((file) => [file.path, file]));
  return [...byPath.values()];
}

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Applies edits that do not overlap. Line breaks that an edit removes are put back, so line numbers stay true. */
export function edited(file: SourceFile, edits: readonly Edit[]): SourceFile {
  let { text } = file;
  for (const edit of edits.toSorted((a, b) => b.start - a.start)) {
    const lineBreaks = text.slice(edit.start, edit.end).replaceAll(/[^\n]/g, "");
    text = text.slice(0, edit.start) + edit.text + lineBreaks + text.slice(edit.end);
  }
  return { path: file.path, text };
}

/** The files in a language's runtime/ folder: our own code that runs beside the student's. */
export function runtimeSources(languageId: string, runtime = "runtime"): SourceFile[] {
  const folder = path.join(packageRoot, "harness", "languages", languageId, runtime);
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = entries.map(({ name }) => name).sort();
  return names.map((name) => ({ path: name, text: fs.readFileSync(path.join(folder, name), "utf8") }));
}
