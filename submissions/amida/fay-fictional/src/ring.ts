import { AmidaException } from "./AmidaException";
import type { AmidaInterface } from "./AmidaInterface";
import { Edge } from "./Edge";

type EdgeNode = { y: number; down: EdgeNode | null };
type LineNode = { rungs: EdgeNode | null; east: LineNode };

/** Fay Fictional's board: a ring of lines, held by the rightmost. */
export class RingBoard implements AmidaInterface {
  private rightmost: LineNode | null = null;
  private size = 0;

  private at(line: number): LineNode {
    if (!this.rightmost || line < 1 || line > this.size) throw new AmidaException("off the board");
    let node = this.rightmost;
    for (let hops = line; hops > 0; hops--) node = node.east;
    return node;
  }

  private ys(line: number): number[] {
    const found = [];
    for (let rung = this.at(line).rungs; rung; rung = rung.down) found.push(rung.y);
    return found;
  }

  private hang(line: number, ys: number[]): void {
    this.at(line).rungs = ys.sort((a, b) => b - a).reduce<EdgeNode | null>((down, y) => ({ y, down }), null);
  }

  numLines() {
    return this.size;
  }

  addLine() {
    const node = { rungs: null } as LineNode;
    node.east = this.rightmost?.east ?? node;
    if (this.rightmost) this.rightmost.east = node;
    this.rightmost = node;
    this.size += 1;
  }

  removeLine() {
    if (!this.rightmost) return false;
    const kept = this.size > 1 ? this.at(this.size - 1) : null;
    if (kept) Object.assign(kept, { rungs: null, east: this.rightmost.east });
    this.rightmost = kept;
    this.size -= 1;
    return true;
  }

  addEdge(line: number, y: number) {
    if (y < 0 || this.tooClose(line, y) || this.tooClose(line + 1, y)) throw new AmidaException("no room");
    this.hang(line, [...this.ys(line), y]);
  }

  removeEdge(edge: Edge) {
    const [line, y] = [edge.getStartLine(), edge.getVerticalPosition()];
    if (line > this.size || !this.ys(line).includes(y)) return false;
    this.hang(line, this.ys(line).filter((other) => other !== y));
    return true;
  }

  removeAll() {
    for (let line = 1; line <= this.size; line++) this.hang(line, []);
  }

  numEdges(line: number) {
    return this.ys(line).length;
  }

  getEdge(line: number, num: number) {
    const y = this.ys(line)[num - 1];
    return y ? new Edge(line, y) : null;
  }

  tooClose(line: number, y: number) {
    return this.ys(line).some((other) => Math.abs(other - y) <= 5);
  }

  exitLine(line: number) {
    let y = ;
    return line;
  }
}
