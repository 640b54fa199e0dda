import type { Step } from "../model.ts";
import { type Aspect, on } from "./aspect.ts";

function removals(times: number): Step[] {
  return Array.from({ length: times }, () => ["removeLine"]);
}

export const countsLines: Aspect = {
  id: "num-lines",
  title: "numLines counts the lines",
  operation: "numLines",
  marks: 1,
  situations: [
    {
      mistake: "miscounts-lines",
      cost: 1,
      hint: "Count every line once, the first and the last included.",
      trials: (last) => [last, 2, 1, last + 20].map((lines) => on(lines, "", ["numLines"])),
    },
    {
      mistake: "miscounts-new-board",
      cost: 0.5,
      hint: "A board with no lines has no first node to start counting from.",
      passedByStub: true,
      trials: () => [on(0, "", ["numLines"])],
    },
  ],
};

export const addsLines: Aspect = {
  id: "add-line",
  title: "a new board can be given lines",
  operation: "addLine",
  marks: 1.5,
  situations: [
    {
      mistake: "line-not-added",
      cost: 1.5,
      hint: "Link one new node in at the end of the list. On an empty board it becomes the first.",
      trials: (last) => [0, 1, 2, last, last + 20].map((lines) => on(lines, "", ["addLine"])),
    },
  ],
};

export const addsOnTheRight: Aspect = {
  id: "add-line-right",
  title: "addLine adds on the right, and keeps the edges",
  operation: "addLine",
  marks: 0.5,
  situations: [
    {
      mistake: "line-not-on-right",
      cost: 0.5,
      hint: "The new line goes after the others, which keep their numbers and their edges.",
      trials: (last) => [
        on(last, `1@40 ${last - 1}@60`, ["addLine"], ["addEdge", last, 80]),
        on(last, "", ["addLine"]),
      ],
    },
  ],
};

export const removesLines: Aspect = {
  id: "remove-line",
  title: "removeLine takes the rightmost line, down to an empty board",
  operation: "removeLine",
  marks: 2,
  situations: [
    {
      mistake: "line-not-removed",
      cost: 2,
      hint: "Unlink the last node, keep any count in step, and return true.",
      trials: (last) => [3, last, 2].map((lines) => on(lines, "", ["removeLine"])),
    },
    {
      mistake: "only-line-not-removed",
      cost: 1,
      hint: "The only line has no node before it. Removing it empties the board, and returns true.",
      trials: (last) => [on(1, "", ["removeLine"]), on(last, "", ...removals(last))],
    },
    {
      mistake: "removes-from-empty-board",
      cost: 1,
      hint: "With no lines there is nothing to remove: change nothing, and return false.",
      passedByStub: true,
      trials: (last) => [on(0, "", ["removeLine"]), on(last, "", ...removals(last + 2))],
    },
    {
      mistake: "stale-after-remove-line",
      cost: 1,
      hint: "After a removal, no pointer may still lead to the removed line.",
      trials: (last) => [
        on(last, "", ["removeLine"], ["addLine"], ["addLine"]),
        on(last, "", ...removals(last + 1), ["addLine"], ["addLine"], ["addEdge", 1, 40]),
      ],
    },
  ],
};

export const removesEdgesWithLine: Aspect = {
  id: "remove-line-edges",
  title: "removeLine takes the edges that reach the line, and no others",
  operation: "removeLine",
  marks: 1,
  situations: [
    {
      mistake: "edges-outlive-line",
      cost: 1,
      hint: "The edges that reach the last line belong to the line before it. Clear that line's list, and only that one.",
      trials: (last) => [
        on(2, "1@40", ["removeLine"]),
        on(last, `1@40 ${last - 2}@60 ${last - 1}@80 ${last - 1}@100`, ["removeLine"], ["addLine"]),
      ],
    },
  ],
  random: { mistake: "remove-line-spoils-board", cost: 1, hint: "Draw the nodes after each call, with every pointer." },
};
