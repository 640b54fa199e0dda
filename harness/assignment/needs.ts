/** The Debian packages that a spec needs. `doctor`, a kit and the Gradescope set-up all ask here. */
import { languageById } from "../languages/registry.ts";
import { type Packages, packagesOf } from "../languages/toolchain.ts";
import type { Assignment } from "./assignment.ts";
import type { ResolvedSpec } from "./json/format.ts";
import { suitesIn } from "./json/suites.ts";

/** By a word of a `run` or `build` command. What every Debian has, such as sh, awk and perl, is left out. */
const TOOLS: readonly (readonly [word: RegExp, packages: Packages])[] = [
  [/^(gcc|cc)$/, { gcc: "/usr/bin/gcc", "libc6-dev": "/usr/include/stdio.h" }],
  [/^[gc]\+\+$/, { "g++": "/usr/bin/g++" }],
  [/^c?make$/, { "build-essential": "/usr/bin/make" }],
  [/^clang(\+\+)?$/, { clang: "/usr/bin/clang" }],
  [/^javac?$/, { "default-jdk-headless": "/usr/bin/javac" }],
  [/^pytest(-3)?$/, { "python3-pytest": "/usr/lib/python3/dist-packages/pytest" }],
  [/^node$/, { nodejs: "/usr/bin/node" }],
  [/^go$/, { "golang-go": "/usr/bin/go" }],
  [/^php$/, { "php-cli": "/usr/bin/php" }],
  [/^(run)?ghc$/, { ghc: "/usr/bin/ghc" }],
  [/^Rscript$/, { "r-base-core": "/usr/bin/Rscript" }],
];
const NAMED_AS_PACKAGES =
  "python3 cmake ruby rustc cargo ocaml racket gawk sqlite3 valgrind nasm gfortran bc bats".split(" ");

function toolsIn(commandLines: readonly string[]): Packages[] {
  return commandLines
    .flatMap((line) => line.split(/[\s;&|()]+/).map((word) => word.replace(/^\/usr\/bin\//, "")))
    .flatMap((word) => [
      ...TOOLS.filter(([pattern]) => pattern.test(word)).map(([, packages]) => packages),
      ...(NAMED_AS_PACKAGES.includes(word) ? [{ [word]: `/usr/bin/${word}` }] : []),
    ]);
}

/** The commands that run its suites. One on the language's own framework has none. */
export function suiteCommands({ bundle }: Assignment): (string | undefined)[] {
  if (bundle.format !== "json") return /\brunSuite\b/.test(bundle.code) ? [undefined] : [];
  return suitesIn((JSON.parse(bundle.code) as ResolvedSpec).items).map(({ command }) => command);
}

/** Whether any tests, the instructor's or the student's, run on the framework of a language. */
export function runsTestsIn(assignment: Assignment, id: string): boolean {
  const folders = assignment.languages[id];
  const marksTests = assignment.items.some(({ checks }) => checks.some(({ listTargets }) => listTargets));
  return (
    folders !== undefined &&
    (marksTests || folders.faults !== undefined || suiteCommands(assignment).includes(undefined))
  );
}

/** `ids` are the languages that matter. A test framework is needed only where there are tests to run. */
export function needsOf(assignment: Assignment, ids: readonly string[] = Object.keys(assignment.languages)): Packages {
  const { languages, functions, libraries = {} } = assignment;
  const lines = [...new Set(suiteCommands(assignment))].filter((line) => line !== undefined);
  const all = ids.flatMap((id) => {
    const { commands = {} } = languages[id] ?? {};
    const toolchain = languageById(id)?.toolchain;
    // C's functions are called by the driver of C++.
    const driver = id === "c" && functions !== undefined ? toolsIn(["g++"]) : [];
    const own = toolchain && (runsTestsIn(assignment, id) ? packagesOf(toolchain) : toolchain.packages);
    const named = (libraries[id] ?? []).map((name) => toolchain?.library?.(name) ?? {});
    return [own ?? {}, ...named, ...driver, ...toolsIn([...Object.values<string>(commands), ...lines])];
  });
  return Object.assign({}, ...all);
}
