/** Reads the types that a student wrote in the head of a C or C++ function. */
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";
import type { FunctionOutline } from "../syntax.ts";

/** A type without its qualifiers. `const char *names[]` has the base `char` and a depth of 2. */
export interface Declarator {
  readonly base: string;
  /** How many pointers and arrays lead to the base. */
  readonly depth: number;
  /** The sizes of an array after its first, such as "[3]". */
  readonly rowSizes: string;
  readonly isReference: boolean;
  readonly hasDefault: boolean;
}

export interface Head {
  readonly returns: Declarator;
  readonly params: readonly Declarator[];
  /** The names of its template's parameters. */
  readonly generics: readonly string[];
}

const QUALIFIERS = /\b(const|constexpr|static|inline|extern|register|volatile|(__)?restrict(__)?)\b|\[\[.*?\]\]/g;
const TEMPLATE_LINE = /^\s*template\s*<([^>]*)>/;

function declarator(type: string, sizes = "", hasDefault = false): Declarator {
  const [, base = "", marks = ""] = /^(.*?)([\s*&]*)$/s.exec(type.replaceAll(QUALIFIERS, " ")) ?? [];
  return {
    base: base.trim().replaceAll(/\s+/g, " ") || "int",
    depth: (marks + sizes).replaceAll(/[^*[]/g, "").length,
    rowSizes: sizes.replace(/^\[[^\]]*\]/, "").replaceAll(/\s+/g, " "),
    isReference: marks.includes("&"),
    hasDefault,
  };
}

export function parameterOf(text: string): Declarator & { readonly name: string } {
  const [declared = "", ...rest] = codeOnly(text).trim().split(/\s*=/);
  const [, type = declared, name = "", sizes] = /^(.*[\s*&>])(\w+)\s*(\[.*\])?$/s.exec(declared) ?? [];
  return { ...declarator(type, sizes, rest.length > 0), name };
}

export function headOf(found: FunctionOutline, file: SourceFile): Head {
  const text = codeOnly(file.text).slice(found.start, found.bodyStart);
  const name = found.name.replaceAll(/\W/g, "\\s*\\$&");
  const [before = ""] = text.replace(TEMPLATE_LINE, "").split(new RegExp(`(?:\\w+::)*\\b${name}\\s*\\(`));
  return {
    returns: declarator(/\)\s*->(.*)$/s.exec(text)?.[1] ?? before),
    params: found.parameters.filter((parameter) => parameter !== "void").map(parameterOf),
    generics: ["auto", ...(TEMPLATE_LINE.exec(text)?.[1]?.match(/\w+(?=\s*(,|$))/g) ?? [])],
  };
}
