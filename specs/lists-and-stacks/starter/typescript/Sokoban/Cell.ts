import { UI } from "ecs100";

export type CellType = "empty" | "wall" | "box" | "shelf" | "boxOnShelf";

/** One square of the warehouse. It does not know whether the worker stands on it. */
export class Cell {
  /** The type is also the name of the cell's picture. */
  constructor(private type: CellType) {}

  /** Whether it still waits for a box. */
  isEmptyShelf(): boolean {
    return this.type === "shelf";
  }

  /** Whether it holds a box, on a shelf or on the floor. */
  hasBox(): boolean {
    return ["box", "boxOnShelf"].includes(this.type);
  }

  /** Whether the worker or a box can go into it. */
  isFree(): boolean {
    return this.type === "empty" || this.isEmptyShelf();
  }

  /** Does nothing unless the cell is free. */
  addBox(): void {
    if (this.isFree()) this.type = this.isEmptyShelf() ? "boxOnShelf" : "box";
  }

  /** Does nothing unless the cell has a box. */
  removeBox(): void {
    if (this.hasBox()) this.type = this.type === "box" ? "empty" : "shelf";
  }

  /** Paints over whatever was drawn there before. */
  draw(left: number, top: number, size: number): void {
    UI.drawImage(`${this.type}.gif`, left, top, size, size);
  }
}
