/** Gives files back the names that an editor, a browser or an LMS changed, and sets old copies aside. */
import path from "node:path";
import { baseName, COPY_MARK, depthOf, hasExtension } from "../languages/files.ts";
import type { Files, SourceFile } from "../result/source.ts";
import { stemOf } from "./mentions.ts";
import { leftOutAsStarter, type Starter, withoutStarterCopies } from "./starter.ts";

const ADDED_EXTENSION = /(\.\w+)(?:\.txt|\1)$/i;
const OLD_FILE = /[ _.-](old|backup|bak)\b[^/]*$/i;
/** part-1.test.ts and part-2.test.ts are two files of tests, and each is found whatever its name. */
const NUMBERED_TESTS = /^(?=.*(test|spec)).*-\d+\./i;
const OLD_FOLDER = /(^|\/)([^/]*[ _-])?(old|backups?|bak|copy|archive)([ _-][^/]*)?\//i;
/** Every Python package has one, so it is no sign of a second copy. */
const COMMON_NAMES = ["__init__.py"];

export function withoutCopyMark(fileName: string): string {
  const { name, ext } = path.posix.parse(fileName);
  return name.replace(COPY_MARK, "") + ext;
}

function intendedPath(file: SourceFile, sources: readonly SourceFile[], extensions: readonly string[]): string {
  const single = file.path.replace(ADDED_EXTENSION, "$1");
  if (!hasExtension({ path: single }, extensions)) return file.path;
  const { dir, name, ext } = path.posix.parse(single.replace(COPY_MARK, ""));
  const [, stem = "", suffix = ""] = /^(.*?)((?:\.test|\.spec|\.d)?)$/.exec(name) ?? [];
  const plain = stem.replace(COPY_MARK, "") || stem;
  // A name that another file uses is meant, however it looks.
  const asSent = stemOf({ path: single });
  const isUsed = plain !== stem && sources.some((other) => other !== file && other.text.includes(asSent));
  return path.posix.join(dir, `${isUsed ? stem : plain}${suffix}${ext.toLowerCase()}`);
}

/** Of several numbered downloads, the highest is the latest. */
function likeliestFirst(a: SourceFile, b: SourceFile): number {
  const oldness = Number(OLD_FILE.test(a.path)) - Number(OLD_FILE.test(b.path));
  return oldness || b.path.localeCompare(a.path, "en", { numeric: true });
}

function withIntendedNames(
  sources: readonly SourceFile[],
  extensions: readonly string[],
  starter: Starter,
  notes: string[],
): SourceFile[] {
  const byPath = new Map(sources.map((file) => [file.path, file]));
  const intentions = sources
    .toSorted(likeliestFirst)
    .map((file) => ({ file, intended: intendedPath(file, sources, extensions) }));
  for (const { file, intended } of intentions) {
    if (intended === file.path) continue;
    const hasNamesake = intentions.some((other) => other.file !== file && other.intended === intended);
    if (hasNamesake && NUMBERED_TESTS.test(baseName(file))) continue;
    byPath.delete(file.path);
    const standing = byPath.get(intended)?.text ?? "";
    const isWork = file.text.trim() !== "" && !starter.matches(file.text);
    // A file that needs no change may have an old copy too.
    const replacesStarter = isWork && starter.matches(standing) && !OLD_FILE.test(file.path);
    if (replacesStarter) notes.push(leftOutAsStarter([{ path: intended }]));
    const isCopy = standing.trim() !== "" && !replacesStarter;
    if (!isCopy) byPath.set(intended, { path: intended, text: file.text });
    notes.push(`${file.path} was ${isCopy ? "left out, as a copy of" : "read as"} ${intended}.`);
  }
  return [...byPath.values()];
}

function withoutOldFolders(sources: readonly SourceFile[], notes: string[]): SourceFile[] {
  const current = new Set(sources.filter((file) => !OLD_FOLDER.test(file.path)).map(baseName));
  const old = sources.filter((file) => OLD_FOLDER.test(file.path) && current.has(baseName(file)));
  for (const folder of new Set(old.map((file) => path.posix.dirname(file.path)))) {
    notes.push(`The old copies in ${folder} were left out.`);
  }
  return sources.filter((file) => !old.includes(file));
}

export function repairNames(
  sources: readonly SourceFile[],
  extensions: readonly string[],
  starter: Starter,
  notes: string[],
): SourceFile[] {
  const named = withIntendedNames(sources, extensions, starter, notes);
  return withoutStarterCopies(withoutOldFolders(named, notes), starter, notes);
}

/** The name that a file had before it was marked as a copy, or given a second extension. */
function plainName(file: { readonly path: string }): string {
  const { name, ext } = path.posix.parse(baseName(file).replace(ADDED_EXTENSION, "$1"));
  return `${name.replace(COPY_MARK, "") || name}${ext}`;
}

/**
 * Adds a copy under the plain name for each file that `isWanted` by it, such as "words-1.txt" where the code opens
 * "words.txt". The file stays too, because only running the program would show which name it needs.
 */
export function withPlainNames(files: Files, isWanted: (name: string) => boolean, notes: string[]): Files {
  const plainPath = (file: { readonly path: string }): string =>
    path.posix.join(path.posix.dirname(file.path), plainName(file));
  const plainPaths = [...files.sources, ...files.binaries].map(plainPath);
  const withCopies = <File extends { readonly path: string }>(file: File): File[] => {
    const plain = plainPath(file);
    if (plain === file.path) return [file];
    const isAlone = plainPaths.filter((other) => `${other}/`.startsWith(`${plain}/`)).length === 1;
    if (!isAlone || !isWanted(plainName(file))) return [file];
    notes.push(`${file.path} was also read as ${plain}.`);
    return [file, { ...file, path: plain }];
  };
  return { sources: files.sources.flatMap(withCopies), binaries: files.binaries.flatMap(withCopies) };
}

/** Two folders, equally near the top, that hold different versions of the same work. */
export function rivalFolders(code: readonly SourceFile[]): [string, string] | undefined {
  const nearest = Math.min(...code.map(depthOf));
  const folders = new Map<string, Map<string, string>>();
  for (const file of code.filter((found) => depthOf(found) === nearest && !COMMON_NAMES.includes(baseName(found)))) {
    const folder = path.posix.dirname(file.path);
    folders.set(folder, (folders.get(folder) ?? new Map()).set(baseName(file), file.text));
  }
  for (const [first, ours] of folders) {
    for (const [second, theirs] of folders) {
      const shared = [...ours.keys()].filter((name) => theirs.has(name));
      const isSameWork = 2 * shared.length > Math.max(ours.size, theirs.size);
      if (isSameWork && shared.some((name) => ours.get(name) !== theirs.get(name))) return [first, second];
    }
  }
  return undefined;
}
