/** Tells a test's own verdict from a crash, and both from a test that needs more than the grader has. */
import type { TestOutcome } from "../../test-runner.ts";
import { describeThrown } from "../runtime/thrown.ts";

/** How Node 20 fails on iterator helpers, set operations and the other built-ins that Node 22 added. */
const NEWER_BUILT_IN =
  /\(\.\.\.\)\.(map|filter|take|drop|flatMap|reduce|forEach|some|every|find) is not a function|\.(toArray|groupBy|union|intersection|difference|isSubsetOf|fromAsync|withResolvers) is not a function|^Iterator is not defined/;
const MISSPELT_MATCHER = /^Invalid Chai property/;
const hasNewerBuiltIns = "Iterator" in globalThis;

/** vitest's copy of what was thrown. An Interruption keeps its `answer`. */
export interface Failure {
  readonly name?: string;
  readonly message?: string;
  readonly answer?: { readonly notCompiled?: string; readonly threw?: string; readonly lacking?: string };
}

export function outcomeOf({ name = "Error", message = "", answer }: Failure): { outcome: TestOutcome; reason: string } {
  if (answer !== undefined) {
    const { lacking, notCompiled, threw = "an error: it ended the program" } = answer;
    if (lacking !== undefined) return { outcome: "unsupported", reason: lacking };
    return { outcome: "crashed", reason: notCompiled ? `${notCompiled} does not compile` : `it threw ${threw}` };
  }
  if (!hasNewerBuiltIns && NEWER_BUILT_IN.test(message)) return { outcome: "unsupported", reason: "a newer Node" };
  const { threw, deliberate } = describeThrown(Object.assign(new Error(message), { name }));
  return { outcome: deliberate && !MISSPELT_MATCHER.test(message) ? "failed" : "crashed", reason: threw };
}
