import { type Check, judge, type StyleNote, styleObservation, styleOf } from "fairmark";
import { type AmidaApi, GIVEN } from "./api.ts";
import type { Survey } from "./survey.ts";

/** The course's own starter has these beside ours. They are not the student's work, whatever is in them. */
const COURSE_FILES = [...GIVEN, "EdgeTest", "LaunchGUI", "AmidaFrame", "AmidaCanvas"];
const MOST_NOTES = 10;
const MOST_NOTES_ON_TESTS = 2;

function stemOf({ place }: StyleNote): string {
  return place.file.replace(/^.*\//, "").replace(/\..*$/, "");
}

export const styleCheck: Check<AmidaApi, Survey> = {
  id: "doc-comments",
  title: "every class and public method has a doc comment",
  async run(submission) {
    const { notes, written } = await styleOf(submission, { comments: "doc" });
    const missing = notes.filter((note) => note.rule === "undocumented" && !COURSE_FILES.includes(stemOf(note)));
    const isClass = ({ place }: StyleNote): boolean =>
      written.some((unit) => unit.kind === "class" && unit.place.file === place.file && unit.place.line === place.line);
    const isInTests = ({ place }: StyleNote): boolean =>
      /\b(junit|vitest)\b/.test(submission.code.find(({ path }) => path === place.file)?.text ?? "");

    const methods = missing.filter((note) => !isClass(note));
    const kinds = [
      ["undocumented-class", missing.filter(isClass).slice(0, MOST_NOTES)],
      ["undocumented-method", methods.filter((note) => !isInTests(note)).slice(0, MOST_NOTES)],
      ["undocumented-test", methods.filter(isInTests).slice(0, MOST_NOTES_ON_TESTS)],
    ] as const;
    return judge(
      kinds.flatMap(([mistake, found]) =>
        found.map((note) => ({
          ...styleObservation(submission, note, mistake),
          subject: `${stemOf(note)}.${note.subject}`,
        })),
      ),
    );
  },
};
