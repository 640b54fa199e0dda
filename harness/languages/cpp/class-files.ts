import type { SourceFile } from "../../result/source.ts";
import { type FunctionOutline, outline } from "../syntax.ts";
import { cppNaming } from "./naming.ts";
import { definesClass, hasMain, reaches, usesCatch } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";

export interface ClassFiles {
  readonly header: SourceFile;
  /** Other files that define its operations, and that the header does not include. */
  readonly definitions: readonly SourceFile[];
}

/** Whether these are the parameters of the `operator<<` that shows the class itself, and not one of its nodes. */
export function showsClass(parameters: readonly string[], className: string): boolean {
  const shown = parameters[1] ?? "";
  return new RegExp(`\\b${className}\\b`).test(shown) && !/>\s*::/.test(shown);
}

function belongsTo({ owner, name, parameters }: FunctionOutline, className: string): boolean {
  if (owner === className) return true;
  if (name === cppNaming.textName) return showsClass(parameters, className);
  return /^operator\W/.test(name) && new RegExp(`\\b${className}\\b`).test(parameters[0] ?? "");
}

export async function findClass(sources: readonly SourceFile[], className: string): Promise<ClassFiles | undefined> {
  const candidates = sources.filter((file) => definesClass(file, className));
  const named = candidates.find(({ path }) => new RegExp(`(^|/)${className}\\.\\w+$`, "i").test(path));
  const header = named ?? candidates[0];
  if (header === undefined) return undefined;

  const others = sources.filter(
    (file) => !reaches(header, file, sources) && !candidates.includes(file) && !hasMain(file) && !usesCatch(file),
  );
  const owning = (await outline(cppSyntax, others)).filter((found) => belongsTo(found, className));
  return { header, definitions: others.filter(({ path }) => owning.some(({ file }) => file === path)) };
}
