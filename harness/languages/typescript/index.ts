import type { Language } from "../language.ts";
import type { Toolchain } from "../toolchain.ts";
import { buildDriver, buildProgram } from "./builds.ts";
import { EXTENSIONS, typescriptNaming } from "./sources.ts";
import { buildSuite, holdsSuite } from "./suite.ts";
import { typescriptSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { packageVersions } from "./toolchain.ts";
import { buildWindow } from "./window.ts";

const toolchain: Toolchain = {
  packages: {},
  version: async () => `Node ${process.versions.node}`,
  identity: packageVersions,
  sample: {
    path: "main.ts",
    text: 'process.stdin.once("data", (name) => { console.log("Hello, " + String(name).trim() + "!"); process.exit(); });',
  },
};

export const typescript: Language = {
  ...typescriptNaming,
  title: "TypeScript",
  extensions: EXTENSIONS,
  syntax: typescriptSyntax,
  supplied: [],
  toolchain,
  program: buildProgram,
  driver: buildDriver,
  suite: { isIn: holdsSuite, build: buildSuite },
  tests: buildTests,
  window: buildWindow,
};
