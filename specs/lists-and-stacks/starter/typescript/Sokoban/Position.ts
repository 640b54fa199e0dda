export type Direction = "left" | "up" | "down" | "right";

export const DIRECTIONS: readonly Direction[] = ["left", "up", "down", "right"];

/** A row and a column of the warehouse, each counted from 0. */
export class Position {
  /** It need not be inside the warehouse. */
  constructor(
    readonly row: number,
    readonly col: number,
  ) {}

  /** The neighbour in that direction. */
  next(direction: Direction): Position {
    if (direction === "up") return new Position(this.row - 1, this.col);
    if (direction === "down") return new Position(this.row + 1, this.col);
    if (direction === "left") return new Position(this.row, this.col - 1);
    return direction === "right" ? new Position(this.row, this.col + 1) : this;
  }

  /** For example, "(2,5)". */
  toString(): string {
    return `(${this.row},${this.col})`;
  }
}
