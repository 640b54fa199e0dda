/** Finds a class under another style of its name, such as GradeBook for Gradebook, as a function is found. */
import path from "node:path";
import type { SourceFile } from "../result/source.ts";
import { type Api, classNameIn } from "./api.ts";
import { codeOnly } from "./braces.ts";
import { hasExtension } from "./files.ts";
import type { Language } from "./language.ts";
import { plainName } from "./types.ts";

function renamed(file: SourceFile, from: string, to: string): SourceFile {
  // A module or a header keeps its name, but a Java file must have its class's.
  const uses = new RegExp(String.raw`(?<!\bfrom |["'/])\b${from}\b`, "g");
  const { dir, name, ext } = path.posix.parse(file.path);
  const own = name === from && ext === ".java" ? path.posix.join(dir, to + ext) : file.path;
  return { ...file, path: own, text: file.text.replaceAll(uses, to) };
}

/** The sources with each declared class under its declared name, and a note for each that was not. */
export function withDeclaredClassNames(
  written: readonly SourceFile[],
  api: Api,
  language: Language,
): { sources: readonly SourceFile[]; notes: string[] } {
  const isCode = (file: SourceFile): boolean => hasExtension(file, language.extensions);
  const notes: string[] = [];
  let sources = written;
  const declared = Object.entries(api).filter(([, it]) => it.implements === undefined);
  const code = (declared.length === 0 ? [] : written.filter(isCode)).map(({ text }) => codeOnly(text)).join("\n");
  const classes = [...code.matchAll(/\b(?:class|struct)\s+(\w+)/g)].map(([, name = ""]) => name);
  for (const [id, declaration] of declared) {
    const due = classNameIn(language, id, declaration);
    const own = classes.find((name) => plainName(name) === plainName(due));
    if (own === undefined || new RegExp(String.raw`\b${due}\b`).test(code)) continue;
    sources = sources.map((file) => (isCode(file) ? renamed(file, own, due) : file));
    notes.push(`The class ${own} was taken for ${due}.`);
  }
  return { sources, notes };
}
