import { command } from "./command/index.ts";
import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";
import { typescript } from "./typescript/index.ts";

/** The languages whose code the grader understands. A spec that names none accepts them all. */
export const LANGUAGES: readonly Language[] = [cpp, java, python, typescript];

export function languageById(id: string): Language | undefined {
  return [...LANGUAGES, command].find((language) => language.id === id);
}
