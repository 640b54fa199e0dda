import { type ItemType, type Naming, typeOf, type WrittenType } from "../api.ts";
import { OPERATORS } from "../operators.ts";
import type { Type, WrittenRecords } from "../types.ts";

export const cppNaming: Naming = {
  id: "cpp",
  textName: "operator<<",
  hasOperators: true,
  literals: {
    ...{ none: "nullopt", nan: "NAN", infinity: "INFINITY" },
    ...{ list: "{…}", tuple: "{…}", set: "{…}", dict: "{…}", entry: "{…, …}", record: "…{…}" },
    construction: "…",
  },
  methodName: (id) => (OPERATORS.has(id) ? `operator${OPERATORS.get(id)?.symbol}` : id),
};

/** C++ has no reflection, so it has no type for an object of just any class. */
export function valueType(written: WrittenType, itemType?: ItemType, records?: WrittenRecords): Type {
  const type = typeOf(written, itemType, records);
  if (type === undefined) throw new Error(`C++ cannot be graded with an operation of type ${written}`);
  return type;
}

/** The C++ type that is most often used for one of ours. Undefined for one that is not stated. */
export function usualType(type: Type): string | undefined {
  const of = (name: string, ...parts: readonly Type[]): string | undefined => {
    const spelt = parts.map(usualType);
    return spelt.includes(undefined) ? undefined : `std::${name}<${spelt.join(", ")}>`;
  };
  if ("of" in type) return of(type.kind === "list" ? "vector" : type.kind, type.of);
  if (type.kind === "dict") return of("map", type.key, type.value);
  if (type.kind === "tuple") return of(type.parts.length === 2 ? "pair" : "tuple", ...type.parts);
  if (type.kind === "record") return type.name;
  return { int: "int", float: "double", bool: "bool", str: "std::string", none: "void", any: undefined }[type.kind];
}

/** The C++ spelling of a declared type, in a class whose items are of the C++ type `item`. */
export function cppType(written: WrittenType, item: string): string {
  return written === "item" ? item : (usualType(valueType(written)) ?? "auto");
}
