/** An instructor's own tests, laid over a submission. */
import type { Files, Place, SourceFile } from "../result/source.ts";
import { baseName } from "./files.ts";
import type { TestLabel, TestUnit } from "./test-runner.ts";

export interface SuiteSetup {
  /** The tests and their helpers, by their paths in the spec's folder. */
  readonly files: Files;
  /** Those that the spec names for this language. */
  readonly libraries: readonly string[];
  /** What one test may use. */
  readonly cpuSeconds: number;
}

export interface SuiteParts {
  /** Each of the runner's suites is one test, however many units it reports. */
  readonly suitesAreTests?: boolean;
  /** Tests that had to be taken out whole for the rest to compile. */
  readonly unbuilt?: readonly { readonly file: string; readonly test: TestLabel; readonly reason: string }[];
  /** The path of the file that one of the runner's suites is in. */
  fileOf(suite: string): string;
  /** Why a unit failed, and where in the tests and the student's code, innermost first. */
  explain(unit: TestUnit, suite: string): { readonly reason: string; readonly places: readonly Place[] };
}

/** Each line is a file, a colon and a line's number. */
export function placesIn(stack: string): Place[] {
  return [...stack.matchAll(/^(?:\.\/)?(.+):(\d+)$/gm)].map(([, file = "", line]) => ({ file, line: Number(line) }));
}

/** The student's files, less any that has the name of one of the suite's, in any folder, or that `isBarred`. */
export function ownFiles(own: Files, suite: Files, isBarred: (path: string) => boolean = () => false): Files {
  const theirs = [...suite.sources, ...suite.binaries];
  // Every package of Python's has an __init__.py.
  const keyOf = (file: { path: string }): string =>
    (baseName(file) === "__init__.py" ? file.path : baseName(file)).toLowerCase();
  const names = new Set(theirs.map(keyOf));
  const isInTheWay = ({ path }: { path: string }): boolean =>
    theirs.some((file) => file.path.startsWith(`${path}/`) || path.startsWith(`${file.path}/`));
  const isKept = (file: { path: string }): boolean =>
    !names.has(keyOf(file)) && !isInTheWay(file) && !isBarred(file.path);
  return { sources: own.sources.filter(isKept), binaries: own.binaries.filter(isKept) };
}

export function together(own: Files, suite: Files): Files {
  return { sources: [...own.sources, ...suite.sources], binaries: [...own.binaries, ...suite.binaries] };
}

export function isAmong(files: readonly SourceFile[], path: string | undefined): boolean {
  return files.some((file) => file.path === path);
}

/**
 * An LMS or a student may rename a file that the tests import. It is then the one that defines the most of the `names`
 * that they use, if any does.
 */
export function definerOf(
  names: Iterable<string>,
  files: readonly SourceFile[],
  definitionOf: (name: string) => string,
): SourceFile | undefined {
  const definitions = [...new Set(names)].map((name) => new RegExp(definitionOf(name), "m"));
  const counts = files.map(({ text }) => definitions.filter((definition) => definition.test(text)).length);
  return files[counts.indexOf(Math.max(1, ...counts))];
}
