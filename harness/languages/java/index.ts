import type { Language } from "../language.ts";
import { notingTooNew, unlessTooNew } from "../too-new.ts";
import type { Toolchain } from "../toolchain.ts";
import { buildDriver } from "./driver.ts";
import { whyJUnitTooNew } from "./junit-too-new.ts";
import { buildProgram } from "./program.ts";
import { buildSuite, holdsSuite, javaLibrary } from "./suite.ts";
import { javaSyntax } from "./syntax.ts";
import { buildTests } from "./tests.ts";
import { whyTooNew } from "./too-new.ts";
import { findJdk, jdkStamps } from "./toolchain.ts";
import { EXTENSIONS, javaNaming } from "./units.ts";
import { watchedWork } from "./watched.ts";
import { buildWindow } from "./window.ts";

const toolchain: Toolchain = {
  packages: {
    "default-jdk-headless": "/usr/bin/javac",
    junit4: "/usr/share/java/junit4.jar",
    junit5: "/usr/share/java/junit-jupiter-api.jar",
    "libasm-java": "/usr/share/java/asm.jar",
  },
  library: javaLibrary,
  version: async () => `JDK ${/^JAVA_VERSION="(.*)"/m.exec(findJdk().release)?.[1]}`,
  identity: jdkStamps,
  sample: {
    path: "Main.java",
    text: `public class Main { public static void main(String[] args) {
      System.out.print("Hello, " + new java.util.Scanner(System.in).next() + "!"); } }`,
  },
};

export const java: Language = {
  ...javaNaming,
  title: "Java",
  extensions: EXTENSIONS,
  syntax: javaSyntax,
  supplied: [],
  toolchain,
  watched: watchedWork,
  program: unlessTooNew(buildProgram, whyTooNew),
  driver: unlessTooNew(buildDriver, whyTooNew),
  tests: notingTooNew(buildTests, (message, line) => whyTooNew(message, line) ?? whyJUnitTooNew(message, line)),
  suite: { isIn: holdsSuite, build: unlessTooNew(buildSuite, whyTooNew) },
  window: unlessTooNew(buildWindow, whyTooNew),
};
