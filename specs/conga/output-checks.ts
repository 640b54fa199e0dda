import { CallFailed, type Check, type Observation, type Verdict } from "fairmark";
import type { CongaApi, CongaSubmission } from "./api.ts";
import { type Access, attempt, buildList } from "./line.ts";
import { judgeIdle, judgeOperation } from "./operation-verdict.ts";
import { OUTPUT_CASES, SEVERAL, tryOutput } from "./output-trial.ts";
import { accessOf, type Survey } from "./survey.ts";

/** Zero is there for code that takes a falsy item for the end of the list. */
const NUMBERS = [7, 0, 42];

async function observeNumbers(submission: CongaSubmission, access: Access): Promise<Observation[]> {
  const holdsNumbers = await attempt(submission, access.builder, NUMBERS, async () => true);
  // A list that cannot hold numbers at all was so before this operation was written.
  return holdsNumbers ? tryOutput(submission, access, NUMBERS) : [];
}

/** These two compare the operation with itself, so a wrong format is not charged again here. */
async function observeChaining(submission: CongaSubmission, { builder }: Access): Promise<Observation[]> {
  const alone = await attempt(submission, builder, SEVERAL, (list) => list.output());
  if (typeof alone !== "string") return [];
  return submission.script(async (script) => {
    const list = await buildList(script, builder, SEVERAL);
    const expected = `${alone}!`;
    try {
      const actual = await list.outputThen("!");
      if (actual === expected) return [];
      const message = `The list and then "!", in one expression, give ${submission.describe(actual)}; they should give ${submission.describe(expected)}.`;
      return [{ mistake: "not-chainable", message }];
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      const message = "Nothing can be written behind the list in the same expression.";
      return [{ mistake: "not-chainable", message, evidence: submission.evidenceOf(error.calls) }];
    }
  });
}

async function observeRepeating(submission: CongaSubmission, { builder }: Access): Promise<Observation[]> {
  if ((await attempt(submission, builder, SEVERAL, (list) => list.output())) === undefined) return [];
  return submission.script(async (script) => {
    const list = await buildList(script, builder, SEVERAL);
    const [first, second] = [await list.output(), await list.output()];
    if (submission.describe(first) === submission.describe(second)) return [];
    const message = `Showing the list changes it: the second time, ${submission.nameOf("output")} gives ${submission.describe(second)}.`;
    return [
      {
        mistake: "changes-the-list",
        message,
        evidence: [{ kind: "calls", calls: [...script.calls], expected: first }],
      },
    ];
  });
}

function judging(
  observe: (submission: CongaSubmission, access: Access) => Promise<Observation[]>,
): Check<CongaApi, Survey>["run"] {
  return async (submission, survey): Promise<Verdict> => {
    const access = accessOf(survey);
    if (survey.conditions.output === "idle") {
      return judgeIdle(submission, "output", await tryOutput(submission, access, SEVERAL));
    }
    return judgeOperation(submission, "output", await observe(submission, access));
  };
}

export const outputChecks: Check<CongaApi, Survey>[] = [
  ...OUTPUT_CASES.map(({ id, title, weight, items }) => ({
    id,
    title: `gives the exact text of ${title}`,
    weight,
    run: judging((submission, access) => tryOutput(submission, access, items)),
  })),
  { id: "numbers", title: "shows items of another type", weight: 2, run: judging(observeNumbers) },
  { id: "chained", title: "can be chained", run: judging(observeChaining) },
  { id: "repeated", title: "leaves the list as it was", run: judging(observeRepeating) },
];
