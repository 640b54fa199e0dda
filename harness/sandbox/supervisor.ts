import os from "node:os";
import type { Ending, Limit } from "../result/ending.ts";
import type { Limits } from "./limits.ts";
import { processTree, usageOfTree } from "./proc.ts";

const SAMPLE_MS = 20;
/** A shell or bubblewrap reports a death by signal n as this status plus n. */
const SIGNAL_STATUS_BASE = 128;

const live = new Set<Supervisor>();
process.on("exit", () => {
  for (const supervisor of live) supervisor.stop();
});

function signalName(number: number): string | undefined {
  return Object.entries(os.constants.signals).find(([, value]) => value === number)?.[0];
}

export function endingOf(code: number, signal?: number): Ending {
  const name = signalName(signal || code - SIGNAL_STATUS_BASE);
  return name === undefined ? { kind: "exit", code } : { kind: "crash", signal: name };
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Holds one process tree to its limits, and knows the one reason why it ended. */
export class Supervisor {
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS);
  private reason: Ending | undefined;
  private outputBytes = 0;
  private resting = false;
  private inBackground = false;
  private turnStartedAt = performance.now();
  private cpuMsAtTurnStart: number | undefined = 0;
  private lastCpuMs = 0;
  private idleSamples = 0;

  constructor(
    private readonly pid: number,
    private readonly limits: Limits,
  ) {
    live.add(this);
  }

  /** The process has been given new work: its CPU and wall-clock allowances start again. */
  beginTurn(): void {
    this.resting = false;
    this.turnStartedAt = performance.now();
    this.cpuMsAtTurnStart = undefined;
    this.idleSamples = 0;
  }

  /** The process is waiting for the grader, so doing nothing is no fault. */
  rest(): void {
    this.resting = true;
  }

  /** The process runs no student code, so it is not watched while it rests, and the grader may exit without it. */
  sendToBackground(): void {
    this.inBackground = true;
    this.timer.unref();
  }

  /** Counts output. Returns false once the limit is passed, from which point output should be dropped. */
  admitOutput(bytes: number): boolean {
    this.outputBytes += bytes;
    if (this.outputBytes <= this.limits.outputBytes) return true;
    this.exceed("output", this.limits.outputBytes);
    return false;
  }

  stop(reason: Ending = { kind: "stopped" }): void {
    if (this.reason !== undefined) return;
    this.reason = reason;
    if (!live.has(this)) return;
    // Without a sandbox a child may have left the process group, so each one is also ended by its own id.
    const tree = processTree(this.pid);
    kill(-this.pid);
    for (const { pid } of tree) kill(pid);
  }

  /** To be called when the first process has ended. */
  finish(natural: Ending): Ending {
    clearInterval(this.timer);
    if (live.delete(this)) kill(-this.pid);
    return this.reason ?? natural;
  }

  private exceed(limit: Limit, amount: number): void {
    this.stop({ kind: "limit", limit, amount });
  }

  private sample(): void {
    if (this.inBackground && this.resting) return;
    const { limits } = this;
    const usage = usageOfTree(this.pid);
    this.cpuMsAtTurnStart ??= usage.cpuMs;
    const idle = !this.resting && !usage.running && usage.cpuMs === this.lastCpuMs;
    this.idleSamples = idle ? this.idleSamples + 1 : 0;
    this.lastCpuMs = usage.cpuMs;

    if (usage.processes > limits.processes) this.exceed("processes", limits.processes);
    if (usage.memoryBytes > limits.memoryBytes) this.exceed("memory", limits.memoryBytes);
    if (usage.cpuMs - this.cpuMsAtTurnStart > limits.cpuMs) this.exceed("cpu", limits.cpuMs);
    if (this.idleSamples * SAMPLE_MS > limits.idleMs) this.exceed("stalled", limits.idleMs);
    if (!this.resting && performance.now() - this.turnStartedAt > limits.wallMs) this.exceed("stalled", limits.wallMs);
  }
}
