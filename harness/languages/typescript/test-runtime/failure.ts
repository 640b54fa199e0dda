/** Tells a test's own verdict from a crash, and both from a test that needs more than the grader has. */
import type { TestOutcome } from "../../test-runner.ts";
import { describeThrown } from "../runtime/thrown.ts";

/** How Node 20 fails on iterator helpers, set operations and the other built-ins that Node 22 added. */
const NEWER_BUILT_IN =
  /\(\.\.\.\)\.(map|filter|take|drop|flatMap|reduce|forEach|some|every|find) is not a function|\.(toArray|groupBy|union|intersection|difference|isSubsetOf|fromAsync|withResolvers) is not a function|^Iterator is not defined/;
const MISSPELT_MATCHER = /^Invalid Chai property/;
const hasNewerBuiltIns = "Iterator" in globalThis;

/** vitest's copy of what was thrown. An Interruption keeps its `answer`. */
export interface SerialisedError {
  readonly name?: string;
  readonly message?: string;
  readonly stack?: string;
  readonly expected?: string;
  readonly actual?: string;
  readonly answer?: { readonly [reason in "notCompiled" | "missing" | "threw" | "lacking"]?: string };
}

/** vitest gives each member of an array or an object a line. */
function onOneLine(value = ""): string {
  return /^[\w ]*[[{]\n/.test(value)
    ? value.replaceAll(/,?\n\s*(?=[\]}])/g, " ").replaceAll(/\n\s*/g, " ")
    : JSON.stringify(value).replaceAll(/^"|"$|\\(?=")/g, "");
}

/** For an instructor's test, whose reader has not seen it: with both values in full, and the frames. */
export function accountOf(failure: SerialisedError): { outcome: TestOutcome; reason: string; stack: string } {
  const { outcome, reason } = outcomeOf(failure);
  const { expected, actual, stack = "" } = failure;
  const values = expected === actual ? "" : `\nexpected: ${onOneLine(expected)}\nactual:   ${onOneLine(actual)}`;
  return { outcome, reason: reason.replace(/^AssertionError: /, "") + values, stack };
}

export function outcomeOf({ name = "Error", message = "", answer }: SerialisedError): {
  outcome: TestOutcome;
  reason: string;
} {
  if (answer !== undefined) {
    const { lacking, missing, notCompiled, threw = "an error: it ended the program" } = answer;
    if (lacking !== undefined) return { outcome: "unsupported", reason: lacking };
    if (missing !== undefined) return { outcome: "crashed", reason: `${missing} is not defined, or not exported` };
    return { outcome: "crashed", reason: notCompiled ? `${notCompiled} does not compile` : `it threw ${threw}` };
  }
  if (!hasNewerBuiltIns && NEWER_BUILT_IN.test(message)) return { outcome: "unsupported", reason: "a newer Node" };
  const { threw, deliberate } = describeThrown(Object.assign(new Error(message), { name }));
  return { outcome: deliberate && !MISSPELT_MATCHER.test(message) ? "failed" : "crashed", reason: threw };
}
