import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import fs from "node:fs";
import type { Socket } from "node:net";
import os from "node:os";
import path from "node:path";
import type { Readable, Writable } from "node:stream";
import type { Ending } from "../result/ending.ts";
import type { Isolation } from "../result/result.ts";
import { SHARED_MEMORY, TEMPORARY, WORK } from "./bubblewrap.ts";
import type { Command } from "./command.ts";
import { confine } from "./confine.ts";
import { folderGauge, MountGauge } from "./disk.ts";
import { openMasters, PtyProcess, type TerminalSize } from "./pty.ts";
import { Runaways } from "./runaways.ts";
import { removeFolder, Scratch } from "./scratch.ts";
import { hasProc } from "./sight.ts";
import { endMarkedProcesses } from "./strays.ts";
import { endingOf, type Supervision, Supervisor } from "./supervisor.ts";

export interface Finished {
  readonly ending: Ending;
  /** Standard output and standard error together. */
  readonly output: string;
}

export function succeeded({ ending }: Pick<Finished, "ending">): boolean {
  return ending.kind === "exit" && ending.code === 0;
}

/**
 * A process that reads requests on descriptor 4 and answers on descriptor 3, away from what student code prints.
 * Before its ending is held against a student, call `supervisor.throwIfMachineFailed`.
 */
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

const LINGER_MS = 1_000;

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

/** Without a sandbox, a child that has both detached itself and dropped its mark could hold the pipes open for ever. */
function closePipesSoon(child: ChildProcess): void {
  const close = (): void => {
    for (const stream of child.stdio) stream?.destroy();
  };
  // The immediate comes after a round of reading, however late the timer is.
  setTimeout(() => setImmediate(close), LINGER_MS).unref();
}

/** The only place that starts student code, or a compiler that reads it. One sandbox serves one submission. */
export class Sandbox {
  readonly scratch = new Scratch();
  private readonly running = new Map<Supervisor, Promise<Ending>>();
  readonly runaways = new Runaways();
  /** A sandbox only reads the files that it copies in, so they are written out once. */
  private readonly originals = new WeakMap<object, string>();
  private runs = 0;

  constructor(readonly isolation: Isolation) {}

  /** Runs a command to its end, with no input. */
  async run(command: Command): Promise<Finished> {
    const { child, supervisor, ended } = this.start(command, ["ignore", "pipe", "pipe"]);
    // A prebuilt part takes longer than any student's code, so only work in the scratch folder is ever cut short.
    const isStudents = "folder" in command.workplace && command.workplace.folder.startsWith(this.scratch.root);
    if (isStudents) supervisor.beginTurn(`build ${command.argv[0]}`);
    const chunks: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk: Buffer) => chunks.push(supervisor.admit(chunk)));
    }
    const ending = await ended;
    supervisor.throwIfMachineFailed();
    return { ending, output: Buffer.concat(chunks).toString() };
  }

  serve(command: Command): ServingProcess {
    const { child, supervisor, ended } = this.start(command, ["ignore", "ignore", "pipe", "pipe", "pipe"]);
    child.stderr?.on("data", (complaint: Buffer) => supervisor.admit(complaint));
    const [answers, requests] = [child.stdio[3] as Readable, child.stdio[4] as Writable];
    // A pipe breaks only when the process has died, and `ended` says why.
    for (const stream of [answers, requests]) stream.on("error", () => undefined);
    if (command.background) {
      for (const handle of [child, child.stderr as Socket, answers as Socket, requests as Socket]) handle.unref();
      supervisor.sendToBackground();
    }
    return { requests, answers, supervisor, ended };
  }

  async startOnTerminal(command: Command, size: TerminalSize, onOutput: (bytes: Buffer) => void): Promise<PtyProcess> {
    const supervision = this.prepare(command, false);
    const started = await PtyProcess.start(supervision, size, onOutput);
    this.track(command, supervision, started.supervisor, started.ended);
    return started;
  }

  /** Ends whatever still runs, and removes the scratch folder. */
  async dispose(): Promise<void> {
    for (const supervisor of this.running.keys()) supervisor.stop();
    await Promise.all(this.running.values());
    // A process shows no mark while it changes program, so the search at the end of its run may have missed it.
    if (this.isolation === "none" && this.runs > 0) endMarkedProcesses(path.basename(this.scratch.root));
    this.scratch.dispose();
  }

  private folderFor({ workplace }: Command): string {
    if ("folder" in workplace) return workplace.folder;
    const folder = this.originals.get(workplace.copyOf) ?? this.scratch.folder(workplace.copyOf);
    if (this.isolation !== "none") this.originals.set(workplace.copyOf, folder);
    return folder;
  }

  private prepare(command: Command, silent: boolean): Supervision {
    const { limits } = command;
    const folder = this.folderFor(command);
    const mark = `${path.basename(this.scratch.root)}/${String(this.runs++).padStart(6, "0")}/`;
    const confined = confine(command, { folder, isolation: this.isolation, mark, silent });
    const isInMemory = !confined.writesToDisk && hasProc();
    const disk = isInMemory
      ? new MountGauge([WORK, TEMPORARY, SHARED_MEMORY], limits.diskBytes)
      : folderGauge(folder, limits.diskBytes);
    return { confined, limits, disk, runaways: this.runaways };
  }

  private start(command: Command, stdio: readonly ("pipe" | "ignore")[]): Started {
    const supervision = this.prepare(command, stdio[1] === "ignore");
    const { file, args, cwd, env } = supervision.confined;
    const child = spawn(file, args, { cwd, env, stdio: hidingTerminals(stdio), detached: true });
    if (child.pid === undefined) {
      child.on("error", () => undefined);
      throw new Error(`Could not start ${file}. The machine may be short of memory, processes or descriptors.`);
    }
    const supervisor = new Supervisor(child.pid, supervision);
    const ended = new Promise<Ending>((resolve) => {
      child.on("exit", () => {
        // Children that were left behind hold the pipes open, so they are ended before the pipes are read to their end.
        supervisor.endLeftovers();
        if (!supervision.confined.isolated) closePipesSoon(child);
      });
      child.on("close", (code, signal) => {
        resolve(supervisor.finish(endingOf(code ?? 0, signal ? os.constants.signals[signal] : 0)));
      });
    });
    this.track(command, supervision, supervisor, ended);
    return { child, supervisor, ended };
  }

  private track(command: Command, { confined }: Supervision, supervisor: Supervisor, ended: Promise<Ending>): void {
    const cleanedUp = ended.finally(() => {
      this.running.delete(supervisor);
      if ("copyOf" in command.workplace && !confined.isolated) removeFolder(confined.cwd);
    });
    this.running.set(supervisor, cleanedUp);
  }
}
