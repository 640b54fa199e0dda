import type { Ending } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import type { SessionEvent } from "../result/session.ts";
import type { Command } from "../sandbox/command.ts";
import type { TerminalSize } from "../sandbox/pty.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../sandbox/scratch.ts";
import { announcing, WAIT_MARKER } from "./announcements.ts";
import { endingShownBy } from "./crash-report.ts";
import { decodeEscaping } from "./decode.ts";
import { plainReply } from "./transcript.ts";
import { END_OF_INPUT, WatchedProgram } from "./watched-program.ts";

export const TERMINAL_SIZE: TerminalSize = { columns: 160, rows: 50 };
/** The terminal itself cuts a longer line, without telling anyone. */
const LONGEST_INPUT_BYTES = process.platform === "darwin" ? 1000 : 4000;

/** Each language's runtime prints this in place of a sleep, which keeps the pause in order with the output. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is an escape sequence
const PAUSE_MARKER = /\x1b\]7777;pause=(\d+)\x07/;

/** What a program did between one input and its next wait, or its end. */
export interface Reply {
  /** ANSI-stripped, with plain line ends, and without the echo of the input. */
  readonly text: string;
  readonly events: readonly SessionEvent[];
  /** Undefined while the program waits for more. */
  readonly ending: Ending | undefined;
}

function outputEvents(output: string): SessionEvent[] {
  // Splitting on a pattern with one group leaves the pauses at the odd places.
  return output.split(PAUSE_MARKER).flatMap((part, index): SessionEvent[] => {
    if (index % 2 === 1) return [{ kind: "pause", ms: Number(part) }];
    return part === "" ? [] : [{ kind: "output", text: part }];
  });
}

/** A dialogue with one run of a program. Every step returns when the program waits for input or has ended. */
export class Session {
  readonly events: SessionEvent[] = [];
  /** The latest reply. After `start` it is what the program printed before its first wait. */
  reply: Reply = { text: "", events: [], ending: undefined };
  /** Lowers the CPU limit of each later reply. Java's allows for a JVM's start, and is long to wait on an endless loop. */
  replyCpuMs: number | undefined;
  private typed = "";

  /** @internal */
  static async start(sandbox: Sandbox, command: Command): Promise<Session> {
    const unread: Buffer[] = [];
    const program = await WatchedProgram.start(sandbox, announcing(command), TERMINAL_SIZE, (bytes) =>
      unread.push(bytes),
    );
    const session = new Session(program, unread, command.argv.join(" "));
    program.pty.supervisor.beginTurn(`start ${session.name}`);
    await session.settle(undefined);
    return session;
  }

  private constructor(
    private readonly program: WatchedProgram,
    private readonly unread: Buffer[],
    private readonly name: string,
  ) {}

  /** @internal The host's id of the process that waits for input, where that can be seen. */
  get waitingPid(): number | undefined {
    return this.program.waitingPid;
  }

  /** Types one line and presses Enter. */
  async type(line: string): Promise<Reply> {
    if (Buffer.byteLength(line) > LONGEST_INPUT_BYTES || /[\r\n]/.test(line)) {
      throw new InputError(`An input must be one line of at most ${LONGEST_INPUT_BYTES} bytes.`);
    }
    this.press(`${line}\r`);
    this.events.push({ kind: "input", text: line });
    return this.settle(line);
  }

  /** Presses Ctrl-D at the start of a line, for a program that reads to the end of its input. */
  async endInput(): Promise<Reply> {
    this.press(END_OF_INPUT);
    return this.settle(undefined);
  }

  /** Signals the waiting process, and returns when it has dealt with that and waits again. It is not logged. */
  async signal(name: NodeJS.Signals): Promise<void> {
    if (this.waitingPid === undefined) return;
    this.program.pty.supervisor.beginTurn();
    process.kill(this.waitingPid, name);
    await this.program.untilWaitingOrEnded();
  }

  async close(): Promise<void> {
    this.program.pty.supervisor.stop();
    await this.program.pty.ended;
  }

  private press(keys: string): void {
    if (this.reply.ending !== undefined) throw new Error("cannot type into a program that has ended");
    this.typed += keys;
    this.program.pty.supervisor.beginTurn(`reply ${this.name}`, this.typed, this.replyCpuMs);
    this.program.press(keys);
  }

  private async settle(input: string | undefined): Promise<Reply> {
    const ended = await this.program.untilWaitingOrEnded();
    // Decoding waits until now, so a character or marker that arrived in two reads is whole.
    const output = withoutOwnPaths(decodeEscaping(Buffer.concat(this.unread.splice(0))).replaceAll(WAIT_MARKER, ""));
    const events = outputEvents(output);
    const ending = ended && endingShownBy(output, ended);
    events.push(ending === undefined ? { kind: "wait" } : { kind: "exit", ending });
    for (const event of events) this.events.push(event);
    const prompt = this.reply.text.slice(this.reply.text.lastIndexOf("\n") + 1);
    const mayWrap = Buffer.byteLength(prompt + input) >= TERMINAL_SIZE.columns;
    this.reply = { text: plainReply(events, input, mayWrap), events, ending };
    return this.reply;
  }
}
