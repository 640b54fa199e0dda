/** A kit has no reference, so it carries the reference's answers to the public checks, and to no others. */
import type { Assignment } from "../../assignment/assignment.ts";
import type { CheckInputs, ResolvedSpec } from "../../assignment/json/format.ts";
import { checkName } from "../../assignment/keys.ts";
import { languagesOf, materialsFor } from "../../grading/materials.ts";
import { oracleOf, runChecks } from "../../grading/run-checks.ts";
import { asksReference } from "../../probes/functions/call-function.ts";
import { InputError } from "../../result/errors.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import { isPublic } from "./public-rubric.ts";

function asks(trial: CheckInputs): boolean {
  if ("call" in trial) return asksReference(trial);
  return (
    "random" in trial || "className" in trial || "format" in trial || ("input" in trial && trial.output === undefined)
  );
}

/** Most specs never ask, and their kits are made without running anything. `code` is that of the public checks. */
function mayAsk({ bundle }: Assignment, code: string): boolean {
  if (bundle.format !== "json") return /\b(pipe(Input|Cases|AtRandom)|call(Function|AtRandom)|contract)\b/.test(code);
  const { items }: ResolvedSpec = JSON.parse(code);
  return items.some(({ checks }) => checks.some(({ trial }) => asks(trial)));
}

export async function publicAnswers(whole: Assignment, code: string): Promise<Record<string, string> | undefined> {
  const model = languagesOf(whole).find(({ id }) => whole.languages[id]?.reference !== undefined);
  if (model === undefined || !mayAsk(whole, code)) return undefined;
  // An oracle belongs to a bundle, and this one's has been asked nothing that is hidden.
  const assignment = { ...whole, bundle: { ...whole.bundle } };
  const names = assignment.items.flatMap((item) => item.checks.filter(isPublic).map((check) => checkName(item, check)));
  const handIn = {
    kind: "work",
    language: model.id,
    files: materialsFor(assignment, model).reference,
    notes: [],
  } as const;
  const { checks } = await runChecks(assignment, handIn, bestIsolation(), new Set(names));
  const failed = checks.find(({ status }) => status === "error");
  if (failed !== undefined) throw new InputError(`${failed.item}/${failed.check}: ${failed.observations[0]?.message}`);
  return oracleOf(assignment, bestIsolation()).answers();
}
