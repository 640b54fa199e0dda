import path from "node:path";
import { hasExtension } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { InputError } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { entriesOf } from "./folder.ts";
import { isLitter } from "./litter.ts";

export interface ClassList {
  readonly students: readonly { readonly student: string; readonly folder: string }[];
  /** What lies in the class's folder and belongs to nobody. */
  readonly strays: readonly string[];
}

/** Finds the students in a folder that has a sub-folder for each. `ignoring` is the output folder, should it be inside. */
export function listClass(root: string, ignoring?: string): ClassList {
  const folderOf = (name: string): string => path.resolve(root, name);
  const isSystems = (name: string): boolean => name.startsWith(".") || name === "__MACOSX";
  const entries = entriesOf(root).filter(
    ({ name }) => !isSystems(name) && folderOf(name) !== path.resolve(ignoring ?? root),
  );
  const students = entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ student: name, folder: folderOf(name) }));
  const strays = entries
    .filter((entry) => !entry.isDirectory() && !isLitter(entry.name, false))
    .map(({ name }) => name);
  if (students.length > 0) return { students, strays };

  const found =
    strays.length === 0 ? "nothing" : `only ${listed(strays)}. For one student's work, use \`fairmark check\``;
  throw new InputError(`Looked in ${root} for a folder per student, and found ${found}.`);
}

/** Earlier work to compare with: a folder of folders, or one solution with its code at the top. Names carry the folder's. */
export function listArchive(root: string, languages: readonly Language[]): ClassList["students"] {
  const name = path.basename(path.resolve(root));
  const extensions = languages.flatMap((language) => language.extensions);
  const isOneSolution = entriesOf(root).some(
    (entry) => entry.isFile() && hasExtension({ path: entry.name }, extensions),
  );
  if (isOneSolution) return [{ student: `${name}/`, folder: root }];
  return listClass(root).students.map(({ student, folder }) => ({ student: `${name}/${student}`, folder }));
}
