/** A whole board, which is correct but for the one fault that is switched on. faults/java has its twin. */

export interface Edge {
  getStartLine(): number;
  getVerticalPosition(): number;
}

/** The given classes, as the student's tests know them. */
export interface Given {
  edge(line: number, position: number): Edge;
  refusal(message: string): Error;
}

const TOO_CLOSE = 5;

export class FaultyBoard {
  /** The positions of each line's edges, in the order that they were added. An Edge could not hold position 0. */
  lines: number[][];
  private readonly handedOut = new Map<string, Edge>();

  constructor(
    lines: number,
    private readonly faultIs: (id: string) => boolean,
    private readonly given: Given,
  ) {
    this.lines = Array.from({ length: lines }, () => []);
  }

  numLines(): number {
    return this.lines.length + (this.faultIs("numLines/one-too-many") ? 1 : 0);
  }

  addLine(): void {
    this.lines.push([]);
    if (this.faultIs("addLine/adds-two")) this.lines.push([]);
    if (this.faultIs("addLine/wipes-edges")) this.lines = this.lines.map(() => []);
  }

  removeLine(): boolean {
    if (this.lines.length === 0) return this.faultIs("removeLine/true-when-empty");
    if (this.faultIs("removeLine/keeps-line")) return true;
    this.lines.pop();
    if (!this.faultIs("removeLine/keeps-edges")) this.lines.at(-1)?.splice(0);
    return !this.faultIs("removeLine/always-false");
  }

  addEdge(line: number, position: number): void {
    if (!this.canStartEdge(line)) {
      if (this.faultIs(this.exists(line) ? "addEdge/allows-rightmost" : "addEdge/allows-absent-line")) return;
      throw this.given.refusal("invalid vertical line");
    }
    if (position < 0) {
      if (this.faultIs("addEdge/allows-negative")) return;
      throw this.given.refusal("invalid vertical position");
    }
    if (this.isBlocked(line, position)) throw this.given.refusal("line is too close to existing edge");
    if (!this.faultIs("addEdge/drops-edge")) this.edgesOf(line).push(position);
  }

  numEdges(line: number): number {
    if (!this.exists(line) && !this.faultIs("numEdges/allows-absent-line")) throw this.absentLine();
    const count = this.edgesOf(line).length;
    return this.faultIs("numEdges/one-short") ? Math.max(0, count - 1) : count;
  }

  getEdge(line: number, num: number): Edge | null {
    if (!this.exists(line) && !this.faultIs("getEdge/allows-absent-line")) throw this.absentLine();
    const edges = this.faultIs("getEdge/order-of-adding") ? this.edgesOf(line) : this.topDown(line);
    const found = edges[this.faultIs("getEdge/from-zero") ? num : num - 1];
    if (found !== undefined) return this.edgeAt(line, found);
    return this.faultIs("getEdge/never-null") ? this.edgeAt(line, edges.at(-1) ?? 1) : null;
  }

  removeEdge(edge: Edge): boolean {
    const line = edge.getStartLine();
    const edges = this.edgesOf(line);
    const found = edges.find((position) => position === edge.getVerticalPosition());
    if (found === undefined) return this.faultIs("removeEdge/true-when-absent");
    if (this.faultIs("removeEdge/misses-top") && found === this.topDown(line)[0]) return false;
    if (this.faultIs("removeEdge/clears-line")) edges.splice(0);
    else if (!this.faultIs("removeEdge/keeps-edge")) edges.splice(edges.indexOf(found), 1);
    return !this.faultIs("removeEdge/always-false");
  }

  removeAll(): void {
    if (this.faultIs("removeAll/keeps-edges")) return;
    if (this.faultIs("removeAll/removes-lines")) this.lines = [];
    for (const edges of this.faultIs("removeAll/first-line-only") ? this.lines.slice(0, 1) : this.lines) {
      edges.splice(0);
    }
  }

  /** Looks at one line's edges only. Whether the neighbours count is for the reading to say. */
  tooClose(line: number, position: number): boolean {
    if (this.faultIs("tooClose/never")) return false;
    if (this.faultIs("tooClose/always")) return true;
    const below = this.faultIs("tooClose/allows-five") ? TOO_CLOSE - 1 : TOO_CLOSE;
    const above = this.faultIs("tooClose/only-looks-down") ? 0 : below;
    return this.hasEdgeBetween(line, position - above, position + below);
  }

  exitLine(line: number): number {
    if (this.faultIs("exitLine/straight-down")) return line;
    let at = line;
    for (let height = -1; ; ) {
      const left = this.faultIs("exitLine/never-left") ? Infinity : this.nextBelow(at - 1, height);
      const right = this.nextBelow(at, height);
      if (left === Infinity && right === Infinity) return at;
      const goesRight = right < left || (right < Infinity && this.faultIs("exitLine/prefers-right"));
      height = goesRight ? right : left;
      at += goesRight ? 1 : -1;
      if (this.faultIs("exitLine/one-edge")) return at;
    }
  }

  exists(line: number): boolean {
    return line >= 1 && line <= this.lines.length;
  }

  canStartEdge(line: number): boolean {
    return line >= 1 && line < this.lines.length;
  }

  hasEdges(line: number): boolean {
    return this.edgesOf(line).length > 0;
  }

  absentLine(): Error {
    return this.given.refusal("invalid vertical line");
  }

  /** The same object each time, as a board that keeps its Edges would give. */
  private edgeAt(line: number, position: number): Edge {
    const edge = this.handedOut.get(`${line} ${position}`) ?? this.given.edge(line, position);
    this.handedOut.set(`${line} ${position}`, edge);
    return edge;
  }

  private edgesOf(line: number): number[] {
    return this.lines[line - 1] ?? [];
  }

  private topDown(line: number): number[] {
    return this.edgesOf(line).toSorted((a, b) => a - b);
  }

  private nextBelow(line: number, height: number): number {
    return this.topDown(line).find((position) => position > height) ?? Infinity;
  }

  private hasEdgeBetween(line: number, top: number, bottom: number): boolean {
    return this.edgesOf(line).some((position) => position >= top && position <= bottom);
  }

  private isBlocked(line: number, position: number): boolean {
    let reach = TOO_CLOSE;
    if (this.faultIs("addEdge/allows-five")) reach--;
    if (this.faultIs("addEdge/refuses-six")) reach++;
    const isNear = (other: number): boolean => this.hasEdgeBetween(other, position - reach, position + reach);
    return (
      (isNear(line) && !this.faultIs("addEdge/ignores-own-line")) ||
      (isNear(line - 1) && !this.faultIs("addEdge/ignores-left")) ||
      (isNear(line + 1) && !this.faultIs("addEdge/ignores-right")) ||
      ((isNear(line - 2) || isNear(line + 2)) && this.faultIs("addEdge/refuses-far-lines"))
    );
  }
}
