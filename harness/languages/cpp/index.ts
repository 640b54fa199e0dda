import type { Language } from "../language.ts";
import { buildDriver } from "./driver.ts";
import { cppNaming } from "./naming.ts";
import { buildProgram } from "./program.ts";
import { HEADER_EXTENSIONS, UNIT_EXTENSIONS } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";

export const cpp: Language = {
  ...cppNaming,
  title: "C++",
  extensions: [...UNIT_EXTENSIONS, ...HEADER_EXTENSIONS],
  syntax: cppSyntax,
  supplied: ["catch.hpp"],
  program: buildProgram,
  driver: buildDriver,
  tests: buildTests,
};
