import { c } from "./c/index.ts";
import { command } from "./command/index.ts";
import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import type { Language } from "./language.ts";
import { python } from "./python/index.ts";
import { typescript } from "./typescript/index.ts";

/** The languages whose code the grader understands. A spec that names none accepts them all. */
export const LANGUAGES: readonly Language[] = [c, cpp, java, python, typescript];

export function languageById(id: string): Language | undefined {
  return [...LANGUAGES, command].find((language) => language.id === id);
}

/** Text that changes whenever a language's compiler, runtime or test library does. */
export function toolchainIdentity(languageId: string): string {
  const parts = (languageById(languageId) ?? command).toolchain.identity();
  return [process.platform, process.arch, ...new Set(parts)].filter((part) => part !== "").join("\n");
}
