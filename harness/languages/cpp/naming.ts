import type { Naming, ReferenceType, ValueType } from "../api.ts";

export const cppNaming: Naming = {
  id: "cpp",
  textName: "operator<<",
  literals: {
    ...{ none: "nullopt", nan: "NAN", infinity: "INFINITY" },
    ...{ list: "{…}", tuple: "{…}", set: "{…}", dict: "{…}", entry: "{…, …}", record: "…{…}" },
  },
  methodName: (operation) => operation,
};

/** C++ has no reflection, so its driver carries plain values only. */
export function plain<Type extends ValueType | "void">(type: Type | ReferenceType): Type {
  if (type === "object" || type === "array") throw new Error(`C++ cannot be graded with an operation of type ${type}`);
  return type;
}

/** The C++ spelling of a declared type, in a class whose items are of the C++ type `item`. */
export function cppType(type: ValueType | ReferenceType | "void", item: string): string {
  return { string: "std::string", int: "int", boolean: "bool", void: "void", item }[plain(type)];
}
