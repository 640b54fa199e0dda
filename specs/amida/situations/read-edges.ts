import { lineNumbers, type Step } from "../model.ts";
import { type Aspect, absentLines, on } from "./aspect.ts";

function eachOf(count: number, line: number): Step[] {
  return lineNumbers({ lines: count }).map((num) => ["getEdge", line, num]);
}

export const countsEdges: Aspect = {
  id: "num-edges",
  title: "numEdges counts the edges that start on a line",
  operation: "numEdges",
  marks: 2,
  situations: [
    {
      mistake: "miscounts-edges",
      cost: 2,
      hint: "Count every node in the line's own list once, the first and the last included.",
      trials: (last) => [
        on(last, "1@40", ["numEdges", 1]),
        on(last, "2@40 2@60 2@80", ["numEdges", 2]),
        on(last, `${last - 1}@40`, ["numEdges", last - 1]),
      ],
    },
    {
      mistake: "miscounts-bare-line",
      cost: 1,
      hint: "A line with no edge going right from it has 0, even if edges end on it. The rightmost line always has 0.",
      passedByStub: true,
      trials: (last) => [
        on(last, "", ["numEdges", 2]),
        on(last, "1@40", ["numEdges", 2]),
        on(last, `${last - 1}@40`, ["numEdges", last]),
        on(1, "", ["numEdges", 1]),
      ],
    },
  ],
  random: {
    mistake: "miscounts-some-edges",
    cost: 1,
    hint: "If you keep a count, raise it on every path that adds an edge.",
  },
};

export const getsEdges: Aspect = {
  id: "get-edge",
  title: "getEdge gives a line's edges from the top down",
  operation: "getEdge",
  marks: 3,
  situations: [
    {
      mistake: "first-edge-not-given",
      cost: 2,
      hint: "Edges are numbered from 1, so getEdge(line, 1) is the highest edge of the line.",
      trials: (last) => [1, 2, last - 1].map((line) => on(last, `${line}@40`, ["getEdge", line, 1])),
    },
    {
      mistake: "edges-out-of-order",
      cost: 2,
      hint: "Edges are numbered from the top down, whatever order they were added in. Keep each list sorted by position.",
      trials: (last) => [
        on(last, "2@40 2@60", ...eachOf(2, 2)),
        on(last, "2@60 2@40", ...eachOf(2, 2)),
        on(last, "2@60 2@100 2@9 2@80 2@40", ...eachOf(5, 2)),
      ],
    },
    {
      mistake: "absent-edge-not-null",
      cost: 1,
      hint: "Return null when the number is below 1, or above the number of edges on the line.",
      passedByStub: true,
      trials: (last) => [
        ...[3, 9, 0, -1].map((num) => on(last, "2@40 2@60", ["getEdge", 2, num])),
        on(last, "1@40", ["getEdge", 2, 1]),
        on(last, `${last - 1}@40`, ["getEdge", last, 1]),
      ],
    },
  ],
  random: {
    mistake: "wrong-edge-given",
    cost: 1,
    hint: "Draw the line's nodes after each addEdge, and number them from 1.",
  },
};

function refusesAbsentLine(operation: "numEdges" | "getEdge", id: string, ...rest: number[]): Aspect {
  return {
    id: `${id}-refuses`,
    title: `${operation} refuses a line that does not exist`,
    operation,
    marks: 0.5,
    isRefusal: true,
    situations: [
      {
        mistake: `${id}-on-absent-line`,
        cost: 0.5,
        hint: "Throw an AmidaException unless the line is from 1 to numLines().",
        passedByStub: true,
        trials: (last) => absentLines(last).map((line) => on(last, "", [operation, line, ...rest])),
      },
    ],
  };
}

export const countRefuses = refusesAbsentLine("numEdges", "num-edges");
export const getRefuses = refusesAbsentLine("getEdge", "get-edge", 1);
