import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import fs from "node:fs";
import type { Socket } from "node:net";
import os from "node:os";
import type { Readable, Writable } from "node:stream";
import type { Ending } from "../result/ending.ts";
import type { Isolation } from "../result/result.ts";
import type { Command } from "./command.ts";
import { type Confined, confine } from "./confine.ts";
import { openMasters, PtyProcess, type TerminalSize } from "./pty.ts";
import { removeFolder, Scratch } from "./scratch.ts";
import { endingOf, Supervisor } from "./supervisor.ts";

export interface Finished {
  readonly ending: Ending;
  /** Standard output and standard error together. */
  readonly output: string;
}

export function succeeded({ ending }: Pick<Finished, "ending">): boolean {
  return ending.kind === "exit" && ending.code === 0;
}

/** A process that reads requests on descriptor 4 and answers on descriptor 3, away from what student code prints. */
export interface ServingProcess {
  readonly requests: Writable;
  readonly answers: Readable;
  readonly supervisor: Supervisor;
  readonly ended: Promise<Ending>;
}

interface Started {
  readonly child: ChildProcess;
  readonly supervisor: Supervisor;
  readonly ended: Promise<Ending>;
}

let nullDevice: number | undefined;

/** The master of an open terminal would be inherited by any child, so the null device is put in its place. */
function hidingTerminals(stdio: readonly ("pipe" | "ignore")[]): StdioOptions {
  const descriptors: ("pipe" | "ignore" | number)[] = [...stdio];
  for (const master of openMasters) {
    nullDevice ??= fs.openSync(os.devNull, "r");
    while (descriptors.length <= master) descriptors.push("ignore");
    descriptors[master] = nullDevice;
  }
  return descriptors;
}

/** The only place that starts student code, or a compiler that reads it. One sandbox serves one submission. */
export class Sandbox {
  readonly scratch = new Scratch();
  private readonly running = new Map<Supervisor, Promise<Ending>>();

  constructor(readonly isolation: Isolation) {}

  /** Runs a command to its end, with no input. */
  async run(command: Command): Promise<Finished> {
    const { child, supervisor, ended } = this.start(command, ["ignore", "pipe", "pipe"]);
    const chunks: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk: Buffer) => {
        if (supervisor.admitOutput(chunk.length)) chunks.push(chunk);
      });
    }
    return { ending: await ended, output: Buffer.concat(chunks).toString() };
  }

  serve(command: Command): ServingProcess {
    const { child, supervisor, ended } = this.start(command, ["ignore", "ignore", "ignore", "pipe", "pipe"]);
    const [answers, requests] = [child.stdio[3] as Readable, child.stdio[4] as Writable];
    // A pipe breaks only when the process has died, and `ended` says why.
    for (const stream of [answers, requests]) stream.on("error", () => undefined);
    if (command.background) {
      for (const handle of [child, answers as Socket, requests as Socket]) handle.unref();
      supervisor.sendToBackground();
    }
    return { requests, answers, supervisor, ended };
  }

  async startOnTerminal(command: Command, size: TerminalSize, onOutput: (bytes: Buffer) => void): Promise<PtyProcess> {
    const confined = this.prepare(command);
    const started = await PtyProcess.start(confined, command.limits, size, onOutput);
    this.track(command, confined, started.supervisor, started.ended);
    return started;
  }

  /** Ends whatever still runs, and removes the scratch folder. */
  async dispose(): Promise<void> {
    for (const supervisor of this.running.keys()) supervisor.stop();
    await Promise.all(this.running.values());
    this.scratch.dispose();
  }

  private prepare(command: Command): Confined {
    const { workplace } = command;
    const folder = "folder" in workplace ? workplace.folder : this.scratch.folder(workplace.copyOf);
    return confine(command, folder, this.isolation);
  }

  private start(command: Command, stdio: readonly ("pipe" | "ignore")[]): Started {
    const confined = this.prepare(command);
    const { file, args, cwd, env } = confined;
    const child = spawn(file, args, { cwd, env, stdio: hidingTerminals(stdio), detached: true });
    if (child.pid === undefined) {
      child.on("error", () => undefined);
      throw new Error(`could not start ${file}; it comes with the util-linux package`);
    }
    const supervisor = new Supervisor(child.pid, command.limits);
    const ended = new Promise<Ending>((resolve) => {
      const ending = (): Ending =>
        endingOf(child.exitCode ?? 0, child.signalCode ? os.constants.signals[child.signalCode] : 0);
      // Children that were left behind hold the pipes open, so they are ended before the pipes are read to their end.
      child.on("exit", () => supervisor.finish(ending()));
      child.on("close", () => resolve(supervisor.finish(ending())));
    });
    this.track(command, confined, supervisor, ended);
    return { child, supervisor, ended };
  }

  private track(command: Command, { cwd }: Confined, supervisor: Supervisor, ended: Promise<Ending>): void {
    const cleanedUp = ended.finally(() => {
      this.running.delete(supervisor);
      if ("copyOf" in command.workplace) removeFolder(cwd);
    });
    this.running.set(supervisor, cleanedUp);
  }
}
