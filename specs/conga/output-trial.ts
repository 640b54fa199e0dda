import { CallFailed, type Evidence, type Observation, type Scalar, type Script } from "fairmark";
import { type CongaApi, type CongaSubmission, namesIn } from "./api.ts";
import { separatorOf, textOf } from "./format.ts";
import { type Access, buildList, type List } from "./line.ts";
import type { MistakeId } from "./mistakes.ts";

export const SEVERAL = ["Ann", "Bob", "Cy"];

function withoutSpacing(text: string): string {
  return text.replaceAll(/\s/g, "");
}

function mistakeInText(actual: string, expected: string, printed: string | undefined): MistakeId | undefined {
  if (printed !== undefined && actual.length < expected.length) return "ignores-stream";
  if (withoutSpacing(actual) === withoutSpacing(expected)) return "extra-spacing";
  return expected !== "" && namesIn(actual).join("") === namesIn(expected).join("") ? "wrong-separator" : undefined;
}

function describeItems(items: readonly Scalar[]): string {
  return items.length === 0 ? "an empty list" : `the list ${items.join(", ")}`;
}

async function observeText(
  submission: CongaSubmission,
  script: Script<CongaApi>,
  list: List,
  items: readonly (string | number)[],
): Promise<Observation[]> {
  const name = submission.nameOf("output");
  const expected = textOf(items, separatorOf(submission));
  const actual = await list.output();
  if (actual === expected) return [];
  const mistake = mistakeInText(typeof actual === "string" ? actual : "", expected, script.calls.at(-1)?.printed);
  const fault = mistake === "ignores-stream" ? "prints to the screen, and gives only" : "gives";
  const message = `For ${describeItems(items)}, ${name} ${fault} ${submission.describe(actual)}; it should give ${submission.describe(expected)}.`;
  const evidence: Evidence[] = [{ kind: "calls", calls: [...script.calls], expected }];
  return [{ mistake, message, evidence }];
}

function failure(
  submission: CongaSubmission,
  { call, calls, message }: CallFailed,
  items: readonly Scalar[],
): Observation {
  const evidence = submission.evidenceOf(calls);
  const { outcome, name } = call;
  if (outcome.kind === "not-compiled") return { mistake: "does-not-compile", message, evidence };
  if (outcome.kind !== "missing") return { message: `For ${describeItems(items)}, ${message}`, evidence };
  if (typeof items[0] === "number") {
    return { mistake: "strings-only", message: `${name} cannot show a list of numbers.`, evidence };
  }
  return { mistake: "not-written", message: `${outcome.name} is not defined.`, evidence };
}

export function tryOutput(
  submission: CongaSubmission,
  { builder }: Access,
  items: readonly (string | number)[],
): Promise<Observation[]> {
  return submission.script(async (script) => {
    const list = await buildList(script, builder, items);
    try {
      return await observeText(submission, script, list, items);
    } catch (error) {
      if (error instanceof CallFailed) return [failure(submission, error, items)];
      throw error;
    }
  });
}

/** The lists that the rubric names. */
export const OUTPUT_CASES = [
  { id: "several", title: "a list of several items", weight: 4, items: SEVERAL },
  { id: "one-item", title: "a list of one", weight: 2, items: ["Ann"] },
  { id: "empty", title: "an empty list", weight: 2, items: [] },
] as const;
