import os from "node:os";
import { describeEnding, type Ending, type Limit } from "../result/ending.ts";
import { type Confined, startFailureIn } from "./confine.ts";
import { type DiskGauge, ranOutOfDisk } from "./disk.ts";
import type { Limits } from "./limits.ts";
import type { Runaways, Task } from "./runaways.ts";
import { hasProc } from "./sight.ts";
import { endMarkedProcesses, kill } from "./strays.ts";
import { type Usage, usageOfTree } from "./usage.ts";

const STARTING_SAMPLE_MS = 12;
const SAMPLE_MS = 40;
const PS_SAMPLE_MS = 150;
const RESTING_SAMPLE_MS = 200;
/** A program that has printed this much since the last sample may be waiting for the grader to read it. */
const BUSY_OUTPUT_BYTES = 1024;
const KEPT_OUTPUT_BYTES = 4096;
/** A shell or bubblewrap reports a death by signal n as this status plus n. */
const SIGNAL_STATUS_BASE = 128;
const KILLED_FROM_OUTSIDE =
  "A process was killed from outside the grader, perhaps because the machine ran out of memory. Grade again.";

const live = new Set<Supervisor>();
// Processes go before their folders, or they might write into one that is being removed.
process.prependListener("exit", () => {
  for (const supervisor of live) supervisor.stop();
});

function signalName(number: number): string | undefined {
  return Object.entries(os.constants.signals).find(([, value]) => value === number)?.[0];
}

export function endingOf(code: number, signal?: number): Ending {
  const name = signalName(signal || code - SIGNAL_STATUS_BASE);
  return name === undefined ? { kind: "exit", code } : { kind: "crash", signal: name };
}

function startError(cause: string): string {
  return `Student code could not be started (${cause}). Run \`fairmark doctor\`.`;
}

function isCrash(ending: Ending, signal: NodeJS.Signals): boolean {
  return ending.kind === "crash" && ending.signal === signal;
}

export interface Supervision {
  readonly confined: Confined;
  readonly limits: Limits;
  readonly disk: DiskGauge;
  readonly runaways: Runaways;
}

/** One piece of work: a start, an input, a call or a test. */
interface RunningTask extends Task {
  readonly startedAt: number;
  readonly limits: Limits;
  cpuMsAtStart: number | undefined;
  cpuMs: number;
  idleMs: number;
}

/** Holds one process tree to its limits, and knows the one reason why it ended. */
export class Supervisor {
  /** How long the program has now neither run nor printed. */
  stillForMs = 0;
  /** It has not yet been given the student's files, so no ending can be the student's doing. */
  isEmpty = false;
  private timer: NodeJS.Timeout | undefined;
  private reason: Ending | undefined;
  private machineError: string | undefined;
  /** Undefined while the process rests. */
  private turn: RunningTask | undefined;
  private cpuMsAtRest: number | undefined;
  private inBackground = false;
  private firstOutput = "";
  private lastOutput: Buffer = Buffer.alloc(0);
  private outputBytes = 0;
  private sampled = { cpuMs: 0, outputBytes: 0 };

  constructor(
    private readonly pid: number,
    private readonly supervision: Supervision,
  ) {
    live.add(this);
    this.beginTurn();
    this.sampleLater();
  }

  /**
   * The process has been given new work, and its allowances start again. Work with a name is remembered: see Runaways.
   * `mostCpuMs` can only lower the limit.
   */
  beginTurn(work?: string, occasion?: string, mostCpuMs = Number.POSITIVE_INFINITY): void {
    const limits = { ...this.supervision.limits, cpuMs: Math.min(this.supervision.limits.cpuMs, mostCpuMs) };
    this.turn = { work, occasion, limits, startedAt: performance.now(), cpuMsAtStart: undefined, cpuMs: 0, idleMs: 0 };
    this.stillForMs = 0;
  }

  /** The process is waiting for the grader, so doing nothing is no fault. */
  rest(): void {
    if (this.turn !== undefined && this.reason === undefined) {
      this.supervision.runaways.noteFinished(this.turn, this.turn);
    }
    this.turn = undefined;
    this.cpuMsAtRest = undefined;
  }

  /** The process runs no student code, so it is not watched while it rests, and the grader may exit without it. */
  sendToBackground(): void {
    this.inBackground = true;
    this.timer?.unref();
  }

  /** Counts output, and gives the part of it that is within the limit. */
  admit(output: Buffer): Buffer {
    const { outputBytes: limit } = this.supervision.limits;
    const room = Math.max(limit - this.outputBytes, 0);
    if (this.outputBytes < KEPT_OUTPUT_BYTES) this.firstOutput += output.toString("utf8", 0, KEPT_OUTPUT_BYTES);
    this.lastOutput = output;
    this.outputBytes += output.length;
    if (output.length <= room) return output;
    this.stop({ kind: "limit", limit: "output", amount: limit });
    return output.subarray(0, room);
  }

  stop(reason: Ending = { kind: "stopped" }): void {
    if (this.reason !== undefined) return;
    this.reason = reason;
    if (!live.has(this)) return;
    // Without a sandbox a child may have left the process group, so each one is also ended by its own id.
    const pids = this.supervision.confined.isolated ? [this.pid] : usageOfTree(this.pid).pids;
    for (const pid of [-this.pid, ...pids]) kill(pid);
  }

  /** Whether it has ended, or is being ended. */
  get isOver(): boolean {
    return this.reason !== undefined || !live.has(this);
  }

  failToStart(cause: string): void {
    if (this.reason === undefined) this.machineError = startError(cause);
    this.stop();
  }

