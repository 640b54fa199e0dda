import { AmidaException } from "./AmidaException.ts";
import type { AmidaInterface } from "./AmidaInterface.ts";
import { Edge } from "./Edge.ts";
import { LadderDrawing } from "./LadderDrawing.ts";

export const HELP = `Commands:
  line               add a line on the right
  unline             remove the rightmost line
  edge LINE POS      join LINE to the next line, POS down from the top
  unedge LINE POS    remove that edge
  clear              remove every edge
  trace LINE         follow the path from the top of LINE
  quit`;

/** Edits a board by typed commands. */
export class AmidaGame {
  private readonly board: AmidaInterface;

  /** Plays on `board`, after putting a small ladder on it. */
  constructor(board: AmidaInterface) {
    this.board = board;
    for (const command of ["line", "line", "line", "line", "edge 1 10", "edge 3 10", "edge 2 20", "edge 1 30"]) {
      this.respond(command);
    }
  }

  /** The board, with the path from line `start` if there is such a line. */
  picture(start = 0): string {
    return new LadderDrawing(this.board).draw(start);
  }

  /** Carries out one command, and gives the text to show. */
  respond(command: string): string {
    const [word = "", ...rest] = command.trim().split(/\s+/);
    if (!rest.every((text) => /^-?\d{1,9}$/.test(text))) return HELP;
    try {
      return this.carryOut(word, rest.map(Number));
    } catch (error) {
      if (error instanceof AmidaException) return `Refused: ${error.message}.`;
      throw error;
    }
  }

  /** A command is known by its word and by how many numbers follow it. */
  private carryOut(word: string, numbers: number[]): string {
    const [line = 0, position = 0] = numbers;
    switch (`${word}/${numbers.length}`) {
      case "line/0":
        this.board.addLine();
        return this.picture();
      case "unline/0":
        return this.board.removeLine() ? this.picture() : "There is no line to remove.";
      case "edge/2":
        this.board.addEdge(line, position);
        return this.picture();
      case "unedge/2":
        return this.board.removeEdge(new Edge(line, position)) ? this.picture() : "There is no such edge.";
      case "clear/0":
        this.board.removeAll();
        return this.picture();
      case "trace/1":
        if (line < 1 || line > this.board.numLines()) return "There is no such line.";
        return `${this.picture(line)}\nLine ${line} comes out at line ${this.board.exitLine(line)}.`;
      default:
        return HELP;
    }
  }
}
