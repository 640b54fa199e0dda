import { defineAssignment, type Item, spellingCheck } from "fairmark";
import { danceChecks } from "./dance/checks.ts";
import { separatorOption } from "./format.ts";
import { ASSIGNED, type Insert, list } from "./list.ts";
import { mistakes } from "./mistakes.ts";
import { outputChecks } from "./output-checks.ts";
import { styleChecks } from "./style-checks.ts";
import { faults, testCheck } from "./test-checks.ts";

const LANGUAGES = ["typescript", "cpp", "python", "java"];

const LONG = Array.from({ length: 200 }, (_, at) => `P${at + 1}`);
/** The two ends are special cases. */
const TARGETS = ["P4", "P101", "P197"];

function insertItems(id: string, operation: Insert): Item[] {
  const walk = list.walks("stops at the target, and walks the list once", {
    from: LONG,
    length: LONG.length,
    steps: TARGETS.map((target) => [operation, target, "New"]),
    position: ([, target]) => LONG.indexOf(String(target)) + 1,
  });
  return [
    { id, title: operation, marks: 3, checks: [...list.checks(operation), spellingCheck(operation)] },
    { id: `${id}-efficiency`, title: `${operation}: efficiency`, marks: 1, checks: [{ ...walk, id: "visits" }] },
    { id: `${id}-test`, title: `${operation}: your tests`, marks: 3, checks: [testCheck(operation)] },
  ];
}

export default defineAssignment({
  id: "conga",
  title: "Conga",
  total: 25,
  languages: Object.fromEntries(
    LANGUAGES.map((id) => [
      id,
      { reference: `../../reference/conga/${id}`, starter: `starter/${id}`, faults: `faults/${id}` },
    ]),
  ),
  api: list.api,
  assigned: ASSIGNED,
  options: { separator: separatorOption },
  mistakes,
  faults,
  items: [
    { id: "requirements", title: "The dance", marks: 3, checks: danceChecks },
    ...insertItems("insert-after", "insertAfter"),
    ...insertItems("insert-before", "insertBefore"),
    { id: "output", title: "Output", marks: 3, checks: [...outputChecks, spellingCheck("output")] },
    { id: "output-test", title: "Output: your tests", marks: 3, checks: [testCheck("output")] },
    { id: "style", title: "Style", marks: 2, checks: styleChecks },
  ],
});