  /** To be called when the first process has ended. Ends whatever it has left behind. */
  endLeftovers(): void {
    clearTimeout(this.timer);
    if (!live.delete(this)) return;
    kill(-this.pid);
    const { isolated, mark } = this.supervision.confined;
    if (!isolated) endMarkedProcesses(mark);
  }

  /** To be called once, after the last output. */
  finish(natural: Ending): Ending {
    this.endLeftovers();
    this.reason ??= this.diskLimitBehind(natural);
    this.supervision.disk.close();
    if (this.reason === undefined) this.machineError = this.machineErrorBehind(natural);
    return this.reason ?? natural;
  }

  /** Why a child has ended that the process forked to do its work. Throws if that is not the student's doing. */
  childEnding(natural: Ending): Ending {
    if (this.reason === undefined && isCrash(natural, "SIGKILL")) throw new Error(KILLED_FROM_OUTSIDE);
    return this.reason ?? this.diskLimitBehind(natural) ?? natural;
  }

  /** Throws if the process ended for a reason that is not the student's, so that the check is an error and no deduction. */
  throwIfMachineFailed(): void {
    if (this.machineError !== undefined) throw new Error(this.machineError);
  }

  private diskLimitBehind(ending: Ending): Ending | undefined {
    const { disk, limits } = this.supervision;
    const wroteTooMuch = isCrash(ending, "SIGXFSZ") || disk.isOverLimit({ isLast: true });
    return wroteTooMuch ? { kind: "limit", limit: "disk", amount: limits.diskBytes } : undefined;
  }

  private machineErrorBehind(ending: Ending): string | undefined {
    const { confined, limits } = this.supervision;
    if (isCrash(ending, "SIGKILL")) return KILLED_FROM_OUTSIDE;
    if (this.isEmpty) return startError(this.firstOutput.trim() || `its runtime ${describeEnding(ending)}`);
    if (ending.kind === "exit" && ending.code === 0) return undefined;
    if (confined.writesToDisk && ranOutOfDisk(confined.cwd, this.firstOutput + this.lastOutput, limits.diskBytes)) {
      return `The disk that holds ${os.tmpdir()} or the toolchain cache is full. Free some space, and grade again.`;
    }
    const failure = ending.kind === "exit" ? startFailureIn(this.firstOutput) : undefined;
    return failure && startError(failure);
  }

  private exceed(limit: Limit, amount: number): void {
    this.stop({ kind: "limit", limit, amount });
  }

  private runAway(limit: Limit, amount: number): void {
    this.stop(this.supervision.runaways.noteRunaway(this.turn ?? {}, { kind: "limit", limit, amount }));
  }

  private sampleLater(): void {
    const usual = this.supervision.disk.isReady ? SAMPLE_MS : STARTING_SAMPLE_MS;
    const working = hasProc() ? usual : PS_SAMPLE_MS;
    const gapMs = this.cpuMsAtRest !== undefined && this.turn === undefined ? RESTING_SAMPLE_MS : working;
    this.timer = setTimeout(() => {
      if (this.reason === undefined && !(this.inBackground && this.turn === undefined)) this.sample(gapMs);
      this.sampleLater();
    }, gapMs);
    if (this.inBackground) this.timer.unref();
  }

  private sample(gapMs: number): void {
    const { limits, disk, confined } = this.supervision;
    const usage = usageOfTree(this.pid);
    const own = usage.pids.slice(confined.wrappers);
    if (own.length > limits.processes) this.exceed("processes", limits.processes);
    else if (usage.holdsMoreThan(limits.memoryBytes)) this.runAway("memory", limits.memoryBytes);
    else if (disk.isOverLimit({ programPid: own[0] })) this.exceed("disk", limits.diskBytes);
    else if (this.turn !== undefined) this.timeTurn(this.turn, usage, gapMs);
    else this.timeRest(usage);
    this.sampled = { cpuMs: usage.cpuMs, outputBytes: this.outputBytes };
  }

  private timeRest({ cpuMs, cpuErrorMs }: Usage): void {
    const { limits } = this.supervision;
    this.cpuMsAtRest ??= cpuMs;
    if (cpuMs - this.cpuMsAtRest > limits.cpuMs + cpuErrorMs) this.exceed("cpu", limits.cpuMs);
  }

  private timeTurn(turn: RunningTask, usage: Usage, gapMs: number): void {
    const { limits } = turn;
    turn.cpuMsAtStart ??= usage.cpuMs;
    turn.cpuMs = usage.cpuMs - turn.cpuMsAtStart;
    // Idleness is counted in samples and not read from the clock, so a late sample can only count less.
    const printed = this.outputBytes - this.sampled.outputBytes;
    const isIdle = usage.cpuMs === this.sampled.cpuMs && printed < BUSY_OUTPUT_BYTES && !usage.isRunning();
    if (isIdle) turn.idleMs += gapMs;
    this.stillForMs = isIdle && printed === 0 ? this.stillForMs + gapMs : 0;

    const allowed = this.supervision.runaways.allowance(turn, limits);
    if (turn.cpuMs > allowed.cpuMs + usage.cpuErrorMs) this.runAway("cpu", limits.cpuMs);
    else if (turn.idleMs > allowed.idleMs) this.runAway("stalled", limits.idleMs);
    else if (performance.now() - turn.startedAt > limits.wallMs) {
      this.machineError =
        `A run had not finished after ${limits.wallMs / 1000} s, though it was within its limits. ` +
        "The machine may be too busy. Grade again, perhaps with fewer --jobs.";
      this.stop();
    }
  }
}
