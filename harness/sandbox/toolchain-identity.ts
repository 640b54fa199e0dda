import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { SYSTEM_PATH } from "./confine.ts";

const TEST_JARS = /^(asm|junit|hamcrest|opentest4j|apiguardian|univocity)/;
const TYPESCRIPT_PACKAGES = ["esbuild", "vitest"];

/** Changes when the file, or the one that it links to, is replaced. A folder's changes when an entry of it is. */
export function stampOf(file: string): string {
  try {
    const { size, mtimeMs } = fs.statSync(file);
    return `${fs.realpathSync(file)} ${size} ${mtimeMs}`;
  } catch {
    return "";
  }
}

function entriesOf(folder: string, pattern = /./): string[] {
  try {
    const names = fs.readdirSync(folder).filter((name) => pattern.test(name));
    return names.sort().map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

function programs(...names: string[]): string[] {
  return SYSTEM_PATH.split(":").flatMap((folder) => names.map((name) => path.join(folder, name)));
}

function cppFiles(): string[] {
  // Each of these holds a folder for each target, and that one a folder for each version, with the compiler proper.
  const targets = ["/usr/lib/gcc", "/usr/libexec/gcc"].flatMap((folder) => entriesOf(folder));
  const versions = targets.flatMap((target) => entriesOf(target));
  const libraries = ["/usr/lib", "/usr/lib64", ...entriesOf("/usr/lib", /-linux-/)];
  const compilers = process.env.FAIRMARK_CXX ? [process.env.FAIRMARK_CXX] : ["g++", "clang++"];
  return [
    ...programs(...compilers, "as", "ld"),
    ...versions.map((version) => path.join(version, "cc1plus")),
    ...libraries.flatMap((folder) => ["libstdc++.so.6", "libc.so.6"].map((name) => path.join(folder, name))),
    "/usr/include/catch2/catch.hpp",
    "/usr/include/catch2/catch_all.hpp",
  ];
}

function javaFiles(): string[] {
  const compilers = programs("javac").filter((file) => fs.existsSync(file));
  const homes = compilers.map((javac) => path.resolve(fs.realpathSync(javac), "..", ".."));
  return [
    ...compilers,
    ...homes.flatMap((home) => [path.join(home, "release"), path.join(home, "lib", "modules")]),
    ...entriesOf("/usr/share/java", TEST_JARS),
  ];
}

function pythonFiles(): string[] {
  const libraries = ["/usr/lib", "/usr/local/lib"].flatMap((folder) => entriesOf(folder, /^python3/));
  const installed = libraries.flatMap((library) => entriesOf(library, /^(dist|site)-packages$|^os\.py$/));
  return [...programs("python3"), ...installed];
}

function typescriptIdentity(): string[] {
  const require = createRequire(import.meta.url);
  const versionOf = (name: string): string => {
    try {
      return `${name} ${require(`${name}/package.json`).version}`;
    } catch {
      return `${name} bundled`;
    }
  };
  return [`node ${process.version}`, ...TYPESCRIPT_PACKAGES.map(versionOf)];
}

const FILES_OF: ReadonlyMap<string, () => string[]> = new Map([
  ["cpp", cppFiles],
  ["java", javaFiles],
  ["python", pythonFiles],
]);

/**
 * Text that changes whenever a language's compiler, runtime or test library does. It starts no process. A language that
 * is not built in may run any program, so there it changes whenever a program is installed or replaced.
 */
export function toolchainIdentity(languageId: string): string {
  const files = FILES_OF.get(languageId)?.() ?? SYSTEM_PATH.split(":");
  const parts = languageId === "typescript" ? typescriptIdentity() : files.map(stampOf);
  return [process.platform, process.arch, ...new Set(parts)].filter((part) => part !== "").join("\n");
}
