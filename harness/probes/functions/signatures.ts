/** Reads a function's signature from the reference, in the form in which a spec would have written it. */
import { headOf, parameterOf } from "../../languages/cpp/declarators.ts";
import { findFunctions } from "../../languages/find-functions.ts";
import type { Language } from "../../languages/language.ts";
import type { FunctionOutline } from "../../languages/syntax.ts";
import { ANY, parseSignature, type WrittenRecords } from "../../languages/types.ts";
import type { SourceFile } from "../../result/source.ts";

/** Other languages' names for our types. TypeScript's `number` may be either kind, so it is not here. */
const NAMES: Readonly<Record<string, RegExp>> = {
  int: /^(Integer|Long|BigInteger|bigint|long|short|unsigned|size_t|u?int\d+_t)$/,
  float: /^(double|Double|Float)$/,
  bool: /^[Bb]oolean$/,
  str: /^([Ss]tring|string_view)$/,
  None: /^(void|null|undefined)$/,
  list: /^(Sequence|Iterable|ArrayList|Array|vector)$/,
  tuple: /^pair$/,
  set: /^(frozenset|HashSet|TreeSet|unordered_set)$/,
  dict: /^(Mapping|Counter|Map|HashMap|TreeMap|Record|map|unordered_map)$/,
};

/** `any` for a type that is not stated, or has no match among ours. */
export function ourType(written: string, records: WrittenRecords): string {
  const text = written
    .replaceAll(/\b(std::|typing\.|(?:public|private|protected|final|readonly|long|unsigned)\s+(?=\w))|['"]/g, "")
    .replaceAll("<", "[")
    .replaceAll(">", "]")
    .replaceAll(/\w+/g, (word) => Object.keys(NAMES).find((ours) => NAMES[ours]?.test(word)) ?? word)
    .trim();
  const [, item, brackets = ""] = /^([^|]*?)((?:\[\])+)$/.exec(text) ?? [];
  const type =
    item === undefined ? text : `${"list[".repeat(brackets.length / 2)}${item}${"]".repeat(brackets.length / 2)}`;
  try {
    parseSignature(`() -> ${type}`, records);
    return type;
  } catch {
    return ANY.kind;
  }
}

/** As in Python and TypeScript. */
function annotated(found: FunctionOutline, file: SourceFile): [params: string[][], returns: string] {
  const head = file.text.slice(found.start, found.bodyStart).replaceAll(/#.*/g, "");
  const params = found.parameters.map((text) => /^(\w*)\??\s*:?([^=]*)/.exec(text)?.slice(1) ?? []);
  return [params, /\)\s*(?:->|:)([^()]*?)(?::|=>)?\s*$/.exec(head)?.[1] ?? ""];
}

/** As in C, C++ and Java. A pointer that a length follows is a list. */
function prefixed(
  found: FunctionOutline,
  file: SourceFile,
  hasPointers: boolean,
): [params: string[][], returns: string] {
  const typeOf = ({ base, depth }: { base: string; depth: number }): string =>
    base === "char" && hasPointers ? `str${"[]".repeat(Math.max(depth - 1, 0))}` : base + "[]".repeat(depth);
  const params = found.parameters.filter((text) => text !== "void").map(parameterOf);
  const types = params.map(typeOf);
  const named = params.map(({ name }, at) => [name, types[at] ?? ""]);
  return [
    named.filter((_, at) => !(hasPointers && types[at - 1]?.endsWith("[]"))),
    typeOf(headOf(found, file).returns),
  ];
}

export async function signatureIn(
  language: Language,
  sources: readonly SourceFile[],
  name: string,
  records: WrittenRecords,
): Promise<string | undefined> {
  const [found] =
    (await findFunctions(language.syntax, sources, { [name]: { params: [], returns: ANY } })).get(name) ?? [];
  const file = sources.find(({ path }) => path === found?.file);
  if (found === undefined || file === undefined) return undefined;
  const isAnnotated = ["python", "typescript"].includes(language.id);
  const [params, returns] = isAnnotated
    ? annotated(found, file)
    : prefixed(found, file, language.checksMemory === true);
  const written = params.map(([own, type = ""]) => `${own}: ${ourType(type, records)}`);
  return `(${written.join(", ")}) -> ${ourType(returns, records)}`;
}
