import { defineAssignment } from "fairmark";
import { board, READERS, REMOVERS } from "./board.ts";
import { linesChecks } from "./lines-checks.ts";
import { mistakes } from "./mistakes.ts";
import { OPERATIONS } from "./model.ts";
import { nodesChecks } from "./nodes-checks.ts";
import { GIVEN, styleCheck } from "./style-checks.ts";
import { faults, testChecks } from "./test-checks.ts";

const EXTENSIONS = { typescript: "ts", java: "java" };
const GETTER = { params: [], returns: "int" };

export default defineAssignment({
  id: "amida",
  title: "Amida",
  total: 100,
  languages: Object.fromEntries(
    Object.entries(EXTENSIONS).map(([id, extension]) => [
      id,
      {
        reference: `../../reference/amida/${id}`,
        starter: `starter/${id}`,
        faults: `faults/${id}`,
        given: GIVEN.map((name) => `${name}.${extension}`),
      },
    ]),
  ),
  api: {
    ...board.api,
    Edge: { operations: { getStartLine: GETTER, getVerticalPosition: GETTER } },
    AmidaException: { operations: {} },
  },
  // The class is the student's to write and to document, though the starter has its outline.
  assigned: ["AmidaBoard", ...OPERATIONS],
  mistakes,
  faults,
  items: [
    { id: "nodes", title: "LineNode and EdgeNode", marks: 24, checks: nodesChecks },
    { id: "lines", title: "Lines", marks: 6, checks: linesChecks },
    { id: "add-edge", title: "addEdge", marks: 10, checks: board.checks("addEdge") },
    { id: "read-edges", title: "numEdges and getEdge", marks: 6, checks: board.checks(...READERS) },
    { id: "remove-edges", title: "removeEdge and removeAll", marks: 6, checks: board.checks(...REMOVERS) },
    { id: "too-close", title: "tooClose", marks: 6, checks: board.checks("tooClose") },
    { id: "exit-line", title: "exitLine", marks: 10, checks: board.checks("exitLine") },
    { id: "tests", title: "Your tests", marks: 32, checks: testChecks },
    { id: "style", title: "Doc comments", marks: 0, deducts: 5, checks: [styleCheck] },
  ],
});
