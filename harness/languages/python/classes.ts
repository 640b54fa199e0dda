import type { SourceFile } from "../../result/source.ts";
import { type Api, classNameIn } from "../api.ts";
import { type Functions, plainName } from "../types.ts";
import { isNamedAsTest, type Module, pythonNaming } from "./modules.ts";

export interface FoundClass {
  /** The name that the spec declares it under. */
  readonly id: string;
  readonly name: string;
  readonly module: Module;
}

export function definesClass({ text }: SourceFile, name: string): boolean {
  return new RegExp(`^class\\s+${name}\\b`, "m").test(text);
}

/** Of several files that define a name, the one that others import is the real one, and the rest are old copies. */
function homeAmong(homes: readonly Module[], modules: readonly Module[]): Module | undefined {
  const imported = modules.flatMap(({ imports }) => imports.map(({ module }) => `/${module.replaceAll(".", "/")}.py`));
  const code = homes.filter((module) => !isNamedAsTest(module));
  return code.find(({ path }) => imported.some((ending) => `/${path}`.endsWith(ending))) ?? code[0] ?? homes[0];
}

/** The module that gives each function's name a meaning, by `def` or by assignment. */
export function functionHomes(functions: Functions, modules: readonly Module[]): [id: string, home: Module][] {
  return Object.keys(functions).flatMap((id) => {
    const name = [...plainName(id)].join("_?");
    const patterns = [`^def\\s+${name}\\b`, `^\\s*def\\s+${name}\\b|^${name}\\s*=`];
    const [home] = patterns.flatMap(
      (pattern) =>
        homeAmong(
          modules.filter(({ text }) => new RegExp(pattern, "im").test(text)),
          modules,
        ) ?? [],
    );
    return home === undefined ? [] : [[id, home]];
  });
}

/** Where each declared class is, or the name of one that is needed and is nowhere. */
export function findClasses(api: Api, modules: readonly Module[]): FoundClass[] | string {
  const found: FoundClass[] = [];
  for (const [id, declaration] of Object.entries(api)) {
    const name = classNameIn(pythonNaming, id, declaration);
    const module = homeAmong(
      modules.filter((file) => definesClass(file, name)),
      modules,
    );
    if (module !== undefined) found.push({ id, name, module });
    else if (!declaration.optional) return name;
  }
  return found;
}
