import fs from "node:fs";
import type { IPty } from "node-pty";
import type { Ending } from "../result/ending.ts";
import { endingOf, type Supervision, Supervisor } from "./supervisor.ts";
import { handToStudent } from "./user.ts";

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

/** What node-pty has on Unix but leaves out of its typings. */
interface UnixPty extends IPty {
  readonly fd: number;
  readonly ptsName: string;
  on(event: "end" | "close", listener: () => void): void;
}

/** The descriptors of the terminals that are open now. */
export const openMasters = new Set<number>();

const readBuffer = Buffer.allocUnsafe(64 * 1024);

/** A process on a real pseudo-terminal. */
export class PtyProcess {
  readonly pid: number;
  /** The terminal's device number, by which it is known inside the sandbox too. */
  readonly device: number;
  readonly supervisor: Supervisor;
  /** Settles after the last output has been delivered. */
  readonly ended: Promise<Ending>;
  private isOpen = true;

  static async start(
    supervision: Supervision,
    size: TerminalSize,
    onOutput: (bytes: Buffer) => void,
  ): Promise<PtyProcess> {
    const { file, args, cwd, env } = supervision.confined;
    const { spawn } = await import("node-pty");
    const pty = spawn(file, args, { cwd, env, cols: size.columns, rows: size.rows, encoding: null });
    return new PtyProcess(pty as UnixPty, supervision, onOutput);
  }

  private constructor(
    private readonly pty: UnixPty,
    supervision: Supervision,
    private readonly onOutput: (bytes: Buffer) => void,
  ) {
    this.pid = pty.pid;
    this.device = fs.statSync(pty.ptsName).rdev;
    this.supervisor = new Supervisor(pty.pid, supervision);
    handToStudent(pty.ptsName);
    openMasters.add(pty.fd);

    pty.onData((bytes) => this.deliver(bytes as unknown as Buffer));
    // The stream ends as soon as the program hangs up, with its last output still unread. At "exit" it is too late.
    pty.on("end", () => {
      this.drain();
      this.markClosed();
    });
    pty.on("close", () => this.markClosed());
    this.ended = new Promise((resolve) => {
      pty.onExit(({ exitCode, signal }) => resolve(this.supervisor.finish(endingOf(exitCode, signal))));
    });
  }

  /** Delivers, now, everything that the program has written so far. */
  drain(): void {
    while (this.isOpen) {
      let length: number;
      try {
        length = fs.readSync(this.pty.fd, readBuffer);
      } catch {
        return; // EAGAIN when there is nothing more, and EIO when the program has gone.
      }
      if (length === 0 || !this.deliver(Buffer.from(readBuffer.subarray(0, length)))) return;
    }
  }

  write(input: string | Buffer): void {
    if (this.isOpen) this.pty.write(input);
  }

  /** Writes a line to a program that has read all before it. This spares `write` its trip to another thread. */
  writeAtOnce(line: string): void {
    if (!this.isOpen) return;
    const bytes = Buffer.from(line);
    let written = 0;
    try {
      written = fs.writeSync(this.pty.fd, bytes);
    } catch {
      // The terminal is full or gone, which `write` deals with.
    }
    if (written < bytes.length) this.write(bytes.subarray(written));
  }

  resize({ columns, rows }: TerminalSize): void {
    if (this.isOpen) this.pty.resize(columns, rows);
  }

  private deliver(bytes: Buffer): boolean {
    const admitted = this.supervisor.admit(bytes);
    if (admitted.length > 0) this.onOutput(admitted);
    return admitted.length === bytes.length;
  }

  private markClosed(): void {
    if (this.isOpen) openMasters.delete(this.pty.fd);
    this.isOpen = false;
  }
}
