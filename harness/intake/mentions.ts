/** Which of a hand-in's files name which others. Read from the text alone, since the code may not parse. */
import path from "node:path";
import { baseName } from "../languages/files.ts";
import type { SourceFile } from "../result/source.ts";

const IMPORT = /\b(import|from|include|require)\b/;
const DECLARED_TYPE = /\b(?:class|struct|interface|enum|record) +(\w+)/g;
const TEST_FILE = /(^|[^a-zA-Z])([tT]ests?|spec)([^a-z]|$)|[a-z]Tests?\./;

export function stemOf(file: { readonly path: string }): string {
  return path.posix.parse(file.path).name;
}

export function isTestFile(file: SourceFile): boolean {
  return TEST_FILE.test(baseName(file));
}

export function declaredTypes(text: string): string[] {
  return [...text.matchAll(DECLARED_TYPE)].map(([, name = ""]) => name);
}

/** Java needs no import, so any word there counts, but the classes that these files declare themselves. */
function namesUsedIn(files: readonly SourceFile[]): Set<string> {
  const declared = new Set(files.flatMap(({ text }) => declaredTypes(text)));
  const lines = files.flatMap(({ path: file, text }) =>
    file.endsWith(".java") ? [text] : text.split("\n").filter((line) => IMPORT.test(line)),
  );
  return new Set(lines.flatMap((line) => line.match(/[\w-]+/g) ?? []).filter((word) => !declared.has(word)));
}

export function uses(users: readonly SourceFile[], used: readonly SourceFile[]): boolean {
  const names = namesUsedIn(users);
  return used.some((file) => names.has(stemOf(file)));
}

/** The files of `pool` that `users` need, directly or through one another. */
export function neededBy(users: readonly SourceFile[], pool: readonly SourceFile[]): SourceFile[] {
  const names = namesUsedIn(users);
  const needed = pool.filter((file) => names.has(stemOf(file)));
  if (needed.length === 0) return [];
  const others = pool.filter((file) => !needed.includes(file));
  return [...needed, ...neededBy([...users, ...needed], others)];
}
