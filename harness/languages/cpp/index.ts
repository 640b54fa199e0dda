import type { Language } from "../language.ts";
import { notingTooNew, unlessTooNew } from "../too-new.ts";
import { buildDriver } from "./driver.ts";
import { cppNaming } from "./naming.ts";
import { unlessForAnotherCompiler } from "./other-compilers.ts";
import { buildProgram } from "./program.ts";
import { HEADER_EXTENSIONS, UNIT_EXTENSIONS } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { whyTooNew } from "./too-new.ts";

export const cpp: Language = {
  ...cppNaming,
  title: "C++",
  extensions: [...UNIT_EXTENSIONS, ...HEADER_EXTENSIONS],
  syntax: cppSyntax,
  supplied: ["catch.hpp", "catch_amalgamated.hpp", "catch_amalgamated.cpp"],
  program: unlessForAnotherCompiler(unlessTooNew(buildProgram, whyTooNew)),
  driver: unlessForAnotherCompiler(unlessTooNew(buildDriver, whyTooNew)),
  tests: notingTooNew(buildTests, whyTooNew),
};
