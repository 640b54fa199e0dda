import { visible } from "../report/visible.ts";

const BAR_WIDTH = 30;
const LINES_IN_A_LOG = 10;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on a terminal, and a few plain lines anywhere else. */
export class Progress {
  private linesLogged = 0;

  constructor(private readonly stream: NodeJS.WriteStream = process.stderr) {}

  advance(done: number, total: number, student: string): void {
    const linesDue = Math.floor((LINES_IN_A_LOG * done) / total);
    if (this.stream.isTTY) {
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
      const line = `${bar} ${done}/${total} ${visible(student)}`;
      this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || 80) - 1));
    } else if (linesDue > this.linesLogged) {
      this.linesLogged = linesDue;
      this.stream.write(`Graded ${done} of ${total}\n`);
    }
  }

  /** Prints a line in the bar's place. The bar comes back with the next result. */
  say(remark: string): void {
    this.finish();
    this.stream.write(`${visible(remark)}\n`);
  }

  finish(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }
}
