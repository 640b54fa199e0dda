import type { SourceFile } from "../result/source.ts";
import type { ReadTree, Syntax } from "./syntax.ts";

type ReadFile<T> = (syntax: Syntax, readTree: ReadTree, file: SourceFile) => T;

/** `read`, done once for each of a spec's own files. It is not for a student's, of which there is no end. */
export function onceForEachFile<T>(read: ReadFile<T>): ReadFile<T> {
  const known = new Map<string, T>();
  return (syntax, readTree, file) => {
    const key = `${syntax.grammar}\n${file.path}\n${file.text}`;
    const result = known.get(key) ?? read(syntax, readTree, file);
    known.set(key, result);
    return result;
  };
}
