import { AmidaException } from "./AmidaException.ts";

/** A rung of the ladder: it joins a line to the next one, at a fixed distance from the top. */
export class Edge {
  private readonly line: number;
  private readonly verticalPos: number;

  /** Joins `line` to `line + 1`. Throws AmidaException unless both numbers are above 0. */
  constructor(line: number, verticalPos: number) {
    if (line <= 0 || verticalPos <= 0) throw new AmidaException("line and position must be above 0");
    this.line = line;
    this.verticalPos = verticalPos;
  }

  /** The line at its left end, which is the one that it belongs to. */
  getStartLine(): number {
    return this.line;
  }

  /** The line at its right end. */
  getEndLine(): number {
    return this.line + 1;
  }

  /** How far down it is. */
  getVerticalPosition(): number {
    return this.verticalPos;
  }

  /** Whether `other` is an edge in the same place. */
  equals(other: unknown): boolean {
    return other instanceof Edge && this.line === other.line && this.verticalPos === other.verticalPos;
  }

  /** Both lines and the position: "[2,3 @ 10]". */
  toString(): string {
    return `[${this.getStartLine()},${this.getEndLine()} @ ${this.verticalPos}]`;
  }
}
