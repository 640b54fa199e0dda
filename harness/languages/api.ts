import type { Notation } from "../result/calls.ts";
import { parseType, type Type, type WrittenRecords } from "./types.ts";

/** The classes that checks call. It is declared, not discovered, since C++ has no reflection. */
export type Api = Readonly<Record<string, ClassDeclaration>>;

export interface ClassDeclaration {
  readonly operations: Readonly<Record<string, Operation>>;
  /** What `construct` is given. */
  readonly constructorParams?: readonly WrittenType[];
  /** Its name by language id, where that is not the name that it is declared under. */
  readonly names?: Readonly<Record<string, string>>;
  /** The simple name of an interface. A concrete class that implements it is this class, whatever it is called. */
  readonly implements?: string;
  /** The other classes are built even if this one is nowhere. Each use of it is then `missing`. */
  readonly optional?: boolean;
}

/** What a generic class can hold. */
export const ITEM_TYPES = ["string", "int"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/**
 * A type as a function's is written, such as "list[int]", or one of these. `item` stands for the item type that the
 * object was made with. `object` is whatever student code made or returned, or null, and `array` is a result that holds
 * such objects. C++ has no `array`, and its `object` is one of the method's own class.
 */
export type WrittenType = "string" | "int" | "boolean" | "void" | "item" | "object" | "array" | (string & {});

export interface Operation {
  readonly params: readonly WrittenType[];
  readonly returns: WrittenType;
  /** It is called on the class. */
  readonly static?: boolean;
  /** Other names that it may have, tried in turn when the class has no method of its own name. */
  readonly aliases?: readonly string[];
  /**
   * `text` is the language's own way to show an object: `operator<<`, `toString`. `chained-text` is the same, with
   * the one string argument added behind it in the same expression. Without a role, the operation is a method.
   */
  readonly role?: "text" | "chained-text";
  /** In TypeScript, a getter will do. A contract allows that for each query without arguments. */
  readonly mayBeGetter?: boolean;
  /** Its name by language id, where the language's convention would give another. */
  readonly names?: Readonly<Record<string, string>>;
}

const SPELLINGS: Readonly<Record<string, string>> = { string: "str", boolean: "bool", void: "None" };

/** Undefined for objects that stay in the driver. */
export function typeOf(
  written: WrittenType = "object",
  itemType: ItemType = "string",
  records?: WrittenRecords,
): Type | undefined {
  if (written === "object" || written === "array") return undefined;
  const text = written
    .replaceAll(/\bitem\b/g, itemType)
    .replaceAll(/\b(string|boolean|void)\b/g, (word) => SPELLINGS[word] ?? word);
  return parseType(text, records);
}

/** How a language writes values, where that is not as JavaScript does. In each, `…` stands for the parts. */
export interface Literals {
  readonly none?: string;
  readonly nan?: string;
  readonly infinity?: string;
  readonly list?: string;
  readonly tuple?: string;
  readonly set?: string;
  readonly dict?: string;
  /** A key and its value. */
  readonly entry?: string;
  /** Its class, and its fields' values. Without this, a record is written with its fields' names. */
  readonly record?: string;
  /** What stands before a constructor's arguments, given its class. */
  readonly construction?: string;
}

export interface Naming {
  readonly id: string;
  /** What the language calls an operation with the `text` role. */
  readonly textName: string;
  /** What its driver accepts in place of that. */
  readonly otherTextNames?: readonly string[];
  readonly notation?: Notation;
  readonly literals?: Literals;
  /** A class can define `<` and the like. */
  readonly hasOperators?: true;
  methodName(operation: string): string;
}

export function operationName(language: Naming, id: string, { names, role }: Operation): string {
  return names?.[language.id] ?? (role === undefined ? language.methodName(id) : language.textName);
}

/** What the class that is declared as `id` is called in a language. */
export function classNameIn(language: Pick<Naming, "id">, id: string, { names }: ClassDeclaration): string {
  return names?.[language.id] ?? id;
}

export interface NamedOperation extends Operation {
  readonly className: string;
  readonly id: string;
  /** The name in the language. */
  readonly name: string;
}

export function namedOperations(language: Naming, api: Api): NamedOperation[] {
  return Object.entries(api).flatMap(([className, { operations }]) =>
    Object.entries(operations).map(([id, operation]) => ({
      ...operation,
      className,
      id,
      name: operationName(language, id, operation),
    })),
  );
}
