import { setTimeout as nextTick, setImmediate as nextTurn } from "node:timers/promises";
import type { Ending } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import type { SessionEvent } from "../result/session.ts";
import type { Command } from "../sandbox/command.ts";
import type { PtyProcess, TerminalSize } from "../sandbox/pty.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { decodeEscaping } from "./decode.ts";
import { plainReply } from "./transcript.ts";
import { canSeeWaiting, findReader, hasTakenInput, type Reader } from "./waiting.ts";

export const TERMINAL_SIZE: TerminalSize = { columns: 160, rows: 50 };
/** The terminal itself cuts a longer line, without telling anyone. */
const LONGEST_INPUT_BYTES = 4000;
/** Most replies take well under a millisecond, so the first looks do not yield to a timer. */
const EAGER_LOOKS = 3;
/** A program may take a line in complete silence, so its echo is not awaited for ever. */
const MOST_LOOKS_FOR_ECHO = 300;
/** Looks grow further apart, up to this, so that watching a slow program does not take a core from it. */
const LONGEST_GAP_MS = 8;
const LOOKS_PER_GAP_MS = 6;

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
  private ending: Ending | undefined;
  private reader: Reader | undefined;

  static async start(sandbox: Sandbox, command: Command): Promise<Session> {
    if (!canSeeWaiting()) throw new Error("driving a program needs Linux's /proc, on x86-64 or arm64");
    const unread: Buffer[] = [];
    const process = await sandbox.startOnTerminal(command, TERMINAL_SIZE, (bytes) => unread.push(bytes));
    const session = new Session(process, unread);
    await session.settle(undefined);
    return session;
  }

  private constructor(
    private readonly process: PtyProcess,
    private readonly unread: Buffer[],
  ) {
    process.ended.then((ending) => {
      this.ending = ending;
    });
  }

  /** The host's id of the process that waits for input. */
  get waitingPid(): number | undefined {
    return this.reader?.pid;
  }

  /** Types one line and presses Enter. */
  async type(line: string): Promise<Reply> {
    if (this.reply.ending !== undefined) throw new Error("cannot type into a program that has ended");
    if (Buffer.byteLength(line) > LONGEST_INPUT_BYTES || /[\r\n]/.test(line)) {
      throw new InputError(`An input must be one line of at most ${LONGEST_INPUT_BYTES} bytes.`);
    }
    this.events.push({ kind: "input", text: line });
    this.process.supervisor.beginTurn();
    this.process.write(`${line}\r`);
    return this.settle(line);
  }

  /** Signals the waiting process, and returns when it has dealt with that and waits again. It is not logged. */
  async signal(name: NodeJS.Signals): Promise<void> {
    if (this.reader === undefined || this.ending !== undefined) return;
    this.process.supervisor.beginTurn();
    process.kill(this.reader.pid, name);
    this.reader = undefined;
    await this.untilWaitingOrEnded(0);
    this.process.supervisor.rest();
  }

  async close(): Promise<void> {
    this.process.supervisor.stop();
    await this.process.ended;
  }

  private async settle(input: string | undefined): Promise<Reply> {
    await this.untilWaitingOrEnded(input === undefined ? 0 : Buffer.byteLength(input) + 1);
    this.process.supervisor.rest();
    this.process.drain();

    // Decoding waits until now, so a character or marker that arrived in two reads is whole.
    const events = outputEvents(decodeEscaping(Buffer.concat(this.unread.splice(0))));
    events.push(this.ending === undefined ? { kind: "wait" } : { kind: "exit", ending: this.ending });
    for (const event of events) this.events.push(event);
    this.reply = { text: plainReply(events, input), events, ending: this.ending };
    return this.reply;
  }

  private async untilWaitingOrEnded(bytesSent: number): Promise<void> {
    const previous = this.reader;
    this.reader = undefined;
    for (let looks = 0; this.reader === undefined; looks++) {
      await (looks < EAGER_LOOKS
        ? nextTurn()
        : nextTick(Math.min(Math.ceil(looks / LOOKS_PER_GAP_MS), LONGEST_GAP_MS)));
      if (this.ending !== undefined) return;
      const awaitsEcho = this.unread.length === 0 && looks < MOST_LOOKS_FOR_ECHO;
      if (previous !== undefined && !hasTakenInput(previous, bytesSent, awaitsEcho)) continue;
      this.reader = findReader(this.process.pid, this.process.device);
    }
  }
}
