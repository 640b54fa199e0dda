import type { Edge } from "./Edge.ts";

/**
 * A board of vertical lines, numbered from 1 on the left, with horizontal edges between neighbours.
 * An edge belongs to the line at its left end. Positions grow downwards.
 */
export interface AmidaInterface {
  /** How many lines the board has. */
  numLines(): number;

  /** Puts a new line, with no edges, to the right of the others. */
  addLine(): void;

  /** Takes away the rightmost line and every edge that touches it. Returns false only if there was no line. */
  removeLine(): boolean;

  /**
   * Joins `line` to `line + 1`. Throws AmidaException, with the first of these messages that applies:
   * - "invalid vertical line", if either of the two lines does not exist;
   * - "invalid vertical position", if the position is negative;
   * - "line is too close to existing edge", if an edge that starts on `line - 1`, `line` or `line + 1` is at most 5 away.
   */
  addEdge(line: number, verticalPos: number): void;

  /** Takes away the edge that has this one's line and position. Returns false if the board has none. */
  removeEdge(edge: Edge): boolean;

  /** Takes away every edge. The lines stay. */
  removeAll(): void;

  /** How many edges start on `line`. Throws AmidaException if there is no such line. */
  numEdges(line: number): number;

  /**
   * The `num`th edge that starts on `line`, where the highest is 1, or null if there is none.
   * Throws AmidaException if there is no such line, and may do so for the rightmost line.
   */
  getEdge(line: number, num: number): Edge | null;

  /**
   * Whether an edge that starts on `line` is at most 5 away from the position. Edges of the two neighbouring lines may
   * count too. For a line on which no edge can start, it returns false or throws AmidaException.
   */
  tooClose(line: number, verticalPos: number): boolean;

  /** Where a path from the top of `line` ends, if it goes down and crosses every edge that it meets. */
  exitLine(line: number): number;
}
