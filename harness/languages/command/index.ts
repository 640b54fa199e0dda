/** Any program that a spec's own `run` command starts. Nothing is known of its code, so only its dialogue is judged. */
import { SYSTEM_PATH } from "../../sandbox/confine.ts";
import { stampOf } from "../../sandbox/stamps.ts";
import type { Language } from "../language.ts";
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

export const command: Language = {
  id: "command",
  title: "a program",
  textName: "toString",
  methodName: (operation) => operation,
  /** Any file counts as work. */
  extensions: [],
  syntax: noSyntax,
  supplied: [],
  toolchain: {
    packages: {},
    version: async () => "",
    // Any program may be run, so any that is installed or replaced counts.
    identity: () => SYSTEM_PATH.split(":").map(stampOf),
  },
  program: buildProgram,
};
