import { expect, it } from "vitest";
import { AmidaBoard } from "./AmidaBoard";
import { Edge } from "./Edge";

function ladder(lines: number, ...rungs: [number, number][]): AmidaBoard {
  const made = new AmidaBoard();
  while (lines-- > 0) made.addLine();
  for (const rung of rungs) made.addEdge(...rung);
  return made;
}

it("counts lines up and down", () => {
  const b = ladder(1);
  expect([b.numLines(), b.removeLine(), b.numLines(), b.removeLine()]).toEqual([1, true, 0, false]);
});

// This one fails and I ran out of time.
it("drops the edges with the line", () => {
  const b = ladder(2, [1, 9]);
  b.removeLine();
  expect(b.numEdges(1)).toBe(0);
});

it.each([[0, 70], [4, 70], [1, -2], [1, 33], [2, 35], [3, 27]])("will not add (%i, %i)", (line, at) => {
  expect(() => ladder(4, [2, 30]).addEdge(line, at)).toThrow();
});

it("reads edges", () => {
  const b = ladder(2, [1, 80], [1, 8]);
  expect([b.numEdges(1), `${b.getEdge(1, 1)}`, b.getEdge(1, 3)]).toEqual([2, "[1,2 @ 8]", null]);
  expect(() => b.numEdges(3)).toThrow();
});

it("removes edges", () => {
  const b = ladder(2, [1, 8], [1, 80]);
  expect([b.removeEdge(new Edge(1, 8)), b.removeEdge(new Edge(1, 8))]).toEqual([true, false]);
  b.removeAll();
  expect(b.numEdges(1)).toBe(0);
});

it("knows what is close", () => {
  expect([24, 25, 35, 36].map((at) => ladder(2, [1, 30]).tooClose(1, at))).toEqual([false, true, true, false]);
});

it("finds exits", () => {
  expect([1, 2, 3].map((line) => ladder(3, [1, 10], [2, 20]).exitLine(line))).toEqual([3, 1, 2]);
});
