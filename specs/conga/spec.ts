import { defineAssignment, spellingCheck } from "fairmark";
import { ASSIGNED, api } from "./api.ts";
import { danceChecks } from "./dance/checks.ts";
import { efficiencyCheck } from "./efficiency-check.ts";
import { separatorOption } from "./format.ts";
import { insertChecks } from "./insert-checks.ts";
import { mistakes } from "./mistakes.ts";
import { outputChecks } from "./output-checks.ts";
import { REFERENCE_VISITS } from "./reference-visits.ts";
import { styleChecks } from "./style-checks.ts";
import { survey } from "./survey.ts";
import { faults, testCheck } from "./test-checks.ts";

const LANGUAGES = ["typescript", "cpp", "python", "java"];

export default defineAssignment({
  id: "conga",
  title: "Conga",
  total: 25,
  languages: Object.fromEntries(
    LANGUAGES.map((id) => [
      id,
      {
        reference: `../../reference/conga/${id}`,
        referenceVisits: REFERENCE_VISITS[id],
        starter: `starter/${id}`,
        faults: `faults/${id}`,
      },
    ]),
  ),
  api,
  assigned: ASSIGNED,
  options: { separator: separatorOption },
  mistakes,
  faults,
  survey,
  items: [
    { id: "requirements", title: "The dance", marks: 3, checks: danceChecks },
    {
      id: "insert-after",
      title: "insertAfter",
      marks: 3,
      checks: [...insertChecks("insertAfter"), spellingCheck("insertAfter")],
    },
    {
      id: "insert-after-efficiency",
      title: "insertAfter: efficiency",
      marks: 1,
      checks: [efficiencyCheck("insertAfter")],
    },
    { id: "insert-after-test", title: "insertAfter: your tests", marks: 3, checks: [testCheck("insertAfter")] },
    {
      id: "insert-before",
      title: "insertBefore",
      marks: 3,
      checks: [...insertChecks("insertBefore"), spellingCheck("insertBefore")],
    },
    {
      id: "insert-before-efficiency",
      title: "insertBefore: efficiency",
      marks: 1,
      checks: [efficiencyCheck("insertBefore")],
    },
    { id: "insert-before-test", title: "insertBefore: your tests", marks: 3, checks: [testCheck("insertBefore")] },
    { id: "output", title: "Output", marks: 3, checks: [...outputChecks, spellingCheck("output")] },
    { id: "output-test", title: "Output: your tests", marks: 3, checks: [testCheck("output")] },
    { id: "style", title: "Style", marks: 2, checks: styleChecks },
  ],
});
