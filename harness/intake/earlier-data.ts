/** Data files across a party's attempts: a program must still find the ones that were not sent again. */
import path from "node:path";
import { baseName, lackingIn } from "../languages/files.ts";
import type { Files, SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { type HandIn, isCode } from "./hand-in.ts";
import type { Accepted } from "./starter.ts";

interface Placed {
  readonly path: string;
}

/** An extension that ends a name which is put together, as in `f"level{n}.txt"`, `name + ".txt"` or `"*.txt"`. */
const BUILT_NAME_ENDING = /(?:[}"'`*]|%\d*[sd])(\.\w+)["'`]/g;
/** What a browser adds to the name of a file that it has downloaded before. */
const DOWNLOAD_NUMBER = / ?\(\d+\)(?=\.\w+$)/;

export function isWriteUp(file: Placed): boolean {
  return /(^|\/)readme[^/]*$|\.(md|pdf|docx?|odt)$/i.test(file.path);
}

function everyFileOf({ sources, binaries }: Files): Placed[] {
  return [...sources, ...binaries];
}

function mayOpen({ text }: SourceFile, file: Placed): boolean {
  const { dir, base, ext } = path.posix.parse(file.path);
  const namesFolder = dir !== "" && ['"', "'", "/"].some((end) => text.includes(path.posix.basename(dir) + end));
  return text.includes(base) || namesFolder || [...text.matchAll(BUILT_NAME_ENDING)].some(([, end]) => end === ext);
}

/** Moves each file to where its namesake lay before, since an LMS takes a single file without its folder. */
export function inEarlierPlaces(sent: Files, earlier: Files): Files {
  const called = (name: string, files: Files): Placed[] => everyFileOf(files).filter((file) => baseName(file) === name);
  const placed = <File extends Placed>(file: File): File => {
    const plain = baseName(file).replace(DOWNLOAD_NUMBER, "");
    const isOwnName = called(baseName(file), earlier).length + called(plain, sent).length > 0;
    const [namesake, ...others] = called(isOwnName ? baseName(file) : plain, earlier);
    const isClear = namesake !== undefined && others.length === 0 && called(baseName(file), sent).length === 1;
    return isClear ? { ...file, path: namesake.path } : file;
  };
  return { sources: sent.sources.map(placed), binaries: sent.binaries.map(placed) };
}

/** Adds the files of `from` that are no code and that the work lacks: all of them, or those that its code may open. */
function withDataFrom(work: HandIn, from: Files, languages: readonly Accepted[], which: "all" | "used"): HandIn {
  const { sources, binaries } = work.files;
  const code = sources.filter((file) => isCode(file, languages));
  const isWanted = (file: Placed): boolean =>
    !isCode(file, languages) && (which === "all" || code.some((user) => mayOpen(user, file)));
  const texts = lackingIn(everyFileOf(work.files), from.sources).filter(isWanted);
  const others = lackingIn(everyFileOf(work.files), from.binaries).filter(isWanted);
  if (texts.length + others.length === 0) return work;
  const note = `This was taken from another attempt: ${listed([...texts, ...others].map(baseName))}.`;
  const files = { sources: [...sources, ...texts], binaries: [...binaries, ...others] };
  return { ...work, files, notes: [...work.notes, note] };
}

/**
 * `earlier` has the work as it stood after each attempt before. Code can name a file in too many ways to tell, so all
 * data is kept, unless a whole program came with data of its own.
 */
export function withEarlierData(
  work: HandIn,
  earlier: readonly HandIn[],
  languages: readonly Accepted[],
  isPart: boolean,
): HandIn {
  const hasOwnData = everyFileOf(work.files).some((file) => !isCode(file, languages) && !isWriteUp(file));
  const kept = isPart || !hasOwnData ? earlier.at(-1) : undefined;
  const stocked = kept === undefined ? work : withDataFrom(work, kept.files, languages, "all");
  return earlier.reduceRight((sofar, { files }) => withDataFrom(sofar, files, languages, "used"), stocked);
}

/** The work, after an attempt that held only a write-up or data. */
export function withDocuments(work: HandIn, documents: Files, languages: readonly Accepted[]): HandIn {
  const sent = inEarlierPlaces(documents, work.files);
  const isIn = (files: Files, file: Placed): boolean => everyFileOf(files).some((other) => other.path === file.path);
  const updated = <File extends Placed>(old: readonly File[], resent: readonly File[]): File[] => [
    ...old.filter((file) => !isIn(sent, file)),
    ...resent.filter((file) => isIn(work.files, file)),
  ];
  const files = {
    sources: updated(work.files.sources, sent.sources),
    binaries: updated(work.files.binaries, sent.binaries),
  };
  const notes = [...work.notes, "The last attempt holds no code, so the code before it was graded."];
  return withDataFrom({ ...work, files, notes }, sent, languages, "used");
}
