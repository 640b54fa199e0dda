import type { Socket } from "node:net";
import path from "node:path";
import type { Readable, Writable } from "node:stream";
import type { Ending } from "../result/ending.ts";
import { hashOf } from "../result/hash.ts";
import type { Isolation } from "../result/result.ts";
import { SHARED_MEMORY, TEMPORARY, WORK } from "./bubblewrap.ts";
import type { Command } from "./command.ts";
import { confine } from "./confine.ts";
import { folderGauge, MountGauge } from "./disk.ts";
import { type EmptyStart, emptyStartOf, furnish } from "./empty-start.ts";
import { type Descriptors, type Piped, type Supervised, spawnPiped, supervise } from "./piped.ts";
import { openPipe } from "./pipes.ts";
import { PtyProcess, type Terminal, type TerminalSize, terminalOpener } from "./pty.ts";
import { Runaways } from "./runaways.ts";
import { removeFolder, Scratch } from "./scratch.ts";
import { hasProc } from "./sight.ts";
import { markOfSpares, Spares } from "./spares.ts";
import { endMarkedProcesses } from "./strays.ts";
import type { Supervision, Supervisor } from "./supervisor.ts";
import { inWaitingSandbox } from "./waiting-build.ts";

export interface Finished {
  readonly ending: Ending;
  /** Standard output and standard error together. */
  readonly output: string;
}

export interface Streamed {
  readonly ending: Ending;
  readonly stdout: Buffer;
  readonly stderr: Buffer;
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

const SERVING: Descriptors = ["ignore", "ignore", "pipe", "pipe", "pipe"];

/** A short dialogue is over sooner than a runtime starts, so two are kept under way. */
const spareTerminals = new Spares<Terminal>(2);
const spareServers = new Spares<Piped>(1);

/** The only place that starts student code, or a compiler that reads it. One sandbox serves one submission. */
export class Sandbox {
  readonly scratch = new Scratch();
  private readonly running = new Map<Supervisor, Promise<Ending>>();
  /** A sandbox only reads the files that it copies in, so they are written out once. */
  private readonly originals = new WeakMap<object, string>();
  private runs = 0;

  constructor(
    readonly isolation: Isolation,
    readonly runaways = new Runaways(),
  ) {}

  /** Runs a command to its end, with no input. */
  async run(command: Command): Promise<Finished> {
    const supervision = this.prepare(command, undefined, false);
    const mayWait = command.startsEmpty && "folder" in command.workplace && this.isolation === "bubblewrap";
    const waiting = mayWait ? await inWaitingSandbox(command, supervision.confined.cwd) : undefined;
    const piped = waiting ?? spawnPiped(supervision.confined, ["ignore", "pipe", "pipe"]);
    const { supervisor, ended } = this.track(command, supervision, supervise(piped, supervision));
    // A prebuilt part takes longer than any student's code, so only work in the scratch folder is ever cut short.
    const isStudents = "folder" in command.workplace && command.workplace.folder.startsWith(this.scratch.root);
    if (isStudents) supervisor.beginTurn(`build ${command.argv[0]}`);
    const chunks: Buffer[] = [];
    for (const stream of [piped.child.stdout, piped.child.stderr]) {
      stream?.on("data", (chunk: Buffer) => chunks.push(supervisor.admit(chunk)));
    }
    const ending = await ended;
    supervisor.throwIfMachineFailed();
    return { ending, output: Buffer.concat(chunks).toString() };
  }

