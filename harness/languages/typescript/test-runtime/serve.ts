import path from "node:path";
import { answer, readRequest } from "../runtime/wire.ts";
import type { Settings, SuiteRequest } from "./settings.ts";

/** Answers the requests that harness/languages/test-runner.ts describes. */
export async function serve(runSuite: (run: SuiteRequest) => Promise<unknown>): Promise<never> {
  const { suites, ...wrapping }: Settings = JSON.parse(process.argv[2] ?? "");
  for (;;) {
    const [verb, suite = "", fault = "", ...skipped] = readRequest();
    if (verb === "run") await runSuite({ ...wrapping, suite, file: suites[suite] ?? "", fault, skipped });
    answer(verb === "run" ? { done: true } : { suites: Object.keys(suites) });
  }
}

/** Where vitest keeps a test file's snapshots. */
export function snapshotFileOf({ suite }: SuiteRequest): string {
  return path.resolve(path.dirname(suite), "__snapshots__", `${path.basename(suite)}.snap`);
}
