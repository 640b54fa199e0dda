import type { Naming, ValueType } from "../api.ts";

export const cppNaming: Naming = { id: "cpp", textName: "operator<<", methodName: (operation) => operation };

/** The C++ spelling of a declared type, in a class whose items are of the C++ type `item`. */
export function cppType(type: ValueType | "void", item: string): string {
  return { string: "std::string", int: "int", boolean: "bool", void: "void", item }[type];
}
