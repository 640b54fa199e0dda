import { beforeEach, describe, expect, test } from "vitest";
import { AmidaBoard } from "./AmidaBoard.ts";
import { AmidaException } from "./AmidaException.ts";
import { Edge } from "./Edge.ts";

let board: AmidaBoard;

beforeEach(() => {
  board = new AmidaBoard();
  for (let count = 0; count < 5; count++) board.addLine();
});

/** Every edge as "line@position", line by line and from the top. */
function edges(): string {
  const found: string[] = [];
  for (let line = 1; line <= board.numLines(); line++) {
    for (let num = 1; num <= board.numEdges(line); num++) {
      const edge = board.getEdge(line, num);
      found.push(`${edge?.getStartLine()}@${edge?.getVerticalPosition()}`);
    }
  }
  return found.join(" ");
}

/** Adds edges that are written as `edges` writes them. */
function addEdges(text: string): void {
  for (const [, line, position] of text.matchAll(/(\d+)@(\d+)/g)) board.addEdge(Number(line), Number(position));
}

describe("lines", () => {
  test("a new board has none", () => {
    expect(new AmidaBoard().numLines()).toBe(0);
  });

  test("addLine puts one bare line on the right", () => {
    addEdges("1@10 4@20");
    board.addLine();
    expect(board.numLines()).toBe(6);
    expect(edges()).toBe("1@10 4@20");
  });

  test("removeLine succeeds until the board is empty", () => {
    for (const left of [4, 3, 2, 1, 0]) {
      expect(board.removeLine()).toBe(true);
      expect(board.numLines()).toBe(left);
    }
    expect(board.removeLine()).toBe(false);
  });

  test("removeLine takes the edges that touch the line, for good", () => {
    addEdges("3@10 4@20");
    board.removeLine();
    board.addLine();
    expect(edges()).toBe("3@10");
  });
});

describe("addEdge", () => {
  test.each([-1, 0, 5, 6])("refuses line %i", (line) => {
    expect(() => board.addEdge(line, 10)).toThrow(AmidaException);
  });

  test("refuses a negative position", () => {
    expect(() => board.addEdge(1, -1)).toThrow(AmidaException);
  });

  test.each([1, 2, 3])("keeps line %i more than 5 from an edge of line 2", (line) => {
    addEdges("2@30");
    for (const position of [25, 30, 35]) expect(() => board.addEdge(line, position)).toThrow(AmidaException);
    expect(edges()).toBe("2@30");
    for (const position of [24, 36]) expect(() => board.addEdge(line, position)).not.toThrow();
  });

  test("allows level edges that share no line", () => {
    addEdges("1@30 3@30");
    expect(edges()).toBe("1@30 3@30");
  });
});

describe("numEdges and getEdge", () => {
  test("an edge counts for the line on its left", () => {
    addEdges("2@10 2@20 4@10");
    expect([1, 2, 3, 4, 5].map((line) => board.numEdges(line))).toEqual([0, 2, 0, 1, 0]);
  });

  test("edges are numbered from the top", () => {
    addEdges("2@30 2@10 2@40 2@20");
    expect(edges()).toBe("2@10 2@20 2@30 2@40");
  });

  test.each([-1, 0, 2])("there is no edge %i on a line with one", (num) => {
    addEdges("2@10");
    expect(board.getEdge(2, num)).toBeNull();
  });

  test.each([0, 6])("line %i is refused", (line) => {
    expect(() => board.numEdges(line)).toThrow(AmidaException);
    expect(() => board.getEdge(line, 1)).toThrow(AmidaException);
  });
});

describe("removing edges", () => {
  test.each([
    [10, "1@20 1@30 3@20"],
    [20, "1@10 1@30 3@20"],
    [30, "1@10 1@20 3@20"],
  ])("removeEdge takes only the edge at %i", (position, left) => {
    addEdges("1@10 1@20 1@30 3@20");
    expect(board.removeEdge(new Edge(1, position))).toBe(true);
    expect(edges()).toBe(left);
  });

  test("removeEdge needs an exact match", () => {
    addEdges("1@10");
    for (const edge of [new Edge(1, 11), new Edge(2, 10), new Edge(9, 10)]) expect(board.removeEdge(edge)).toBe(false);
    expect(edges()).toBe("1@10");
  });

  test("removeAll leaves the lines bare", () => {
    addEdges("1@10 1@30 2@20 4@20");
    board.removeAll();
    expect(board.numLines()).toBe(5);
    expect(edges()).toBe("");
  });
});

test("tooClose holds up to 5 from each edge of the line", () => {
  addEdges("2@20 2@50");
  const positions = [14, 15, 20, 25, 26, 44, 45, 55, 56];
  expect(positions.filter((position) => board.tooClose(2, position))).toEqual([15, 20, 25, 45, 55]);
  expect(board.tooClose(4, 20)).toBe(false);
});

test.each([
  ["goes straight down a bare board", "", [1, 2, 3, 4, 5]],
  ["crosses an edge from either end", "2@10", [1, 3, 2, 4, 5]],
  ["never climbs", "1@10 2@20 3@30 4@40", [5, 1, 2, 3, 4]],
  ["takes the nearer of two edges", "2@40 1@10 3@10 2@20 4@30 1@50", [1, 2, 5, 3, 4]],
])("exitLine %s", (_, ladder, exits) => {
  addEdges(ladder);
  expect([1, 2, 3, 4, 5].map((line) => board.exitLine(line))).toEqual(exits);
});
