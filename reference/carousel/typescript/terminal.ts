import { stdin, stdout } from "node:process";

const PAUSE_MILLISECONDS = 1000;
const CURSOR_HOME_AND_ERASE = "\x1b[H\x1b[2J";
const CTRL_C = "\x03";
const CTRL_D = "\x04";

/** There is nothing more to read. */
export class EndOfInput extends Error {}

/** All of the carousel's input and output, so that a test can stand in for it. */
export interface Terminal {
  /** Prints a line. */
  show(text: string): void;
  /** Empties the screen. */
  clear(): void;
  /** Gives the user a moment to see what is on the screen. */
  pause(): Promise<void>;
  /** Shows the prompt and reads one line. Throws EndOfInput if there is none. */
  readLine(prompt: string): Promise<string>;
  /** Shows the prompt and reads one key, or a line where keys cannot be had. Throws EndOfInput if there is none. */
  readKey(prompt: string): Promise<string>;
}

/** The real screen, keyboard and clock. It does without readline, which would take a key as the start of a line. */
export class StandardTerminal implements Terminal {
  private readonly chunks: AsyncIterator<string> = stdin.setEncoding("utf8")[Symbol.asyncIterator]();
  private unread = "";

  /** Prints a line on standard output. */
  show(text: string): void {
    stdout.write(`${text}\n`);
  }

  /** Empties the screen with escape codes. */
  clear(): void {
    stdout.write(CURSOR_HOME_AND_ERASE);
  }

  /** Waits for a second. */
  pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }

  /** Reads one line, and keeps any that arrived with it for later. */
  async readLine(prompt: string): Promise<string> {
    stdout.write(prompt);
    while (!this.unread.includes("\n")) {
      const chunk = await this.chunks.next();
      if (chunk.done && this.unread === "") {
        throw new EndOfInput();
      }
      // The last line of a file may lack its line break.
      this.unread += chunk.done ? "\n" : chunk.value;
    }
    const lineEnd = this.unread.indexOf("\n");
    const line = this.unread.slice(0, lineEnd);
    this.unread = this.unread.slice(lineEnd + 1);
    return line;
  }

  /** Reads one key without waiting for Enter, unless the input is piped or was typed ahead. */
  async readKey(prompt: string): Promise<string> {
    if (!stdin.isTTY || this.unread !== "") {
      return this.readLine(prompt);
    }
    stdin.setRawMode(true);
    stdout.write(prompt);
    const key = await this.chunks.next();
    // In raw mode these two arrive as ordinary keys.
    if (key.done || key.value === CTRL_C || key.value === CTRL_D) {
      throw new EndOfInput();
    }
    stdin.setRawMode(false);
    stdout.write("\n");
    return key.value;
  }

  /** Lets go of the keyboard, so that the program can end. Node restores the terminal's mode as it exits. */
  close(): void {
    stdin.destroy();
  }
}
