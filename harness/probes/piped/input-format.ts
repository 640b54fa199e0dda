/**
 * The form of a program's input, such as "{len(values)}\n{values: list[int]}\n". Its fields are drawn as a function's
 * arguments are, so a count always fits what follows it.
 */
import { type Data, isCompound } from "../../languages/data.ts";
import { type Parameter, parseSignature, type Type, typesIn } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { lengthOf, partsIn } from "../inputs/fair-input.ts";
import { escapePattern } from "../transcript/wildcards.ts";

type Piece =
  | { readonly kind: "text"; readonly text: string }
  /** The number of a list's items, or of the items in each of its rows. */
  | { readonly kind: "count"; readonly of: string; readonly isWidth: boolean }
  /** `between` has what stands between its items, from the outermost level in. */
  | ({ readonly kind: "field"; readonly between: readonly string[] } & Parameter);

const PIECE = /\{\{|\}\}|\{((?:'[^']*'|[^{}'])*)\}|[^{}]+|[{}]/g;
const COUNT = /^len\((\w+)(\[0\])?\)$/;
const FIELD = /^(\w+\s*:[^']*?)(?:\s+by\s+('.*'))?$/s;
const NUMBERS = { int: "-?\\d+", float: "-?\\d+(?:\\.\\d+)?" };

function partTypes(type: Type): readonly Type[] {
  return "of" in type ? [type.of] : type.kind === "tuple" ? type.parts : [];
}

/** Words on a line, and rows on lines of their own. */
function usualSeparators(type: Type): string[] {
  const inner = partTypes(type)
    .map(usualSeparators)
    .find(({ length }) => length > 0);
  return partTypes(type).length === 0 ? [] : inner === undefined ? [" "] : ["\n", ...inner];
}

function pieceOf([whole, inside]: RegExpMatchArray): Piece {
  if (/^[{}]$/.test(whole)) throw new InputError(`a ${whole} has no partner; write ${whole}${whole} for the character`);
  if (inside === undefined) return { kind: "text", text: whole.replace(/^([{}])\1$/, "$1") };
  const [, of, row] = COUNT.exec(inside.trim()) ?? [];
  if (of !== undefined) return { kind: "count", of, isWidth: row !== undefined };
  const [, declared, by = ""] = FIELD.exec(inside.trim()) ?? [];
  const [field] = declared === undefined ? [] : parseSignature(`(${declared})`).params;
  if (field === undefined) throw new InputError(`${whole} is neither a field, as {n: int} is, nor {len(values)}`);
  const unfit = typesIn(field.type).find(({ kind }) => !["int", "float", "str", "list", "tuple"].includes(kind));
  if (unfit !== undefined) throw new InputError(`${field.name} may hold only int, float, str, list and tuple`);
  const stated = [...by.matchAll(/'([^']*)'/g)].map(([, separator = ""]) => separator);
  return { kind: "field", ...field, between: usualSeparators(field.type).map((usual, at) => stated[at] ?? usual) };
}

function written(data: Data, [separator = " ", ...inner]: readonly string[]): string {
  if (!isCompound(data)) return String(data);
  return partsIn(data)
    .map((part) => written(part, inner))
    .join(separator);
}

function patternOf(type: Type, between: readonly string[], outer: string, count?: number): string {
  if (type.kind === "int" || type.kind === "float") return NUMBERS[type.kind];
  const [separator = "", ...inner] = between;
  if (type.kind === "str") return `[^\\n${escapePattern(outer.slice(-1)).replace("-", "\\-")}]*`;
  const parts = partTypes(type).map((part) => patternOf(part, inner, separator));
  if (type.kind === "tuple") return parts.join(escapePattern(separator));
  if (count === 0) return "";
  const more = `${parts[0]}(?:${escapePattern(separator)}${parts[0]})`;
  return count === undefined ? `(?:${more}*)?` : `${more}{${count - 1}}`;
}

function valueIn(text: string, type: Type, [separator = " ", ...inner]: readonly string[]): Data {
  if (type.kind === "str") return text;
  if (type.kind === "int" || type.kind === "float") return type.kind === "int" ? BigInt(text) : Number(text);
  const types = partTypes(type);
  const items = (text === "" ? [] : text.split(separator)).map((it, at) =>
    valueIn(it, types[at] ?? types[0] ?? type, inner),
  );
  return { kind: type.kind === "tuple" ? "tuple" : "list", items };
}

export class InputFormat {
  readonly fields: readonly Parameter[];
  private readonly pieces: readonly Piece[];

  constructor(text: string) {
    this.pieces = [...text.matchAll(PIECE)].map(pieceOf);
    this.fields = this.pieces.flatMap((piece) =>
      piece.kind === "field" ? { name: piece.name, type: piece.type } : [],
    );
    const names = this.fields.map(({ name }) => name);
    const repeated = names.find((name, at) => names.indexOf(name) !== at);
    if (repeated !== undefined) throw new InputError(`there are two fields called ${repeated}`);
    for (const piece of this.pieces) {
      if (piece.kind === "count" && !names.includes(piece.of)) throw new InputError(`there is no field ${piece.of}`);
    }
  }

  write(values: readonly Data[]): string {
    return this.pieces.map((piece) => (piece.kind === "text" ? piece.text : this.textOf(piece, values))).join("");
  }

  /** Undefined if the text is not of this form. */
  read(text: string): Data[] | undefined {
    const counts = new Map<string, number>();
    const pattern = (piece: Piece): string => {
      if (piece.kind === "text") return escapePattern(piece.text);
      return piece.kind === "count" ? "\\d+" : patternOf(piece.type, piece.between, "", counts.get(piece.name));
    };
    const values: Data[] = [];
    let rest = text;
    for (const [at, piece] of this.pieces.entries()) {
      const later = this.pieces.slice(at + 1).map(pattern);
      const [found] = new RegExp(`^${pattern(piece)}(?=${later.join("")}$)`).exec(rest) ?? [];
      if (found === undefined) return undefined;
      if (piece.kind === "count" && !piece.isWidth) counts.set(piece.of, Number(found));
      if (piece.kind === "field") values.push(valueIn(found, piece.type, piece.between));
      rest = rest.slice(found.length);
    }
    return values;
  }

  private textOf(piece: Exclude<Piece, { kind: "text" }>, values: readonly Data[]): string {
    const name = piece.kind === "count" ? piece.of : piece.name;
    const value = values[this.fields.findIndex((field) => field.name === name)] ?? null;
    if (piece.kind === "field") return written(value, piece.between);
    return String(lengthOf(piece.isWidth ? (partsIn(value)[0] ?? null) : value));
  }
}
