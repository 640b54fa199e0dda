import type { Language } from "../language.ts";
import { buildDriver } from "./driver.ts";
import { buildProgram } from "./program.ts";
import { javaSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { EXTENSIONS, javaNaming } from "./units.ts";
import { buildWindow } from "./window.ts";

export const java: Language = {
  ...javaNaming,
  title: "Java",
  extensions: EXTENSIONS,
  syntax: javaSyntax,
  supplied: [],
  program: buildProgram,
  driver: buildDriver,
  tests: buildTests,
  window: buildWindow,
};
