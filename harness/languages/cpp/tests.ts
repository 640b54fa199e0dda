import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { namedOperations } from "../api.ts";
import { unbalancedBody } from "../braces.ts";
import { withFiles } from "../files.ts";
import type { Build, FailedBuild, TestSetup, TestSubject, Work } from "../language.ts";
import { findCatch } from "./catch-install.ts";
import { type ClassFiles, findClass } from "./class-files.ts";
import { Compilation, type CompilerSetup, withBalancedBraces } from "./compile.ts";
import { placed } from "./diagnostics.ts";
import { cppNaming } from "./naming.ts";
import { withClosedEnds } from "./open-ends.ts";
import { markPlainTests } from "./plain-tests.ts";
import { cppSources, hasMain, translationUnits, usesCatch, withoutCatchInclude } from "./sources.ts";
import { catchPart, NEWER_DIALECTS, runtimePart, TESTING_FLAGS } from "./toolchain.ts";
import { wrapClass } from "./wrap.ts";

const FAULTS_FOLDER = "fairmark_faults";
export const OBJECTS = ["test_runner.o", "wire.o", "crash.o", "clock.o"];
const NO_TESTS = "a file of Catch2 tests, such as tests.cpp, or a tester class with a runTests method";

/** A submission's sources with its tests found and marked, and the files that have to be compiled to run them. */
interface TestSources {
  readonly sources: readonly SourceFile[];
  readonly classes: ReadonlyMap<string, ClassFiles>;
  readonly units: readonly string[];
  readonly usesCatch: boolean;
}

async function findTests({ files, api }: Work): Promise<TestSources | FailedBuild> {
  const own = cppSources(files.sources);
  const classes = new Map<string, ClassFiles>();
  for (const className of Object.keys(api)) {
    const found = await findClass(own, className);
    if (found !== undefined) classes.set(className, found);
  }
  const classFiles = [...classes.values()].flatMap(({ header, definitions }) => [header, ...definitions]);
  const catchFiles = own.filter(usesCatch);
  const plain = await markPlainTests(own, [...classFiles, ...catchFiles]);
  if (catchFiles.length === 0 && plain.testFiles.length === 0) return { kind: "absent", lookedFor: NO_TESTS };
  const lacking = Object.keys(api).find((className) => !classes.has(className));
  if (lacking !== undefined) return { kind: "unsupported", reason: `there is no class named ${lacking} to test` };

  const tests = [...catchFiles, ...plain.testFiles];
  const isIncludedByTests = (file: SourceFile): boolean =>
    tests.some(({ text }) => text.includes(`${path.posix.parse(file.path).name}.h`));
  const units = translationUnits(own).filter(
    (file) => tests.includes(file) || classFiles.includes(file) || (!hasMain(file) && isIncludedByTests(file)),
  );
  const sources = plain.sources.map(withoutCatchInclude);
  return { sources, classes, units: units.map((file) => file.path), usesCatch: catchFiles.length > 0 };
}

/** Keeps what the student's header brought with it, since their other files lean on that. */
function surroundingsOf(header: SourceFile): string {
  const lines = header.text.match(/^[ \t]*(?:#[ \t]*include[ \t]*<.*|using namespace std;)/gm) ?? [];
  return `\n${lines.join("\n")}\n`;
}

async function referenceInPlaceOf(
  own: ClassFiles,
  reference: readonly SourceFile[],
  name: string,
): Promise<SourceFile[]> {
  const model = await findClass(cppSources(reference), name);
  if (model === undefined) throw new Error(`the reference has no class ${name}`);
  const header = { path: own.header.path, text: model.header.text + surroundingsOf(own.header) };
  return [header, ...own.definitions.map((file) => ({ path: file.path, text: "" }))];
}

async function withFaults({ api }: Work, found: TestSources, subject: TestSubject): Promise<readonly SourceFile[]> {
  const headers = [...found.classes.values()].map(({ header }) => header);
  let sources = withFiles(found.sources, withBalancedBraces(headers));
  // Some compilers make a function trap where it runs off its end, which would bring down sound tests.
  const balanced = sources.filter(({ text }) => unbalancedBody(text) === undefined);
  sources = withFiles(sources, await withClosedEnds(balanced, api, "harmless"));
  for (const [className, own] of found.classes) {
    if (subject.kind === "reference") {
      sources = withFiles(sources, await referenceInPlaceOf(own, subject.reference.sources, className));
    }
    const operations = namedOperations(cppNaming, api).filter(
      (operation) => operation.className === className && operation.role !== "chained-text",
    );
    const mended = subject.kind === "own" ? subject.mended : [];
    sources = await wrapClass(sources, own.header, { className, operations, mended });
  }
  return sources;
}

async function compilerSetup({ sandbox }: Work, found: TestSources, subject: TestSubject): Promise<CompilerSetup> {
  const runtime = await runtimePart(sandbox);
  const framework = found.usesCatch ? await catchPart(sandbox) : undefined;
  const header = framework ? path.join(framework, "catch.hpp") : path.join(runtime, "testing.h");
  return {
    sandbox,
    parts: framework ? [runtime, framework] : [runtime],
    flags: [...TESTING_FLAGS, "-I", path.join(framework ?? runtime, "include")],
    firstHeader: () => header,
    otherDialects: subject.kind === "own" ? NEWER_DIALECTS : [],
  };
}

async function compilesWithoutFaults(setup: CompilerSetup, { sources }: TestSources, unit: string): Promise<boolean> {
  return (await new Compilation(setup, sources).compile(unit)).length === 0;
}

export async function buildTests(work: Work, { subject, faultCode }: TestSetup): Promise<Build> {
  const found = await findTests(work);
  if ("kind" in found) return found;
  const setup = await compilerSetup(work, found, subject);
  const flags = [...setup.flags, "-include", `${FAULTS_FOLDER}/faults.h`];
  const compilation = new Compilation({ ...setup, flags }, await withFaults(work, found, subject));
  const faults = faultCode.map((file) => ({ ...file, path: `${FAULTS_FOLDER}/${file.path}` }));

  for (const unit of found.units) {
    const [error] = await compilation.compile(unit, faults);
    if (error === undefined) continue;
    // Tests that do not suit the reference are not repaired, since they may well suit the student's own class.
    if (subject.kind === "reference") return { kind: "broken", diagnostic: placed(error, found.sources) };
    if (await compilesWithoutFaults(setup, found, unit)) {
      return { kind: "unsupported", reason: `the grader's faults do not fit round this class (${error.message})` };
    }
    const diagnostic = await compilation.compileRepairing(unit, faults);
    if (diagnostic !== undefined) return { kind: "broken", diagnostic };
  }

  const [runtime = "", framework] = setup.parts;
  const objects = OBJECTS.map((object) => path.join(runtime, object));
  if (framework) objects.push(path.join(framework, "catch_suites.o"), ...(findCatch()?.linkFlags ?? []));
  return compilation.link([...objects, "-Wl,--wrap=main"], work.files);
}
