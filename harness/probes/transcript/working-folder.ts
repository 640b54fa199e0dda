/**
 * The files among which one run starts. On the student's machine names had no letter case, and an IDE chose the working
 * folder, so each data file is also put wherever their code spells it.
 */
import path from "node:path";
import { isCodeFile } from "../../languages/files.ts";
import { decodeText } from "../../result/decode-text.ts";
import type { BinaryFile, Files, Place, SourceFile } from "../../result/source.ts";
import { plainFilesIn, readLeftFile } from "../../sandbox/scratch.ts";

export type Contents = string | Uint8Array;
export type NamedContents = Readonly<Record<string, Contents>>;

const QUOTED = /"([^"\n]{1,200})"|'([^'\n]{1,200})'|`([^`\n]{1,200})`/g;
const FILE_NAME = /^[^<>|*?%{}$]*\w\.\w+$/;
/** As in "data/" + name, or Path.of("src", name). */
const FOLDER_NAME = /^([\w.:\\/ -]*[\\/]|src|data|res|resources|files|assets)$/i;
const HOME_FOLDER = /^\/(Users|home|Volumes)\/(?!.*\.\.)[^%{}$]+$/;
const ABOVE = /^(\.\.\/)*/;
const MOST_LEVELS_ABOVE = 4;
const MOST_ALIASES = 8;
/** The name of each folder that the program is put down into, so that there are some above it. */
const LEVEL = "run";
/** Holds a folder open, as a list of files cannot. */
const PLACEHOLDER = ".keep";

type File = SourceFile | BinaryFile;

/** A path as the student's code spells it. */
interface Mention {
  readonly path: string;
  readonly place: Place;
}

export interface WorkingFolder {
  readonly files: Files;
  /** Where the program starts, within the folder: "." unless it reads from the folder above its own. */
  readonly home: string;
  /** Folders of the student's own computer that the code names, such as /Users/jo/lab. Each leads to `home`. */
  readonly aliases: readonly string[];
}

export interface CheckFiles {
  readonly given: NamedContents;
  /** The paths of the files that the program must write. */
  readonly expected: readonly string[];
}

/** The last part of a path, as Windows would compare it. */
function nameOf(spelling: string): string {
  return spelling.replace(/.*[\\/]/, "").toLowerCase();
}

function bytesOf(file: File): Buffer {
  return Buffer.from("text" in file ? file.text : file.bytes);
}

function overlaps(a: string, b: string): boolean {
  return `${a}/`.startsWith(`${b}/`) || b.startsWith(`${a}/`);
}

function literalsIn({ path: file, text }: SourceFile): Mention[] {
  return text.split("\n").flatMap((line, index) =>
    [...line.matchAll(QUOTED)].map(([quoted]) => ({
      path: quoted.slice(1, -1).replaceAll("\\\\", "\\"),
      place: { file, line: index + 1 },
    })),
  );
}

function literalsAmong(files: readonly File[]): Mention[] {
  return files.flatMap((file) => ("text" in file && isCodeFile(file) ? literalsIn(file) : []));
}

function aliasesIn(files: readonly File[]): string[] {
  const named = literalsAmong(files)
    .map((literal) => literal.path)
    .filter((spelling) => HOME_FOLDER.test(spelling));
  const folders = named.map((spelling) =>
    path.posix.resolve(FILE_NAME.test(spelling) ? path.posix.dirname(spelling) : spelling),
  );
  const deepest = [...new Set(folders)].filter((folder) => !folders.some((other) => other.startsWith(`${folder}/`)));
  return deepest.slice(0, MOST_ALIASES);
}

