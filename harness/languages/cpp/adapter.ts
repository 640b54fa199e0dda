/** Writes the C++ that joins the driver to a student's classes. Each entry has a line to itself, so that an error names it. */
import type { SourceFile } from "../../result/source.ts";
import { ITEM_TYPES, type ItemType, type NamedOperation, type ValueType } from "../api.ts";
import { cppType, plain } from "./naming.ts";

export const ADAPTER_FILE = "fairmark_adapter.cpp";

export interface AdapterEntry {
  /** `Class<item type>.operation`, as the driver looks it up. */
  readonly key: string;
  readonly itemType: ItemType;
  /** A lambda. */
  readonly code: string;
}

function resolved(type: ValueType, itemType: ItemType): Exclude<ValueType, "item"> {
  return type === "item" ? itemType : type;
}

/** Arguments are named variables, since a parameter that is a non-const reference refuses anything else. */
function argumentVariable(type: Exclude<ValueType, "item">, index: number): string {
  const text = `arguments.at(${index})`;
  return `${cppType(type, "")} a${index} = ${type === "string" ? text : `std::stoi(${text})`};`;
}

function callStatements({ role, name, params, returns }: NamedOperation, itemType: ItemType): string {
  if (role !== undefined) {
    const chained = role === "chained-text" ? " << a0" : "";
    return `std::ostringstream text; std::ostream& out = text; out << object${chained}; return fairmark::returned(text.str());`;
  }
  const call = `object.${name}(${params.map((_, index) => `a${index}`).join(", ")})`;
  if (returns === "void") return `${call}; return fairmark::Returned();`;
  const declared = { string: "std::string", int: "long long", boolean: "bool" }[resolved(plain(returns), itemType)];
  return `return (${call}, fairmark::As<${declared}>());`;
}

export function adapterEntries(
  className: string,
  isTemplate: boolean,
  operations: readonly NamedOperation[],
): AdapterEntry[] {
  return ITEM_TYPES.flatMap((itemType) => {
    const type = isTemplate ? `::${className}<${cppType(itemType, "")}>` : `::${className}`;
    const entry = (id: string, code: string): AdapterEntry => ({
      key: `${className}<${itemType}>.${id}`,
      itemType,
      code,
    });
    const calls = operations.map((operation) => {
      const variables = operation.params.map((param, index) =>
        argumentVariable(resolved(plain(param), itemType), index),
      );
      const body = [`auto& object = *static_cast<${type}*>(self);`, ...variables, callStatements(operation, itemType)];
      return entry(
        operation.id,
        `[](void* self, const fairmark::Arguments& arguments) -> fairmark::Returned { ${body.join(" ")} }`,
      );
    });
    return [entry("new", `[]() -> void* { return new ${type}(); }`), ...calls];
  });
}

/** Entry n is numbered as line n + 1. An entry that the compiler refused is undefined. */
export function adapterFiles(
  entries: readonly (AdapterEntry | undefined)[],
  includes: readonly string[],
): SourceFile[] {
  const lines = entries.map((entry, index) =>
    entry === undefined ? "" : `static fairmark::Entry fairmark_entry${index}("${entry.key}", +${entry.code});`,
  );
  const included = includes.map((file) => `#include "${file}"`);
  return [{ path: ADAPTER_FILE, text: [...included, "#line 1", ...lines, ""].join("\n") }];
}
