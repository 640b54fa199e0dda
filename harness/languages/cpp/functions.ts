/** Joins the driver to a student's functions, in C or C++. */
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";
import { findFunctions } from "../find-functions.ts";
import { type FunctionOutline, outline } from "../syntax.ts";
import { type Functions, plainName, type Signature, type Type, typesIn } from "../types.ts";
import type { AdapterEntry } from "./adapter.ts";
import { headOf } from "./declarators.ts";
import { type CallConventions, FunctionCall, Unfit } from "./function-call.ts";
import { hasMain, reaches, usesCatch } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";

export interface Offered {
  readonly includes: readonly SourceFile[];
  /** What must come between the student's files and the entries. */
  readonly preamble: readonly string[];
  readonly entries: readonly AdapterEntry[];
}

/** `homes`, and the other files that define what those use. */
async function withHelpers(homes: readonly SourceFile[], sources: readonly SourceFile[]): Promise<SourceFile[]> {
  const all = await outline(cppSyntax, sources);
  const needed = new Set(homes);
  const isIn = (found: FunctionOutline, files: Iterable<SourceFile>): boolean =>
    sources.some((file) => file.path === found.file && [...files].some((user) => reaches(user, file, sources)));
  for (const user of needed) {
    for (const name of all.filter((found) => isIn(found, [user])).flatMap(({ mentions }) => [...mentions])) {
      const named = all.filter((found) => found.name === name);
      if (named.some((found) => isIn(found, needed))) continue;
      const helper = sources.find((file) => named.some((it) => it.file === file.path) && !hasMain(file));
      if (helper !== undefined) needed.add(helper);
    }
  }
  const files = [...needed];
  return files.filter((file) => !files.some((other) => other !== file && reaches(other, file, sources)));
}

/** Lets runtime/forms.h visit the fields of any struct that has a record's. */
export function recordVisitors(types: readonly Type[], { fieldName }: CallConventions): string[] {
  const visitors = types.flatMap(typesIn).flatMap((type) => {
    if (type.kind !== "record") return [];
    const fields = type.fields.map(({ name }) => ({ name, code: `record.${fieldName(name)}` }));
    const has = fields.map(({ code }) => `void(${code})`).join(", ");
    const visits = fields.map(({ name, code }) => `visit("${name}", ${code});`).join(" ");
    const head = `auto each_field(Rank<${fields.length}>, T& record, Visit visit) -> decltype(${has})`;
    return [`namespace fairmark { template <class T, class Visit> ${head} { ${visits} } }`];
  });
  return [...new Set(visitors)];
}

function statementsFor(
  found: FunctionOutline,
  file: SourceFile,
  signature: Signature,
  dialect: CallConventions,
): string[] {
  const callee = found.owner === undefined ? found.name : `${found.owner}().${found.name}`;
  try {
    return [new FunctionCall(dialect, headOf(found, file)).statements(callee, signature)];
  } catch (error) {
    if (error instanceof Unfit) return [];
    throw error;
  }
}

export function dialectOf(sources: readonly SourceFile[], isC: boolean): CallConventions {
  const code = sources.map(({ text }) => codeOnly(text)).join("\n");
  const members = [...code.matchAll(/\b(?:struct|class)\b[^;{()]*\{[^}]*/g)].flatMap(([body]) => body.split(/\W+/));
  const fieldName = (name: string): string =>
    members.includes(name) ? name : (members.findLast((word) => plainName(word) === plainName(name)) ?? name);
  return { isC, fieldName };
}

export async function offerFunctions(all: readonly SourceFile[], functions: Functions, isC: boolean): Promise<Offered> {
  const sources = all.filter((file) => !usesCatch(file));
  const found = [...(await findFunctions(cppSyntax, sources, functions))];
  if (found.length === 0) return { includes: [], preamble: [], entries: [] };
  const homes = sources.filter(({ path }) => found.some(([, [{ file }]]) => file === path));
  const dialect = dialectOf(sources, isC);

  const entries = found.flatMap(([key, definitions]) => {
    const [home, signature] = [homes.find(({ path }) => path === definitions[0].file), functions[key]];
    // Of overloads that could all be called, the others are helpers of the one that takes least.
    const [body] = definitions
      .toSorted((a, b) => a.parameters.length - b.parameters.length)
      .flatMap((definition) => (home && signature ? statementsFor(definition, home, signature, dialect) : []));
    return body === undefined ? [] : [{ key, body }];
  });
  const includes = await withHelpers(homes, sources);
  const namespaces = includes.flatMap(({ text }) => [...codeOnly(text).matchAll(/^namespace\s+(\w+)\s*\{/gm)]);
  const opened = namespaces.map(([, name]) => `using namespace ${name};`);
  const types = Object.values(functions).flatMap(({ params, returns }) => [...params.map(({ type }) => type), returns]);
  return { includes, preamble: isC ? [] : [...opened, ...recordVisitors(types, dialect)], entries };
}
