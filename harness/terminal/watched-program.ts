import { setImmediate as nextTurn } from "node:timers/promises";
import type { Ending } from "../result/ending.ts";
import type { Command } from "../sandbox/command.ts";
import type { PtyProcess, TerminalSize } from "../sandbox/pty.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { mustAnnounceWaits } from "../sandbox/sight.ts";
import { Announcements } from "./announcements.ts";
import { findReader, hasTakenEndOfInput, hasTakenInput, type Reader } from "./waiting.ts";

export const END_OF_INPUT = "\x04";

/** A program mostly waits just after it has printed. These first naps are shorter than a timer can be. */
const NAPS_MS = [0, 0.05, 0.15, 0.4];
/** Later looks grow further apart, up to this, so that watching a slow program does not take a core from it. */
const LONGEST_GAP_MS = 16;
/** A program may take a line in complete silence, so its echo is not awaited for ever. */
const MOST_LOOKS_FOR_ECHO = 150;

const neverChanged = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** A program on a terminal, of which it is known when it waits for input. */
export class WatchedProgram {
  private readonly announcements = mustAnnounceWaits() ? new Announcements() : undefined;
  private ending: Ending | undefined;
  private reader: Reader | undefined;
  /** Keys that may not have reached their reader yet. */
  private pressed: { readonly keys: string; readonly reader: Reader } | undefined;
  private hasPrinted = false;
  private looksSinceOutput = 0;
  private wake: () => void = () => undefined;

  static async start(
    sandbox: Sandbox,
    command: Command,
    size: TerminalSize,
    onOutput: (bytes: Buffer) => void,
  ): Promise<WatchedProgram> {
    let program: WatchedProgram | undefined;
    const pty = await sandbox.startOnTerminal(command, size, (bytes) => {
      onOutput(bytes);
      program?.notice(bytes);
    });
    program = new WatchedProgram(pty);
    return program;
  }

  private constructor(readonly pty: PtyProcess) {
    // No program starts within a nap.
    this.looksSinceOutput = 2 * NAPS_MS.length;
    pty.ended.then((ending) => {
      this.ending = ending;
      this.wake();
    });
  }

  /** The host's id of the process that waits for input, where that can be seen. */
  get waitingPid(): number | undefined {
    return this.ending === undefined ? this.reader?.pid : undefined;
  }

  /** Presses keys, which the program must be waiting for. */
  press(keys: string): void {
    this.pressed = this.reader && { keys, reader: this.reader };
    this.hasPrinted = false;
    this.announcements?.answer();
    this.pty.writeAtOnce(keys);
  }

  /** Gives the ending, or undefined if the program waits. All that it has printed has been delivered by then. */
  async untilWaitingOrEnded(): Promise<Ending | undefined> {
    do await this.pause();
    while (this.ending === undefined && !this.isWaiting());
    this.pty.supervisor.throwIfMachineFailed();
    this.pty.supervisor.rest();
    this.pty.drain();
    this.looksSinceOutput = 0;
    return this.ending;
  }

  private notice(output: Buffer): void {
    this.announcements?.hear(output);
    this.hasPrinted = true;
    this.looksSinceOutput = 0;
    this.wake();
  }

  /** Returns early if the program prints or ends. */
  private async pause(): Promise<void> {
    const looks = this.looksSinceOutput++;
    const napMs = NAPS_MS[looks];
    if (napMs !== undefined) {
      if (napMs > 0) Atomics.wait(neverChanged, 0, 0, napMs);
      return nextTurn();
    }
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, Math.min(looks - NAPS_MS.length + 1, LONGEST_GAP_MS));
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  private isWaiting(): boolean {
    if (this.announcements !== undefined) return this.announcements.isWaiting(this.pty.supervisor.stillForMs);
    if (!this.haveKeysArrived()) return false;
    this.pressed = undefined;
    this.reader = findReader(this.pty.root, this.pty.device);
    return this.reader !== undefined;
  }

  private haveKeysArrived(): boolean {
    if (this.pressed === undefined) return true;
    const { keys, reader } = this.pressed;
    if (keys === END_OF_INPUT) return hasTakenEndOfInput(reader);
    const awaitsEcho = !this.hasPrinted && this.looksSinceOutput < MOST_LOOKS_FOR_ECHO;
    return hasTakenInput(reader, Buffer.byteLength(keys), awaitsEcho);
  }
}
