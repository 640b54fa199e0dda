import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../harness/testing/work.ts";
import { DIRECTIONS, distancesIn, letterAt, stepped, warehouseOf } from "./warehouse.ts";

const GIVEN = "specs/lists-and-stacks/given/Sokoban";

/** A search over pushes, the state with the most boxes on shelves first. */
function isSolvable(start) {
  const seen = new Set();
  const open = [[start], [], [], [], []];
  for (let now = start; now !== undefined; now = open.findLast((states) => states.length > 0)?.shift()) {
    const letters = now.cells.join("");
    if (!letters.includes("s")) return true;
    const reachable = [...distancesIn(now).keys()].sort();
    if (seen.has(letters + reachable[0])) continue;
    seen.add(letters + reachable[0]);
    for (const [row, col] of reachable.map((key) => key.split(",").map(Number))) {
      for (const direction of DIRECTIONS) {
        const { action, after } = stepped({ ...now, worker: { row, col } }, direction) ?? {};
        if (action?.kind === "push" && !hasCorneredBox(after))
          open[after.cells.join("").split("B").length - 1].push(after);
      }
    }
  }
  return false;
}

function hasCorneredBox(warehouse) {
  const isWall = (row, col) => letterAt(warehouse, { row, col }) === "#";
  const isCorner = (row, col) =>
    (isWall(row - 1, col) || isWall(row + 1, col)) && (isWall(row, col - 1) || isWall(row, col + 1));
  return warehouse.cells.some((line, row) => [...line].some((letter, col) => letter === "b" && isCorner(row, col)));
}

test.each([1, 2, 3, 4])("level %i can be solved", (level) => {
  const text = fs.readFileSync(`${GIVEN}/warehouse${level}.txt`, "utf8");
  expect(text).toMatch(/^[#.bs\n]+w[#.bs\n]+$/);
  expect(text.split("b").length).toBe(text.split("s").length);
  expect(isSolvable(warehouseOf(text.trim().split("\n")))).toBe(true);
});

test("the solver knows a level that cannot be solved", () => {
  expect(isSolvable(warehouseOf(["######", "#w.b.#", "#..s.#", "######"]))).toBe(false);
});

test("the tiles are the ones that the script makes", () => {
  const folder = folderWith({});
  execFileSync(process.execPath, ["specs/lists-and-stacks/sokoban/make-tiles.mjs", folder]);
  const tilesIn = (place) =>
    fs
      .readdirSync(place)
      .flatMap((name) => (name.endsWith(".gif") ? [name, fs.readFileSync(path.join(place, name))] : []));
  expect(tilesIn(folder)).toEqual(tilesIn(GIVEN));
});
