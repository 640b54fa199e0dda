/**
 * The rubric of the board. Each check has its marks, and then the mistakes that it looks for, with their costs, from the
 * most basic on. Those that read the board come first, since each may then be a witness of the rest.
 */
import { atRandom, type BoardCheck, check, fault, on, refusal, stubPasses, type Trials } from "./case-notation.ts";
import { times, upTo } from "./model.ts";

const THREE = "2@40 2@60 2@80";
const NEAR = [40, 43, 37];
const WOVEN = upTo(23).map((row) => `${1 + (row % 3)}@${40 + 10 * row}`);

const absent = (last: number): number[] => [last + 1, 0, -1, last + 20];

function gettingAll(last: number, ...boards: string[]): Trials {
  return boards.map((edges) => on(last, edges, ...edges.split(" ").map((_, at) => ["getEdge", 2, at + 1] as const)));
}

function fromEveryLine(lines: number, ...boards: string[]): Trials {
  return on(lines, boards, ...upTo(lines).map((line) => ["exitLine", line] as const));
}

export const CHECKS: readonly BoardCheck[] = [
  check("numLines", "num-lines", 1, "numLines counts the lines", [
    fault("miscounts-lines", 1, (last) => on([last, 2, 1, last + 20], "", ["numLines"])),
    stubPasses("miscounts-new-board", 0.5, () => on(0, "", ["numLines"])),
  ]),
  check("addLine", "add-line", 1.5, "a new board can be given lines", [
    fault("line-not-added", 1.5, (last) => on([0, 1, 2, last, last + 20], "", ["addLine"])),
  ]),

  check("numEdges", "num-edges", 2, "numEdges counts the edges that start on a line", [
    fault("miscounts-edges", 2, (last) => [
      on(last, "1@40", ["numEdges", 1]),
      on(last, THREE, ["numEdges", 2]),
      on(last, `${last - 1}@40`, ["numEdges", last - 1]),
    ]),
    stubPasses("miscounts-bare-line", 1, (last) => [
      on(last, ["", "1@40"], ["numEdges", 2]),
      on(last, `${last - 1}@40`, ["numEdges", last]),
      on(1, "", ["numEdges", 1]),
    ]),
    atRandom("miscounts-some-edges", 1),
  ]),
  refusal("numEdges", "num-edges-refuses", 0.5, "numEdges refuses a line that does not exist", [
    fault("num-edges-on-absent-line", 0.5, (last) => on(last, "", ["numEdges", absent(last)])),
  ]),
  check("getEdge", "get-edge", 3, "getEdge gives a line's edges from the top down", [
    fault("first-edge-not-given", 2, (last) => [1, 2, last - 1].map((at) => on(last, `${at}@40`, ["getEdge", at, 1]))),
    fault("edges-out-of-order", 2, (last) => gettingAll(last, "2@40 2@60", "2@60 2@40", "2@60 2@100 2@9 2@80 2@40")),
    stubPasses("absent-edge-not-null", 1, (last) => [
      on(last, "2@40 2@60", ["getEdge", 2, [3, 9, 0, -1]]),
      on(last, "1@40", ["getEdge", 2, 1]),
      on(last, `${last - 1}@40`, ["getEdge", last, 1]),
    ]),
    atRandom("wrong-edge-given", 1),
  ]),
  refusal("getEdge", "get-edge-refuses", 0.5, "getEdge refuses a line that does not exist", [
    fault("get-edge-on-absent-line", 0.5, (last) => on(last, "", ["getEdge", absent(last), 1])),
  ]),

  check("tooClose", "distance", 5.5, "is true up to 5 from an edge of the line, and false beyond", [
    stubPasses("room-not-seen", 4, (last) => [
      on(last, "2@40", ["tooClose", 2, [20, 60]]),
      on(last, "", ["tooClose", 2, [40, 3]]),
    ]),
    fault("close-edge-missed", 3, (last) => [2, 1, last - 1].map((at) => on(last, `${at}@40`, ["tooClose", at, NEAR]))),
    fault("some-edges-missed", 2, (last) => on(last, THREE, ["tooClose", 2, [38, 42, 58, 62, 78, 82, 50, 70]])),
    fault("five-not-close", 1.5, (last) => on(last, "2@40", ["tooClose", 2, [45, 35]])),
    stubPasses("too-wide", 1.5, (last) => [
      on(last, "2@40", ["tooClose", 2, [46, 34]]),
      on(last, "1@40", ["tooClose", 3, 40]),
      on(last, "4@40", ["tooClose", 2, 40]),
    ]),
    atRandom("closeness-misjudged", 1.5),
  ]),
  refusal("tooClose", "absent-line", 0.5, "does not crash on a line where no edge can start", [
    fault("too-close-crashes", 0.5, (last) => on(last, "", ["tooClose", [last, ...absent(last)], 40])),
  ]),

  check("addEdge", "stores", 4, "adds every edge that the rules allow", [
    fault("edge-not-added", 4, (last) => on(last, "", ["addEdge", [1, 2], 40])),
    fault("edge-lost", 3, (last) => [
      on(last, "2@40", ["addEdge", 2, [60, 20]]),
      on(last, "2@40 2@80", ["addEdge", 2, [60, 100, 20]]),
    ]),
    fault("refuses-last-gap", 2, (last) => [2, last].map((lines) => on(lines, "", ["addEdge", lines - 1, 40]))),
    fault("refuses-good-position", 1, (last) => on(last, "", ["addEdge", 2, [1, 5, 100_000]])),
    fault("refuses-distant-edge", 1.5, (last) => [
      on(last, "2@40", ["addEdge", [1, 2, 3], [60, 20, 46, 34]]),
      on(last, "1@40", ["addEdge", [3, 4], 40]),
      on(last, "4@40", ["addEdge", [2, 1], 40]),
    ]),
    atRandom("add-edge-spoils-board", 1.5),
  ]),
  refusal("addEdge", "refuses-line", 2, "refuses a line on which no edge can start", [
    fault("edge-on-absent-line", 2, (last) => on(last, "", ["addEdge", absent(last), 40])),
    fault("edge-on-rightmost-line", 1, (last) => [last, 1, 0].map((at) => on(at, "", ["addEdge", at || 1, 40]))),
  ]),
  refusal("addEdge", "refuses-position", 1, "refuses a negative position", [
    fault("edge-above-top", 1, (last) => on(last, "", ["addEdge", 2, [-1, -40]])),
  ]),
  refusal("addEdge", "refuses-close", 3, "refuses an edge that is too close to another", [
    fault("ignores-own-line", 3, (last) => on(last, "2@40", ["addEdge", 2, NEAR])),
    fault("ignores-left-line", 2, (last) =>
      [2, 3, last - 1].map((at) => on(last, `${at - 1}@40`, ["addEdge", at, NEAR])),
    ),
    fault("ignores-right-line", 2, (last) =>
      [2, 1, last - 2].map((at) => on(last, `${at + 1}@40`, ["addEdge", at, NEAR])),
    ),
    fault("ignores-some-edges", 1.5, (last) => on(last, THREE, ["addEdge", [2, 1, 3], [38, 62, 58, 82]])),
    fault("adds-at-five", 1, (last) => on(last, "2@40", ["addEdge", [2, 1, 3], [45, 35]])),
  ]),
  check("addLine", "add-line-right", 0.5, "addLine adds on the right, and keeps the edges", [
    fault("line-not-on-right", 0.5, (last) => [
      on(last, `1@40 ${last - 1}@60`, ["addLine"], ["addEdge", last, 80]),
      on(last, "", ["addLine"]),
    ]),
  ]),

  check("exitLine", "path", 10, "follows the path from every line of any board", [
    fault("never-goes-right", 7, (last) => on(last, "2@40", ["exitLine", 2])),
    fault("never-goes-left", 5, (last) => on(last, "2@40", ["exitLine", 3])),
    fault("stops-early-or-climbs", 5, (last) => [
      on(last, ["2@40 2@60", "2@40 3@60", "3@40 2@60"], ["exitLine", 2]),
      on(last, "3@40 2@60", ["exitLine", 4]),
    ]),
    fault("takes-farther-edge", 4, (last) => on(last, ["2@40 3@60", "3@40 2@60"], ["exitLine", 3])),
    stubPasses("lost-at-the-side", 3, (last) => [
      [fromEveryLine(last, ""), fromEveryLine(1, "")],
      [fromEveryLine(2, "1@40"), fromEveryLine(last, `1@40 ${last - 1}@60`)],
    ]),
    fault("misses-extreme-edge", 2, (last) => fromEveryLine(last, "2@1", "2@100000", "1@40 2@46 3@52 3@58")),
    fault("long-path-cut-short", 2, (last) => fromEveryLine(last, WOVEN.join(" "))),
    atRandom("wrong-exit", 3),
  ]),

  check("removeLine", "remove-line", 2, "removeLine takes the rightmost line, down to an empty board", [
    fault("line-not-removed", 2, (last) => on([3, last, 2], "", ["removeLine"])),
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
    fault("edge-not-removed", 2, (last) => on(last, THREE, ["removeEdge", 2, [60, 80]])),
    fault("top-edge-not-removed", 1.5, (last) => [
      on(last, "2@40 2@60", ["removeEdge", 2, 40]),
      [2, 1, last - 1].map((line) => on(last, `${line}@40`, ["removeEdge", line, 40])),
    ]),
    fault("removes-from-other-line", 1.5, (last) => on(last, "1@40 3@40", ["removeEdge", [1, 3], 40])),
    fault("stale-after-remove-edge", 1, (last) =>
      [40, 60, 80].map((at) => on(last, THREE, ["removeEdge", 2, at], ["addEdge", 2, at + 1], ["addEdge", 2, 100])),
    ),
    atRandom("remove-edge-spoils-board", 1),
  ]),
  refusal("removeEdge", "remove-edge-absent", 1, "removeEdge returns false for an edge that is not there", [
    fault("removes-absent-edge", 1, (last) => [
      on(last, THREE, ["removeEdge", 2, [50, 61, 59, 20, 100]]),
      on(last, "2@40", ["removeEdge", [1, 3, last], 40]),
    ]),
    fault("removes-on-absent-line", 0.5, (last) => on(last, "2@40", ["removeEdge", [last + 1, last + 20], 40])),
  ]),
  check("removeAll", "remove-all", 2, "removeAll takes every edge, and keeps the lines", [
    fault("board-not-cleared", 1.5, (last) => on(last, ["1@40", `1@20 ${THREE} ${last - 1}@100`], ["removeAll"])),
    stubPasses("stale-after-remove-all", 1, (last) => [
      on(last, THREE, ["removeAll"], ["addEdge", 2, 60], ["addEdge", 2, 100]),
      on(0, "", ["removeAll"], ["addLine"]),
    ]),
    atRandom("remove-all-spoils-board", 1),
  ]),
];
