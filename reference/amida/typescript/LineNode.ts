import { Edge } from "./Edge.ts";
import { EdgeNode } from "./EdgeNode.ts";

/** Two edges that are this far apart, or less, are too close. */
const TOO_CLOSE = 5;

/** One vertical line: a link in the board's list, and the head of its own list of edges, highest first. */
export class LineNode {
  readonly line: number;
  readonly previous: LineNode | null;
  next: LineNode | null = null;
  private head: EdgeNode | null = null;

  /** Makes the line that comes after `previous`, or line 1. */
  constructor(previous: LineNode | null) {
    this.previous = previous;
    this.line = previous === null ? 1 : previous.line + 1;
  }

  /** Adds an edge to the right, keeping the list in order. */
  add(verticalPos: number): void {
    const edge = new Edge(this.line, verticalPos);
    const above = this.lastAbove(verticalPos);
    if (above === null) this.head = new EdgeNode(edge, this.head);
    else above.next = new EdgeNode(edge, above.next);
  }

  /** Removes the edge at a position. Returns false if there is none. */
  remove(verticalPos: number): boolean {
    const above = this.lastAbove(verticalPos);
    const found = above === null ? this.head : above.next;
    if (found === null || found.position() !== verticalPos) return false;
    if (above === null) this.head = found.next;
    else above.next = found.next;
    return true;
  }

  /** Removes every edge of this line. */
  removeAll(): void {
    this.head = null;
  }

  /** Whether one of this line's edges leaves no room for another at a position. */
  tooClose(verticalPos: number): boolean {
    for (let node = this.head; node !== null; node = node.next) {
      if (Math.abs(node.position() - verticalPos) <= TOO_CLOSE) return true;
    }
    return false;
  }

  /** How many edges start on this line. */
  numEdges(): number {
    let count = 0;
    for (let node = this.head; node !== null; node = node.next) count++;
    return count;
  }

  /** The `num`th edge, where the highest is 1, or null. */
  getEdge(num: number): Edge | null {
    let rank = 1;
    for (let node = this.head; node !== null; node = node.next) {
      if (rank === num) return node.edge;
      rank++;
    }
    return null;
  }

  /** The highest edge that is strictly below a position, or null. */
  getEdgeAfter(verticalPos: number): EdgeNode | null {
    let node = this.head;
    while (node !== null && node.position() <= verticalPos) node = node.next;
    return node;
  }

  /** The lowest edge that is strictly above a position, or null. */
  private lastAbove(verticalPos: number): EdgeNode | null {
    let above: EdgeNode | null = null;
    for (let node = this.head; node !== null && node.position() < verticalPos; node = node.next) above = node;
    return above;
  }
}
