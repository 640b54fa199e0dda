/** Builds a student's tests once, with the spec's faults round the class that they test. */
import { namedOperations } from "../api.ts";
import { baseName } from "../files.ts";
import type { Build, Repair, TestSetup, Work } from "../language.ts";
import { compileRepairing, studentJvm } from "./build.ts";
import {
  binaryNamePattern,
  type FoundClass,
  lackingClass,
  layoutOf,
  type Project,
  type SourceLayout,
  SPEC_FOLDER,
  unitsIn,
} from "./project.ts";
import { FAULT_CLASS, faultCodeFor, subjectsOf, withReference } from "./subject.ts";
import { JUNIT_JARS, requireRecentJUnit, WIRE_FLAG } from "./toolchain.ts";
import { javaNaming, qualified, topLevelNames, type Unit, usesJUnit } from "./units.ts";

const DESCRIPTOR_PATTERNS: Readonly<Record<string, string>> = {
  int: "(I|Ljava/lang/Integer;)",
  boolean: "(Z|Ljava/lang/Boolean;)",
  string: "Ljava/lang/String;",
  item: "(I|Ljava/lang/\\w+;)",
  object: "L[^;]+;",
  array: "\\[.+",
};
const ANY_DESCRIPTOR = "\\[*([BCDFIJSZ]|L[^;]+;)";
const ABSENT_LIBRARY = /^package ((?:org|com|net|io)\.(?!junit\b)\S+|junitparams\S*) does not exist/;

function isPlainTester(unit: Unit): boolean {
  return /test/i.test(baseName(unit)) && /\b(assert|AssertionError)\b/.test(unit.code);
}

/** The files of tests that lead to a subject class. An old copy of one is left out. */
function testFiles(project: Project, subjects: readonly FoundClass[]): Unit[] {
  const isTest = (unit: Unit): boolean => usesJUnit(unit) || isPlainTester(unit);
  const isCurrent = (unit: Unit): boolean => project.resolve(unit, topLevelNames(unit)[0] ?? "") === unit;
  return project.units.filter((unit) => {
    if (unit.path.startsWith(`${SPEC_FOLDER}/`) || !isCurrent(unit)) return false;
    const ancestors = unit.types.flatMap((type) => project.ancestorsOf({ unit, type }));
    if (!isTest(unit) && !ancestors.some((ancestor) => isTest(ancestor.unit))) return false;
    return project.neededBy([unit]).some((needed) => subjects.some((subject) => subject.unit === needed));
  });
}

/** What runtime/OperationWrapper.java is to wrap. A class may inherit an operation, so its ancestors are listed too. */
function wrappedMethods(work: Work, layout: SourceLayout): string {
  const operations = namedOperations(javaNaming, work.api).filter(({ role }) => role !== "chained-text");
  const lines = [...subjectsOf(work, layout)].flatMap(([className, subject]) => {
    const ancestors = layout.project.ancestorsOf(subject);
    const owners = [subject, ...ancestors].map(binaryNamePattern).join("|");
    return operations
      .filter((operation) => operation.className === className)
      .map(({ id, name, params }) => [
        owners,
        id,
        name,
        params.map((type) => DESCRIPTOR_PATTERNS[type] ?? ANY_DESCRIPTOR).join(""),
      ]);
  });
  return lines.map((fields) => fields.join("\t")).join("\n");
}

/** A library that the tests use and this machine lacks. Such tests may be right, so a person must look. */
function absentLibrary(repairs: readonly Repair[]): string | undefined {
  for (const { diagnostic } of repairs) {
    const library = ABSENT_LIBRARY.exec(diagnostic.message)?.[1];
    // An import that nothing uses is only removed. What uses one is stubbed, or removed too if it is an annotation.
    const isUsed = repairs.some(
      ({ kind, diagnostic: other }) =>
        other.place?.file === diagnostic.place?.file &&
        (kind === "function" || other.message.startsWith("cannot find symbol")),
    );
    if (library !== undefined && isUsed) return library;
  }
  return undefined;
}

export async function buildTests(work: Work, { subject, faultCode }: TestSetup): Promise<Build> {
  const own = layoutOf(work);
  const lacking = lackingClass(own, work.api);
  if (lacking !== undefined && own.project.units.some(usesJUnit)) {
    return { kind: "unsupported", reason: `they need ${lacking} to test` };
  }
  const tests = testFiles(own.project, [...subjectsOf(work, own).values()]);
  if (tests.length === 0) return { kind: "absent", lookedFor: "a JUnit class that tests your code" };

  if (tests.some(({ code }) => /\bjupiter\b/.test(code))) requireRecentJUnit();

  const layout = subject.kind === "reference" ? withReference(work, own, unitsIn(subject.reference.sources)) : own;
  const faults = faultCodeFor(work, layout, unitsIn(faultCode));
  const essential = [...[...subjectsOf(work, layout).values()].map(({ unit }) => unit), ...faults];
  // Tests that are in the same file as the class that they test go when the reference takes its place.
  if (!tests.every((unit) => layout.project.units.includes(unit))) {
    return { kind: "unsupported", reason: "they are in one file with the class that they test" };
  }
  const sources = layout.project.with(faults).neededBy([...essential, ...tests]);
  const classes = await compileRepairing(work, sources, essential, {
    purpose: "tests",
    wrapped: wrappedMethods(work, layout),
  });
  if (classes.kind !== "classes") return classes;

  const { repairs } = classes;
  const inSpec = repairs.find(({ diagnostic }) => diagnostic.place?.file.startsWith(`${SPEC_FOLDER}/`));
  if (inSpec !== undefined) {
    return { kind: "unsupported", reason: `the grader's code does not fit yours (${inSpec.diagnostic.message})` };
  }
  const library = absentLibrary(
    repairs.filter((repair) => tests.some(({ path }) => path === repair.diagnostic.place?.file)),
  );
  if (library !== undefined) return { kind: "unsupported", reason: `they use ${library}, which is not installed` };
  const built = tests.filter(({ path }) => !classes.leftOut.includes(path));
  const lost = repairs.findLast(({ diagnostic }) => classes.leftOut.includes(diagnostic.place?.file ?? ""));
  // A file that is lost on the reference may build with the student's own class.
  if (lost !== undefined && built.length < (subject.kind === "reference" ? tests.length : 1)) {
    return { kind: "broken", diagnostic: lost.diagnostic };
  }

  const suites = built.flatMap((unit) => topLevelNames(unit).map((name) => qualified(unit.packageName, name)));
  const mended = subject.kind === "own" ? subject.mended : [];
  const faultClass = qualified(faults[0]?.packageName ?? "", FAULT_CLASS);
  const main = ["fairmark.TestRunner", classes.folder, faultClass, mended.join(",")];
  const command = await studentJvm(work, classes, {
    flags: [WIRE_FLAG],
    classPath: JUNIT_JARS,
    main: [...main, ...suites.filter((name) => classes.names.includes(name))],
  });
  return { kind: "built", command, repairs, notes: [] };
}
