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

/** The functions that the student has given a body: no stub, and not the starter's, whatever the spec calls assigned. */
export function functionsWritten(submission: Submission): Promise<StyleReport["written"]> {
  const { language, code, materials } = submission;
  return submission.once("functions written", async () => {
    const assigned = (await submission.outline()).map(({ name }) => name);
    const { written } = await readStyle(language.syntax, code, {
      starter: submission.codeIn(materials.starter),
      assigned,
    });
    return written.filter(({ trivial }) => !trivial);
  });
}

/** A style note as an observation of the spec's `mistake`, with its lines quoted. */
export function styleObservation(submission: Submission, note: StyleNote, mistake: string): Observation {
  return { mistake, subject: note.subject, message: note.message, evidence: [submission.quote(note.place)] };
}
