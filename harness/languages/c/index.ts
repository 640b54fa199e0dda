import { compilerStamps } from "../cpp/compiler.ts";
import { cppNaming } from "../cpp/naming.ts";
import { unlessForAnotherCompiler } from "../cpp/other-compilers.ts";
import { cppSyntax } from "../cpp/syntax.ts";
import { watchedWork } from "../cpp/watched.ts";
import type { Language } from "../language.ts";
import { versionOf } from "../toolchain.ts";
import { buildDriver } from "./driver.ts";
import { buildProgram, EXTENSIONS } from "./program.ts";
import { cCompiler } from "./runtime.ts";

const ONLY_IN_CPP = /#\s*include\s*<\w+>|\bnamespace\b|::/;

export const c: Language = {
  id: "c",
  title: "C",
  textName: "toString",
  literals: { ...cppNaming.literals, none: "NULL", record: "(…){…}" },
  methodName: (operation) => operation,
  extensions: EXTENSIONS,
  // The grammar of C++ extends this one, and names its nodes in the same way.
  syntax: {
    ...cppSyntax,
    grammar: "c",
    grammarPackage: "tree-sitter-c",
    filesAround: (fragment) => [fragment, `void around() {\n${fragment}\n}`],
  },
  supplied: [],
  // Dev-C++ and Visual Studio save C as .cpp.
  pathMeantFor: ({ path, text }) =>
    path.endsWith(".cpp") && !ONLY_IN_CPP.test(text) ? path.replace(/pp$/, "") : undefined,
  takesFlags: true,
  checksMemory: true,
  lacksExceptions: true,
  toolchain: {
    packages: { gcc: "/usr/bin/gcc", "libc6-dev": "/usr/include/stdio.h" },
    onMac: "xcode-select --install",
    version: (sandbox) => versionOf(cCompiler(), sandbox),
    identity: () => compilerStamps(["gcc", "clang"]),
    sample: {
      path: "main.c",
      text: '#include <stdio.h>\nint main(void) { char s[9]; scanf("%8s", s); printf("Hello, %s!", s); }',
    },
  },
  watched: watchedWork,
  program: unlessForAnotherCompiler(buildProgram),
  driver: unlessForAnotherCompiler(buildDriver),
};
