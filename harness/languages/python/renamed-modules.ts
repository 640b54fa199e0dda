/** Finds a module that a suite imports, where its file has another name. */
import type { Files, SourceFile } from "../../result/source.ts";
import { hasExtension } from "../files.ts";
import { definerOf } from "../suite.ts";
import { EXTENSIONS, isNamedAsTest, stemOf } from "./modules.ts";

/** The names that the tests take from each module. */
function namesTaken(tests: string): Map<string, string[]> {
  const taken = new Map<string, string[]>();
  const add = (module: string, names: readonly string[]): unknown =>
    taken.set(module, [...(taken.get(module) ?? []), ...names]);
  for (const [, module = "", names = ""] of tests.matchAll(/^\s*from (\w+) import (\([^)]*\)|.*)/gm)) {
    add(module, (names.trim() === "*" ? tests.match(/(?<![.\w]|def )\w+(?=\()/g) : names.match(/\w+/g)) ?? []);
  }
  for (const [, module = "", alias = module] of tests.matchAll(/^\s*import (\w+)(?: as (\w+))?\s*$/gm)) {
    add(module, tests.match(new RegExp(String.raw`(?<=\b${alias}\.)\w+`, "g")) ?? []);
  }
  return taken;
}

/** `own`, with a copy of each such file under the name that is imported. */
export function underImportedNames(own: Files, suite: Files, isLibrary: (module: string) => boolean): Files {
  const code = own.sources.filter((file) => hasExtension(file, EXTENSIONS) && !isNamedAsTest(file));
  const isThere = (module: string): boolean =>
    [...own.sources, ...suite.sources].some(
      (file) => stemOf(file).toLowerCase() === module.toLowerCase() || `/${file.path}`.includes(`/${module}/`),
    );
  const tests = suite.sources.filter((file) => hasExtension(file, EXTENSIONS)).map(({ text }) => text);
  const copies = [...namesTaken(tests.join("\n"))].flatMap(([module, names]): SourceFile[] => {
    if (isThere(module) || isLibrary(module)) return [];
    const renamed = definerOf(names, code, (name) => `^(def|class) ${name}\\b`);
    return renamed === undefined ? [] : [{ path: `${module}.py`, text: renamed.text }];
  });
  return { ...own, sources: [...own.sources, ...copies] };
}
