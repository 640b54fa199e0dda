import type { Language } from "../language.ts";
import { notingTooNew, unlessTooNew } from "../too-new.ts";
import { buildDriver } from "./driver.ts";
import { whyJUnitTooNew } from "./junit-too-new.ts";
import { buildProgram } from "./program.ts";
import { javaSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { whyTooNew } from "./too-new.ts";
import { EXTENSIONS, javaNaming } from "./units.ts";
import { buildWindow } from "./window.ts";

export const java: Language = {
  ...javaNaming,
  title: "Java",
  extensions: EXTENSIONS,
  syntax: javaSyntax,
  supplied: [],
  program: unlessTooNew(buildProgram, whyTooNew),
  driver: unlessTooNew(buildDriver, whyTooNew),
  tests: notingTooNew(buildTests, (message, line) => whyTooNew(message, line) ?? whyJUnitTooNew(message, line)),
  window: unlessTooNew(buildWindow, whyTooNew),
};
