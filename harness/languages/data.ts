/** Values as the grader holds them, and the one encoding in which they travel to and from every driver. */

/** A whole number is a bigint, and a float a number. */
export type Data =
  | null
  | boolean
  | bigint
  | number
  | string
  | { readonly kind: "list" | "tuple" | "set"; readonly items: readonly Data[]; readonly words?: string }
  | { readonly kind: "dict"; readonly entries: readonly (readonly [Data, Data])[] }
  | { readonly kind: "record"; readonly name: string; readonly fields: readonly (readonly [string, Data])[] }
  /** It stays in the driver, and goes by its handle. */
  | { readonly kind: "object"; readonly handle: number; readonly type: string; readonly words: string }
  /** Whatever has no form here, such as a function, or the result of a call that has none. */
  | { readonly kind: "other"; readonly words: string };

/** The most that an argument or an expected value may be, by `sizeOf`. A driver writes out four times as much. */
export const LARGEST_VALUE = 1_000_000;
/** A driver stops at half of this. */
const DEEPEST_VALUE = 200;

const LETTERS = { list: "l", tuple: "t", set: "e" } as const;
const SEQUENCES = { l: "list", t: "tuple", e: "set" } as const;

export function isCompound(data: Data): data is Extract<Data, object> {
  return typeof data === "object" && data !== null;
}

/** The fields that driver.ts describes. */
export function encode(data: Data): string[] {
  if (data === null) return ["n"];
  if (typeof data === "boolean") return [`b${Number(data)}`];
  if (typeof data === "bigint") return [`i${data}`];
  if (typeof data === "number") return [`f${Object.is(data, -0) ? "-0.0" : data}`];
  if (typeof data === "string") return [`s${data}`];
  switch (data.kind) {
    case "dict":
      return [`d${data.entries.length}`, ...data.entries.flat().flatMap(encode)];
    case "record":
      return [`r${data.fields.length}:${data.name}`, ...data.fields.flat().flatMap(encode)];
    case "object":
      return [`o${data.handle}`];
    case "other":
      return [`x${data.words}`];
    default:
      return [`${LETTERS[data.kind]}${data.items.length}`, ...data.items.flatMap(encode)];
  }
}

/** About the number of characters that it takes to write. */
export function sizeOf(data: Data): number {
  return encode(data).reduce((size, field) => size + field.length, 0);
}

function floatOf(text: string): number {
  return /^-?inf/i.test(text) ? (text.startsWith("-") ? -1 : 1) * Number.POSITIVE_INFINITY : Number(text);
}

/** Every value in `fields`. Throws if they are not whole values. */
export function decode(fields: readonly string[]): Data[] {
  let at = 0;
  const next = (depth: number): Data => {
    const field = fields[at++];
    if (typeof field !== "string" || depth > DEEPEST_VALUE) throw new RangeError("not a whole value");
    const [letter, text] = [field[0], field.slice(1)];
    if (letter === "n") return null;
    if (letter === "b") return text === "1";
    if (letter === "i") return BigInt(text);
    if (letter === "f") return floatOf(text);
    if (letter === "s") return text;
    if (letter === "x") return { kind: "other", words: text };

    const [number, name, words = ""] = text.split(":");
    if (!/^\d+$/.test(number ?? "")) throw new RangeError("not a count");
    if (letter === "o") return { kind: "object", handle: Number(number), type: name ?? "", words };
    const several = <T>(read: () => T): T[] => Array.from({ length: Math.min(Number(number), fields.length) }, read);
    const inner = (): Data => next(depth + 1);
    if (letter === "d") return { kind: "dict", entries: several(() => [inner(), inner()]) };
    if (letter === "r") return { kind: "record", name: name ?? "", fields: several(() => [String(inner()), inner()]) };
    if (letter !== "l" && letter !== "t" && letter !== "e") throw new RangeError("not a kind of value");
    return { kind: SEQUENCES[letter], items: several(inner), ...(name && { words: name }) };
  };
  const values: Data[] = [];
  while (at < fields.length) values.push(next(0));
  return values;
}
