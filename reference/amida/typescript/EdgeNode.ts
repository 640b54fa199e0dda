import type { Edge } from "./Edge.ts";

/** A link in one line's list of edges. */
export class EdgeNode {
  readonly edge: Edge;
  next: EdgeNode | null;

  /** Holds `edge`, just above `next`. */
  constructor(edge: Edge, next: EdgeNode | null) {
    this.edge = edge;
    this.next = next;
  }

  /** How far down its edge is. */
  position(): number {
    return this.edge.getVerticalPosition();
  }
}
