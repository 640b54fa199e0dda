import type { Language } from "../language.ts";
import { EXTENSIONS, pythonNaming } from "./modules.ts";
import { buildProgram } from "./program.ts";
import { pythonSyntax } from "./syntax.ts";

export const python: Language = {
  ...pythonNaming,
  title: "Python",
  extensions: EXTENSIONS,
  syntax: pythonSyntax,
  supplied: [],
  program: buildProgram,
  driver: async () => ({ kind: "unsupported", reason: "calls into Python are not supported" }),
  tests: async () => ({ kind: "unsupported", reason: "Python tests are not supported" }),
};
