import {
  type Check,
  fail,
  judge,
  type StyleRule,
  type Submission,
  styleObservation,
  styleOf,
  type Verdict,
} from "fairmark";
import type { MistakeId } from "./mistakes.ts";

const MOST_NOTES = 3;

async function judgeRules(submission: Submission, mistakes: Partial<Record<StyleRule, MistakeId>>): Promise<Verdict> {
  const { notes, written } = await styleOf(submission);
  const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const isAssigned = (name: string): boolean => submission.assignedNames.map(plain).includes(plain(name));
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

export const styleChecks: Check[] = [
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
