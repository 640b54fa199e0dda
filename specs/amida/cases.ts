/**
 * The rubric of the board. Each check has its marks, and then the mistakes that it looks for, with their costs, from the
 * most basic on. Those that read the board come first, since each may then be a witness of the rest.
 */
import { atRandom, type BoardCheck, check, fault, on, refusal, stubPasses, type Trials } from "./case-notation.ts";
import { times, upTo } from "./model.ts";

const THREE = "2@40 2@60 2@80";
const NEAR = [0, 3, -3];
const WOVEN = upTo(23).map((row) => `${1 + (row % 3)}@${40 + 10 * row}`);

const absentLines = (last: number): number[] => [last + 1, 0, -1, last + 20];

function onAbsentLines(operation: string, ...rest: number[]): (last: number) => Trials {
  return (last) => absentLines(last).map((line) => on(last, "", [operation, line, ...rest]));
}

/** Tries to add an edge to `line` at each distance from one at 40, which starts on `other`. */
function beside(last: number, other: number, line: number, distances: readonly number[]): Trials {
  return distances.map((distance) => on(last, `${other}@40`, ["addEdge", line, 40 + distance]));
}

/** A trial for each value of the call's second argument. */
function each(last: number, edges: string, operation: string, line: number, values: readonly number[]): Trials {
  return values.map((value) => on(last, edges, [operation, line, value]));
}

function gettingAll(last: number, edges: string): Trials {
  return [on(last, edges, ...edges.split(" ").map((_, index) => ["getEdge", 2, index + 1] as const))];
}

function fromEveryLine(lines: number, edges: string): Trials {
  return [on(lines, edges, ...upTo(lines).map((line) => ["exitLine", line] as const))];
}

