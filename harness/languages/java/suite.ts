/** An instructor's JUnit 3, 4 or 5 files. */
import { InputError } from "../../result/errors.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { hasExtension } from "../files.ts";
import type { Build, Repair, Work } from "../language.ts";
import { isAmong, ownFiles, type SuiteParts, type SuiteSetup, together } from "../suite.ts";
import { type Packages, requireLibrary } from "../toolchain.ts";
import { compileRepairing, studentJvm } from "./build.ts";
import { whyJUnitTooNew } from "./junit-too-new.ts";
import { layoutOf, locateIn, Project, unitsIn } from "./project.ts";
import { besideTheirSubjects } from "./relocate-tests.ts";
import { JUNIT_JARS, requireRecentJUnit, WIRE_FLAG } from "./toolchain.ts";
import { EXTENSIONS, qualified, readUnit, topLevelNames, type Unit, usesJUnit } from "./units.ts";

/** How many turns of its loops a test gets for each second that it may take. */
const TURNS_PER_SECOND = 100_000_000;
/** Debian's names, where a library is more than the jar of its own name. */
const JARS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  assertj: { "libassertj-core-java": "assertj-core", "libbyte-buddy-java": "byte-buddy" },
  mockito: { "libmockito-java": "mockito-core", "libbyte-buddy-java": "byte-buddy", "libobjenesis-java": "objenesis" },
  gson: { "libgoogle-gson-java": "gson" },
};
/** A student's classes are loaded first, and one in the tests' package comes before an import that ends in a star. */
const FRAMEWORK_PACKAGE = /^(org\.(junit|opentest4j|hamcrest|assertj|mockito)|junit|fairmark)\b/;
const FRAMEWORK_CLASS = /^(Test|TestCase|Assert|Assertions|Assume|Assumptions|(Before|After)(Each|All|Class)?)$/;
/** The package of a library, and not one that the student has yet to write. */
const ABSENT_LIBRARY =
  /^package ((?:org\.(?:assertj|mockito|apache|json|jsoup|powermock)|com\.(?:google|fasterxml|github|gradescope)|net\.jqwik|junitparams|edu\.princeton)\S*) does not exist/;

const SOURCE_ROOT = /^(.*\/)?(resources|java|src)\//;
const NOT_A_RESOURCE = /\.(java|class)$|^(META-INF|junit-platform)/;

export function javaLibrary(name: string): Packages {
  const jars = Object.entries(JARS[name.toLowerCase()] ?? { [`lib${name}-java`]: name });
  return Object.fromEntries(jars.map(([debian, jar]) => [debian, `/usr/share/java/${jar}.jar`]));
}

export function holdsSuite(file: SourceFile): boolean {
  return hasExtension(file, EXTENSIONS) && usesJUnit(readUnit(file));
}

/** The data files, where Maven or Gradle would put them on the class path. Nothing there may configure JUnit. */
function resourcesIn({ sources, binaries }: Files): Files {
  const placed = <File extends { readonly path: string }>(file: File): File[] => {
    const path = file.path.replace(SOURCE_ROOT, "");
    return NOT_A_RESOURCE.test(path) ? [] : [{ ...file, path }];
  };
  return { sources: sources.flatMap(placed), binaries: binaries.flatMap(placed) };
}

/** A method is repaired twice if the error outlives its body, as in `@Test(expected = Unwritten.class)`, and it then goes. */
function removedTests(tests: readonly Unit[], repairs: readonly Repair[]): SuiteParts["unbuilt"] {
  return tests.flatMap((unit) => {
    const names = repairs.filter(({ diagnostic }) => diagnostic.place?.file === unit.path).map(({ name }) => name);
    const annotated = [...unit.code.matchAll(/@\w*Test\b[^;]*?\bvoid\s+(\w+)/g)].map(([, name]) => name);
    return annotated
      .filter((name) => names.indexOf(name) !== names.lastIndexOf(name))
      .map((name) => ({ id: `${topLevelNames(unit)[0]}.${name}`, reason: `${name} does not compile` }))
      .map(({ id, reason }) => ({ file: unit.path, test: { id, title: id }, reason }));
  });
}

export async function buildSuite(work: Work, setup: SuiteSetup): Promise<Build<SuiteParts>> {
  const { files: suite, libraries, cpuSeconds } = setup;
  for (const name of libraries) requireLibrary(name, javaLibrary(name));
  const jars = libraries.flatMap((name) => Object.values(javaLibrary(name)));
  const written = unitsIn(suite.sources);
  if (written.some(({ code }) => /\bjupiter\b/.test(code))) requireRecentJUnit();
  const files = ownFiles(work.files, suite);
  const taken = written.flatMap(topLevelNames);
  const own = layoutOf({ ...work, files }).project.units.filter(
    (unit) =>
      !FRAMEWORK_PACKAGE.test(unit.packageName) &&
      !topLevelNames(unit).some((name) => taken.includes(name) || FRAMEWORK_CLASS.test(name)),
  );
  const tests = besideTheirSubjects(written, own);
  const sources = new Project([...tests, ...own]).neededBy(tests);
  const classes = await compileRepairing(work, sources, tests, { purpose: "tests", jars });
  const errors = classes.kind === "classes" ? classes.repairs.map(({ diagnostic }) => diagnostic) : [];
  for (const { message, place } of classes.kind === "broken" ? [classes.diagnostic] : errors) {
    const library = ABSENT_LIBRARY.exec(message)?.[1];
    if (!isAmong(tests, place?.file)) continue;
    if (library) throw new InputError(`${place?.file} needs ${library}. Name its library in the spec's "libraries".`);
    const needed = whyJUnitTooNew(message, "");
    if (needed !== undefined) throw new InputError(`${place?.file}, line ${place?.line}, needs ${needed}: ${message}`);
  }
  if (classes.kind !== "classes") return classes;

  const isAmongResources = ({ path }: { path: string }): boolean => /(^|\/)resources\//.test(path);
  const ownResources = {
    sources: files.sources.filter(isAmongResources),
    binaries: files.binaries.filter(isAmongResources),
  };
  for (const some of [ownResources, suite]) writeFiles(classes.folder, resourcesIn(some));
  const names = tests.flatMap((unit) => topLevelNames(unit).map((name) => qualified(unit.packageName, name)));
  const command = await studentJvm({ ...work, files: together(files, suite) }, classes, {
    flags: [WIRE_FLAG, `-Dfairmark.budget=${Math.round(cpuSeconds * TURNS_PER_SECOND)}`],
    classPath: [...JUNIT_JARS, ...jars],
    main: ["fairmark.TestRunner", classes.folder, "", "", ...names.filter((name) => classes.names.includes(name))],
  });
  return {
    ...{ kind: "built", command, repairs: classes.repairs, notes: [] },
    unbuilt: removedTests(tests, classes.repairs),
    fileOf: (name) => locateIn(tests, `${name}:1`)?.file ?? "",
    explain: ({ account, stack }) => ({
      reason: account.replace(/^(Assertion(Failed)?Error|ComparisonFailure): \s*/, ""),
      places: stack.split("\n").flatMap((frame) => locateIn(sources, frame) ?? []),
    }),
  };
}
