/** What a correct board does. Where the contract has two readings, both answers are allowed. */
import type { Operation } from "./api.ts";

export type Edge = readonly [line: number, position: number];

export interface Board {
  readonly lines: number;
  readonly edges: readonly Edge[];
}

/** One call. The two numbers of a removeEdge are those of its Edge. */
export type Step = readonly [operation: Operation, ...args: number[]];

/** What a call gave. An Edge is its text. */
export type Answer = number | boolean | null | string;
export const DONE = "nothing";
export const REFUSED = "an AmidaException";

export interface Expectation {
  /** The first is the one that evidence shows. */
  readonly answers: readonly Answer[];
  readonly after: Board;
}

const TOO_CLOSE = 5;
const CHANGING: readonly Operation[] = ["addLine", "removeLine", "addEdge", "removeEdge", "removeAll"];

export function changesBoard(operation: Operation): boolean {
  return CHANGING.includes(operation);
}

export function edgeText([line, position]: Edge): string {
  return `[${line},${line + 1} @ ${position}]`;
}

export function lineNumbers({ lines }: Pick<Board, "lines">): number[] {
  return Array.from({ length: lines }, (_, index) => index + 1);
}

export function topDown(edges: readonly Edge[]): Edge[] {
  return edges.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}

export function edgesOn({ edges }: Board, line: number): Edge[] {
  return topDown(edges.filter(([start]) => start === line));
}

export function haveSameEdges(a: Board, b: Board): boolean {
  return topDown(a.edges).join(" ") === topDown(b.edges).join(" ");
}

/** Whether an edge that starts at most `reach` lines away leaves no room for this one. */
function isCrowded({ edges }: Board, [line, position]: Edge, reach: number): boolean {
  return edges.some(([start, at]) => Math.abs(start - line) <= reach && Math.abs(at - position) <= TOO_CLOSE);
}

function exitOf(board: Board, line: number): number {
  let at = line;
  for (const [start] of topDown(board.edges)) {
    if (start === at) at++;
    else if (start === at - 1) at--;
  }
  return at;
}

export function expectationOf(board: Board, [operation, line = 0, second = 0]: Step): Expectation {
  const { lines, edges } = board;
  const exists = line >= 1 && line <= lines;
  const canStartEdge = exists && line < lines;
  const edge: Edge = [line, second];
  const gives = (...answers: Answer[]): Expectation => ({ answers, after: board });
  const becomes = (answer: Answer, change: Partial<Board>): Expectation => ({
    answers: [answer],
    after: { ...board, ...change },
  });

  switch (operation) {
    case "numLines":
      return gives(lines);
    case "addLine":
      return becomes(DONE, { lines: lines + 1 });
    case "removeLine":
      if (lines === 0) return gives(false);
      return becomes(true, { lines: lines - 1, edges: edges.filter(([start]) => start < lines - 1) });
    case "addEdge":
      if (!canStartEdge || second < 0 || isCrowded(board, edge, 1)) return gives(REFUSED);
      return becomes(DONE, { edges: [...edges, edge] });
    case "numEdges":
      return gives(exists ? edgesOn(board, line).length : REFUSED);
    case "getEdge": {
      if (!canStartEdge) return exists ? gives(null, REFUSED) : gives(REFUSED);
      const found = edgesOn(board, line)[second - 1];
      return gives(found === undefined ? null : edgeText(found));
    }
    case "removeEdge": {
      const kept = edges.filter((other) => edgeText(other) !== edgeText(edge));
      return becomes(kept.length < edges.length, { edges: kept });
    }
    case "removeAll":
      return becomes(DONE, { edges: [] });
    case "tooClose":
      if (!canStartEdge) return gives(false, REFUSED, true);
      return gives(isCrowded(board, edge, 0), isCrowded(board, edge, 1));
    case "exitLine":
      return gives(exitOf(board, line));
  }
}
