/** What a person would see: a session's events, played into an emulated terminal. */
import type { IMarker, IUnicodeVersionProvider, Terminal } from "@xterm/headless";
import type { SessionEvent } from "../result/session.ts";
import { TERMINAL_SIZE } from "./session.ts";
import { characterWidth } from "./width.ts";

const ERASE_BELOW = 0;
const ERASE_ALL = 2;

/** The screen at one moment. Rows have no spaces at their ends, and blank rows at the bottom are left out. */
export interface Frame {
  readonly rows: readonly string[];
  /** The rows written since the last input or clear. A program that never clears leaves older ones above them. */
  readonly fresh: readonly string[];
  /** What happened next. */
  readonly until: "pause" | "clear" | "wait" | "exit";
  /** The length of that pause, or 0. */
  readonly pauseMs: number;
}

/** xterm's own table is older than emoji. It packs a character's width into bits 1 and 2, and "joins the last" into bit 0. */
const WIDTHS: IUnicodeVersionProvider = {
  version: "emoji",
  wcwidth: characterWidth,
  charProperties(codePoint, preceding) {
    const width = characterWidth(codePoint);
    const precedingWidth = (preceding >> 1) & 3;
    return width === 0 && precedingWidth > 0 ? (precedingWidth << 1) | 1 : width << 1;
  },
};

/** What a terminal shows as a session's output is played into it. */
export class Screen {
  private frames: Frame[] = [];
  /** Where the last input was typed. It is dropped once the program clears the screen or goes back above it. */
  private typedAt: { readonly row: IMarker; readonly prompt: string; readonly text: string } | undefined;

  static async open(): Promise<Screen> {
    const { default: xterm } = await import("@xterm/headless");
    const { columns: cols, rows } = TERMINAL_SIZE;
    return new Screen(new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" }));
  }

  private constructor(private readonly terminal: Terminal) {
    terminal.unicode.register(WIDTHS);
    terminal.unicode.activeVersion = WIDTHS.version;
    // Each handler only watches: returning false lets the terminal act on the code as usual.
    terminal.parser.registerEscHandler({ final: "c" }, () => this.beforeClear());
    terminal.parser.registerCsiHandler({ final: "J" }, ([part]) => this.erasesAll(part) && this.beforeClear());
  }

  /** Plays the next events of a session, and gives the frame before each pause, clear, wait and exit among them. */
  async play(events: readonly SessionEvent[]): Promise<Frame[]> {
    this.frames = [];
    for (const event of events) {
      if (event.kind === "output") this.terminal.write(event.text);
      else this.terminal.write("", () => this.note(event));
    }
    await new Promise<void>((resolve) => this.terminal.write("", resolve));
    return this.frames;
  }

  close(): void {
    this.terminal.dispose();
  }

  private note(event: Exclude<SessionEvent, { kind: "output" }>): void {
    if (event.kind !== "input") {
      this.capture(event.kind, event.kind === "pause" ? event.ms : 0);
      return;
    }
    const { baseY, cursorY, cursorX } = this.terminal.buffer.active;
    const prompt = this.terminal.buffer.active.getLine(baseY + cursorY)?.translateToString(false, 0, cursorX) ?? "";
    this.typedAt?.row.dispose();
    const row = this.terminal.registerMarker(0);
    this.typedAt = row && { row, prompt, text: event.text };
  }

  private erasesAll(part: number | number[] | undefined): boolean {
    const { cursorX, cursorY } = this.terminal.buffer.active;
    return part === ERASE_ALL || (part === ERASE_BELOW && cursorX === 0 && cursorY === 0);
  }

  private beforeClear(): false {
    // Erasing a screen that is blank already is no event to a person.
    if (this.visibleRows().length > 0) this.capture("clear", 0);
    this.typedAt = undefined;
    return false;
  }

  private capture(until: Frame["until"], pauseMs: number): void {
    const rows = this.visibleRows();
    this.frames.push({ rows, fresh: this.freshAmong(rows), until, pauseMs });
  }

  private visibleRows(): string[] {
    const buffer = this.terminal.buffer.active;
    const rows = Array.from({ length: this.terminal.rows }, (_, row) => {
      return (
        buffer
          .getLine(buffer.baseY + row)
          ?.translateToString(true)
          .trimEnd() ?? ""
      );
    });
    return rows.slice(0, rows.findLastIndex((row) => row !== "") + 1);
  }

  private freshAmong(rows: string[]): string[] {
    if (this.typedAt === undefined || this.typedAt.row.isDisposed) return rows;
    const { row, prompt, text } = this.typedAt;
    const { baseY, cursorY } = this.terminal.buffer.active;
    const echoed = (prompt + text).trimEnd();
    const typedRow = rows[row.line - baseY] ?? "";
    const isOverwritten = baseY + cursorY < row.line || !typedRow.startsWith(echoed);
    if (row.line < baseY || isOverwritten) return rows;
    // A key that is read without an echo lets the output go on in the prompt's own row.
    const afterEcho = typedRow.slice(echoed.length).trimStart();
    return [...(afterEcho === "" ? [] : [afterEcho]), ...rows.slice(row.line - baseY + 1)];
  }
}
