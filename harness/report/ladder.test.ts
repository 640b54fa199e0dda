import { expect, test } from "vitest";
import { ladderLines } from "./ladder.ts";

const rungs = [
  { rail: 2, depth: 100 },
  { rail: 1, depth: 9 },
];

test("rungs are drawn from the top down, and a walk is marked at both ends", () => {
  const walking = (to) => ({ rails: 3, rungs, walk: { from: 1, to } });
  expect(ladderLines({ kind: "ladder", expected: walking(3), actual: walking(2) })).toEqual([
    "     expected        yours",
    "     1   2   3       1   2   3",
    "     ▼   │   │       ▼   │   │",
    "  9  ├───┤   │       ├───┤   │",
    "100  │   ├───┤       │   ├───┤",
    "     │   │   ▼       │   ▼   │",
  ]);
});

test("a ladder with no rails says so, and a huge one is cut short", () => {
  const lines = ladderLines({ kind: "ladder", expected: { rails: 0, rungs: [] }, actual: { rails: 5000, rungs: [] } });
  expect(lines[1]).toMatch(/^ +\(empty\) +1 {3}2 .* 12 +… 5000$/);
});

test("a place that was asked about has a row of its own, with each side's answer", () => {
  const asking = (hasRoom) => ({ rails: 2, rungs: [{ rail: 1, depth: 40 }], spot: { rail: 1, depth: 45, hasRoom } });
  expect(ladderLines({ kind: "ladder", expected: asking(false), actual: asking(true) }).slice(3)).toEqual([
    "40  ├───┤       ├───┤",
    "45  │ ✗ │       │ ○ │",
    "    │   │       │   │",
    "The place asked about: ○ there is room, ✗ too close.",
  ]);
});
