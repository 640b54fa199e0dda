import { expect, test } from "vitest";
import { evidenceLines } from "../../harness/report/evidence.ts";
import { evidenceBlock } from "../../harness/report/html/evidence.ts";
import { drawFailure } from "./drawing.ts";

const drawn = (expected, actual, move) => drawFailure({ expected, actual, mismatches: [{ move }] })[0];
const edges = [
  [2, 100],
  [1, 9],
];

test("edges are drawn from the top down, and a path is marked at both ends", () => {
  const move = { step: ["exitLine", 1], value: 2, expected: { returns: 3 } };
  expect(evidenceLines(drawn({ lines: 3, edges }, undefined, move))).toEqual([
    "     expected        yours",
    "     1   2   3       1   2   3",
    "     ▼   │   │       ▼   │   │",
    "  9  ├───┤   │       ├───┤   │",
    "100  │   ├───┤       │   ├───┤",
    "     │   │   ▼       │   ▼   │",
  ]);
});

test("a board with no lines says so, and a huge one is cut short", () => {
  const lines = evidenceLines(drawn({ lines: 0, edges: [] }, { lines: 5000, edges: [] }));
  expect(lines[1]).toMatch(/^ +\(empty\) +1 {3}2 .* 12 +… 5000$/);
});

test("a page marks an edge that should not be there, and nothing else", () => {
  const page = evidenceBlock(drawn({ lines: 3, edges: edges.slice(1) }, { lines: 3, edges })).source;
  expect(page.match(/<mark>.*?<\/mark>/g)).toEqual(["<mark>├───┤</mark>"]);
});

test("a board that release 0.1 stored is shown with all that it holds", () => {
  const stored = { kind: "ladder", expected: { rails: 3, rungs: [{ rail: 1, depth: 40 }] }, actual: { rails: 2 } };
  for (const shown of [evidenceLines(stored).join("\n"), evidenceBlock(stored).source]) {
    expect(shown).toMatch(/expected.*rails\W.*3.*rail\W.*1.*depth\W.*40.*actual.*rails\W.*2/s);
  }
});
