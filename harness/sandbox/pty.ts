import fs from "node:fs";
import type { IPty } from "node-pty";
import type { Ending } from "../result/ending.ts";
import type { Confined } from "./confine.ts";
import { childrenOf } from "./proc.ts";
import type { Unused } from "./spares.ts";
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

/** A process on a terminal, before anything listens to it. */
export interface Terminal extends Unused {
  readonly pty: UnixPty;
  readonly device: number;
}

function held(pty: UnixPty): Terminal {
  let isOpen = true;
  const close = (): void => {
    if (isOpen) openMasters.delete(pty.fd);
    isOpen = false;
  };
  openMasters.add(pty.fd);
  for (const event of ["end", "close"] as const) pty.on(event, close);
  handToStudent(pty.ptsName);
  return { pty, pid: pty.pid, device: fs.statSync(pty.ptsName).rdev, hasEnded: () => !isOpen };
}

/** node-pty is loaded only when it is needed. */
export async function terminalOpener(): Promise<(confined: Confined, size: TerminalSize) => Terminal> {
  const { spawn } = await import("node-pty");
  return ({ file, args, cwd, env }, { columns, rows }) =>
    held(spawn(file, args, { cwd, env, cols: columns, rows, encoding: null }) as UnixPty);
}

/** A process on a real pseudo-terminal. */
export class PtyProcess {
  readonly pid: number;
  /** The terminal's device number, by which it is known inside the sandbox too. */
  readonly device: number;
  readonly supervisor: Supervisor;
  /** Settles after the last output has been delivered. */
  readonly ended: Promise<Ending>;
  private readonly pty: UnixPty;
  private readonly isIsolated: boolean;
  private innerPid: number | undefined;
  private isOpen = true;

  constructor(
    { pty, device }: Terminal,
    supervision: Supervision,
    private readonly onOutput: (bytes: Buffer) => void,
  ) {
    this.pty = pty;
    this.pid = pty.pid;
    this.device = device;
    this.isIsolated = supervision.confined.isolated;
    this.supervisor = new Supervisor(pty.pid, supervision);

    pty.onData((bytes) => this.deliver(bytes as unknown as Buffer));
    // The stream ends as soon as the program hangs up, with its last output still unread. At "exit" it is too late.
    pty.on("end", () => {
      this.drain();
      this.isOpen = false;
    });
    pty.on("close", () => {
      this.isOpen = false;
    });
    this.ended = new Promise((resolve) => {
      pty.onExit(({ exitCode, signal }) => resolve(this.supervisor.finish(endingOf(exitCode, signal))));
    });
  }

  /** The process that all of the program's descend from. The outermost of a sandbox only waits, and is left out. */
  get root(): number {
    this.innerPid ??= this.isIsolated ? childrenOf(this.pid, this.pid)[0] : this.pid;
    return this.innerPid ?? this.pid;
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
}
