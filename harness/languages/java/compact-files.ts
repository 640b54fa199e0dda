/** Rewrites Java 25's compact source files, which are an IDE's default, for any JDK. Lines keep their numbers. */
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { edited, hasExtension } from "../files.ts";
import type { Work } from "../language.ts";
import { SPEC_FOLDER } from "./project.ts";
import { EXTENSIONS, readUnit, topLevelNames } from "./units.ts";

const MAIN_METHOD = /\bvoid\s+main\s*\(/g;
const IMPORTS = /^(\s*import\s[^;]*;)*/;
const BASE_MODULE = /\bimport\s+module\s+java\.base\s*;/;
/** Those packages of java.base that a first program uses. */
const BASE_IMPORTS =
  "io math nio.file text time time.format time.temporal util util.concurrent util.function util.regex util.stream"
    .split(" ")
    .map((name) => `import java.${name}.*;`)
    .join(" ");
const IO: SourceFile = {
  path: `${SPEC_FOLDER}/IO.java`,
  text: `final class IO {
  private static java.io.BufferedReader keyboard;
  static void println() { System.out.println(); }
  static void println(Object value) { System.out.println(value); }
  static void print(Object value) { System.out.print(value); System.out.flush(); }
  static String readln(String prompt) { print(prompt); return readln(); }
  static String readln() {
    if (keyboard == null) keyboard = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    try { return keyboard.readLine(); } catch (java.io.IOException error) { throw new java.io.IOError(error); }
  }
}`,
};

/** A main that lies outside every brace. A class that has closed too early also has one, and is no compact file. */
function isCompact(code: string): boolean {
  const depthAt = (index: number): number =>
    code.slice(0, index).split("{").length - code.slice(0, index).split("}").length;
  return depthAt(code.length) === 0 && [...code.matchAll(MAIN_METHOD)].some(({ index }) => depthAt(index) === 0);
}

function inClassicForm(file: SourceFile): SourceFile {
  const withModule = { ...file, text: file.text.replace(BASE_MODULE, BASE_IMPORTS) };
  const { code } = readUnit(withModule);
  if (!isCompact(code)) return withModule;
  const name = `Compact_${path.posix.parse(file.path).name.replaceAll(/\W/g, "_")}`;
  const start = IMPORTS.exec(code)?.[0].length ?? 0;
  const opened = edited(withModule, [{ start, end: start, text: ` ${BASE_IMPORTS} final class ${name} { ` }]);
  return { ...opened, text: `${opened.text}\n}` };
}

export function withoutCompactFiles(work: Work): Work {
  const isJava = (file: SourceFile): boolean => hasExtension(file, EXTENSIONS);
  const sources = work.files.sources.map((file) => (isJava(file) ? inClassicForm(file) : file));
  const units = sources.filter((file) => isJava(file) && /\bIO\b/.test(file.text)).map(readUnit);
  const user = units.find(({ code }) => /\bIO\s*[.:]/.test(code));
  const needsIO = user !== undefined && !units.flatMap(topLevelNames).includes("IO");
  const io = { ...IO, text: `${user?.packageName ? `package ${user.packageName}; ` : ""}${IO.text}` };
  return { ...work, files: { ...work.files, sources: needsIO ? [...sources, io] : sources } };
}
