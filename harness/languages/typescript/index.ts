import type { Language } from "../language.ts";
import { buildDriver, buildProgram } from "./builds.ts";
import { EXTENSIONS, typescriptNaming } from "./sources.ts";
import { typescriptSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { buildWindow } from "./window.ts";

export const typescript: Language = {
  ...typescriptNaming,
  title: "TypeScript",
  extensions: EXTENSIONS,
  syntax: typescriptSyntax,
  supplied: [],
  program: buildProgram,
  driver: buildDriver,
  tests: buildTests,
  window: buildWindow,
};
