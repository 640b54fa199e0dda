/** What a Java file declares and mentions. It is read with patterns, since the file may be too broken to parse. */
import type { SourceFile } from "../../result/source.ts";
import type { Naming } from "../api.ts";
import { codeOnly } from "../braces.ts";

export const EXTENSIONS = [".java"];
export const javaNaming: Naming = {
  id: "java",
  textName: "toString",
  literals: {
    ...{ nan: "Double.NaN", infinity: "Double.POSITIVE_INFINITY" },
    ...{ set: "Set.of(…)", dict: "Map.of(…)", entry: "…, …", record: "new …(…)" },
  },
  methodName: (operation) => operation,
};

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const TEXT_BLOCK = /"""[ \t\r]*\n[\s\S]*?"""/g;
const PACKAGE_LINE = /\bpackage\s+([^\s;]+)\s*;/u;
const IMPORT_LINE = /\bimport\s+(?:static\s+)?([^\s;]+)\s*;/gu;
const TYPE_HEADER =
  /(?<!\.\s*)\b(class|interface|enum|record(?=\s+\S+\s*[(<]))\s+([\p{L}_$][\p{L}\p{N}_$]*)([^{};]*)/gu;

export interface DeclaredType {
  readonly name: string;
  readonly isTopLevel: boolean;
  readonly isConcrete: boolean;
  /** The simple names of what it extends or implements. */
  readonly bases: readonly string[];
}

export interface Unit extends SourceFile {
  /** The text with its comments and strings blanked out. */
  readonly code: string;
  /** "" for the default package. */
  readonly packageName: string;
  readonly imports: readonly string[];
  readonly types: readonly DeclaredType[];
  readonly mentions: ReadonlySet<string>;
}

function withoutTypeArguments(header: string): string {
  const peeled = header.replaceAll(/<[^<>]*>/g, " ");
  return peeled === header ? header : withoutTypeArguments(peeled);
}

function declaredTypes(code: string): DeclaredType[] {
  return [...code.matchAll(TYPE_HEADER)].map(({ 1: keyword, 2: name = "", 3: rest = "", index }) => {
    const before = code.slice(0, index);
    const heritage = /\b(?:extends|implements)\b(.*?)(?:\bpermits\b|$)/s.exec(withoutTypeArguments(rest))?.[1] ?? "";
    const modifiers = before.slice(Math.max(...["{", "}", ";"].map((mark) => before.lastIndexOf(mark))) + 1);
    return {
      name,
      isTopLevel: before.split("{").length <= before.split("}").length,
      isConcrete: keyword !== "interface" && !/\babstract\b/.test(modifiers),
      bases: (heritage.match(IDENTIFIER) ?? []).filter((word) => word !== "implements"),
    };
  });
}

export function readUnit({ path, text }: SourceFile): Unit {
  const code = codeOnly(text.replaceAll(TEXT_BLOCK, (block) => block.replaceAll(/[^\n]/g, " ")));
  return {
    path,
    text,
    code,
    packageName: PACKAGE_LINE.exec(code)?.[1] ?? "",
    imports: [...code.matchAll(IMPORT_LINE)].map(([, name = ""]) => name),
    types: declaredTypes(code),
    mentions: new Set(code.match(IDENTIFIER)),
  };
}

export function topLevelNames({ types }: Unit): string[] {
  return types.filter(({ isTopLevel }) => isTopLevel).map(({ name }) => name);
}

export function qualified(packageName: string, name: string): string {
  return packageName === "" ? name : `${packageName}.${name}`;
}

export function usesJUnit({ code }: Unit): boolean {
  return /\b(org\s*\.\s*junit|junit\s*\.\s*framework)\b/.test(code);
}

export interface Relocation {
  readonly packageName: string;
  /** Imports from these packages are dropped, since what they name has moved too or is among `imports`. */
  readonly leaving: readonly string[];
  readonly imports?: readonly string[];
  /** New names for types, by old name. */
  readonly renames?: ReadonlyMap<string, string>;
}

/** One of the spec's own files, rewritten to stand in a student's package. Its lines keep their numbers. */
export function moved(unit: Unit, path: string, { packageName, leaving, imports = [], renames }: Relocation): Unit {
  const isLeft = (name: string): boolean => leaving.includes(name.slice(0, name.lastIndexOf(".")));
  const declaration = PACKAGE_LINE.exec(unit.code);
  const start = declaration?.index ?? 0;
  const body = (unit.text.slice(0, start) + unit.text.slice(start + (declaration?.[0].length ?? 0)))
    .replaceAll(IMPORT_LINE, (line, name: string) => (isLeft(name) ? "" : line))
    .replaceAll(IDENTIFIER, (word) => renames?.get(word) ?? word);
  const opening = [
    ...(packageName === "" ? [] : [`package ${packageName};`]),
    ...imports.map((name) => `import ${name};`),
  ];
  return readUnit({ path, text: opening.join(" ") + body });
}
