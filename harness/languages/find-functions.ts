/** Finds a student's definitions of the spec's functions, in whatever style their names are written. */
import type { SourceFile } from "../result/source.ts";
import { baseName, nearestFirst } from "./files.ts";
import { type FunctionOutline, outline, type Syntax } from "./syntax.ts";
import { type Functions, plainName } from "./types.ts";

/** The likeliest first: outside a test's file, outside a class, and spelt as asked. */
export function definitionsOf(name: string, all: readonly FunctionOutline[]): FunctionOutline[] {
  const named = all.filter((found) => plainName(found.name) === plainName(name));
  const isNested = (inner: FunctionOutline): boolean =>
    all.some(({ file, bodyStart, bodyEnd }) => file === inner.file && bodyStart < inner.start && inner.start < bodyEnd);
  const doubt = (found: FunctionOutline): number =>
    4 * Number(/test/i.test(baseName({ path: found.file }))) +
    2 * Number(found.owner !== undefined) +
    Number(found.name !== name);
  return named.filter((found) => !isNested(found)).toSorted((a, b) => doubt(a) - doubt(b));
}

/** For each function that the code has, its definitions in the likeliest file. There are several if it is overloaded. */
export async function findFunctions(
  syntax: Syntax,
  sources: readonly SourceFile[],
  functions: Functions = {},
): Promise<Map<string, [FunctionOutline, ...FunctionOutline[]]>> {
  const names = Object.keys(functions);
  const all = names.length === 0 ? [] : await outline(syntax, nearestFirst(sources));
  return new Map(
    names.flatMap((name) => {
      const [best, ...others] = definitionsOf(name, all);
      return best === undefined ? [] : [[name, [best, ...others.filter(({ file }) => file === best.file)]]];
    }),
  );
}
