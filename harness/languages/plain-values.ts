/** The values that a spec's own code holds: numbers, strings, arrays, Sets, Maps, and plain objects for records. */
import { type Data, isCompound } from "./data.ts";
import { ANY, type Type } from "./types.ts";

/** `type` says whether a number is a float, and what an array or a plain object stands for. */
export function dataOf(value: unknown, type: Type): Data {
  if (value === null || value === undefined) return null;
  if (type.kind === "optional") return dataOf(value, type.of);
  if (typeof value === "number") return type.kind !== "float" && Number.isInteger(value) ? BigInt(value) : value;
  if (typeof value === "string" || typeof value === "boolean" || typeof value === "bigint") return value;
  if (Array.isArray(value) || value instanceof Set) {
    const typeAt = (at: number): Type => (type.kind === "tuple" ? type.parts[at] : "of" in type && type.of) || ANY;
    const isTuple = type.kind === "tuple" || ("of" in type && type.isTuple);
    const kind = type.kind === "set" || value instanceof Set ? "set" : isTuple ? "tuple" : "list";
    return { kind, items: [...value].map((item, at) => dataOf(item, typeAt(at))) };
  }
  if (type.kind === "record") {
    const fields = type.fields.map(({ name, type: own }) => [name, dataOf(Reflect.get(value, name), own)] as const);
    return { kind: "record", name: type.name, fields };
  }
  const [keys, values] = type.kind === "dict" ? [type.key, type.value] : [ANY, ANY];
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return { kind: "dict", entries: entries.map(([key, held]) => [dataOf(key, keys), dataOf(held, values)]) };
}

/** A whole number is a bigint only if a number cannot hold it. Whatever has no plain form is `{ opaque: its words }`. */
export function plainOf(data: Data): unknown {
  if (typeof data === "bigint") return Number.isSafeInteger(Number(data)) ? Number(data) : data;
  if (!isCompound(data)) return data;
  switch (data.kind) {
    case "dict":
      return new Map(data.entries.map(([key, value]) => [plainOf(key), plainOf(value)]));
    case "record":
      return Object.fromEntries(data.fields.map(([name, value]) => [name, plainOf(value)]));
    case "object":
    case "other":
      return { opaque: data.words };
    default:
      return data.kind === "set" ? new Set(data.items.map(plainOf)) : data.items.map(plainOf);
  }
}
