import { visible } from "../report/visible.ts";

const BAR_WIDTH = 30;
const LINES_IN_A_LOG = 10;
const CLEAR_LINE = "\r\x1b[K";

/** A bar on a terminal, and a few plain lines anywhere else. */
export class Progress {
  private done = 0;

  constructor(
    private readonly total: number,
    private readonly stream: NodeJS.WriteStream = process.stderr,
  ) {
    if (stream.isTTY) this.drawBar("");
  }

  advance(student: string): void {
    this.done++;
    if (this.stream.isTTY) {
      this.drawBar(student);
    } else if (this.done === this.total || this.done % Math.ceil(this.total / LINES_IN_A_LOG) === 0) {
      this.stream.write(`Graded ${this.done} of ${this.total}\n`);
    }
  }

  finish(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }

  private drawBar(student: string): void {
    const bar = "█".repeat(Math.round((BAR_WIDTH * this.done) / this.total)).padEnd(BAR_WIDTH, "░");
    const line = `${bar} ${this.done}/${this.total} ${visible(student)}`;
    this.stream.write(CLEAR_LINE + line.slice(0, (this.stream.columns || 80) - 1));
  }
}