  /** Runs a program to its end. Its input is a pipe, which ends after `input`. */
  async pipe(command: Command, input: Buffer): Promise<Streamed> {
    const pipes = hasProc()
      ? [await openPipe("to the program"), await openPipe("from the program"), await openPipe("from the program")]
      : [];
    try {
      const supervision = this.prepare(command, undefined, false);
      const piped = spawnPiped(
        supervision.confined,
        [0, 1, 2].map((at) => pipes[at]?.descriptor ?? "pipe"),
      );
      for (const pipe of pipes) pipe.handedOver();
      const [stdin, ...outputs] = [0, 1, 2].map((at) => pipes[at]?.ours ?? (piped.child.stdio[at] as Socket));
      const { supervisor, ended } = this.track(command, supervision, supervise(piped, supervision, outputs));
      supervisor.beginTurn(`pipe ${command.argv.join(" ")}`, hashOf([input]));
      stdin?.on("error", () => undefined).end(input);
      const [stdout = [], stderr = []] = outputs.map((stream) => {
        const chunks: Buffer[] = [];
        stream.on("data", (chunk: Buffer) => chunks.push(supervisor.admit(chunk)));
        return chunks;
      });
      const ending = await ended;
      supervisor.throwIfMachineFailed();
      return { ending, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
    } finally {
      await Promise.all(pipes.map((pipe) => pipe.release()));
    }
  }

  serve(command: Command): ServingProcess {
    const empty = emptyStartOf(command, { isolation: this.isolation, scratch: this.scratch.root, pauses: false });
    const supervision = this.prepare(command, empty, true);
    const kind = JSON.stringify(supervision.confined);
    const start = (): Piped => spawnPiped(supervision.confined, SERVING);
    const piped = spareServers.take(kind) ?? start();
    const { supervisor, ended } = this.track(command, supervision, supervise(piped, supervision));
    const { child } = piped;
    child.stderr?.on("data", (complaint: Buffer) => supervisor.admit(complaint));
    const [answers, requests] = [child.stdio[3] as Readable, child.stdio[4] as Writable];
    // A pipe breaks only when the process has died, and `ended` says why.
    for (const stream of [answers, requests]) stream.on("error", () => undefined);
    if (command.background) {
      for (const handle of [child, child.stderr as Socket, answers as Socket, requests as Socket]) handle.unref();
      supervisor.sendToBackground();
    }
    if (empty !== undefined) {
      requests.cork();
      furnish(piped.pid, supervisor, empty).then(() => {
        requests.uncork();
        spareServers.restock(kind, start);
      });
    }
    return { requests, answers, supervisor, ended };
  }

  async startOnTerminal(command: Command, size: TerminalSize, onOutput: (bytes: Buffer) => void): Promise<PtyProcess> {
    const open = await terminalOpener();
    const empty = emptyStartOf(command, { isolation: this.isolation, scratch: this.scratch.root, pauses: true });
    const supervision = this.prepare(command, empty, false);
    const kind = JSON.stringify([supervision.confined, size]);
    const start = (): Terminal => open(supervision.confined, size);
    const started = new PtyProcess(spareTerminals.take(kind) ?? start(), supervision, onOutput);
    this.track(command, supervision, started);
    if (empty !== undefined) {
      await furnish(started.pid, started.supervisor, empty);
      spareTerminals.restock(kind, start);
    }
    return started;
  }

  /** Ends whatever still runs, and removes the scratch folder. */
  async dispose(): Promise<void> {
    for (const supervisor of this.running.keys()) supervisor.stop();
    const swept = Promise.all(this.running.values()).then(() => {
      // A process shows no mark while it changes program, so the search at the end of its run may have missed it.
      if (this.isolation === "none" && this.runs > 0) endMarkedProcesses(path.basename(this.scratch.root));
      this.scratch.dispose();
    });
    // What dies in a sandbox cannot reach the next submission, so a worker goes on. Its exit sweeps up what is left.
    const isWorker = markOfSpares() !== undefined;
    if (this.isolation === "none" || !isWorker) return swept;
    swept.catch(() => undefined);
  }

  private folderFor({ workplace }: Command): string {
    if ("folder" in workplace) return workplace.folder;
    const folder = this.originals.get(workplace.copyOf) ?? this.scratch.folder(workplace.copyOf);
    if (this.isolation !== "none") this.originals.set(workplace.copyOf, folder);
    return folder;
  }

  private prepare(command: Command, empty: EmptyStart | undefined, silent: boolean): Supervision {
    const { limits } = command;
    const folder = empty === undefined ? this.folderFor(command) : "/";
    const ownMark = `${path.basename(this.scratch.root)}/${String(this.runs++).padStart(6, "0")}/`;
    const mark = (empty && markOfSpares()) ?? ownMark;
    const confined = confine(empty?.command ?? command, { folder, isolation: this.isolation, mark, silent });
    const isInMemory = !confined.writesToDisk && hasProc();
    const disk = isInMemory
      ? new MountGauge([WORK, TEMPORARY, SHARED_MEMORY], limits.diskBytes)
      : folderGauge(folder, limits.diskBytes);
    return { confined, limits, disk, runaways: this.runaways };
  }

  private track(command: Command, { confined }: Supervision, started: Supervised): Supervised {
    const { supervisor, ended } = started;
    const cleanedUp = ended.finally(() => {
      this.running.delete(supervisor);
      if ("copyOf" in command.workplace && !confined.isolated) removeFolder(confined.cwd);
    });
    this.running.set(supervisor, cleanedUp);
    return started;
  }
}
