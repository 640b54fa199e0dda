/** What an exported autograder does on Gradescope. Whatever is logged goes to a file that only the staff can read. */
import path from "node:path";
import { withChoices } from "../../course/rubric.ts";
import { checkFolder } from "../../grading/grade.ts";
import { acceptedBy } from "../../grading/materials.ts";
import { readWork } from "../../intake/index.ts";
import { renderGradescope } from "../../report/gradescope.ts";
import { visible } from "../../report/visible.ts";
import type { Result } from "../../result/result.ts";
import type { Unpacked } from "../parcel.ts";
import { withDeadline } from "./deadline.ts";
import { withMetadata } from "./metadata.ts";

/** Logs the grader's own errors, which a student's view leaves out. Gives whether there were any. */
function logErrors({ findings }: Result): boolean {
  const errors = new Set(findings.filter(({ id }) => id === "error").map(({ message }) => message));
  for (const message of errors) console.log(`Not checked: ${visible(message)}`);
  return errors.size > 0;
}

/** The text of results.json for the submission below `root`. */
export async function gradeSubmission(
  { assignment, course }: Unpacked,
  root: string,
  seconds: number,
): Promise<string> {
  const folder = path.join(root, "submission");
  const timed = withDeadline(assignment, seconds);
  const work = await readWork(folder, acceptedBy(assignment));
  if (work.kind !== "work") {
    const output = `Nothing could be graded. ${visible(work.reason)}`;
    return JSON.stringify({ score: 0, output, output_format: "text", extra_data: { graded: false } });
  }
  const result = await checkFolder(timed, folder, { course });
  console.log(`Isolation: ${result.isolation}`);
  logErrors(result);
  return renderGradescope(withMetadata(result, course, path.join(root, "submission_metadata.json")));
}

/** Grades each reference, and gives whether this machine could check all of them. */
export async function proveToolchains({ assignment, course }: Unpacked): Promise<boolean> {
  let isSound = true;
  for (const [id, { reference }] of Object.entries(assignment.languages)) {
    if (reference === undefined) continue;
    const folder = path.resolve(assignment.bundle.folder, reference);
    // A reference is written for the spec's own options.
    const result = await checkFolder(withChoices(assignment, { seed: course.seed }), folder);
    console.log(`The ${id} reference earns ${result.score} of ${result.possible}.`);
    const isShort = result.items.some(({ earned, pending, possible }) => earned + pending < possible);
    if (logErrors(result) || isShort) isSound = false;
  }
  return isSound;
}
