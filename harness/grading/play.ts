import type { Assignment } from "../assignment/assignment.ts";
import type { HandIn } from "../intake/hand-in.ts";
import type { FailedBuild, Repair } from "../languages/language.ts";
import type { Ending } from "../result/ending.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { relayToPerson } from "../terminal/relay.ts";
import { languageOf, materialsFor } from "./materials.ts";
import { withSubmission } from "./run-checks.ts";

export function referenceOf(assignment: Assignment, language: string): HandIn {
  return {
    kind: "work",
    language,
    files: materialsFor(assignment, languageOf(assignment, language)).reference,
    notes: [],
  };
}

/** Builds a program and gives it this process's terminal. `onRepair` hears of each part that had to be stubbed out. */
export function play(
  assignment: Assignment,
  handIn: HandIn,
  onRepair: (repair: Repair) => void,
): Promise<Ending | FailedBuild> {
  return withSubmission(assignment, handIn, bestIsolation(), async ({ language, work }) => {
    const build = await language.program(work, { entry: "own", clock: "real" });
    if (build.kind !== "built") return build;
    for (const repair of build.repairs) onRepair(repair);
    return relayToPerson(work.sandbox, build.command);
  });
}
