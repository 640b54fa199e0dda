/** Puts a submission's files where the spec's commands look for them, whatever an LMS or a student made of their names. */
import path from "node:path";
import type { BinaryFile, Files, SourceFile } from "../../result/source.ts";
import { c } from "../c/index.ts";
import { baseName, COPY_MARK, depthOf, isCodeFile } from "../files.ts";
import type { Work } from "../language.ts";

type File = SourceFile | BinaryFile;

/** A kit's folders: the student's own files, and those that the course supplies. */
const KIT_WORK = "work";
const KIT_GIVEN = "given";
/** A path that no redirection or -o writes. */
const PATH_WORD = /(?<!(?:>|-o)\s*)(?<![^\s"'=<])(?:\.\/)?((?:[\w.-]+\/)*[\w*][\w.*-]*)(?![^\s"';|&)])/g;
const OUTPUT = /\s-o\s*(?:\.\/)?([\w-]+)(?=\s|$)/g;
const NEEDS_FILE: Readonly<Record<string, string>> = { make: "Makefile", cargo: "Cargo.toml", cmake: "CMakeLists.txt" };

/** The files that the commands name, such as main.py, src/*.c, or the ./greet that is started. */
function wantedBy(lines: readonly string[]): string[] {
  const words = lines.flatMap((line) => [...line.matchAll(PATH_WORD)]);
  const named = words.flatMap(([written, word = ""]) => {
    if (Object.hasOwn(NEEDS_FILE, word)) return NEEDS_FILE[word] ?? [];
    return /\.[a-z]\w*$/i.test(word) || written.startsWith("./") ? word : [];
  });
  return [...new Set(named)];
}

/** Whether `name` is `wanted`, but for its letter case, an added extension, or the mark of a copy. */
function isNameFor(name: string, wanted: string): boolean {
  const { name: stem, ext } = path.posix.parse(wanted.toLowerCase());
  const sent = name
    .toLowerCase()
    .replace(ext === "" ? /\.txt$/ : `${ext}.txt`, ext)
    .replace(`${ext}${ext}`, ext);
  if (!sent.endsWith(ext) || stem === "*") return sent.endsWith(ext);
  const rest = sent.slice(stem.length, sent.length - ext.length);
  return sent.startsWith(stem) && rest.replace(COPY_MARK, "") === "";
}

function isOfKind(file: File, extension: string): boolean {
  const meant = "text" in file ? c.pathMeantFor?.(file) : undefined;
  return [file.path, meant].some((name) => name?.endsWith(extension));
}

function likeliest(files: readonly File[], wanted: string, isStarter: (file: File) => boolean): File | undefined {
  const rank = (file: File): number[] => [
    Number(isStarter(file) || /[ _.-](old|backup|bak)\b/i.test(file.path)),
    depthOf(file),
    Number(baseName(file) !== path.posix.basename(wanted)),
  ];
  // Of several numbered downloads, the highest is the latest.
  const compare = (a: File, b: File): number =>
    rank(a).reduce((order, step, at) => order || step - (rank(b)[at] ?? 0), 0) ||
    b.path.localeCompare(a.path, "en", { numeric: true });
  return files.toSorted(compare)[0];
}

class Folder {
  /** The path that each copy was handed in under. */
  readonly origins = new Map<string, string>();
  readonly notes: string[] = [];
  private readonly byPath: Map<string, File>;

  constructor(files: readonly File[]) {
    this.byPath = new Map(files.map((file) => [file.path, file]));
  }

  get files(): File[] {
    return [...this.byPath.values()];
  }

  /** Copies are made, and nothing is moved, since the code may name either place. */
  copy(file: File, to: string, replaces = false): void {
    const isInTheWay = (other: string): boolean =>
      other.startsWith(`${to}/`) || to.startsWith(`${other}/`) || (other === to && !replaces);
    if ([...this.byPath.keys()].some(isInTheWay)) return;
    this.byPath.set(to, { ...file, path: to });
    this.origins.set(to, this.origins.get(file.path) ?? file.path);
  }

  /** Xcode makes a folder with the name that the program is to have. What it holds moves up. */
  clear(name: string): void {
    const within = this.files.filter((file) => file.path.startsWith(`${name}/`));
    for (const file of within) this.byPath.delete(file.path);
    for (const file of within) this.copy(file, file.path.slice(name.length + 1).replace(`${name}/`, ""));
  }

  copyFolder(from: string, to: string): void {
    if (from === to) return;
    const within = this.files.filter((file) => from === "." || file.path.startsWith(`${from}/`));
    for (const file of within) this.copy(file, path.posix.join(to, path.posix.relative(from, file.path)));
  }
}

export interface Arranged {
  readonly files: Files;
  /** The path that a file was handed in under, where that is another. */
  readonly origins: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

export function arranged({ files, starter, commands }: Work): Arranged {
  const folder = new Folder([...files.sources, ...files.binaries]);
  const lines = Object.values(commands ?? {});
  const wanted = wantedBy(lines);
  const isStarter = (file: File): boolean => "text" in file && starter.sources.some(({ text }) => text === file.text);
  const liesIn = (name: string): File[] => folder.files.filter((file) => file.path.startsWith(`${name}/`));
  const isKit = liesIn(KIT_WORK).some(isCodeFile) && !wanted.some((name) => name.startsWith(`${KIT_WORK}/`));
  for (const name of isKit ? [KIT_WORK, KIT_GIVEN] : []) folder.copyFolder(name, ".");

  for (const [, name = ""] of lines.join("\n").matchAll(OUTPUT)) folder.clear(name);

  for (const name of wanted) {
    const { base, ext } = path.posix.parse(name);
    const isOwnName = (file: File): boolean =>
      wanted.some((other) => other !== name && path.posix.basename(other) === baseName(file));
    const others = folder.files.filter((file) => !isOwnName(file));
    const alike = others.filter((file) => isNameFor(baseName(file), base));
    // A lone file of the right kind is the program, whatever it is called. Java's must have its class's name.
    const ofKind = others.filter((file) => isCodeFile(file) && isOfKind(file, ext) && !isStarter(file));
    const isLone = ext !== "" && ext !== ".java" && new Set(ofKind.map(baseName)).size === 1;
    const found = likeliest(alike.length === 0 && isLone ? ofKind : alike, name, isStarter);
    const isInPlace = alike.some((file) => file.path === name && !isStarter(file));
    if (found === undefined || found.path === name || isInPlace) continue;

    const [from, to] = [path.posix.dirname(found.path), path.posix.dirname(name)];
    folder.copyFolder(from, to);
    const isPattern = base.includes("*");
    if (!isPattern) folder.copy(found, name, true);
    const place = isPattern ? path.posix.join(to, baseName(found)) : name;
    if (place !== found.path) folder.notes.push(`${found.path} was read as ${place}.`);
  }
  const all = folder.files;
  return {
    files: { sources: all.filter((file) => "text" in file), binaries: all.filter((file) => "bytes" in file) },
    origins: folder.origins,
    notes: folder.notes,
  };
}
