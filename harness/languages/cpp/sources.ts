import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";
import { baseName, hasExtension, nearestFirst } from "../files.ts";
import { inStandardForm } from "./other-compilers.ts";

export const UNIT_EXTENSIONS = [".cpp", ".cc", ".cxx"];
export const HEADER_EXTENSIONS = [".h", ".hpp", ".hh", ".tpp"];

const MAIN = /\bmain\s*\([^()]*\)\s*(?:try\s*)?\{/;
const QUOTED_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const CATCH_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<][^">\n]*catch(?:[^">\n/]*\.hpp|_amalgamated\.cpp)[">]/gm;

export function includedNames(file: SourceFile): string[] {
  return [...file.text.matchAll(QUOTED_INCLUDE)].map(([, name = ""]) => path.posix.basename(name));
}

export function usesCatch(file: SourceFile): boolean {
  return file.text.search(CATCH_INCLUDE) !== -1 || /^\s*(TEST_CASE|SCENARIO)\w*\s*\(/m.test(codeOnly(file.text));
}

/** Our catch.hpp is read before the file is, so the student's own way to it need not exist. */
export function withoutCatchInclude(file: SourceFile): SourceFile {
  return { path: file.path, text: file.text.replaceAll(CATCH_INCLUDE, "") };
}

export function hasMain(file: SourceFile): boolean {
  return MAIN.test(codeOnly(file.text));
}

/** A module may have a main to try itself out. With that renamed, it can be linked into the program. */
export function withMainRenamed(file: SourceFile): SourceFile {
  const start = codeOnly(file.text).search(MAIN);
  return { path: file.path, text: `${file.text.slice(0, start)}fairmark_${file.text.slice(start)}` };
}

/** The files with a main of their own that could hold what `entry` needs. */
export function modulesWithMain(units: readonly SourceFile[], entry: SourceFile): SourceFile[] {
  return units.filter((unit) => unit.path !== entry.path && hasMain(unit) && !isTestFile(unit));
}

export function isTestFile(file: SourceFile): boolean {
  return /test/i.test(baseName(file));
}

/** The file to start from: main.cpp if it has a main, or else any other that has, tests last. */
export function entryOf(units: readonly SourceFile[]): SourceFile | undefined {
  const mains = units.filter(hasMain);
  const named = mains.find((file) => /^main\./i.test(baseName(file)));
  return named ?? mains.find((file) => !isTestFile(file)) ?? mains[0];
}

export function definesClass(file: SourceFile, name: string): boolean {
  return new RegExp(`\\b(?:class|struct)\\s+${name}\\s*(?:final\\s*)?[:{]`).test(codeOnly(file.text));
}

export function isTemplate(file: SourceFile, name: string): boolean {
  return new RegExp(`\\btemplate\\s*<[^;{}#]*>\\s*(?:class|struct)\\s+${name}\\s*(?:final\\s*)?[:{]`).test(
    codeOnly(file.text),
  );
}

/** Windows and macOS find `list.h` for "List.h", so an include is given the letter case that the file has. */
function withTrueIncludeCase(file: SourceFile, names: readonly string[]): SourceFile {
  const text = file.text.replaceAll(QUOTED_INCLUDE, (line, included: string) => {
    const name = path.posix.basename(included);
    const found = names.includes(name) ? name : names.find((other) => other.toLowerCase() === name.toLowerCase());
    return found === undefined ? line : line.replace(`${name}"`, `${found}"`);
  });
  return { path: file.path, text };
}

/** The C++ files, nearest first, without the deeper copies of any name. */
export function cppSources(
  sources: readonly SourceFile[],
  extensions = [...UNIT_EXTENSIONS, ...HEADER_EXTENSIONS],
): SourceFile[] {
  const all = nearestFirst(sources.filter((file) => hasExtension(file, extensions)));
  const names = all.map(baseName);
  return all
    .filter((file, index) => names.indexOf(baseName(file)) === index)
    .map((file) => withTrueIncludeCase(inStandardForm(file), names));
}

/** The files to compile. A .cpp file that another includes is a header in all but name. */
export function translationUnits(sources: readonly SourceFile[], extensions = UNIT_EXTENSIONS): SourceFile[] {
  const included = new Set(sources.flatMap(includedNames));
  return sources.filter((file) => hasExtension(file, extensions) && !included.has(baseName(file)));
}

/** Lets any file include any header by name, as a makefile's -I or an IDE's settings would have. */
export function includeFlags(sources: readonly SourceFile[]): string[] {
  const folders = new Set(sources.map((file) => path.posix.dirname(file.path)));
  return [...folders].flatMap((folder) => ["-iquote", `./${folder}`]);
}

/** Whether `file` includes `header`, directly or through other headers. */
export function reaches(file: SourceFile, header: SourceFile, sources: readonly SourceFile[]): boolean {
  const reached = new Set([file]);
  for (const next of reached) {
    const names = includedNames(next);
    for (const other of sources) if (names.includes(baseName(other))) reached.add(other);
  }
  return reached.has(header);
}
