/** `fairmark/vitest`: a spec and a folder of work as a vitest suite, with one test for each check. */
import { beforeAll, describe, type TestContext, test } from "vitest";
import type { Assignment } from "./assignment/assignment.ts";
import { loadAssignment } from "./assignment/load.ts";
import { findingLines } from "./authoring/finding-lines.ts";
import { checkFolder } from "./grading/grade.ts";
import { type StudentResult, studentView } from "./report/student-view.ts";
import type { Audience, Result } from "./result/result.ts";

/** Every run has limits of its own, so the grading as a whole needs none. */
const NO_TIME_LIMIT = 0;

export interface SuiteOptions {
  /** `staff` shows the title of a hidden check, and why it failed. The default is `student`. */
  readonly audience?: Audience;
  /** Gives the result, in place of `checkFolder`: to grade with other settings, or to share one grading. */
  grade?(assignment: Assignment, folder: string): Promise<Result>;
}

/** A check is known by its place, since a student's view does not have the id of a hidden one. */
function assertPassed({ items, findings }: StudentResult, item: string, place: number, context: TestContext): void {
  const check = items.find(({ id }) => id === item)?.checks[place];
  if (check?.status === "passed") return;
  const ofItem = findings.filter((finding) => finding.item === item);
  const own = ofItem.filter((finding) => finding.check === check?.id);
  // One cause that stops several checks is told once, under the first.
  const told = (own.length > 0 ? own : ofItem).flatMap(findingLines).join("\n");
  if (check?.status === "review") context.skip(told);
  throw new Error(told || "The check did not pass.");
}

/**
 * Grades `folder` once, when the first of its tests is run. A check that waits for a person is skipped.
 * `assignment` is a built-in id, the path of a spec, or one that is loaded.
 */
export function describeAssignment(assignment: string | Assignment, folder: string, options: SuiteOptions = {}): void {
  const { grade = checkFolder } = options;
  const reveal = options.audience === "staff";
  describe(`${typeof assignment === "string" ? assignment : assignment.id}: ${folder}`, async () => {
    const loaded = typeof assignment === "string" ? await loadAssignment(assignment) : assignment;
    let result: StudentResult;
    beforeAll(async () => {
      result = studentView(await grade(loaded, folder), { reveal, selfCheck: true });
    }, NO_TIME_LIMIT);

    for (const item of loaded.items) {
      describe(item.title, () => {
        const hidden = reveal ? [] : item.checks.filter(({ audience }) => audience === "staff");
        for (const [place, check] of item.checks.entries()) {
          const title = hidden.includes(check) ? `Hidden check ${hidden.indexOf(check) + 1}` : check.title;
          test(title, (context) => assertPassed(result, item.id, place, context));
        }
      });
    }
  });
}
