import type { Submission } from "../../assignment/submission.ts";
import type { Observation } from "../../result/result.ts";
import { readStyle, type StyleNote, type StyleOptions, type StyleReport } from "./index.ts";

/** The style of what the student wrote, with the starter's code left out. */
export function styleOf(
  submission: Submission,
  { comments = "any" }: Pick<StyleOptions, "comments"> = {},
): Promise<StyleReport> {
  const { language, code, materials, assignedNames } = submission;
  const options = { starter: submission.codeIn(materials.starter), assigned: assignedNames, comments };
  return submission.once(`style ${comments}`, () => readStyle(language.syntax, code, options));
}

/** A style note as an observation of the spec's `mistake`, with its lines quoted. */
export function styleObservation(submission: Submission, note: StyleNote, mistake: string): Observation {
  return { mistake, subject: note.subject, message: note.message, evidence: [submission.quote(note.place)] };
}
