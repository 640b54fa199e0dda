import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, test as always, beforeAll, expect } from "vitest";
import { evidenceLines } from "../../harness/report/evidence.ts";
import { hasTurn } from "../../harness/testing/thorough.ts";
import { gradeFolder, lossesOf } from "../../harness/testing/work.ts";
import students from "./sample-class.json" with { type: "json" };

const test = always.runIf(hasTurn(1));
let out = "";
let results = {};

beforeAll(() => {
  out = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  results = gradeFolder("amida", "submissions/amida", out);
});
afterAll(() => fs.rmSync(out, { recursive: true }));

test("each of the six has the expected language and marks", () => {
  const graded = Object.values(results).map((result) => [result.student, [result.language, lossesOf(result)]]);
  const expected = Object.entries(students).map(([student, { language, loses }]) => [student, [language, loses]]);
  expect(Object.fromEntries(graded)).toEqual(Object.fromEntries(expected));
});

test("a wrong tooClose is shown on the smallest board, with the place asked about", () => {
  const { evidence } = results["eli-pretend"].findings.find(({ id }) => id === "five-not-close");
  expect(evidence[0].calls.map(({ name }) => name)).toEqual(["addLine", "addLine", "addEdge", "tooClose"]);
  expect(evidenceLines(evidence[1]).slice(3)).toEqual([
    "40  ├───┤       ├───┤",
    "45  │ ✗ │       │ ○ │",
    "    │   │       │   │",
    "The place asked about: ○ there is room, ✗ too close.",
  ]);
});

test("a failure shows its few calls, and the board expected beside the student's", () => {
  const [calls, boards] = results["bo-sample"].findings[0].evidence.map(evidenceLines);
  expect(calls.map((line) => line.slice(10))).toEqual([
    "addLine()",
    "addLine()",
    "addEdge(1, 40)",
    "removeLine() returned true",
    "numEdges(1) returned 1",
    "0",
  ]);
  expect(boards).toEqual([
    "    expected    yours",
    "    1           1",
    "    │           │",
    "40  │           ├───",
    "    │           │",
  ]);
});
