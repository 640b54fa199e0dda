import { type Aspect, on } from "./aspect.ts";

const THREE = "2@40 2@60 2@80";

export const removesEdges: Aspect = {
  id: "remove-edge",
  title: "removeEdge takes the one edge that matches",
  operation: "removeEdge",
  marks: 3,
  situations: [
    {
      mistake: "edge-not-removed",
      cost: 2,
      hint: "Match the edge by its line and position, link the node above it to the node below, and return true.",
      trials: (last) => [60, 80].map((position) => on(last, THREE, ["removeEdge", 2, position])),
    },
    {
      mistake: "top-edge-not-removed",
      cost: 1.5,
      hint: "The top edge has no node above it, so the line's own first pointer is what changes.",
      trials: (last) => [
        on(last, "2@40 2@60", ["removeEdge", 2, 40]),
        ...[2, 1, last - 1].map((line) => on(last, `${line}@40`, ["removeEdge", line, 40])),
      ],
    },
    {
      mistake: "removes-from-other-line",
      cost: 1.5,
      hint: "Look only in the list of the edge's start line.",
      trials: (last) => [1, 3].map((line) => on(last, "1@40 3@40", ["removeEdge", line, 40])),
    },
    {
      mistake: "stale-after-remove-edge",
      cost: 1,
      hint: "After a removal, no pointer may still lead to the removed node.",
      trials: (last) =>
        [40, 60, 80].map((at) => on(last, THREE, ["removeEdge", 2, at], ["addEdge", 2, at + 1], ["addEdge", 2, 100])),
    },
  ],
  random: {
    mistake: "remove-edge-spoils-board",
    cost: 1,
    hint: "Draw the line's nodes after each call, with every pointer.",
  },
};

export const leavesOtherEdges: Aspect = {
  id: "remove-edge-absent",
  title: "removeEdge returns false for an edge that is not there",
  operation: "removeEdge",
  marks: 1,
  isRefusal: true,
  situations: [
    {
      mistake: "removes-absent-edge",
      cost: 1,
      hint: "Unless an edge has exactly this line and position, change nothing and return false.",
      passedByStub: true,
      trials: (last) => [
        ...[50, 61, 59, 20, 100].map((position) => on(last, THREE, ["removeEdge", 2, position])),
        ...[1, 3, last].map((line) => on(last, "2@40", ["removeEdge", line, 40])),
      ],
    },
    {
      mistake: "removes-on-absent-line",
      cost: 0.5,
      hint: "An edge on a line that does not exist is not on the board either, so return false.",
      passedByStub: true,
      trials: (last) => [last + 1, last + 20].map((line) => on(last, "2@40", ["removeEdge", line, 40])),
    },
  ],
};

export const removesAll: Aspect = {
  id: "remove-all",
  title: "removeAll takes every edge, and keeps the lines",
  operation: "removeAll",
  marks: 2,
  situations: [
    {
      mistake: "board-not-cleared",
      cost: 1.5,
      hint: "Walk along all the lines, and empty each one's list of edges. The lines themselves stay.",
      trials: (last) => [on(last, "1@40", ["removeAll"]), on(last, `1@20 ${THREE} ${last - 1}@100`, ["removeAll"])],
    },
    {
      mistake: "stale-after-remove-all",
      cost: 1,
      hint: "Reset everything that a line knows about its edges, and allow for a board with no lines.",
      passedByStub: true,
      trials: (last) => [
        on(last, THREE, ["removeAll"], ["addEdge", 2, 60], ["addEdge", 2, 100]),
        on(0, "", ["removeAll"], ["addLine"]),
      ],
    },
  ],
  random: { mistake: "remove-all-spoils-board", cost: 1, hint: "Draw the nodes after each call, with every pointer." },
};
