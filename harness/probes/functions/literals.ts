/** Reads calls and values, which a spec writes as Python does, whatever the student's language. */
import { type Data, isCompound, LARGEST_VALUE, sizeOf } from "../../languages/data.ts";
import { showValue } from "../../languages/show.ts";
import { describeType, type Parameter, Tokens, type Type } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { counted } from "../../result/words.ts";

const TOKEN =
  /r?'[^'\\]*(?:\\.[^'\\]*)*'|r?"[^"\\]*(?:\\.[^"\\]*)*"|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[+-]?\d+)?(?!\w)|\w+|\S/gis;
const ESCAPE = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|.)/gs;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v" };
const WORDS = new Map<string, Data>([
  ["None", null],
  ["True", true],
  ["False", false],
  ["nan", Number.NaN],
  ["inf", Number.POSITIVE_INFINITY],
]);

/** With an empty name, it is given by position. */
type Argument = readonly [name: string, value: Data];

function unescaped(whole: string, code: string): string {
  if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
  if (code.length > 1) return String.fromCodePoint(Math.min(Number.parseInt(code.slice(1), 16), 0x10ffff));
  return ESCAPED[code] ?? (/['"\\]/.test(code) ? code : whole);
}

function argumentsIn(tokens: Tokens): Argument[] {
  tokens.expect("(");
  return tokens.listUntil(")", () => {
    const name = tokens.peek(1) === "=" ? tokens.next() : "";
    if (name !== "") tokens.next();
    return [name, valueIn(tokens)];
  });
}

function constructed(name: string, tokens: Tokens): Data {
  const fields = argumentsIn(tokens);
  const only = fields[0]?.[1];
  if (name === "set" && only === undefined) return { kind: "set", items: [] };
  if (name === "float" && typeof only === "string") return parseValue(only.toLowerCase().replace("infinity", "inf"));
  return { kind: "record", name, fields };
}

function braced(tokens: Tokens): Data {
  const parts = tokens.listUntil("}", () => [valueIn(tokens), ...(tokens.skip(":") ? [valueIn(tokens)] : [])]);
  if (parts.every(({ length }) => length === 2)) return { kind: "dict", entries: parts as [Data, Data][] };
  if (parts.every(({ length }) => length === 1)) return { kind: "set", items: parts.flat() };
  throw new InputError("some of the keys between the braces have no value");
}

function bracketed(tokens: Tokens): Data {
  if (tokens.skip(")")) return { kind: "tuple", items: [] };
  const first = valueIn(tokens);
  if (tokens.skip(")")) return first;
  tokens.expect(",");
  return { kind: "tuple", items: [first, ...tokens.listUntil(")", () => valueIn(tokens))] };
}

function valueIn(tokens: Tokens): Data {
  const token = tokens.next();
  if (token === "[") return { kind: "list", items: tokens.listUntil("]", () => valueIn(tokens)) };
  if (token === "(") return bracketed(tokens);
  if (token === "{") return braced(tokens);
  if (token === "-" || token === "+") {
    const number = valueIn(tokens);
    if (typeof number === "number" || typeof number === "bigint") return token === "-" ? -number : number;
  }
  if (/^r['"]./s.test(token)) return token.slice(2, -1);
  if (/^['"]./s.test(token)) return token.slice(1, -1).replaceAll(ESCAPE, unescaped);
  const digits = token.replaceAll("_", "");
  if (/^(\d+|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(digits)) return BigInt(digits);
  if (/^\.?\d/.test(digits) && !Number.isNaN(Number(digits))) return Number(digits);
  if (WORDS.has(token)) return WORDS.get(token) ?? null;
  if (/^\w+$/.test(token) && tokens.peek() === "(") return constructed(token, tokens);
  if (/^['"]$/.test(token)) throw new InputError("a string has no closing quote");
  throw new InputError(`\`${token}\` is no value; write it as Python does, such as 'text', True, None or [1, 2]`);
}

export function parseValue(text: string): Data {
  const tokens = new Tokens(text, TOKEN);
  const value = valueIn(tokens);
  tokens.expect();
  return value;
}

export function parseCall(text: string): { name: string; args: Argument[] } {
  const tokens = new Tokens(text, TOKEN);
  const name = tokens.next();
  const args = argumentsIn(tokens);
  tokens.expect();
  return { name, args };
}

/** A call, and those that are made on what it gives: "Stack(3).push(1)". */
export function parseCalls(text: string): ReturnType<typeof parseCall>[] {
  const tokens = new Tokens(text, TOKEN);
  const calls: ReturnType<typeof parseCall>[] = [];
  do calls.push({ name: tokens.next(), args: argumentsIn(tokens) });
  while (tokens.skip("."));
  tokens.expect();
  return calls;
}

/** The arguments in the order of `params`, each as a value of its parameter's type. */
export function bound(name: string, args: readonly Argument[], params: readonly Parameter[]): Data[] {
  if (args.length !== params.length) {
    throw new InputError(`${name} takes ${counted(params.length, "argument")}, and is given ${args.length}`);
  }
  return params.map((param, index) => {
    const given = args[index]?.[0] === "" ? args[index] : args.find(([key]) => key === param.name);
    if (given === undefined) throw new InputError(`${name} is given no \`${param.name}\``);
    return typed(given[1], param.type);
  });
}

/** A written value as one of `type`: 1 becomes 1.0 where a float is due, and a record's fields get their names. */
export function typed(data: Data, type: Type): Data {
  if (type.kind === "optional") return data === null ? null : typed(data, type.of);
  if (type.kind === "float" && typeof data === "bigint") return Number(data);
  if (!isCompound(data)) {
    const kinds: Record<string, string> = { bigint: "int", number: "float", boolean: "bool", string: "str" };
    if (type.kind === "any" || type.kind === (kinds[typeof data] ?? "none")) return data;
  } else if (data.kind === "record") {
    if (type.kind === "record" && type.name === data.name) {
      const values = bound(data.name, data.fields, type.fields);
      return { ...data, fields: type.fields.map(({ name }, index) => [name, values[index] ?? null]) };
    }
    if (type.kind === "any") throw new InputError(`declare ${data.name} in \`records\`, and use it in the signature`);
  } else if (data.kind === "dict" && (type.kind === "dict" || type.kind === "any")) {
    const [key, value] = type.kind === "dict" ? [type.key, type.value] : [type, type];
    return { ...data, entries: data.entries.map((entry) => [typed(entry[0], key), typed(entry[1], value)]) };
  } else if ("items" in data) {
    const of = type.kind === "any" ? type : "of" in type && (type.kind === "set") === (data.kind === "set") && type.of;
    if (of) return { ...data, items: data.items.map((item) => typed(item, of)) };
    if (type.kind === "tuple" && type.parts.length === data.items.length) {
      return { kind: "tuple", items: type.parts.map((part, index) => typed(data.items[index] ?? null, part)) };
    }
  }
  throw new InputError(`${showValue(data)} is not of the type ${describeType(type)}`);
}

export function requireComparable(values: readonly Data[], what: string): void {
  if (values.every((value) => sizeOf(value) <= LARGEST_VALUE)) return;
  throw new InputError(
    `${what} is larger than ${LARGEST_VALUE.toLocaleString("en")} characters, the most that is compared`,
  );
}
