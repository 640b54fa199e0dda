import { visible } from "../report/visible.ts";

const BAR_WIDTH = 30;
const LINES_IN_A_LOG = 10;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on a terminal, and a few plain lines anywhere else. */
export class Progress {
  private linesLogged = 0;

  constructor(
    private readonly stream: NodeJS.WriteStream = process.stderr,
    private readonly words = (done: number, total: number): string => `Graded ${done} of ${total}`,
  ) {}

  /** `share` is for work that may end sooner than its count says. */
  advance(done: number, total: number, student: string, share = done / total): void {
    const linesDue = Math.floor(LINES_IN_A_LOG * share);
    if (this.stream.isTTY) {
      const bar = "█".repeat(Math.round(BAR_WIDTH * share)).padEnd(BAR_WIDTH, "░");
      const line = `${bar} ${done}/${total} ${visible(student)}`;
      this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || 80) - 1));
    } else if (linesDue > this.linesLogged) {
      this.linesLogged = linesDue;
      this.stream.write(`${this.words(done, total)}\n`);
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
