/** Grades one student's work, in this process. */
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { withChoices } from "../course/rubric.ts";
import type { HandIn } from "../intake/hand-in.ts";
import { readWork } from "../intake/index.ts";
import { InputError } from "../result/errors.ts";
import type { Isolation, Result } from "../result/result.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { hideFromStudents } from "../sandbox/hidden.ts";
import { acceptedBy } from "./materials.ts";
import { runChecks, uniformRuns } from "./run-checks.ts";
import { score } from "./score.ts";
import { withWork } from "./work.ts";

/** Reads one folder of work for a command that is about that folder alone, and so cannot go on without it. */
export async function requireHandIn(assignment: Assignment, folder: string): Promise<HandIn> {
  const handIn = await readWork(folder, acceptedBy(assignment));
  if (handIn.kind !== "work") throw new InputError(handIn.reason);
  return handIn;
}

export interface CheckOptions {
  /** The default is the sandbox, if there is one. */
  readonly isolation?: Isolation;
  /** Its prices, seed and options apply. A folder has no time of submission, so it is never late. */
  /** @internal */
  readonly course?: Course;
}

/** Grades one student's folder, and writes nothing. */
export async function checkFolder(assignment: Assignment, folder: string, options: CheckOptions = {}): Promise<Result> {
  const { isolation = bestIsolation(), course = {} } = options;
  hideFromStudents(folder, assignment.bundle.folder);
  const chosen = withChoices(assignment, course);
  const handIn = await requireHandIn(chosen, folder);
  const runs = await runChecks(chosen, handIn, isolation);
  return withWork(score(chosen, path.basename(path.resolve(folder)), isolation, runs, course), handIn);
}

/** The result for a folder that `checkFolder` has refused: every mark waits, for this reason. */
export function uncheckedFolder(assignment: Assignment, folder: string, reason: string, options: CheckOptions): Result {
  const { isolation = bestIsolation(), course = {} } = options;
  const runs = uniformRuns(assignment, "review", reason);
  return score(assignment, path.basename(path.resolve(folder)), isolation, runs, course);
}
