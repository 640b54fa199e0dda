import { type Check, fail, judge, type StyleRule, styleObservation, styleOf, type Verdict } from "fairmark";
import { type CongaApi, type CongaSubmission, isSpellingOf } from "./api.ts";
import type { MistakeId } from "./mistakes.ts";
import type { Survey } from "./survey.ts";

const MOST_NOTES = 3;

async function judgeRules(
  submission: CongaSubmission,
  mistakes: Partial<Record<StyleRule, MistakeId>>,
): Promise<Verdict> {
  const { notes, written } = await styleOf(submission);
  const isAssigned = (name: string): boolean =>
    submission.assignedNames.some((assigned) => isSpellingOf(name, assigned));
  if (!written.some(({ name, trivial }) => isAssigned(name) && !trivial)) {
    return fail({
      mistake: "nothing-written",
      message: "None of the three operations is written, so there is no style to mark.",
    });
  }
  // The rubric asks for a comment on the new operations alone.
  const relevant = notes.filter(({ rule, subject }) => rule !== "undocumented" || isAssigned(subject));
  const observations = Object.entries(mistakes).flatMap(([rule, mistake]) => {
    const found = relevant.filter((note) => note.rule === rule).slice(0, MOST_NOTES);
    return found.map((note) => styleObservation(submission, note, mistake));
  });
  return judge(observations);
}

export const styleChecks: Check<CongaApi, Survey>[] = [
  {
    id: "indentation",
    title: "is indented consistently",
    run: (submission) => judgeRules(submission, { indentation: "poor-indentation" }),
  },
  {
    id: "comments",
    title: "has a comment on each new operation",
    run: (submission) =>
      judgeRules(submission, {
        undocumented: "undocumented",
        "giant-function": "giant-function",
        "commented-out-code": "commented-out-code",
      }),
  },
];
