import type { Language } from "../language.ts";
import { buildDriver } from "./driver.ts";
import { EXTENSIONS, pythonNaming } from "./modules.ts";
import { buildProgram } from "./program.ts";
import { pythonSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";

export const python: Language = {
  ...pythonNaming,
  title: "Python",
  extensions: EXTENSIONS,
  syntax: pythonSyntax,
  supplied: [],
  program: buildProgram,
  driver: buildDriver,
  tests: buildTests,
};
