/** Joins the driver to the constructors and methods of a student's class. */
import type { SourceFile } from "../../result/source.ts";
import {
  type ClassDeclaration,
  ITEM_TYPES,
  type ItemType,
  type NamedOperation,
  namedOperations,
  type WrittenType,
} from "../api.ts";
import { codeOnly } from "../braces.ts";
import { OPERATORS } from "../operators.ts";
import { outline } from "../syntax.ts";
import { isScalar, type Signature, type Type, typesIn, type WrittenRecords } from "../types.ts";
import type { AdapterEntry } from "./adapter.ts";
import { type Head, headOf } from "./declarators.ts";
import { type CallConventions, FunctionCall, Unfit, WHOLE } from "./function-call.ts";
import { dialectOf, recordVisitors } from "./functions.ts";
import { cppNaming, cppType, usualType, valueType } from "./naming.ts";
import { isTemplate } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";

/** What a result is cast to, since a course may declare `int` where the handout says true or false. */
const RESULT_TYPES: Partial<Record<Type["kind"], string>> = {
  str: "std::string",
  int: "long long",
  float: "double",
  bool: "bool",
};
/** The only object that a method can take or give. */
const OWN_CLASS: Type = { kind: "any" };
const HEADERS: Partial<Record<Type["kind"], string>> = { dict: "map", set: "set", optional: "optional" };

