/** Any program that a spec's own `run` command starts. Nothing is known of its code, so only its dialogue is judged. */
import type { Build, Language } from "../language.ts";
import type { Syntax } from "../syntax.ts";
import { buildProgram } from "./program.ts";

/** No file is ever parsed with it, since the language has no extensions. */
const noSyntax: Syntax = {
  grammar: "ini",
  functions: () => [],
  classes: () => [],
  declarations: () => [],
  comments: () => [],
  filesAround: () => [],
  statements: { types: [], definesConstant: () => false, isPlaceholder: () => false, isConstant: () => false },
  layout: { enforced: false, blocks: [], flatBlocks: [], controls: [], freeLines: [] },
};

async function cannotCall(): Promise<Build> {
  return { kind: "unsupported", reason: "classes and tests cannot be called in a program that a run command starts" };
}

export const command: Language = {
  id: "command",
  title: "a program",
  textName: "toString",
  methodName: (operation) => operation,
  /** Any file counts as work. */
  extensions: [],
  syntax: noSyntax,
  supplied: [],
  program: buildProgram,
  driver: cannotCall,
  tests: cannotCall,
};
