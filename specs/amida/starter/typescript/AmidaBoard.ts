import type { AmidaInterface } from "./AmidaInterface.ts";
import type { Edge } from "./Edge.ts";

/** An Amida board. TODO: keep it as a linked list of LineNodes, each with a linked list of EdgeNodes. */
export class AmidaBoard implements AmidaInterface {
  numLines(): number {
    return 0;
  }

  addLine(): void {}

  removeLine(): boolean {
    return false;
  }

  addEdge(_line: number, _verticalPos: number): void {}

  removeEdge(_edge: Edge): boolean {
    return false;
  }

  removeAll(): void {}

  numEdges(_line: number): number {
    return 0;
  }

  getEdge(_line: number, _num: number): Edge | null {
    return null;
  }

  tooClose(_line: number, _verticalPos: number): boolean {
    return false;
  }

  exitLine(_line: number): number {
    return 0;
  }
}
