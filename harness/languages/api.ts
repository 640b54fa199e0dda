/** The classes that checks call. It is declared, not discovered, since C++ has no reflection. */
export type Api = Readonly<Record<string, ClassDeclaration>>;

export interface ClassDeclaration {
  readonly operations: Readonly<Record<string, Operation>>;
}

/** What a generic class can hold. */
export const ITEM_TYPES = ["string", "int"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** `item` stands for the item type that the object was made with. */
export type ValueType = ItemType | "item" | "boolean";

export interface Operation {
  readonly params: readonly ValueType[];
  readonly returns: ValueType | "void";
  /**
   * `text` is the language's own way to show an object: `operator<<`, `toString`. `chained-text` is the same, with
   * the one string argument added behind it in the same expression. Without a role, the operation is a method.
   */
  readonly role?: "text" | "chained-text";
  /** Its name by language id, where the language's convention would give another. */
  readonly names?: Readonly<Record<string, string>>;
}

export interface Naming {
  readonly id: string;
  /** What the language calls an operation with the `text` role. */
  readonly textName: string;
  methodName(operation: string): string;
}

export function operationName(language: Naming, id: string, { names, role }: Operation): string {
  return names?.[language.id] ?? (role === undefined ? language.methodName(id) : language.textName);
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
