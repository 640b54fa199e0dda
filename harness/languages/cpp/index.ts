import { stampOf } from "../../sandbox/stamps.ts";
import type { Language } from "../language.ts";
import { notingTooNew, unlessTooNew } from "../too-new.ts";
import { type Toolchain, versionOf } from "../toolchain.ts";
import { findCatch } from "./catch-install.ts";
import { compilerProgram, compilerStamps } from "./compiler.ts";
import { buildDriver } from "./driver.ts";
import { cppNaming } from "./naming.ts";
import { unlessForAnotherCompiler } from "./other-compilers.ts";
import { buildProgram } from "./program.ts";
import { HEADER_EXTENSIONS, UNIT_EXTENSIONS } from "./sources.ts";
import { buildSuite, cppLibrary, holdsSuite } from "./suite.ts";
import { cppSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { whyTooNew } from "./too-new.ts";
import { watchedWork } from "./watched.ts";

const toolchain: Toolchain = {
  packages: { "g++": "/usr/bin/g++" },
  framework: {
    title: "Catch2",
    packages: { catch2: "/usr/include/catch2" },
    async describe() {
      const install = findCatch();
      if (install === undefined) throw new Error("it is not in /usr/include/catch2");
      return `version ${install.version}, ${install.header}`;
    },
  },
  onMac: "xcode-select --install",
  library: cppLibrary,
  version: (sandbox) => versionOf(compilerProgram(), sandbox),
  identity: () => [
    ...compilerStamps(process.env.FAIRMARK_CXX ? [process.env.FAIRMARK_CXX] : ["g++", "clang++"]),
    stampOf(findCatch()?.header ?? ""),
  ],
  sample: {
    path: "main.cpp",
    text: '#include <iostream>\nint main() { std::string s; std::cin >> s; std::cout << "Hello, " << s << "!"; }',
  },
};

export const cpp: Language = {
  ...cppNaming,
  title: "C++",
  extensions: [...UNIT_EXTENSIONS, ...HEADER_EXTENSIONS],
  syntax: cppSyntax,
  supplied: ["catch.hpp", "catch_amalgamated.hpp", "catch_amalgamated.cpp"],
  takesFlags: true,
  checksMemory: true,
  toolchain,
  watched: watchedWork,
  program: unlessForAnotherCompiler(unlessTooNew(buildProgram, whyTooNew)),
  driver: unlessForAnotherCompiler(unlessTooNew(buildDriver, whyTooNew)),
  suite: { isIn: holdsSuite, build: unlessForAnotherCompiler(unlessTooNew(buildSuite, whyTooNew)) },
  tests: notingTooNew(buildTests, whyTooNew),
};