export const CHECKS: readonly BoardCheck[] = [
  check("numLines", "num-lines", 1, "numLines counts the lines", [
    fault("miscounts-lines", 1, (last) => [last, 2, 1, last + 20].map((lines) => on(lines, "", ["numLines"]))),
    stubPasses("miscounts-new-board", 0.5, () => [on(0, "", ["numLines"])]),
  ]),
  check("addLine", "add-line", 1.5, "a new board can be given lines", [
    fault("line-not-added", 1.5, (last) => [0, 1, 2, last, last + 20].map((lines) => on(lines, "", ["addLine"]))),
  ]),

  check("numEdges", "num-edges", 2, "numEdges counts the edges that start on a line", [
    fault("miscounts-edges", 2, (last) => [
      on(last, "1@40", ["numEdges", 1]),
      on(last, THREE, ["numEdges", 2]),
      on(last, `${last - 1}@40`, ["numEdges", last - 1]),
    ]),
    stubPasses("miscounts-bare-line", 1, (last) => [
      ["", "1@40"].map((edges) => on(last, edges, ["numEdges", 2])),
      on(last, `${last - 1}@40`, ["numEdges", last]),
      on(1, "", ["numEdges", 1]),
    ]),
    atRandom("miscounts-some-edges", 1),
  ]),
  refusal("numEdges", "num-edges-refuses", 0.5, "numEdges refuses a line that does not exist", [
    fault("num-edges-on-absent-line", 0.5, onAbsentLines("numEdges")),
  ]),
  check("getEdge", "get-edge", 3, "getEdge gives a line's edges from the top down", [
    fault("first-edge-not-given", 2, (last) => [1, 2, last - 1].map((at) => on(last, `${at}@40`, ["getEdge", at, 1]))),
    fault("edges-out-of-order", 2, (last) =>
      ["2@40 2@60", "2@60 2@40", "2@60 2@100 2@9 2@80 2@40"].map((edges) => gettingAll(last, edges)),
    ),
    stubPasses("absent-edge-not-null", 1, (last) => [
      each(last, "2@40 2@60", "getEdge", 2, [3, 9, 0, -1]),
      on(last, "1@40", ["getEdge", 2, 1]),
      on(last, `${last - 1}@40`, ["getEdge", last, 1]),
    ]),
    atRandom("wrong-edge-given", 1),
  ]),
  refusal("getEdge", "get-edge-refuses", 0.5, "getEdge refuses a line that does not exist", [
    fault("get-edge-on-absent-line", 0.5, onAbsentLines("getEdge", 1)),
  ]),

  check("tooClose", "distance", 5.5, "is true up to 5 from an edge of the line, and false beyond", [
    stubPasses("room-not-seen", 4, (last) => [
      each(last, "2@40", "tooClose", 2, [20, 60]),
      each(last, "", "tooClose", 2, [40, 3]),
    ]),
    fault("close-edge-missed", 3, (last) =>
      [2, 1, last - 1].map((line) => each(last, `${line}@40`, "tooClose", line, [40, 43, 37])),
    ),
    fault("some-edges-missed", 2, (last) => each(last, THREE, "tooClose", 2, [38, 42, 58, 62, 78, 82, 50, 70])),
    fault("five-not-close", 1.5, (last) => each(last, "2@40", "tooClose", 2, [45, 35])),
    stubPasses("too-wide", 1.5, (last) => [
      each(last, "2@40", "tooClose", 2, [46, 34]),
      on(last, "1@40", ["tooClose", 3, 40]),
      on(last, "4@40", ["tooClose", 2, 40]),
    ]),
    atRandom("closeness-misjudged", 1.5),
  ]),
  refusal("tooClose", "absent-line", 0.5, "does not crash on a line where no edge can start", [
    fault("too-close-crashes", 0.5, (last) =>
      [last, ...absentLines(last)].map((line) => on(last, "", ["tooClose", line, 40])),
    ),
  ]),

  check("addEdge", "stores", 4, "adds every edge that the rules allow", [
    fault("edge-not-added", 4, (last) => [1, 2].map((line) => on(last, "", ["addEdge", line, 40]))),
    fault("edge-lost", 3, (last) => [
      beside(last, 2, 2, [20, -20]),
      each(last, "2@40 2@80", "addEdge", 2, [60, 100, 20]),
    ]),
    fault("refuses-last-gap", 2, (last) => [2, last].map((lines) => on(lines, "", ["addEdge", lines - 1, 40]))),
    fault("refuses-good-position", 1, (last) => each(last, "", "addEdge", 2, [1, 5, 100_000])),
    fault("refuses-distant-edge", 1.5, (last) => [
      [1, 2, 3].map((line) => beside(last, 2, line, [20, -20, 6, -6])),
      [beside(last, 1, 3, [0]), beside(last, 4, 2, [0]), beside(last, 4, 1, [0]), beside(last, 1, 4, [0])],
    ]),
    atRandom("add-edge-spoils-board", 1.5),
  ]),
  refusal("addEdge", "refuses-line", 2, "refuses a line on which no edge can start", [
    fault("edge-on-absent-line", 2, onAbsentLines("addEdge", 40)),
    fault("edge-on-rightmost-line", 1, (last) => [last, 1, 0].map((at) => on(at, "", ["addEdge", at || 1, 40]))),
  ]),
  refusal("addEdge", "refuses-position", 1, "refuses a negative position", [
    fault("edge-above-top", 1, (last) => each(last, "", "addEdge", 2, [-1, -40])),
  ]),
  refusal("addEdge", "refuses-close", 3, "refuses an edge that is too close to another", [
    fault("ignores-own-line", 3, (last) => beside(last, 2, 2, NEAR)),
    fault("ignores-left-line", 2, (last) => [2, 3, last - 1].map((line) => beside(last, line - 1, line, NEAR))),
    fault("ignores-right-line", 2, (last) => [2, 1, last - 2].map((line) => beside(last, line + 1, line, NEAR))),
    fault("ignores-some-edges", 1.5, (last) =>
      [2, 1, 3].map((at) => each(last, THREE, "addEdge", at, [38, 62, 58, 82])),
    ),
    fault("adds-at-five", 1, (last) => [2, 1, 3].map((line) => beside(last, 2, line, [5, -5]))),
  ]),
  check("addLine", "add-line-right", 0.5, "addLine adds on the right, and keeps the edges", [
    fault("line-not-on-right", 0.5, (last) => [
      on(last, `1@40 ${last - 1}@60`, ["addLine"], ["addEdge", last, 80]),
      on(last, "", ["addLine"]),
    ]),
  ]),

  check("exitLine", "path", 10, "follows the path from every line of any board", [
    fault("never-goes-right", 7, (last) => [on(last, "2@40", ["exitLine", 2])]),
    fault("never-goes-left", 5, (last) => [on(last, "2@40", ["exitLine", 3])]),
    fault("stops-early-or-climbs", 5, (last) => [
      ["2@40 2@60", "2@40 3@60", "3@40 2@60"].map((edges) => on(last, edges, ["exitLine", 2])),
      on(last, "3@40 2@60", ["exitLine", 4]),
    ]),
    fault("takes-farther-edge", 4, (last) => ["2@40 3@60", "3@40 2@60"].map((both) => on(last, both, ["exitLine", 3]))),
    stubPasses("lost-at-the-side", 3, (last) => [
      [fromEveryLine(last, ""), fromEveryLine(1, "")],
      [fromEveryLine(2, "1@40"), fromEveryLine(last, `1@40 ${last - 1}@60`)],
    ]),
    fault("misses-extreme-edge", 2, (last) =>
      ["2@1", "2@100000", "1@40 2@46 3@52 3@58"].map((edges) => fromEveryLine(last, edges)),
    ),
    fault("long-path-cut-short", 2, (last) => fromEveryLine(last, WOVEN.join(" "))),
    atRandom("wrong-exit", 3),
  ]),

  check("removeLine", "remove-line", 2, "removeLine takes the rightmost line, down to an empty board", [
    fault("line-not-removed", 2, (last) => [3, last, 2].map((lines) => on(lines, "", ["removeLine"]))),
    fault("only-line-not-removed", 1, (last) => [1, last].map((lines) => on(lines, "", ...times(lines, "removeLine")))),
    stubPasses("removes-from-empty-board", 1, (last) => [
      on(0, "", ["removeLine"]),
      on(last, "", ...times(last + 2, "removeLine")),
    ]),
    fault("stale-after-remove-line", 1, (last) => [
      on(last, "", ["removeLine"], ["addLine"], ["addLine"]),
      on(last, "", ...times(last + 1, "removeLine"), ["addLine"], ["addLine"], ["addEdge", 1, 40]),
    ]),
  ]),
  check("removeLine", "remove-line-edges", 1, "removeLine takes the edges that reach the line, and no others", [
    fault("edges-outlive-line", 1, (last) => [
      on(2, "1@40", ["removeLine"]),
      on(last, `1@40 ${last - 2}@60 ${last - 1}@80 ${last - 1}@100`, ["removeLine"], ["addLine"]),
    ]),
    atRandom("remove-line-spoils-board", 1),
  ]),

  check("removeEdge", "remove-edge", 3, "removeEdge takes the one edge that matches", [
    fault("edge-not-removed", 2, (last) => each(last, THREE, "removeEdge", 2, [60, 80])),
    fault("top-edge-not-removed", 1.5, (last) => [
      on(last, "2@40 2@60", ["removeEdge", 2, 40]),
      [2, 1, last - 1].map((line) => on(last, `${line}@40`, ["removeEdge", line, 40])),
    ]),
    fault("removes-from-other-line", 1.5, (last) => [1, 3].map((at) => on(last, "1@40 3@40", ["removeEdge", at, 40]))),
    fault("stale-after-remove-edge", 1, (last) =>
      [40, 60, 80].map((at) => on(last, THREE, ["removeEdge", 2, at], ["addEdge", 2, at + 1], ["addEdge", 2, 100])),
    ),
    atRandom("remove-edge-spoils-board", 1),
  ]),
  refusal("removeEdge", "remove-edge-absent", 1, "removeEdge returns false for an edge that is not there", [
    fault("removes-absent-edge", 1, (last) => [
      each(last, THREE, "removeEdge", 2, [50, 61, 59, 20, 100]),
      [1, 3, last].map((line) => on(last, "2@40", ["removeEdge", line, 40])),
    ]),
    fault("removes-on-absent-line", 0.5, (last) =>
      [1, 20].map((by) => on(last, "2@40", ["removeEdge", last + by, 40])),
    ),
  ]),
  check("removeAll", "remove-all", 2, "removeAll takes every edge, and keeps the lines", [
    fault("board-not-cleared", 1.5, (last) =>
      ["1@40", `1@20 ${THREE} ${last - 1}@100`].map((edges) => on(last, edges, ["removeAll"])),
    ),
    stubPasses("stale-after-remove-all", 1, (last) => [
      on(last, THREE, ["removeAll"], ["addEdge", 2, 60], ["addEdge", 2, 100]),
      on(0, "", ["removeAll"], ["addLine"]),
    ]),
    atRandom("remove-all-spoils-board", 1),
  ]),
];
