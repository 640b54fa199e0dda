/** Finds a package that a suite imports, where a student has handed in its modules without their folder, or in another. */
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { baseName, hasExtension, nearestFirst } from "../files.ts";
import { EXTENSIONS, type Import, stemOf } from "./modules.ts";

/** The modules of a package that an import asks for, each by the parts of its dotted name. */
function modulesMeant({ module, names }: Import, isModule: (name: string) => boolean): string[][] {
  const parts = module.split(".");
  if (isModule(parts.at(-1) ?? "")) return parts.length > 1 ? [parts] : [];
  return names.filter(isModule).map((name) => [...parts, name]);
}

/** The files that make `packageFolder` a package whose modules are those in `home`. They stay where they are. */
function packageAt(
  packageFolder: string,
  home: string,
  code: readonly SourceFile[],
  wanted: readonly string[],
): SourceFile[] {
  const members = code.filter((file) => path.posix.dirname(file.path) === home);
  const own = members.find((file) => baseName(file) === "__init__.py")?.text ?? "";
  const way = JSON.stringify(`/${path.posix.relative(packageFolder, home)}`);
  const opening = `__path__.append(__import__("os").path.abspath(__path__[0] + ${way}))`;
  // A module that its neighbours know by another name must not be loaded twice, or it would have two of each class.
  const aliases = members.map(stemOf).flatMap((stem): SourceFile[] => {
    const name = wanted.find((it) => it.toLowerCase() === stem.toLowerCase());
    if (name === undefined) return [];
    const importing = new RegExp(String.raw`^\s*(?:from|import) ([\w.]*\b${stem})\b`, "m");
    const known = members.map(({ text }) => importing.exec(text)?.[1]).find(Boolean) ?? `.${stem}`;
    if ([`.${name}`, `${packageFolder.replaceAll("/", ".")}.${name}`].includes(known)) return [];
    const text = `import importlib, sys\nsys.modules[__name__] = importlib.import_module("${known}", __package__)\n`;
    return [{ path: `${packageFolder}/${name}.py`, text }];
  });
  return [{ path: `${packageFolder}/__init__.py`, text: `${opening}\n${own}` }, ...aliases];
}

/** `imports` are the suite's own, less those of libraries. */
export function lostPackages(
  own: readonly SourceFile[],
  suite: readonly SourceFile[],
  imports: readonly Import[],
): SourceFile[] {
  const code = nearestFirst(own.filter((file) => hasExtension(file, EXTENSIONS)));
  const isThere = (name: string): boolean =>
    [...code, ...suite].some(
      (file) => `/${file.path}`.includes(`/${name}/`) || `/${file.path}`.endsWith(`/${name}.py`),
    );
  const homes = new Map<string, string>();
  const fileOf = (name = ""): SourceFile | undefined =>
    code.find((file) => stemOf(file).toLowerCase() === name.toLowerCase());
  const meant = imports.flatMap((it) => (it.level > 0 ? [] : modulesMeant(it, (name) => fileOf(name) !== undefined)));
  for (const parts of meant) {
    const packageFolder = parts.slice(0, -1).join("/");
    if (!isThere(packageFolder)) homes.set(packageFolder, path.posix.dirname(fileOf(parts.at(-1))?.path ?? ""));
  }
  return [...homes].flatMap(([packageFolder, home]) => packageAt(packageFolder, home, code, meant.flat()));
}
