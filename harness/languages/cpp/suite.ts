/** An instructor's Catch2 files. */
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";
import { baseName, hasExtension } from "../files.ts";
import type { Build, Repair, Work } from "../language.ts";
import { definerOf, isAmong, ownFiles, placesIn, type SuiteParts, type SuiteSetup, together } from "../suite.ts";
import { type Packages, requireLibrary } from "../toolchain.ts";
import { findCatch } from "./catch-install.ts";
import { Compilation } from "./compile.ts";
import { LINE_TABLES, withCrashLines } from "./crash-lines.ts";
import {
  cppSources,
  HEADER_EXTENSIONS,
  includedNames,
  isTestFile,
  translationUnits,
  UNIT_EXTENSIONS,
  usesCatch,
  withoutCatchInclude,
} from "./sources.ts";
import { OBJECTS } from "./tests.ts";
import { catchPart, DEFAULT_DIALECT, runtimePart } from "./toolchain.ts";

/** What g++ takes when it is not told. */
const DIALECT = "-std=gnu++17";
const OTHER_DIALECTS = [["-std=gnu++20"], [DEFAULT_DIALECT]];
const FRAMEWORK_MACRO =
  /^[ \t]*#[ \t]*(?:define|undef)[ \t]+((?:INTERNAL_)?(?:REQUIRE|CHECK|CATCH_|SECTION|TEST_CASE|FAIL)\w*)/gm;
const PLACED_REASON = /^([^:\n]+:\d+): (.*)/s;

export function cppLibrary(name: string): Packages {
  return { [`lib${name}-dev`]: `/usr/share/doc/lib${name}-dev` };
}

export function holdsSuite(file: SourceFile): boolean {
  return hasExtension(file, UNIT_EXTENSIONS) && usesCatch(file);
}

/** A student's own CHECK goes on working for them, and is not the one that the tests use. */
function withOwnMacrosRenamed(sources: readonly SourceFile[]): SourceFile[] {
  const names = sources.flatMap(({ text }) => [...text.matchAll(FRAMEWORK_MACRO)].map(([, name]) => name));
  if (names.length === 0) return [...sources];
  const own = new RegExp(`\\b(${names.join("|")})\\b`, "g");
  return sources.map((file) => ({ ...file, text: file.text.replaceAll(own, "OWN_$1") }));
}

/** A header of the student's that the tests do not reach, and that declares what they use. */
function renamedHeader(tests: readonly SourceFile[], sources: readonly SourceFile[]): SourceFile | undefined {
  const headers = sources.filter((file) => hasExtension(file, HEADER_EXTENSIONS));
  const reached = [...tests, ...headers].flatMap(includedNames);
  return definerOf(
    tests.flatMap(({ text }) => codeOnly(text).match(/[A-Za-z_]\w*/g) ?? []),
    headers.filter((file) => !reached.includes(baseName(file))),
    (name) => String.raw`^(?:.*\b(class|struct|namespace)\s+${name}\b|\w[^=(\n]*[\s*&]${name}\s*\()`,
  );
}

/** A file for each that the tests include and nobody has written, so that only the tests which need it fail. */
function standIns(tests: readonly SourceFile[], sources: readonly SourceFile[]): SourceFile[] {
  const absent = [...new Set(tests.flatMap(includedNames))]
    .map((name) => ({ path: name }))
    .filter((file) => hasExtension(file, [...HEADER_EXTENSIONS, ...UNIT_EXTENSIONS]))
    .filter((file) => !sources.some((source) => baseName(source) === file.path));
  const renamed = absent.length > 0 ? renamedHeader(tests, sources) : undefined;
  // Once only, since it may have no guard.
  const own = `#elif !defined(FAIRMARK_RENAMED)\n#define FAIRMARK_RENAMED\n#include "${renamed && baseName(renamed)}"\n`;
  return absent.map(({ path }) => ({
    path,
    text: `#if __has_include_next(<${path}>)\n#include_next <${path}>\n${renamed ? own : ""}#endif\n`,
  }));
}

/** The tests may have been written beside the code, or a folder away from it. Every folder is searched. */
function withPlainIncludes(file: SourceFile, sources: readonly SourceFile[]): SourceFile {
  const text = file.text.replaceAll(/^([ \t]*#[ \t]*include[ \t]*")[^"\n]*\/([^"\n/]+)"/gm, (line, start, name) =>
    sources.some((source) => baseName(source) === name) ? `${start}${name}"` : line,
  );
  return { ...file, text };
}

export async function buildSuite(work: Work, { files: suite, libraries }: SuiteSetup): Promise<Build<SuiteParts>> {
  const { sandbox, flags = [] } = work;
  for (const name of libraries) requireLibrary(name, cppLibrary(name));
  const own = ownFiles(work.files, suite);
  const code = withOwnMacrosRenamed(own.sources.filter((file) => !(holdsSuite(file) && isTestFile(file))));
  const theirs = suite.sources.filter((file) => !/^catch(_amalgamated)?\.[ch]pp$/.test(baseName(file)));
  const written = cppSources([...theirs, ...code].map(withoutCatchInclude));
  const tests = written.filter((file) => isAmong(theirs, file.path));
  const all = [...written, ...standIns(tests, written)];
  const sources = all.map((file) => (tests.includes(file) ? withPlainIncludes(file, all) : file));

  // A student may keep tests of their own in the file that holds their code.
  const needingCatch = [...tests, ...code.filter(holdsSuite)];
  const chosen = flags.findLast((flag) => flag.startsWith("-std="));
  const dialect = chosen ?? DIALECT;
  const [runtime, framework] = [await runtimePart(sandbox), await catchPart(sandbox, dialect, LINE_TABLES)];
  const compilation = new Compilation(
    {
      ...{ sandbox, dialect, parts: [runtime, framework], otherDialects: chosen ? [] : OTHER_DIALECTS },
      flags: [...LINE_TABLES, "-I", path.join(framework, "include")],
      notTheStudents: tests,
      chosenFlags: flags,
      firstHeader: (unit) =>
        isAmong(needingCatch, unit) ? path.join(framework, "catch.hpp") : path.join(runtime, "hooks.h"),
    },
    sources,
  );
  // The student's files go first, since they settle the dialect. One that is beyond repair only leaves gaps.
  const units = translationUnits(written).map((file) => file.path);
  const leftOut: Repair[] = [];
  for (const unit of units.toSorted((a, b) => Number(isAmong(tests, a)) - Number(isAmong(tests, b)))) {
    const diagnostic = await compilation.compileRepairing(unit);
    if (diagnostic !== undefined && isAmong(tests, unit)) return { kind: "broken", diagnostic };
    if (diagnostic !== undefined) leftOut.push({ kind: "declaration", diagnostic });
  }
  const objects = [...OBJECTS.map((object) => path.join(runtime, object)), path.join(framework, "catch_suites.o")];
  const ours = [...objects, ...(findCatch()?.linkFlags ?? []), "-Wl,--wrap=main"];
  const built = await compilation.link(ours, together(own, suite));
  if (built.kind !== "built") return built;
  return {
    ...withCrashLines(built, code),
    repairs: [...built.repairs, ...leftOut],
    suitesAreTests: true,
    fileOf: (name) =>
      (tests.find(({ text }) => text.includes(`"${name.replace(/^Scenario: /, "")}"`)) ?? tests[0])?.path ?? "",
    explain({ account, stack }) {
      const [, place = "", reason = account] = PLACED_REASON.exec(account) ?? [];
      return { reason: reason.replace(" failed: ", "\nwith values: "), places: placesIn(`${stack}\n${place}`) };
    },
  };
}
