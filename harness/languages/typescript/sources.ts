import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { type ClassDeclaration, classNameIn, type Naming } from "../api.ts";
import { codeOnly } from "../braces.ts";
import { baseName, hasExtension, nearestFirst } from "../files.ts";
import type { Work } from "../language.ts";

export const EXTENSIONS = [".ts", ".mts", ".cts"];
export const typescriptNaming: Naming = {
  id: "typescript",
  textName: "toString",
  methodName: (operation) => operation,
};

export function isTestFile(file: SourceFile): boolean {
  return /\.(test|spec)\.[cm]?ts$/i.test(file.path) || /\bfrom\s*["']vitest["']/.test(file.text);
}

/** The TypeScript files, nearest first, without declarations and tools' settings. */
export function typescriptSources(sources: readonly SourceFile[]): SourceFile[] {
  const code = sources.filter((file) => hasExtension(file, EXTENSIONS) && !/\.(d|config)\.[cm]?ts$/.test(file.path));
  return nearestFirst(code);
}

export function findClass(sources: readonly SourceFile[], name: string): SourceFile | undefined {
  const declaration = new RegExp(`\\bclass\\s+${name}\\b`);
  return sources.find((file) => !isTestFile(file) && declaration.test(codeOnly(file.text)));
}

/** A declared class as some code has it. */
export interface FoundClass {
  readonly id: string;
  readonly name: string;
  readonly path: string;
}

/** The class with the declared name, or else one that says it implements the declared interface. */
export function findDeclared(
  sources: readonly SourceFile[],
  id: string,
  declaration: ClassDeclaration,
): FoundClass | undefined {
  const name = classNameIn(typescriptNaming, id, declaration);
  const named = findClass(sources, name);
  if (named !== undefined) return { id, name, path: named.path };
  if (declaration.implements === undefined) return undefined;
  const implementing = new RegExp(
    `(?<!abstract\\s+)\\bclass\\s+(\\w+)[^{]*\\bimplements\\b[^{]*\\b${declaration.implements}\\b`,
  );
  for (const file of sources.filter((source) => !isTestFile(source))) {
    const [, found] = codeOnly(file.text).match(implementing) ?? [];
    if (found !== undefined) return { id, name: found, path: file.path };
  }
  return undefined;
}

/** The student's TypeScript files, with each given file that they lack put where their imports look for it. */
export function sourcesOf({ files, given = [] }: Work): SourceFile[] {
  const sources = typescriptSources(files.sources);
  const isNamed = (file: { path: string }, stem: string): boolean => stemOf(file).toLowerCase() === stem.toLowerCase();
  const imported = sources.flatMap((file) =>
    [...file.text.matchAll(RELATIVE_IMPORT)].map(([, , to = ""]) => ({
      path: path.posix.join(path.posix.dirname(file.path), to),
    })),
  );
  const importOf = (file: SourceFile) => imported.find((to) => isNamed(to, stemOf(file)) && !to.path.startsWith(".."));
  const lacking = given
    .filter((file) => !sources.some((source) => isNamed(source, stemOf(file))))
    .filter((file) => importOf(file) !== undefined || findClass(sources, stemOf(file)) === undefined);
  // Given files import each other, so one that the student does not import goes beside the others.
  const neighbour = given.map(importOf).find((to) => to !== undefined) ?? sources[0];
  const supplied = lacking.map((file) => {
    const folder = path.posix.dirname((importOf(file) ?? neighbour ?? file).path);
    return { path: path.posix.join(folder, baseName(file)), text: file.text };
  });
  return [...sources, ...supplied];
}

/** Points a file's imports at new paths, which `placeOf` gives by the imported file's name without its extension. */
export function relinked(file: SourceFile, placeOf: (stem: string) => string | undefined): SourceFile {
  const text = file.text.replaceAll(RELATIVE_IMPORT, (whole, opening: string, target: string) => {
    const place = placeOf(stemOf({ path: target }));
    return place === undefined ? whole : `${opening}./${path.posix.relative(path.posix.dirname(file.path), place)}`;
  });
  return { path: file.path, text };
}

export function stemOf(file: { readonly path: string }): string {
  return baseName(file).replace(/\.[cm]?[jt]s$/, "");
}

/** A `preferred` file that no other imports, or else main.ts, or index.ts, or the only file that no other imports. */
export function findEntry(sources: readonly SourceFile[], preferred: readonly string[] = []): SourceFile | undefined {
  const code = sources.filter((file) => !isTestFile(file));
  const named = (stem: string): SourceFile | undefined => code.find((file) => stemOf(file).toLowerCase() === stem);
  const imported = code.flatMap(({ text }) =>
    [...text.matchAll(RELATIVE_IMPORT)].map(([, , to = ""]) => stemOf({ path: to })),
  );
  const roots = code.filter((file) => !imported.includes(stemOf(file)));
  const [asked] = preferred.flatMap((name) =>
    roots.filter((file) => baseName(file).toLowerCase() === name.toLowerCase()),
  );
  return asked ?? named("main") ?? named("index") ?? (roots.length === 1 ? roots[0] : undefined);
}

const RELATIVE_IMPORT = /((?:\bfrom|\bimport|\brequire)\s*\(?\s*["'])(\.[^"'\n]*)/g;

/** Windows and macOS find List.ts for "./list", so an import is given the letter case that the file has. */
function withTrueImportCase(file: SourceFile, sources: readonly SourceFile[]): string {
  const withoutExtension = (name: string): string => name.replace(/\.[cm]?[jt]s$/, "");
  const modules = sources.map((source) => withoutExtension(source.path));
  const folder = path.posix.dirname(file.path);
  return file.text.replaceAll(RELATIVE_IMPORT, (whole, opening: string, target: string) => {
    const wanted = withoutExtension(path.posix.join(folder, target));
    const found = modules.find((module) => module.toLowerCase() === wanted.toLowerCase());
    return found === undefined || modules.includes(wanted)
      ? whole
      : `${opening}./${path.posix.relative(folder, found)}`;
  });
}

/** A bundle is one file, so each module is told where it came from, and whether it is the one that was started. */
export function forBundling(file: SourceFile, sources: readonly SourceFile[], isEntry: boolean): SourceFile {
  const location = (part: string): string => `globalThis.fairmark.locate(${JSON.stringify(file.path)}).${part}`;
  const declaresOwn = (name: string): boolean => new RegExp(`\\b(?:const|let|var)\\s+${name}\\b`).test(file.text);
  const text = withTrueImportCase(file, sources)
    .replaceAll(/\bimport\.meta\.(url|dirname|filename)\b/g, (_, part: string) => location(part))
    .replaceAll(/\b__(dirname|filename)\b/g, (name, part: string) => (declaresOwn(name) ? name : location(part)))
    .replaceAll(/\bimport\.meta\.main\b|\brequire\.main\s*===?\s*module\b/g, String(isEntry));
  return { path: file.path, text };
}
