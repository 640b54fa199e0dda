/** The Debian packages that a spec needs. `doctor`, a kit and the Gradescope set-up all ask here. */
import { languageById } from "../languages/registry.ts";
import { type Packages, packagesOf } from "../languages/toolchain.ts";
import type { Assignment } from "./assignment.ts";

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
const NAMED_AS_PACKAGES = "python3 cmake ruby rustc cargo ocaml racket gawk sqlite3 valgrind nasm gfortran bc".split(
  " ",
);

function toolsIn(commandLines: readonly string[]): Packages[] {
  return commandLines
    .flatMap((line) => line.split(/[\s;&|()]+/).map((word) => word.replace(/^\/usr\/bin\//, "")))
    .flatMap((word) => [
      ...TOOLS.filter(([pattern]) => pattern.test(word)).map(([, packages]) => packages),
      ...(NAMED_AS_PACKAGES.includes(word) ? [{ [word]: `/usr/bin/${word}` }] : []),
    ]);
}

/** `ids` are the languages that matter. A test framework is needed only where there are tests to run. */
export function needsOf({ languages }: Assignment, ids: readonly string[] = Object.keys(languages)): Packages {
  const all = ids.flatMap((id) => {
    const { faults, commands = {} } = languages[id] ?? {};
    const toolchain = languageById(id)?.toolchain;
    const own = toolchain && (faults === undefined ? toolchain.packages : packagesOf(toolchain));
    return [own ?? {}, ...toolsIn(Object.values(commands))];
  });
  return Object.assign({}, ...all);
}
