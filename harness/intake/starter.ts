/** Tells the starter's untouched files from a student's work, so that a leftover copy is never graded in its place. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";

/** A language that work may be in, with what the students were given in it. */
export interface Accepted extends Language {
  readonly starter?: readonly SourceFile[];
}

export type StarterTest = (text: string) => boolean;

function withoutSpaces(text: string): string {
  return text.replaceAll(/\s+/g, "");
}

export function starterTest(languages: readonly Accepted[]): StarterTest {
  const given = new Set(languages.flatMap(({ starter = [] }) => starter.map(({ text }) => withoutSpaces(text))));
  given.delete("");
  return (text) => given.size > 0 && given.has(withoutSpaces(text));
}

/** Leaves out a copy of the starter that lies in another folder than the student's own version. */
export function withoutStarterCopies(
  sources: readonly SourceFile[],
  isStarter: StarterTest,
  notes: string[],
): SourceFile[] {
  const folderOf = (file: SourceFile): string => path.posix.dirname(file.path);
  const untouched = sources.filter(({ text }) => isStarter(text));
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