/** A path that starts with a slash of either kind may be one that the code puts behind the working folder's. */
function fromWorkingFolder(spelling: string): string {
  if (HOME_FOLDER.test(spelling)) return path.posix.basename(spelling);
  if (spelling.startsWith("\\")) return `../${LEVEL}${spelling}`;
  return path.posix.normalize(spelling.replace(/^\//, ""));
}

/** Every path that the code may open for a file with one of `names`. */
function mentionsOf(names: ReadonlySet<string>, files: readonly File[]): Mention[] {
  if (names.size === 0) return [];
  const literals = literalsAmong(files);
  const folders = new Set(literals.map((literal) => literal.path).filter((text) => FOLDER_NAME.test(text)));
  const named = literals.filter((literal) => FILE_NAME.test(literal.path) && names.has(nameOf(literal.path)));
  return named.flatMap(({ path: spelling, place }) => {
    const homes = [path.posix.dirname(place.file), ...folders].filter((home) => !/^[\\/]$/.test(home));
    const within = (home: string): string => home + (/[\\/]$/.test(home) ? "" : "/") + spelling;
    const isBare = nameOf(spelling) === spelling.toLowerCase();
    const spellings = [spelling, ...(isBare ? homes.map(within) : [])];
    return spellings.map((each) => ({ path: fromWorkingFolder(each), place }));
  });
}

function levelsAbove(spelling: string): number {
  return (ABOVE.exec(spelling)?.[0].length ?? 0) / "../".length;
}

function isOutOfReach({ path: spelling }: Mention): boolean {
  return /^(~|\/)/.test(spelling) || levelsAbove(spelling) > MOST_LEVELS_ABOVE;
}

/** The check's files stand in for the student's own copies of them, wherever those lie. */
function withCheckFiles(own: readonly File[], { given, expected }: CheckFiles): File[] {
  const added = Object.entries(given).map(([name, contents]) => ({ path: name, bytes: Buffer.from(contents) }));
  const written = new Set(expected.map(nameOf));
  const kept = own.flatMap((file): File[] => {
    if (added.some((other) => overlaps(other.path, file.path))) return [];
    if (isCodeFile(file)) return [file];
    const standIn = added.find((other) => nameOf(other.path) === nameOf(file.path));
    if (standIn !== undefined) return [{ ...standIn, path: file.path }];
    return written.has(nameOf(file.path)) ? placeholderBeside(file.path) : [file];
  });
  return [...added, ...kept];
}

function placeholderBeside(file: string): File[] {
  const folder = path.posix.dirname(file);
  return folder === "." ? [] : [{ path: `${folder}/${PLACEHOLDER}`, text: "" }];
}

function dataNamesOf(files: readonly File[], { expected }: CheckFiles): Set<string> {
  return new Set([...files.filter((file) => !isCodeFile(file)).map((file) => file.path), ...expected].map(nameOf));
}

function arranged(present: readonly File[], check: CheckFiles): WorkingFolder {
  const mentions = mentionsOf(dataNamesOf(present, check), present).filter((mention) => !isOutOfReach(mention));
  const home = path.posix.join(...Array(Math.max(0, ...mentions.map((it) => levelsAbove(it.path)))).fill(LEVEL));
  const fromTop = (file: File): File => ({ ...file, path: path.posix.join(home, file.path) });
  const all = present.map(fromTop);
  for (const { path: spelling } of mentions) {
    const found = present.find((file) => nameOf(file.path) === nameOf(spelling));
    // A check that names a folder of its own may be asking the program to make it.
    const isMade = check.expected.includes(spelling);
    const copies = found ? [{ ...found, path: spelling }] : isMade ? [] : placeholderBeside(spelling);
    all.push(...copies.map(fromTop).filter((copy) => !all.some((file) => overlaps(file.path, copy.path))));
  }
  return {
    files: { sources: all.filter((file) => "text" in file), binaries: all.filter((file) => "bytes" in file) },
    home,
    aliases: aliasesIn(present),
  };
}

/**
 * The folders to try, in order. A data file of the student's own may be one that the program needs, or one that its last
 * run left behind, so the second has none. `supplied` are the spec's own, which stay.
 */
export function workingFolders(
  { sources = [], binaries = [] }: Partial<Files>,
  check: CheckFiles,
  supplied: Files,
): [WorkingFolder, ...WorkingFolder[]] {
  const isWritten = (file: File): boolean => check.expected.includes(file.path);
  const specs = [...supplied.sources, ...supplied.binaries];
  const toAmend = Object.fromEntries(specs.filter(isWritten).map((file) => [file.path, bytesOf(file)]));
  const withAmended = { ...check, given: { ...toAmend, ...check.given } };
  const present = withCheckFiles([...sources, ...binaries], withAmended);

  const specNames = new Set([...specs.map((file) => file.path), ...Object.keys(check.given)].map(nameOf));
  const used = new Set(mentionsOf(dataNamesOf(present, check), present).map((mention) => nameOf(mention.path)));
  const mayBeLeftOver = (file: File): boolean =>
    !isCodeFile(file) && used.has(nameOf(file.path)) && !specNames.has(nameOf(file.path));
  const clean = present.flatMap((file) => (mayBeLeftOver(file) ? placeholderBeside(file.path) : [file]));
  return [arranged(present, check), ...(present.some(mayBeLeftOver) ? [arranged(clean, check)] : [])];
}

/** Where the code names a file by a path that cannot be made here. Only a sandbox can have `aliases`. */
export function pathOutOfReach(
  { sources, binaries }: Files,
  check: CheckFiles,
  isSandboxed: boolean,
): Mention | undefined {
  const present = withCheckFiles([...sources, ...binaries], check);
  const atHome = isSandboxed ? undefined : literalsAmong(present).find((literal) => HOME_FOLDER.test(literal.path));
  return atHome ?? mentionsOf(dataNamesOf(present, check), present).find(isOutOfReach);
}

/** The files that a run has made, and that were not there at its start. */
export function newFiles(root: string, { files }: WorkingFolder): string[] {
  const before = new Set([...files.sources, ...files.binaries].map((file) => file.path));
  return plainFilesIn(root)
    .filter((file) => !before.has(file) && !file.includes("__pycache__"))
    .sort();
}

/** What a run that started as `start` has left in `root` under `name`, however the program spelt that. */
export function writtenFile(root: string, start: WorkingFolder, name: string, mostBytes: number): Buffer | undefined {
  const before = new Map([...start.files.sources, ...start.files.binaries].map((file) => [file.path, file]));
  const own = path.posix.join(start.home, name);
  const isSpelling = (other: string): boolean =>
    `/${other.replaceAll("\\", "/")}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  const read = (file: string): Buffer | undefined => readLeftFile(root, file, mostBytes);
  const isChanged = (file: string): boolean => {
    const [old, now] = [before.get(file), read(file)];
    return now !== undefined && (old === undefined || !now.equals(bytesOf(old)));
  };
  return read(isChanged(own) ? own : (plainFilesIn(root).sort().filter(isSpelling).find(isChanged) ?? own));
}

export function textOf(contents: Contents): string | undefined {
  return typeof contents === "string" ? contents : decodeText(Buffer.from(contents))?.text;
}
