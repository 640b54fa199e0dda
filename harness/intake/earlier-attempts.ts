/** What a party's earlier attempts say about the one that is graded. */
import { baseName } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { type HandIn, isCode } from "./hand-in.ts";
import { isTestFile, neededBy, uses } from "./mentions.ts";
import { type Accepted, starterOf } from "./starter.ts";

/** Data files count too, but a write-up does not change the work. */
function gradedTexts({ files }: HandIn): Map<string, string> {
  const graded = files.sources.filter((file) => !/(^|\/)readme[^/]*$|\.md$/i.test(file.path));
  return new Map(graded.map((file) => [file.path, file.text.trimEnd()]));
}

export function isSameWork(first: HandIn, second: HandIn): boolean {
  const [ours, theirs] = [gradedTexts(first), gradedTexts(second)];
  return ours.size === theirs.size && [...ours].every(([file, text]) => theirs.get(file) === text);
}

/** The earlier code that `sent` cannot do without. */
function wantedFrom(earlier: readonly SourceFile[], sent: readonly SourceFile[]): SourceFile[] {
  const [sentNames, earlierNames] = [new Set(sent.map(baseName)), new Set(earlier.map(baseName))];
  const rest = earlier.filter((file) => !sentNames.has(baseName(file)));
  const added = sent.filter((file) => !earlierNames.has(baseName(file)));
  const isMended = added.length === 0 && (uses(sent, rest) || (rest.length >= sent.length && uses(rest, sent)));
  const wasForgotten = uses(rest, added);
  return isMended || wasForgotten || sent.every(isTestFile) ? rest : neededBy(sent, rest);
}

/**
 * A student who mends one file, or forgot one, often sends only that. So an attempt that cannot be whole without the
 * earlier work is laid over it. One that holds only the starter was the wrong upload, and changes nothing.
 */
export function completedFrom(later: HandIn, earlier: HandIn, languages: readonly Accepted[]): HandIn {
  const codeOf = ({ files }: HandIn): SourceFile[] => files.sources.filter((file) => isCode(file, languages));
  const starter = starterOf(languages);
  const isOnlyStarter = (work: HandIn): boolean => codeOf(work).every(({ text }) => starter.matches(text));
  if (codeOf(later).length === 0) return later;
  if (isOnlyStarter(later) && !isOnlyStarter(earlier)) {
    const note = "The last attempt holds only the unchanged starter, so the work before it was graded.";
    return { ...earlier, notes: [...earlier.notes, note] };
  }
  const wanted = later.language === earlier.language ? wantedFrom(codeOf(earlier), codeOf(later)) : [];
  if (wanted.length === 0) return later;

  const placeOf = new Map(codeOf(earlier).map((file) => [baseName(file), file.path]));
  const sent = new Set([...later.files.sources, ...later.files.binaries].map(baseName));
  const isLackingData = (file: { readonly path: string }): boolean =>
    !sent.has(baseName(file)) && !isCode(file, languages);
  const inPlace = later.files.sources.map((file) => ({ ...file, path: placeOf.get(baseName(file)) ?? file.path }));
  const files = {
    sources: [...inPlace, ...wanted, ...earlier.files.sources.filter(isLackingData)],
    binaries: [...later.files.binaries, ...earlier.files.binaries.filter(isLackingData)],
  };
  const note = `Only part of the work was sent last, so this was taken from earlier: ${listed(wanted.map(baseName))}.`;
  return { ...later, files, notes: [...later.notes, note] };
}
