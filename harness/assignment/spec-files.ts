/** Every file that a spec may read as it grades: for the cache's keys, for the record, and for a distant worker. */
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../result/errors.ts";
import type { BinaryFile } from "../result/source.ts";
import type { Assignment } from "./assignment.ts";

/** Each folder in it is an answer with a mistake, which the checks must notice. */
export const WRONG_FOLDER = "wrong";

const MOST_FILES = 20_000;
const MOST_MEGABYTES = 200;
/** Course settings, the brief and installed packages lie beside a spec, and are no part of it. */
const BYSTANDERS = /^(\..*|node_modules|__pycache__|course\.json|strict\.json|brief\.md)$/;

export interface SpecFiles {
  /** Their paths start from the nearest folder that holds them all, since a reference may lie outside the spec's. */
  readonly files: readonly BinaryFile[];
  /** The spec's own folder, from the same start. */
  readonly home: string;
  /** The paths of those that are only there as the source of the bundle. */
  readonly bundled: ReadonlySet<string>;
}

function namedFolders({ bundle, languages, given, items }: Assignment): string[] {
  const wrong = items.some(({ checks }) => checks.some(({ listTargets }) => listTargets)) ? WRONG_FOLDER : undefined;
  const own = Object.values(languages).flatMap((it) => [it.reference, it.starter, it.faults, it.library]);
  return [...own, given, wrong].flatMap((folder) => (folder === undefined ? [] : path.resolve(bundle.folder, folder)));
}

/** Whether `file` is `folder`, or lies below it. Both paths must be resolved. */
export function isWithin(file: string, folder: string): boolean {
  return file === folder || file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

function* filesUnder(entry: string, excluded: ReadonlySet<string>, above: readonly string[] = []): Generator<string> {
  const found = fs.statSync(entry, { throwIfNoEntry: false });
  if (found?.isFile()) yield entry;
  if (!found?.isDirectory() || above.includes(fs.realpathSync(entry))) return;
  const names = fs.readdirSync(entry).sort();
  const isOutputFolder = names.includes("grading.json") && names.includes("results");
  for (const name of isOutputFolder ? [] : names) {
    const child = path.join(entry, name);
    if (BYSTANDERS.test(name) || excluded.has(child)) continue;
    yield* filesUnder(child, excluded, [...above, fs.realpathSync(entry)]);
  }
}

/** The paths of the files in a folder of the spec's, from that folder. */
export function namesBelow(folder: string): string[] {
  return [...filesUnder(folder, new Set())].map((file) => path.relative(folder, file).split(path.sep).join("/"));
}

function listFiles(roots: readonly string[], excluded: ReadonlySet<string>): string[] {
  const files = new Set<string>();
  let bytes = 0;
  for (const root of roots) {
    for (const file of filesUnder(root, excluded)) {
      if (!files.has(file)) bytes += fs.statSync(file).size;
      files.add(file);
      if (files.size <= MOST_FILES && bytes <= MOST_MEGABYTES * 1024 * 1024) continue;
      throw new InputError(
        `${root} holds more than ${MOST_FILES} files or ${MOST_MEGABYTES} MB, the limit for a spec. ` +
          "Give the spec a folder of its own.",
      );
    }
  }
  return [...files].sort();
}

/** The bundler heads each file's code with its path, from the working folder or the spec's. */
export function bundledFiles({ bundle }: Assignment): string[] {
  const headings = [...bundle.code.matchAll(/^\/\/ (.+\.[cm]?[jt]s)$/gm)].map(([, file = ""]) => file);
  return headings.flatMap((file) => [path.resolve(file), path.resolve(bundle.folder, file)]);
}

/** `excluding` are paths that may lie in the spec's folder and are not the spec's, such as the class. */
export function specFilesOf(assignment: Assignment, excluding: readonly string[] = []): SpecFiles {
  const { folder, format } = assignment.bundle;
  const named = namedFolders(assignment);
  // A spec.json's bundle already holds each file that its checks name.
  const roots = format === "json" ? named : [folder, ...named];
  const files = listFiles(roots, new Set(excluding.map((entry) => path.resolve(entry))));

  let start = folder;
  while (!named.every((root) => isWithin(root, start)) && start !== path.dirname(start)) start = path.dirname(start);
  const fromStart = (file: string): string => path.relative(start, file).split(path.sep).join("/");
  const bundled = bundledFiles(assignment).filter((file) => !named.some((root) => isWithin(file, root)));
  return {
    files: files.map((file) => ({ path: fromStart(file), bytes: fs.readFileSync(file) })),
    home: fromStart(folder),
    bundled: new Set(bundled.map(fromStart)),
  };
}
