/** Gives files back the names that an editor, a browser or an LMS changed, and sets old copies aside. */
import path from "node:path";
import { baseName, depthOf, hasExtension } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";

const ADDED_EXTENSION = /(\.\w+)(?:\.txt|\1)$/i;
/** "main (1)", "main-2", "main - Copy", "main copy 2", "main_old". */
const COPY_MARK = /(?: ?\(\d+\)|-\d{1,2}|(?: -)? copy(?: \d+)?|[ _.-](?:old|backup|bak))+$/i;
/** part-1.test.ts and part-2.test.ts are two files of tests, and each is found whatever its name. */
const NUMBERED_TESTS = /^(?=.*(test|spec)).*-\d+\./i;
const OLD_FOLDER = /(^|\/)([^/]*[ _-])?(old|backups?|bak|copy|archive)([ _-][^/]*)?\//i;
/** Every Python package has one, so it is no sign of a second copy. */
const COMMON_NAMES = ["__init__.py"];

function stemOf(file: string): string {
  return path.posix.parse(file).name;
}

function intendedPath(file: SourceFile, sources: readonly SourceFile[], extensions: readonly string[]): string {
  const single = file.path.replace(ADDED_EXTENSION, "$1");
  if (!hasExtension({ path: single }, extensions)) return file.path;
  const { dir, name, ext } = path.posix.parse(single.replace(COPY_MARK, ""));
  const [, stem = "", suffix = ""] = /^(.*?)((?:\.test|\.spec)?)$/.exec(name) ?? [];
  const plain = stem.replace(COPY_MARK, "") || stem;
  // A name that another file uses is meant, however it looks.
  const isUsed = plain !== stem && sources.some((other) => other !== file && other.text.includes(stemOf(single)));
  return path.posix.join(dir, `${isUsed ? stem : plain}${suffix}${ext.toLowerCase()}`);
}

function withIntendedNames(
  sources: readonly SourceFile[],
  extensions: readonly string[],
  notes: string[],
): SourceFile[] {
  const byPath = new Map(sources.map((file) => [file.path, file]));
  // Of several numbered downloads, the highest is the latest.
  for (const file of sources.toSorted((a, b) => b.path.localeCompare(a.path, "en", { numeric: true }))) {
    const intended = intendedPath(file, sources, extensions);
    if (intended === file.path || NUMBERED_TESTS.test(baseName(file))) continue;
    byPath.delete(file.path);
    const isCopy = (byPath.get(intended)?.text.trim() ?? "") !== "";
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
  notes: string[],
): SourceFile[] {
  return withoutOldFolders(withIntendedNames(sources, extensions, notes), notes);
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
