import type { AmidaInterface } from "./AmidaInterface.ts";
import type { Edge } from "./Edge.ts";

const GAP = 5;
const MARGIN = 7;

/** Draws a board as text, with one row for each position that has an edge. */
export class LadderDrawing {
  private readonly lines: number[];
  private readonly edges: Edge[] = [];

  /** Reads the board as it is now. */
  constructor(board: AmidaInterface) {
    this.lines = Array.from({ length: board.numLines() }, (_, index) => index + 1);
    for (const line of this.lines.slice(0, -1)) {
      for (let num = 1; num <= board.numEdges(line); num++) {
        const edge = board.getEdge(line, num);
        if (edge !== null) this.edges.push(edge);
      }
    }
  }

  /** The ladder. The path from the top of line `start` is drawn in colour with heavy strokes; 0 draws no path. */
  draw(start: number): string {
    if (this.lines.length === 0) return "The board has no lines.";
    const numbers = this.lines.map((line) => String(line).padEnd(GAP + 1));
    const rows = [" ".repeat(MARGIN) + numbers.join("").trimEnd(), this.row("", [], start, start)];
    const positions = new Set(this.edges.map((edge) => edge.getVerticalPosition()));
    let at = start;
    for (const position of [...positions].sort((a, b) => a - b)) {
      const level = this.edges.filter((edge) => edge.getVerticalPosition() === position);
      const starts = level.map((edge) => edge.getStartLine());
      const from = at;
      if (starts.includes(from)) at++;
      else if (starts.includes(from - 1)) at--;
      rows.push(this.row(String(position), starts, from, at), this.row("", [], at, at));
    }
    return rows.join("\n");
  }

  /** One row, with edges from the lines in `starts`. The path comes in on line `from` and leaves on line `to`. */
  private row(label: string, starts: number[], from: number, to: number): string {
    let text = `${label.padStart(MARGIN - 2)}  `;
    for (const line of this.lines) {
      const isOnPath = line === from || line === to;
      if (starts.includes(line)) text += isOnPath ? lit((line === from ? "┗" : "┏") + "━".repeat(GAP)) : "├─────";
      else if (starts.includes(line - 1)) text += isOnPath ? lit(line === from ? "┛" : "┓") : "┤";
      else text += isOnPath ? lit("┃") : "│";
      if (!starts.includes(line)) text += " ".repeat(GAP);
    }
    return text.trimEnd();
  }
}

/** Text in the colour of the path. */
function lit(text: string): string {
  return `\u001b[1;33m${text}\u001b[0m`;
}
