import { type Check, fail, judge, type StyleRule, styleObservation, styleOf } from "fairmark";
import type { MistakeId } from "./mistakes.ts";

const MOST_NOTES = 3;
const COMMENT_RULES: readonly StyleRule[] = ["undocumented", "giant-function", "commented-out-code"];

const mistakeOf = (rule: StyleRule): MistakeId => (rule === "indentation" ? "poor-indentation" : rule);
const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();

function styleCheck(id: string, title: string, rules: readonly StyleRule[]): Check {
  const run: Check["run"] = async (submission) => {
    const { notes, written } = await styleOf(submission);
    const isAssigned = (name: string): boolean => submission.assignedNames.map(plain).includes(plain(name));
    if (!written.some(({ name, trivial }) => isAssigned(name) && !trivial)) {
      const message = "None of the three operations is written, so there is no style to mark.";
      return fail({ mistake: "nothing-written", message });
    }
    // The rubric asks for a comment on the new operations alone.
    const relevant = notes.filter(({ rule, subject }) => rule !== "undocumented" || isAssigned(subject));
    const shown = rules.flatMap((rule) => relevant.filter((note) => note.rule === rule).slice(0, MOST_NOTES));
    return judge(shown.map((note) => styleObservation(submission, note, mistakeOf(note.rule))));
  };
  return { id, title, run };
}

export const styleChecks: Check[] = [
  styleCheck("indentation", "is indented consistently", ["indentation"]),
  styleCheck("comments", "has a comment on each new operation", COMMENT_RULES),
];
