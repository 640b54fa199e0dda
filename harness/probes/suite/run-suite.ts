/** A suite as one check of a spec.ts. A spec.json makes a check of each test. */
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { pass, type Verdict } from "../../assignment/verdict.ts";
import { judgeTest } from "./judge.ts";
import { listTests } from "./list.ts";
import { selected } from "./select.ts";
import type { Suite } from "./suite.ts";

export interface SuiteOptions extends Omit<Suite, "files"> {
  /** Glob patterns for the names of the tests. The default is all of them. */
  readonly select?: string | readonly string[];
}

/** Passes if every selected test does, and shows the first that does not. The paths are from the spec's folder. */
export async function runSuite(
  submission: Submission,
  files: string | readonly string[],
  options: SuiteOptions = {},
): Promise<Verdict> {
  requireOptions("runSuite", options, [], ["select", "command", "report", "limits", "clock"]);
  const { select, ...settings } = options;
  const { materials, language, work, assignment } = submission;
  const sources = [files].flat().map((path) => ({ path, text: materials.text(path) }));
  const suite = { ...settings, files: { sources, binaries: [] } };
  const tests = await listTests(suite, {
    ...{ language, starter: work.starter, flags: work.flags, commands: work.commands },
    libraries: assignment.libraries?.[language.id] ?? [],
    reference: materials.reference.sources.length > 0 ? materials.reference : undefined,
  });
  for (const test of selected(tests, select)) {
    const verdict = await judgeTest(submission, suite, test);
    if (verdict.status !== "passed") return verdict;
  }
  return pass();
}
