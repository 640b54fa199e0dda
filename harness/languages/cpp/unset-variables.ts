/**
 * A local variable that is never set is 0 on many a student's machine, and garbage on the next. So it is 0 here, and the
 * mark is the same everywhere. The student is told of it.
 */
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";

const FIRST_GCC = 12;
const FIRST_CLANG = 16;
const DECLARATION = /^[ \t]+(?:(?:unsigned|long|short|int|float|double)\s+)+([^;(){}]*);/gm;

/** `version` is what the compiler says of itself. */
export function zeroingFlags(version: string): string[] {
  const major = Number(/(\d+)\.\d+\.\d+/.exec(version)?.[1]);
  return major >= (version.includes("clang") ? FIRST_CLANG : FIRST_GCC) ? ["-ftrivial-auto-var-init=zero"] : [];
}

/** Advice for each total or counter that is added to before anything else is done with it. */
export function adviceOnUnset(sources: readonly SourceFile[]): string[] {
  return sources.flatMap(({ path, text }) => {
    const code = codeOnly(text);
    return [...code.matchAll(DECLARATION)].flatMap(({ 0: written, 1: list = "", index }) => {
      const isMember = /\b(struct|class)\b[^{};]*\{[^{}]*$/.test(code.slice(Math.max(0, index - 2000), index));
      const rest = code.slice(index + written.length).split(/\n\}/)[0] ?? "";
      const names = list
        .split(",")
        .map((name) => name.trim())
        .filter((name) => /^\w+$/.test(name));
      const isAddedToFirst = (name: string): boolean => {
        const at = rest.search(new RegExp(`\\b${name}\\b`));
        const adding = new RegExp(`^${name}\\s*([-+*]=|\\+\\+|--|=\\s*${name}\\b)`);
        return at !== -1 && (adding.test(rest.slice(at)) || /(\+\+|--)$/.test(rest.slice(0, at)));
      };
      const line = code.slice(0, index).split("\n").length;
      return (isMember ? [] : names.filter(isAddedToFirst)).map(
        (name) =>
          `Give ${name} a first value, on line ${line} of ${path}. It was 0 here, and may be anything on another machine.`,
      );
    });
  });
}
