import { AmidaException } from "./AmidaException.ts";
import type { AmidaInterface } from "./AmidaInterface.ts";
import { Edge } from "./Edge.ts";

/** Cy Madeup's board: for each line, an array of heights. */
export class AmidaBoard implements AmidaInterface {
  private grid: number[][] = [];

  numLines(): number {
    return this.grid.length;
  }

  addLine(): void {
    this.grid.push([]);
  }

  removeLine(): boolean {
    if (this.grid.pop() === undefined) return false;
    if (this.grid.length > 0) this.grid[this.grid.length - 1] = [];
    return true;
  }

  addEdge(line: number, verticalPos: number): void {
    if (line < 1 || line >= this.grid.length) throw new AmidaException("bad line");
    if (verticalPos < 0) throw new AmidaException("bad position");
    if (this.tooClose(line, verticalPos)) throw new AmidaException("too close");
    this.grid[line - 1].push(verticalPos);
    this.grid[line - 1].sort((x, y) => x - y);
  }

  removeEdge(edge: Edge): boolean {
    const column = this.grid[edge.getStartLine() - 1] ?? [];
    const index = column.indexOf(edge.getVerticalPosition());
    if (index >= 0) column.splice(index, 1);
    return index >= 0;
  }

  removeAll(): void {
    this.grid = this.grid.map(() => []);
  }

  numEdges(line: number): number {
    if (!this.grid[line - 1]) throw new AmidaException("bad line");
    return this.grid[line - 1].length;
  }

  getEdge(line: number, num: number): Edge | null {
    if (!this.grid[line - 1]) throw new AmidaException("bad line");
    const y = this.grid[line - 1][num - 1];
    return y === undefined ? null : new Edge(line, y);
  }

  tooClose(line: number, verticalPos: number): boolean {
    const around = this.grid.slice(Math.max(0, line - 2), line + 1).flat();
    return around.some((y) => y - 5 <= verticalPos && verticalPos <= y + 5);
  }

  exitLine(line: number): number {
    for (const y of [...new Set(this.grid.flat())].sort((p, q) => p - q)) {
      if (this.grid[line - 1].includes(y)) line += 1;
      else if (this.grid[line - 2]?.includes(y)) line -= 1;
    }
    return line;
  }
}