/** The heads of the functions of a name, fewest parameters first. A name that only the class knows counts as generic. */
async function headsIn(files: readonly SourceFile[], className: string): Promise<(name: string) => Head[]> {
  const code = files.map(({ text }) => codeOnly(text)).join("\n");
  const ownNames = /\b(?:typename|class)\s+(\w+)\s*[,>=]|\busing\s+(\w+)\s*=|\btypedef\b[^;{]*\b(\w+)\s*;/g;
  const generics = [...code.matchAll(ownNames)].map((match) => match.slice(1).join(""));
  const own = (await outline(cppSyntax, files)).filter(({ owner }) => owner === className);
  return (name) =>
    files
      .flatMap((file) => own.filter((it) => it.name === name && it.file === file.path).map((it) => headOf(it, file)))
      .map((head) => ({ ...head, generics: [...head.generics, ...generics] }))
      .toSorted((a, b) => a.params.length - b.params.length);
}

/** What an entry calls, given its arguments. */
type Callee = (args: readonly string[]) => string;

/** An operator is written out, so that it may be a member or not. */
function calleeOf({ id, name }: NamedOperation): Callee {
  const { symbol, operands } = OPERATORS.get(id) ?? {};
  if (symbol === undefined) return (args) => `object.${name}(${args.join(", ")})`;
  return ([arg]) =>
    operands === 1 ? `(${symbol}object)` : symbol === "[]" ? `object[${arg}]` : `(object ${symbol} ${arg})`;
}

/** Arguments are named variables, since a parameter that is a non-const reference refuses anything else. */
function usualCall(callee: Callee, { params, returns }: Signature, heads: readonly Head[], className: string): string {
  const head = heads.find((it) => it.params.length === params.length);
  const variables = params.map(({ name, type }, at) => {
    const { base = "", depth = 0 } = head?.params[at] ?? {};
    if (type === OWN_CLASS)
      return `${depth > 0 ? `auto ${name} = ` : `auto& ${name} = *`}static_cast<decltype(&object)>(fairmark::read_object());`;
    const isOwn = (type.kind === "int" && WHOLE.test(base)) || (type.kind === "float" && base === "float");
    return `${isOwn ? base : usualType(type)} ${name}{}; fairmark::read(${name});`;
  });
  const call = callee(params.map(({ name }) => name));
  const kept = `fairmark::write_kept(&object, (new fairmark::Kept<decltype(${call})>{${call}})->value, "${className}")`;
  const plain = returns.kind === "none" ? call : `${call}, fairmark::As<${RESULT_TYPES[returns.kind] ?? "void"}>()`;
  return `${variables.join(" ")} ${returns === OWN_CLASS ? kept : plain};`;
}

/** A value with parts has many forms, so the student's own parameters say which. Undefined if none need, or fit. */
function fittedCall(
  callee: string,
  signature: Signature,
  heads: readonly Head[],
  dialect: CallConventions,
): string | undefined {
  if (signature.returns === OWN_CLASS || signature.params.some(({ type }) => type === OWN_CLASS)) return undefined;
  const hasParts = !signature.params.every(({ type }) => isScalar(type));
  const hasOutParameters =
    !isScalar(signature.returns) && heads.every((it) => it.params.length > signature.params.length);
  for (const head of hasParts || hasOutParameters ? heads : []) {
    try {
      return new FunctionCall(dialect, head).statements(callee, signature);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
    }
  }
  return undefined;
}

function textStatements(role: string): string {
  const [before, behind] = role === "chained-text" ? ["std::string a0; fairmark::read(a0);", " << a0"] : ["", ""];
  return `${before} std::ostringstream text; std::ostream& out = text; out << object${behind}; fairmark::write(text.str());`;
}

/** For a template where the spec names plain types: each of its parameters gets the type that a method is given for it. */
function templateArguments(
  header: SourceFile,
  className: string,
  operations: readonly NamedOperation[],
  heads: (name: string) => Head[],
): string | undefined {
  if (operations.some(({ params, returns }) => [...params, returns].includes("item"))) return undefined;
  const [, list = ""] =
    new RegExp(String.raw`\btemplate\s*<([^;{}#]*)>\s*(?:class|struct)\s+${className}\b`).exec(codeOnly(header.text)) ??
    [];
  const given = [...list.matchAll(/\b(?:typename|class)\s+(\w+)/g)].map(([, generic]) => {
    const isGenericAt = (name: string, at: number): boolean =>
      heads(name).some((it) => it.params[at]?.base === generic);
    const [type] = operations.flatMap(({ name, params }) => params.filter((_, at) => isGenericAt(name, at)));
    return type && cppType(type, "");
  });
  // Those that no method takes, such as a comparer, keep their defaults.
  return given.slice(0, [...given, undefined].indexOf(undefined)).join(", ") || undefined;
}

/** `files` are the class's header, and then those that define its methods. */
export async function offerClass(
  className: string,
  declaration: ClassDeclaration,
  files: readonly [SourceFile, ...SourceFile[]],
  records: WrittenRecords | undefined,
): Promise<{ preamble: string[]; entries: AdapterEntry[] }> {
  const operations = namedOperations(cppNaming, { [className]: declaration });
  const { constructorParams = [] } = declaration;
  const [heads, dialect] = [await headsIn(files, className), dialectOf(files, false)];
  const isGeneric = isTemplate(files[0], className);

  const bound = isGeneric ? templateArguments(files[0], className, operations, heads) : undefined;
  const typeOf = (written: WrittenType, itemType: ItemType): Type =>
    written === "object" ? OWN_CLASS : valueType(written, itemType, records);

  const entriesFor = (itemType: ItemType): AdapterEntry[] => {
    const type = isGeneric ? `::${className}<${bound ?? cppType(itemType, "")}>` : `::${className}`;
    const entry = (id: string, body: string): AdapterEntry => ({
      key: `${className}<${itemType}>.${id}`,
      itemType,
      body,
    });
    const signatureOf = (params: readonly WrittenType[], returns: WrittenType): Signature => ({
      params: params.map((param, at) => ({ name: `a${at}`, type: typeOf(param, itemType) })),
      returns: typeOf(returns, itemType),
    });
    const creator = (id: string, params: readonly WrittenType[]): AdapterEntry => {
      const [made, signature] = [`*static_cast<void**>(self) = new ${type}`, signatureOf(params, "void")];
      const callee: Callee = (args) => `${made}(${args.join(", ")})`;
      const own = heads(className);
      return entry(id, fittedCall(made, signature, own, dialect) ?? usualCall(callee, signature, own, className));
    };
    const methods = operations.map((operation) => {
      const { id, name, role, params, returns } = operation;
      const [signature, own] = [signatureOf(params, returns), heads(name)];
      const body = role
        ? textStatements(role)
        : (fittedCall(`object.${name}`, signature, own, dialect) ??
          usualCall(calleeOf(operation), signature, own, className));
      return entry(id, `auto& object = *static_cast<${type}*>(self); ${body}`);
    });
    return [
      creator("new", []),
      ...(constructorParams.length > 0 ? [creator("new(…)", constructorParams)] : []),
      ...methods,
    ];
  };

  const typesOf = (written: readonly WrittenType[]): Type[] => written.map((it) => typeOf(it, "string"));
  const params = typesOf([...constructorParams, ...operations.flatMap((it) => it.params)]);
  const headers = new Set(params.flatMap(typesIn).flatMap(({ kind }) => HEADERS[kind] ?? []));
  const visitors = recordVisitors([...params, ...typesOf(operations.map(({ returns }) => returns))], dialect);
  return {
    preamble: [...[...headers].map((name) => `#include <${name}>`), ...visitors],
    entries: ITEM_TYPES.flatMap(entriesFor),
  };
}
