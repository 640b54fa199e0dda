import type { Diagnostic } from "../result/calls.ts";
import type { Repair } from "./language.ts";

/** What a stub prints, in every language, just before it ends a program. */
const LAST_WORDS = /^\[(?<name>.+) (?<absence>does not compile|is not defined)\]\s*$/m;

/** Why a program that printed `output` stopped, if it ran into something that was stubbed out of its build. */
export function stubReached(
  output: string,
  repairs: readonly Repair[],
): { reason: string; diagnostic: Diagnostic | undefined } | undefined {
  const { name, absence } = LAST_WORDS.exec(output)?.groups ?? {};
  if (name === undefined) return undefined;
  // A name that is not defined may be in a file that was left out whole.
  const repair = repairs.find((made) => made.name === name) ?? repairs.find(({ kind }) => kind === "declaration");
  return { reason: `${name} ${absence}`, diagnostic: repair?.diagnostic };
}
