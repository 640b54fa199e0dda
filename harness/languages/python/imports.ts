/** Follows imports from file to file, to learn what a program is made of and what it lacks. */
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import type { FailedBuild } from "../language.ts";
import { type Import, type Module, stemOf } from "./modules.ts";

/** Students name a module in several words, and packages seldom do. These are the common ones that look like theirs. */
const PACKAGES_NAMED_LIKE_MODULES =
  /^(typing_extensions|prompt_toolkit|more_itertools|simple_\w+|ascii_magic|alive_progress|\w*_?colou?rs?|\w*[Ll]evenshtein|[Pp]y[A-Z_]\w*|\w+Py|IPython|pkg_resources|dataclasses_json|_\w+)$/;

export interface Reach {
  /** The files that were started from, and all that they import. */
  readonly modules: readonly Module[];
  /** The folders that those imports count from. An editor puts them on Python's path without being asked. */
  readonly folders: readonly string[];
  readonly missing: readonly { readonly name: string; readonly importer: string }[];
}

function foldersAbove(file: string): string[] {
  const folder = path.posix.dirname(file);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

/** The files that an import runs if it counts from `folder`, or undefined if there is no such module there. */
function importedFrom(folder: string, { module, names }: Import, all: readonly Module[]): Module[] | undefined {
  const parts = module.split(".");
  const target = path.posix.join(folder, ...parts);
  const exists =
    target === "." || all.some((file) => file.path === `${target}.py` || file.path.startsWith(`${target}/`));
  if (!exists) return undefined;
  const packages = parts.map((_, index) => path.posix.join(folder, ...parts.slice(0, index + 1)));
  const stems = [...packages, ...names.map((name) => path.posix.join(target, name))];
  return all.filter((file) => stems.some((stem) => file.path === `${stem}.py` || file.path === `${stem}/__init__.py`));
}

function foldersToSearch(importer: Module, { level, standard }: Import, all: readonly Module[]): string[] {
  const above = foldersAbove(importer.path);
  if (level > 0) return above.slice(level - 1, level);
  return standard ? above.slice(0, 1) : [...new Set([...above, ...all.flatMap((file) => foldersAbove(file.path))])];
}

export function reachOf(starts: readonly Module[], all: readonly Module[]): Reach {
  const modules = new Set(starts);
  const folders = new Set(["."]);
  const missing: Reach["missing"][number][] = [];
  for (const importer of modules) {
    for (const wanted of importer.imports) {
      const folder = foldersToSearch(importer, wanted, all).find((from) => importedFrom(from, wanted, all));
      if (folder === undefined) {
        if (!wanted.standard && !wanted.optional) missing.push({ name: wanted.module, importer: importer.path });
        continue;
      }
      if (wanted.level === 0) folders.add(folder);
      for (const module of importedFrom(folder, wanted, all) ?? []) modules.add(module);
    }
  }
  return { modules: [...modules], folders: [...folders], missing };
}

/** Nothing can tell a package from a file that was not handed in, so any doubt goes to a person. */
function isForgottenFile(name: string, starter: readonly SourceFile[]): boolean {
  const [top = ""] = name.split(".");
  const isSeveralWords = /[a-z]_[a-z]|[a-z][A-Z]/.test(top) && !PACKAGES_NAMED_LIKE_MODULES.test(top);
  return isSeveralWords || starter.some((file) => stemOf(file) === top);
}

/** Why the code cannot be run, if it needs a package that is not in Python itself. */
export function foreignPackages({ missing }: Reach, starter: readonly SourceFile[]): FailedBuild | undefined {
  const names = [...new Set(missing.map(({ name }) => name))].filter((name) => !isForgottenFile(name, starter));
  if (names.length === 0) return undefined;
  const why = names.every((name) => /^(turtle|tkinter)\b/.test(name)) ? "has no desktop" : "installs no packages";
  return { kind: "unsupported", reason: `it imports ${listed(names)}, and the grader ${why}` };
}

/** Why the code cannot get past its imports, if it cannot. */
export function failureOf(reach: Reach, starter: readonly SourceFile[]): FailedBuild | undefined {
  const forgotten = reach.missing.find(({ name }) => isForgottenFile(name, starter));
  if (forgotten !== undefined) {
    return { kind: "absent", lookedFor: `${forgotten.name}.py, which ${forgotten.importer} imports` };
  }
  return reach.modules.find(({ failure }) => failure !== undefined)?.failure ?? foreignPackages(reach, starter);
}

/** How a file is imported: by its dotted name, from the folder above its outermost package. */
export function importName(module: Module, all: readonly Module[]): { module: string; folder: string } {
  let folder = path.posix.dirname(module.path);
  const isPackage = (): boolean => all.some((file) => file.path === `${folder}/__init__.py`);
  if (module.imports.some(({ level }) => level > 0)) {
    do folder = path.posix.dirname(folder);
    while (folder !== "." && isPackage());
  }
  return { module: path.posix.relative(folder, module.path).replace(/\.py$/i, "").replaceAll("/", "."), folder };
}
