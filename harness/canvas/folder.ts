/** Decides which files lie in the working folder of a program that has a window. */
import path from "node:path";
import { hasExtension, nearestFirst } from "../languages/files.ts";
import type { BinaryFile, Files, SourceFile } from "../result/source.ts";

/** Files by their paths from the working folder. */
export type Folder = ReadonlyMap<string, Uint8Array>;
/** A file to put in the working folder of a program that has a window. */
export type DataFile = SourceFile | BinaryFile;

/** Of a student's own files, only these can be data. Class files, jars and documents would only slow each start. */
const DATA_EXTENSIONS = [".txt", ".csv", ".dat", ".json", ".png", ".gif", ".jpg", ".jpeg", ".bmp"];
const MOST_OWN_FILES = 400;
const LARGEST_OWN_FILE = 256 * 1024;
const PATH_LITERAL = /["'`]((?:[\w .-]+\/)+)([\w.-]*)(?=["'`]|\$\{|%)/g;

export interface OwnWork {
  readonly files: Files;
  readonly code: readonly SourceFile[];
  /** The folder that the program's file is in. */
  readonly home: string;
}

function bytesOf(file: DataFile): Uint8Array {
  return "bytes" in file ? file.bytes : Buffer.from(file.text);
}

function ownData({ files, home }: OwnWork): DataFile[] {
  const prefix = home === "." ? "" : `${home}/`;
  const data = [...files.sources, ...files.binaries].filter(
    (file) => file.path.startsWith(prefix) && hasExtension(file, DATA_EXTENSIONS),
  );
  return nearestFirst(data.filter((file) => bytesOf(file).length <= LARGEST_OWN_FILE))
    .slice(0, MOST_OWN_FILES)
    .map((file) => ({ ...file, path: file.path.slice(prefix.length) }));
}

/** A student whose IDE starts the program one folder up writes "game/level1.txt" for "level1.txt". */
function foldersNamedIn(code: readonly SourceFile[], names: readonly string[]): string[] {
  const literals = code.flatMap(({ text }) => [...text.matchAll(PATH_LITERAL)]);
  const folders = literals
    .filter(([, , start = ""]) => names.some((name) => name.startsWith(start)))
    .map(([, folder = ""]) => path.posix.normalize(folder));
  return [...new Set(folders)].filter((folder) => !folder.startsWith("."));
}

/** The student's own data, with the spec's laid over it, and a check's `extra` files over both. */
export function workingFiles(own: OwnWork, given: Files, extra: readonly DataFile[]): Folder {
  const ours = [...given.sources, ...given.binaries, ...extra];
  const atTop = ours.filter((file) => !file.path.includes("/"));
  const names = atTop.map((file) => file.path);
  const copies = foldersNamedIn(own.code, names).flatMap((folder) =>
    atTop.map((file) => ({ ...file, path: folder + file.path })),
  );
  // A student's copy of a folder of ours is left out whole, since it may have more files in it.
  const ourFolders = new Set(ours.map((file) => path.posix.dirname(file.path)).filter((folder) => folder !== "."));
  const kept = ownData(own).filter((file) => !ourFolders.has(path.posix.dirname(file.path)));
  return new Map([...kept, ...copies, ...ours].map((file) => [file.path, bytesOf(file)]));
}
