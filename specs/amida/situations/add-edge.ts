import type { Trial } from "../trial.ts";
import { type Aspect, absentLines, on } from "./aspect.ts";

/** Tries to add edges to `line` at each distance from an edge at 40, which starts on `other`. */
function beside(other: number, line: number, distances: readonly number[], last: number): Trial[] {
  return distances.map((distance) => on(last, `${other}@40`, ["addEdge", line, 40 + distance]));
}

const NEAR = [0, 3, -3];

export const storesEdges: Aspect = {
  id: "stores",
  title: "adds every edge that the rules allow",
  operation: "addEdge",
  marks: 4,
  situations: [
    {
      mistake: "edge-not-added",
      cost: 4,
      hint: "Find the node of the line, and link a new EdgeNode into that line's list.",
      trials: (last) => [1, 2].map((line) => on(last, "", ["addEdge", line, 40])),
    },
    {
      mistake: "edge-lost",
      cost: 3,
      hint: "A new edge may go above, between or below the others. Link it to the next node before you relink the one above.",
      trials: (last) => [
        ...beside(2, 2, [20, -20], last),
        ...[60, 100, 20].map((position) => on(last, "2@40 2@80", ["addEdge", 2, position])),
      ],
    },
    {
      mistake: "refuses-last-gap",
      cost: 2,
      hint: "An edge may start on any line but the rightmost.",
      trials: (last) => [on(2, "", ["addEdge", 1, 40]), on(last, "", ["addEdge", last - 1, 40])],
    },
    {
      mistake: "refuses-good-position",
      cost: 1,
      hint: "Every position from 1 on is allowed, and there is no upper limit.",
      trials: (last) => [1, 5, 100_000].map((position) => on(last, "", ["addEdge", 2, position])),
    },
    {
      mistake: "refuses-distant-edge",
      cost: 1.5,
      hint: "Only edges that start on this line or on a neighbour are in the way, and only when 5 or less away.",
      trials: (last) => [
        ...[1, 2, 3].flatMap((line) => beside(2, line, [20, -20, 6, -6], last)),
        ...beside(1, 3, [0], last),
        ...beside(4, 2, [0], last),
        ...beside(4, 1, [0], last),
        ...beside(1, 4, [0], last),
      ],
    },
  ],
  random: {
    mistake: "add-edge-spoils-board",
    cost: 1.5,
    hint: "Draw the line's nodes after each call, with every pointer.",
  },
};

const refusal = { operation: "addEdge", isRefusal: true } as const;

export const refusesLines: Aspect = {
  ...refusal,
  id: "refuses-line",
  title: "refuses a line on which no edge can start",
  marks: 2,
  situations: [
    {
      mistake: "edge-on-absent-line",
      cost: 2,
      hint: "Before you look for the line's node, throw an AmidaException unless the line is from 1 to numLines() - 1.",
      passedByStub: true,
      trials: (last) => [...absentLines(last).map((line) => on(last, "", ["addEdge", line, 40]))],
    },
    {
      mistake: "edge-on-rightmost-line",
      cost: 1,
      hint: "The rightmost line has no neighbour for an edge to reach, so throw an AmidaException.",
      passedByStub: true,
      trials: (last) => [last, 1, 0].map((lines) => on(lines, "", ["addEdge", Math.max(lines, 1), 40])),
    },
  ],
};

export const refusesPositions: Aspect = {
  ...refusal,
  id: "refuses-position",
  title: "refuses a negative position",
  marks: 1,
  situations: [
    {
      mistake: "edge-above-top",
      cost: 1,
      hint: "Throw an AmidaException when the position is negative.",
      passedByStub: true,
      trials: (last) => [-1, -40].map((position) => on(last, "", ["addEdge", 2, position])),
    },
  ],
};

export const refusesCloseEdges: Aspect = {
  ...refusal,
  id: "refuses-close",
  title: "refuses an edge that is too close to another",
  marks: 3,
  situations: [
    {
      mistake: "ignores-own-line",
      cost: 3,
      hint: "Before you add the edge, throw an AmidaException if another is 5 or less away, above or below.",
      passedByStub: true,
      trials: (last) => beside(2, 2, NEAR, last),
    },
    {
      mistake: "ignores-left-line",
      cost: 2,
      hint: "The edges of the line to the left end on this line, so they are in the way too.",
      passedByStub: true,
      trials: (last) => [2, 3, last - 1].flatMap((line) => beside(line - 1, line, NEAR, last)),
    },
    {
      mistake: "ignores-right-line",
      cost: 2,
      hint: "The new edge ends on the line to the right, so that line's edges are in the way too.",
      passedByStub: true,
      trials: (last) => [2, 1, last - 2].flatMap((line) => beside(line + 1, line, NEAR, last)),
    },
    {
      mistake: "ignores-some-edges",
      cost: 1.5,
      hint: "Compare the position with every edge in the list, the first and the last included.",
      passedByStub: true,
      trials: (last) =>
        [2, 1, 3].flatMap((line) => [38, 62, 58, 82].map((at) => on(last, "2@40 2@60 2@80", ["addEdge", line, at]))),
    },
    {
      mistake: "adds-at-five",
      cost: 1,
      hint: "A distance of exactly 5 is still too close.",
      passedByStub: true,
      trials: (last) => [2, 1, 3].flatMap((line) => beside(2, line, [5, -5], last)),
    },
  ],
};
