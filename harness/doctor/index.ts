import fs from "node:fs";
import type { Assignment } from "../assignment/assignment.ts";
import { needsOf } from "../assignment/needs.ts";
import { LANGUAGES } from "../languages/registry.ts";
import type { Diagnosis } from "./diagnosis.ts";
import { examineMachine } from "./machine.ts";
import { examineFramework, examineLanguage, examineNeeds } from "./toolchains.ts";

export { type Diagnosis, mendingCommand } from "./diagnosis.ts";

export interface Scope {
  /** Leaves out the other languages. */
  readonly language?: string;
  /** Leaves out what it does not need, and adds what it does. */
  readonly assignment?: Assignment;
}

/** Each part as it is found, since a toolchain's first use takes a while. */
export async function* examine({ language: only, assignment }: Scope = {}): AsyncGenerator<Diagnosis> {
  yield* examineMachine();
  const ids = assignment ? Object.keys(assignment.languages) : LANGUAGES.map(({ id }) => id);
  const chosen = ids.filter((id) => only === undefined || id === only);
  const needs = assignment && needsOf(assignment, chosen);
  for (const language of LANGUAGES.filter(({ id }) => chosen.includes(id))) {
    yield await examineLanguage(language);
    const { framework } = language.toolchain;
    const isNeeded = Object.keys(framework?.packages ?? {}).some((name) => needs === undefined || name in needs);
    if (framework !== undefined && isNeeded) yield await examineFramework(framework);
  }
  // Elsewhere the paths are not Debian's, and the languages' own trials have said enough.
  if (needs !== undefined && fs.existsSync("/etc/debian_version")) yield examineNeeds(needs);
}
