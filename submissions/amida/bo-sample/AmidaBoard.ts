import { AmidaException } from "./AmidaException";
import type { AmidaInterface } from "./AmidaInterface";
import { Chain } from "./Chain";
import { Edge } from "./Edge";

/** The newest line is at the front of the chain, and edges are sorted when they are asked for. */
export class AmidaBoard implements AmidaInterface {
  #lines = new Chain<Chain<Edge>>();

  #line(line: number): Chain<Edge> | undefined {
    return this.#lines.values().reverse()[line - 1];
  }

  #heights(line: number): number[] {
    const edges = this.#line(line)?.values() ?? [];
    return edges.map((edge) => edge.getVerticalPosition()).sort((a, b) => a - b);
  }

  numLines(): number {
    return this.#lines.values().length;
  }

  addLine(): void {
    this.#lines.push(new Chain());
  }

  removeLine(): boolean {
    return this.#lines.drop(() => true);
  }

  addEdge(line: number, verticalPos: number): void {
    if (!this.#line(line) || !this.#line(line + 1)) throw new AmidaException("invalid vertical line");
    const edge = new Edge(line, verticalPos);
    if ([-1, 0, 1].some((side) => this.tooClose(line + side, verticalPos))) throw new AmidaException("too close");
    this.#line(line)?.push(edge);
  }

  removeEdge(edge: Edge): boolean {
    return this.#line(edge.getStartLine())?.drop((other) => other.equals(edge)) ?? false;
  }

  removeAll(): void {
    for (const edges of this.#lines.values()) while (edges.drop(() => true));
  }

  numEdges(line: number): number {
    if (!this.#line(line)) throw new AmidaException("invalid vertical line");
    return this.#heights(line).length;
  }

  getEdge(line: number, num: number): Edge | null {
    return num <= this.numEdges(line) && num >= 1 ? new Edge(line, this.#heights(line)[num - 1]) : null;
  }

  tooClose(line: number, verticalPos: number): boolean {
    return this.#heights(line).some((height) => Math.abs(height - verticalPos) < 6);
  }

  exitLine(line: number): number {
    const all = this.#lines.values().flatMap((edges) => edges.values());
    all.sort((a, b) => a.getVerticalPosition() - b.getVerticalPosition());
    return all.reduce((at, e) => (at === e.getStartLine() ? at + 1 : at === e.getEndLine() ? at - 1 : at), line);
  }
}
