/** The types of a spec's functions. They are written as Python writes them, whatever the student's language. */
import { InputError } from "../result/errors.ts";

export type Type =
  /** `any` is a type that nobody has stated: the value itself then says what it is. */
  | { readonly kind: "int" | "float" | "bool" | "str" | "none" | "any" }
  /** `isTuple`: in Python it is `tuple[X, ...]`. */
  | { readonly kind: "list" | "set" | "optional"; readonly of: Type; readonly isTuple?: true }
  | { readonly kind: "tuple"; readonly parts: readonly Type[] }
  | { readonly kind: "dict"; readonly key: Type; readonly value: Type }
  | { readonly kind: "record"; readonly name: string; readonly fields: readonly Parameter[] };

export interface Parameter {
  readonly name: string;
  readonly type: Type;
}

export interface Signature {
  readonly params: readonly Parameter[];
  readonly returns: Type;
}

/** By the name that the spec gives each. */
export type Functions = Readonly<Record<string, Signature>>;
/** Each record's fields, such as "(x: int, y: int)". */
export type WrittenRecords = Readonly<Record<string, string>>;

export const ANY: Type = { kind: "any" };
const PLAIN = ["int", "float", "bool", "str", "none", "any"] as const;
const KNOWN = "int, float, bool, str, None, list, tuple, set, dict, X | None, and the spec's `records`";

/** The same for every style of one name: `countAbove`, `count_above`, `CountAbove`. */
export function plainName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

/** Reads words and marks from the left. */
export class Tokens {
  private readonly tokens: readonly string[];
  private at = 0;

  constructor(text: string, pattern: RegExp) {
    this.tokens = text.match(pattern) ?? [];
  }

  peek(ahead = 0): string | undefined {
    return this.tokens[this.at + ahead];
  }

  next(): string {
    const token = this.tokens[this.at++];
    if (token === undefined) throw new InputError("it ends too soon");
    return token;
  }

  skip(token: string): boolean {
    const isThere = this.peek() === token;
    if (isThere) this.at++;
    return isThere;
  }

  /** With no token, expects the end. */
  expect(token?: string): void {
    const found = this.peek();
    const worded = (it?: string): string => (it === undefined ? "the end" : `\`${it.slice(0, 20)}\``);
    if (found !== token) throw new InputError(`expected ${worded(token)}, and found ${worded(found)}`);
    this.at++;
  }

  /** What `read` gives between commas, up to `closing`. */
  listUntil<T>(closing: string, read: () => T): T[] {
    const items: T[] = [];
    while (this.peek() !== closing) {
      items.push(read());
      if (!this.skip(",")) break;
    }
    this.expect(closing);
    return items;
  }
}

class TypeReader {
  readonly tokens: Tokens;

  constructor(
    text: string,
    private readonly records: WrittenRecords,
  ) {
    this.tokens = new Tokens(text, /\w+|->|\.\.\.|\S/g);
  }

  parameters(): Parameter[] {
    this.tokens.expect("(");
    return this.tokens.listUntil(")", () => {
      const name = this.tokens.next();
      if (!/^\w+$/.test(name)) throw new InputError(`expected a name, and found \`${name}\``);
      const isType = PLAIN.some((kind) => kind === name) || this.tokens.peek() === "[";
      if (isType && this.tokens.peek() !== ":") throw new InputError(`write a name before the type, as in x: ${name}`);
      return { name, type: this.tokens.skip(":") ? this.type() : ANY };
    });
  }

  type(): Type {
    const choices = [this.single()];
    while (this.tokens.skip("|")) choices.push(this.single());
    const [only, rival] = choices.filter(({ kind }) => kind !== "none");
    if (rival !== undefined) throw new InputError("the only choice of types is X | None");
    if (only === undefined) return { kind: "none" };
    return choices.length > 1 ? { kind: "optional", of: only } : only;
  }

  private single(): Type {
    const name = this.tokens.next();
    if (Object.hasOwn(this.records, name)) return recordType(name, this.records);
    const kind = name.toLowerCase();
    const plain = PLAIN.find((known) => known === kind);
    if (plain !== undefined) return { kind: plain };
    const inner = this.tokens.skip("[") ? this.tokens.listUntil("]", () => this.typeOrDots()) : [];
    const parts = inner.filter((part) => part !== undefined);
    const [first = ANY, second = ANY] = parts;
    if (kind === "tuple") {
      const isOpen = parts.length === 0 || parts.length < inner.length;
      return isOpen ? { kind: "list", of: first, isTuple: true } : { kind, parts };
    }
    if (kind === "dict") return { kind, key: first, value: second };
    if (kind !== "list" && kind !== "set" && kind !== "optional") {
      throw new InputError(`unknown type \`${name}\`; the types are ${KNOWN}`);
    }
    if (parts.length > 1) throw new InputError(`a ${kind} holds one type`);
    return { kind, of: first };
  }

  private typeOrDots(): Type | undefined {
    return this.tokens.skip("...") ? undefined : this.type();
  }
}

/** A record cannot hold itself. */
export function recordType(name: string, { [name]: written = "", ...others }: WrittenRecords): Type {
  const reader = new TypeReader(written, others);
  const fields = reader.parameters();
  reader.tokens.expect();
  return { kind: "record", name, fields };
}

/** Reads "(values: list[float]) -> float". Any of the types may be left out. */
export function parseSignature(text: string, records: WrittenRecords = {}): Signature {
  const reader = new TypeReader(text, records);
  const params = reader.parameters();
  const returns = reader.tokens.skip("->") ? reader.type() : ANY;
  reader.tokens.expect();
  return { params, returns };
}

export function parseType(text: string, records: WrittenRecords = {}): Type {
  const reader = new TypeReader(text, records);
  const type = reader.type();
  reader.tokens.expect();
  return type;
}

export function isScalar({ kind }: Type): boolean {
  return kind === "int" || kind === "float" || kind === "bool" || kind === "str" || kind === "none";
}

export function parseFunctions(written: Readonly<Record<string, string>> = {}, records?: WrittenRecords): Functions {
  return Object.fromEntries(Object.entries(written).map(([name, text]) => [name, parseSignature(text, records)]));
}

/** The type, and every type within it. */
export function typesIn(type: Type): Type[] {
  if ("of" in type) return [type, ...typesIn(type.of)];
  if (type.kind === "dict") return [type, ...typesIn(type.key), ...typesIn(type.value)];
  if (type.kind === "tuple") return [type, ...type.parts.flatMap(typesIn)];
  return [type, ...(type.kind === "record" ? type.fields.flatMap((field) => typesIn(field.type)) : [])];
}

export function describeType(type: Type): string {
  if (type.kind === "optional") return `${describeType(type.of)} | None`;
  if ("of" in type)
    return type.isTuple ? `tuple[${describeType(type.of)}, ...]` : `${type.kind}[${describeType(type.of)}]`;
  if (type.kind === "dict") return `dict[${describeType(type.key)}, ${describeType(type.value)}]`;
  if (type.kind === "tuple") return `tuple[${type.parts.map(describeType).join(", ")}]`;
  if (type.kind === "record") return type.name;
  return type.kind === "none" ? "None" : type.kind;
}
