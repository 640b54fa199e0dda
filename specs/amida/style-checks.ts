import { type Check, judge, type StyleNote, styleObservation, styleOf } from "fairmark";

/** The files of the starter that a student's code needs, without their extension. */
export const GIVEN = ["AmidaInterface", "Edge", "AmidaException"];
/** The course's own starter has these beside ours. They are not the student's work, whatever is in them. */
const COURSE_FILES = [...GIVEN, "EdgeTest", "LaunchGUI", "AmidaFrame", "AmidaCanvas"];
/** As many as can cost anything. */
const MOST_CLASSES = 4;
const MOST_METHODS = 6;

function stemOf({ place }: StyleNote): string {
  return place.file.replace(/^.*\//, "").replace(/\..*$/, "");
}

export const styleCheck: Check = {
  id: "doc-comments",
  title: "every class and public method has a doc comment",
  async run(submission) {
    const { notes, written } = await styleOf(submission, { comments: "doc" });
    const missing = notes.filter((note) => note.rule === "undocumented" && !COURSE_FILES.includes(stemOf(note)));
    const unitOf = ({ place, subject }: StyleNote) =>
      written.find((unit) => unit.name === subject && unit.place.file === place.file && unit.place.line === place.line);
    const classes = missing.filter((note) => unitOf(note)?.kind === "class");
    // A function outside any class is no public method.
    const methods = missing.filter((note) => unitOf(note)?.kind === "function" && unitOf(note)?.owner !== undefined);
    const observe = (mistake: string) => (note: StyleNote) => ({
      ...styleObservation(submission, note, mistake),
      subject: `${note.place.file}:${note.place.line}`,
    });
    return judge([
      ...classes.slice(0, MOST_CLASSES).map(observe("undocumented-class")),
      ...methods.slice(0, MOST_METHODS).map(observe("undocumented-method")),
    ]);
  },
};
