import { AmidaException } from "./AmidaException.ts";
import type { AmidaInterface } from "./AmidaInterface.ts";
import type { Edge } from "./Edge.ts";
import { LineNode } from "./LineNode.ts";

/** A board kept as a doubly linked list of lines, so that a path can step either way. It starts with no lines. */
export class AmidaBoard implements AmidaInterface {
  private first: LineNode | null = null;
  private last: LineNode | null = null;

  numLines(): number {
    return this.last === null ? 0 : this.last.line;
  }

  addLine(): void {
    const added = new LineNode(this.last);
    if (this.last === null) this.first = added;
    else this.last.next = added;
    this.last = added;
  }

  removeLine(): boolean {
    if (this.last === null) return false;
    this.last = this.last.previous;
    if (this.last === null) {
      this.first = null;
    } else {
      this.last.next = null;
      this.last.removeAll();
    }
    return true;
  }

  addEdge(line: number, verticalPos: number): void {
    const node = this.existingLine(line);
    if (node.next === null) throw new AmidaException("invalid vertical line");
    if (verticalPos < 0) throw new AmidaException("invalid vertical position");
    if (node.previous?.tooClose(verticalPos) || node.tooClose(verticalPos) || node.next.tooClose(verticalPos)) {
      throw new AmidaException("line is too close to existing edge");
    }
    node.add(verticalPos);
  }

  removeEdge(edge: Edge): boolean {
    return this.findLine(edge.getStartLine())?.remove(edge.getVerticalPosition()) ?? false;
  }

  removeAll(): void {
    for (let node = this.first; node !== null; node = node.next) node.removeAll();
  }

  numEdges(line: number): number {
    return this.existingLine(line).numEdges();
  }

  getEdge(line: number, num: number): Edge | null {
    return this.existingLine(line).getEdge(num);
  }

  tooClose(line: number, verticalPos: number): boolean {
    return this.findLine(line)?.tooClose(verticalPos) ?? false;
  }

  exitLine(line: number): number {
    let node = this.existingLine(line);
    let height = -1;
    for (;;) {
      const left = node.previous?.getEdgeAfter(height)?.position() ?? Infinity;
      const right = node.getEdgeAfter(height)?.position() ?? Infinity;
      height = Math.min(left, right);
      const across = left < right ? node.previous : node.next;
      if (height === Infinity || across === null) return node.line;
      node = across;
    }
  }

  /** The node of a line, or null if there is no such line. */
  private findLine(line: number): LineNode | null {
    let node = this.first;
    while (node !== null && node.line !== line) node = node.next;
    return node;
  }

  /** The node of a line. Throws AmidaException if there is no such line. */
  private existingLine(line: number): LineNode {
    const node = this.findLine(line);
    if (node === null) throw new AmidaException("invalid vertical line");
    return node;
  }
}
