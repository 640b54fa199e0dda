/** Looks for one small edit of a student's code that passes every check. */
import { withMutant } from "../../languages/mutation/mutants.ts";
import { diffLines } from "../../result/diff-lines.ts";
import type { OneEdit } from "../../result/result.ts";
import { languageOf, materialsFor } from "../materials.ts";
import { isUnbuilt, type PlacedCheck, type Setback, TrialRun, type TrialSetup, type TryCheck } from "../trial-run.ts";
import { candidateEdits } from "./candidates.ts";

/** For one submission. The search ends at whichever comes first. */
export interface Budget {
  readonly edits: number;
  readonly seconds: number;
}

export type Search =
  | { readonly kind: "found"; readonly edit: OneEdit }
  | { readonly kind: "none"; readonly tried: number; readonly total: number }
  /** `reason` completes "It was not searched, as …". */
  | { readonly kind: "skipped"; readonly reason: string };

export async function searchForEdit(setup: TrialSetup, budget: Budget): Promise<Search> {
  const { assignment, handIn } = setup;
  const deadline = performance.now() + budget.seconds * 1000;
  const trials = new TrialRun(setup);
  const setbacks = await trials.original();
  const failures = setbacks.filter(({ status }) => status !== "review");
  if (failures.some(({ status }) => status === "error")) return { kind: "skipped", reason: "a check could not be run" };
  if (failures.length === 0) return { kind: "skipped", reason: "its code fails no check" };
  if (failures.some(isUnbuilt)) return { kind: "skipped", reason: "it does not compile" };

  const language = languageOf(assignment, handIn.language);
  const evidence = failures.flatMap(({ findings }) => findings.flatMap((finding) => finding.evidence));
  const starter = materialsFor(assignment, language).starter.sources;
  const edits = await candidateEdits(language, handIn.files.sources, starter, evidence);
  // A check that waits for a person may go on waiting.
  const mustPass = ({ check }: PlacedCheck): boolean =>
    !setbacks.some((it) => it.check === check && it.status === "review");
  // Where only hidden checks fail, even the line would tell something of them.
  const isForStudent = assignment.showEditLine && failures.some(({ check }) => check.audience !== "staff");

  const firstSetback = (tryCheck: TryCheck): Promise<Setback | undefined> => trials.firstSetback(tryCheck, mustPass);
  return trials.withQuickCopies(async (withQuickCopy): Promise<Search> => {
    let tried = 0;
    for (const edit of edits.slice(0, budget.edits)) {
      if (performance.now() > deadline) break;
      tried++;
      const files = withMutant(handIn.files, edit);
      if ((await withQuickCopy(files, firstSetback)) ?? (await trials.withCopy(files, firstSetback))) continue;
      const place = { file: edit.file, line: edit.line };
      return { kind: "found", edit: { place, lines: diffLines(edit), ...(isForStudent && { isForStudent }) } };
    }
    return { kind: "none", tried, total: edits.length };
  });
}
