import os from "node:os";
import { toolchainIdentity } from "../sandbox/toolchain-identity.ts";
import type { Job } from "./job.ts";
import { WorkerProcess, type WorkerReply } from "./worker-process.ts";

/** Where jobs are done: in processes on this machine, or by the workers of a queue. */
export interface Runner {
  /** How many jobs to keep it supplied with. */
  readonly width: number;
  /** The toolchains that a job in this language could meet. What any other gave is stale. */
  toolchainsFor(language: string): Promise<readonly string[]>;
  /** `keep` stores the reply. Until it has returned, the runner must not forget the job. */
  run(job: Job, keep: (reply: WorkerReply) => void): Promise<void>;
  stop(): Promise<void>;
}

/** Worker processes on this machine. Each starts only when there is a job for it. */
export class LocalRunner implements Runner {
  private readonly all: WorkerProcess[] = [];
  private readonly idle: WorkerProcess[] = [];
  private readonly toolchains = new Map<string, string>();

  constructor(readonly width: number = os.availableParallelism()) {}

  async toolchainsFor(language: string): Promise<readonly string[]> {
    const toolchain = this.toolchains.get(language) ?? toolchainIdentity(language);
    this.toolchains.set(language, toolchain);
    return [toolchain];
  }

  async run(job: Job, keep: (reply: WorkerReply) => void): Promise<void> {
    const worker = this.idle.pop() ?? this.hire();
    const first = await worker.run(job);
    // The first death may be the machine's doing, and no fault of the job's.
    const reply = "died" in first ? await worker.run(job) : first;
    this.idle.push(worker);
    keep(reply);
  }

  async stop(): Promise<void> {
    for (const worker of this.all) worker.stop();
  }

  private hire(): WorkerProcess {
    const worker = new WorkerProcess();
    this.all.push(worker);
    return worker;
  }
}
