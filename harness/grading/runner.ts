import os from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { toolchainIdentity } from "../languages/registry.ts";
import type { Job } from "./job.ts";
import { type OnChecks, WorkerProcess, type WorkerReply } from "./worker-process.ts";

/** Where jobs are done: in processes on this machine, or by the workers of a queue. */
export interface Runner {
  /** How many jobs to keep it supplied with. */
  readonly width: number;
  /** The toolchains that a job in this language could meet. What any other gave is stale. */
  toolchainsFor(language: string): Promise<readonly string[]>;
  /** `keep` stores the reply. Until it has returned, the runner must not forget the job. */
  run(job: Job, keep: (reply: WorkerReply) => void, onChecks?: OnChecks): Promise<void>;
  stop(): Promise<void>;
}

/** Worker processes on this machine. Each starts only when there is a job for it. */
export class LocalRunner implements Runner {
  private readonly all: WorkerProcess[] = [];
  private readonly idle: WorkerProcess[] = [];
  private readonly toolchains = new Map<string, string>();
  private readonly waiting: ((worker: WorkerProcess) => void)[] = [];
  readonly width: number;

  constructor(readonly workers: number = os.availableParallelism()) {
    // One hand-in is read ahead, so that no worker waits while the last result is recorded.
    this.width = workers + 1;
  }

  async toolchainsFor(language: string): Promise<readonly string[]> {
    const toolchain = this.toolchains.get(language) ?? toolchainIdentity(language);
    this.toolchains.set(language, toolchain);
    return [toolchain];
  }

  async run(job: Job, keep: (reply: WorkerReply) => void, onChecks?: OnChecks): Promise<void> {
    const worker = await this.freeWorker();
    const first = await worker.run(job, onChecks);
    // The first death may be the machine's doing, and no fault of the job's.
    const reply = "died" in first ? await worker.run(job, onChecks) : first;
    const next = this.waiting.shift();
    if (next === undefined) this.idle.push(worker);
    else next(worker);
    // The next job goes out before this one is stored.
    await nextTurn();
    keep(reply);
  }

  async stop(): Promise<void> {
    this.waiting.length = 0;
    for (const worker of this.all) worker.stop();
  }

  private freeWorker(): WorkerProcess | Promise<WorkerProcess> {
    const idle = this.idle.pop();
    if (idle !== undefined) return idle;
    if (this.all.length >= this.workers) return new Promise((resolve) => this.waiting.push(resolve));
    const worker = new WorkerProcess();
    this.all.push(worker);
    return worker;
  }
}
