/** Finds a student's definitions of the spec's functions, in whatever style their names are written. */
import type { SourceFile } from "../result/source.ts";
import { baseName, nearestFirst } from "./files.ts";
import { type FunctionOutline, outline, type Syntax } from "./syntax.ts";
import { type Functions, plainName } from "./types.ts";

function isNested(inner: FunctionOutline, all: readonly FunctionOutline[]): boolean {
  return all.some(
    ({ file, bodyStart, bodyEnd }) => file === inner.file && bodyStart < inner.start && inner.start < bodyEnd,
  );
}

/** Without the drafts that a later definition replaces. */
export function stillDefined({ redefines }: Syntax, all: readonly FunctionOutline[]): FunctionOutline[] {
  const outer = all.filter((found) => !isNested(found, all));
  const isReplaced = ({ file, name, owner, start }: FunctionOutline): boolean =>
    outer.some((later) => later.file === file && later.name === name && later.owner === owner && later.start > start);
  return all.filter((found) => !(redefines && outer.includes(found) && isReplaced(found)));
}

/** The likeliest first: outside a test's file, outside a class, and spelt as asked. */
export function definitionsOf(name: string, all: readonly FunctionOutline[]): FunctionOutline[] {
  const named = all.filter((found) => plainName(found.name) === plainName(name));
  const doubt = (found: FunctionOutline): number =>
    4 * Number(/test/i.test(baseName({ path: found.file }))) +
    2 * Number(found.owner !== undefined) +
    Number(found.name !== name);
  return named.filter((found) => !isNested(found, all)).toSorted((a, b) => doubt(a) - doubt(b));
}

/** For each function that the code has, its definitions in the likeliest file. There are several if it is overloaded. */
export async function findFunctions(
  syntax: Syntax,
  sources: readonly SourceFile[],
  functions: Functions = {},
): Promise<Map<string, [FunctionOutline, ...FunctionOutline[]]>> {
  const names = Object.keys(functions);
  const all = names.length === 0 ? [] : stillDefined(syntax, await outline(syntax, nearestFirst(sources)));
  return new Map(
    names.flatMap((name) => {
      const [best, ...others] = definitionsOf(name, all);
      return best === undefined ? [] : [[name, [best, ...others.filter(({ file }) => file === best.file)]]];
    }),
  );
}
