import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";
import { typescript } from "./typescript/index.ts";

export const LANGUAGES: readonly Language[] = [cpp, java, python, typescript];

export function languageById(id: string): Language | undefined {
  return LANGUAGES.find((language) => language.id === id);
}
