/** What a party's earlier attempts say about the one that is graded. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { type HandIn, isCode } from "./hand-in.ts";

const IMPORT = /\b(import|from|include|require)\b/;

/** Data files count too, but a write-up does not change the work. */
function gradedTexts({ files }: HandIn): Map<string, string> {
  const graded = files.sources.filter((file) => !/(^|\/)readme[^/]*$|\.md$/i.test(file.path));
  return new Map(graded.map((file) => [file.path, file.text.trimEnd()]));
}

export function isSameWork(first: HandIn, second: HandIn): boolean {
  const [ours, theirs] = [gradedTexts(first), gradedTexts(second)];
  return ours.size === theirs.size && [...ours].every(([file, text]) => theirs.get(file) === text);
}

/** The words by which a file may name another. Java needs no import, so any word there counts, but its own classes. */
function namesUsedIn({ path: file, text }: SourceFile): string[] {
  const lines = file.endsWith(".java") ? [text] : text.split("\n").filter((line) => IMPORT.test(line));
  const declared = new Set([...text.matchAll(/\b(?:class|interface|enum) +(\w+)/g)].map(([, name]) => name));
  return lines.flatMap((line) => line.match(/[\w-]+/g) ?? []).filter((word) => !declared.has(word));
}

function uses(users: readonly SourceFile[], used: readonly SourceFile[]): boolean {
  const names = new Set(users.flatMap(namesUsedIn));
  return used.some((file) => names.has(path.posix.parse(file.path).name));
}

/**
 * A student who mends one file often sends only that file. So where the later attempt has no code under a new name,
 * and cannot be whole without the rest of the earlier one, it is laid over that.
 */
export function completedFrom(later: HandIn, earlier: HandIn, label: string, languages: readonly Language[]): HandIn {
  const codeOf = ({ files }: HandIn): SourceFile[] => files.sources.filter((file) => isCode(file, languages));
  const placeOf = new Map(codeOf(earlier).map((file) => [baseName(file), file.path]));
  const sent = new Set([...later.files.sources, ...later.files.binaries].map(baseName));
  const isLacking = (file: { readonly path: string }): boolean => !sent.has(baseName(file));
  const [resent, rest] = [codeOf(later), codeOf(earlier).filter(isLacking)];
  const isPart = resent.every((file) => placeOf.has(baseName(file)));
  const needsRest = uses(resent, rest) || (rest.length >= resent.length && uses(rest, resent));
  if (!isPart || !needsRest) return later;

  const inPlace = later.files.sources.map((file) => ({ ...file, path: placeOf.get(baseName(file)) ?? file.path }));
  const files = {
    sources: [...inPlace, ...earlier.files.sources.filter(isLacking)],
    binaries: [...later.files.binaries, ...earlier.files.binaries.filter(isLacking)],
  };
  const note = `Only part of the work was sent again, so this was taken from ${label}: ${listed(rest.map(baseName))}.`;
  return { ...later, files, notes: [...later.notes, note] };
}
