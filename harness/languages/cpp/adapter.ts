/** Writes the code that joins the driver to a student's. Each entry has a line to itself, so that an error names it. */
import type { SourceFile } from "../../result/source.ts";
import { ITEM_TYPES, type ItemType, type NamedOperation, type ValueType } from "../api.ts";
import { cppType, plain } from "./naming.ts";

export const ADAPTER_FILE = "fairmark_adapter.cpp";

export interface AdapterEntry {
  /** `Class<item type>.operation` or a function's name, as the driver looks it up. */
  readonly key: string;
  readonly itemType?: ItemType;
  /** Statements that read the arguments, make the call and write its result. */
  readonly body: string;
}

function resolved(type: ValueType, itemType: ItemType): Exclude<ValueType, "item"> {
  return type === "item" ? itemType : type;
}

/** Arguments are named variables, since a parameter that is a non-const reference refuses anything else. */
function argumentVariables(params: NamedOperation["params"], itemType: ItemType): string {
  const types = params.map((param) => cppType(resolved(plain(param), itemType), ""));
  return types.map((type, index) => `${type} a${index}; fairmark::read(a${index});`).join(" ");
}

function argumentList(params: readonly unknown[]): string {
  return params.map((_, index) => `a${index}`).join(", ");
}

function callStatements({ role, name, params, returns }: NamedOperation, itemType: ItemType): string {
  if (role !== undefined) {
    const chained = role === "chained-text" ? " << a0" : "";
    return `std::ostringstream text; std::ostream& out = text; out << object${chained}; fairmark::write(text.str());`;
  }
  const call = `object.${name}(${argumentList(params)})`;
  if (returns === "void") return `${call};`;
  const declared = { string: "std::string", int: "long long", boolean: "bool" }[resolved(plain(returns), itemType)];
  return `${call}, fairmark::As<${declared}>();`;
}

export function adapterEntries(
  className: string,
  isTemplate: boolean,
  operations: readonly NamedOperation[],
  constructorParams: readonly ValueType[] = [],
): AdapterEntry[] {
  return ITEM_TYPES.flatMap((itemType) => {
    const type = isTemplate ? `::${className}<${cppType(itemType, "")}>` : `::${className}`;
    const entry = (id: string, params: NamedOperation["params"], statements: string): AdapterEntry => ({
      key: `${className}<${itemType}>.${id}`,
      itemType,
      body: `${argumentVariables(params, itemType)} ${statements}`,
    });
    const creator = (id: string, params: readonly ValueType[]): AdapterEntry =>
      entry(id, params, `*static_cast<void**>(self) = new ${type}(${argumentList(params)});`);
    const object = `auto& object = *static_cast<${type}*>(self);`;
    return [
      creator("new", []),
      ...(constructorParams.length > 0 ? [creator("new(…)", constructorParams)] : []),
      ...operations.map((it) => entry(it.id, it.params, `${object} ${callStatements(it, itemType)}`)),
    ];
  });
}

/** It is both C and C++. Entry n is numbered as line n + 1. An entry that the compiler refused is undefined. */
export function adapterFile(entries: readonly (AdapterEntry | undefined)[], preamble: readonly string[]): SourceFile {
  const lines = entries.map((entry, index) => {
    if (entry === undefined) return "";
    const name = `fairmark_entry${index}`;
    const offer = `static void ${name}_offer(void) { fairmark_offer("${entry.key}", ${name}); }`;
    return `static void ${name}(void* self) { ${entry.body} } __attribute__((constructor)) ${offer}`;
  });
  return { path: ADAPTER_FILE, text: [...preamble, "#line 1", ...lines, ""].join("\n") };
}
