/** Runs tests on some version of the code, with the runner that an instructor's suite has. */
import type { Submission } from "../../assignment/submission.ts";
import { isAmong } from "../../languages/suite.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { runWholeSuite } from "../suite/run.ts";
import type { Report, Suite, SuiteRun } from "../suite/suite.ts";

export type TestLimits = Suite["limits"];

/** Each run has a sandbox of its own, so a test keeps nothing for the next, and one endless loop shortens no other run. */
export async function runTests(
  { language, work, assignment }: Submission,
  tests: readonly SourceFile[],
  files: Files,
  limits: TestLimits,
): Promise<SuiteRun> {
  const sandbox = new Sandbox(work.sandbox.isolation);
  const libraries = assignment.libraries?.[language.id] ?? [];
  try {
    const suite = { files: { sources: tests, binaries: [] }, limits };
    return await runWholeSuite({ language, work: { ...work, files, sandbox }, libraries }, suite);
  } finally {
    await sandbox.dispose();
  }
}

export function idOf({ file, test }: Report): string {
  return `${file} ${test?.id ?? ""}`;
}

export function failuresIn(run: SuiteRun): Report[] {
  return run.kind === "ran" ? run.reports.filter(({ outcome }) => outcome !== "passed" && outcome !== "skipped") : [];
}

/** A test is reported again when its suite is rerun. One failure spoils it. */
export function passesIn(run: SuiteRun): Report[] {
  const failed = new Set(failuresIn(run).map(idOf));
  const passed = run.kind === "ran" ? run.reports.filter(({ outcome, test }) => outcome === "passed" && test) : [];
  return passed.filter((report) => !failed.has(idOf(report)));
}

/** Whether the test itself objected, as against the code's crashing under it. */
export function isVerdict({ outcome, places }: Report, tests: readonly SourceFile[]): boolean {
  return outcome === "failed" && (places[0] === undefined || isAmong(tests, places[0].file));
}
