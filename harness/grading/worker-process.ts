import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import { packageRoot } from "../sandbox/package-root.ts";
import type { Job, JobOutput } from "./job.ts";

export type WorkerReply = { readonly output: JobOutput } | { readonly failure: string; readonly died?: true };

const WORKER_FILE = path.join(packageRoot, "dist", "worker.js");

/** The parent's handle on one worker. A worker that dies fails its job, and the next job starts another. */
export class WorkerProcess {
  private child: ChildProcess | undefined;

  run(job: Job): Promise<WorkerReply> {
    this.child ??= fork(WORKER_FILE, {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      execArgv: [],
    });
    const { child } = this;
    return new Promise((resolve) => {
      const finish = (reply: WorkerReply): void => {
        child.off("message", finish).off("exit", died).off("error", died);
        resolve(reply);
      };
      const died = (): void => {
        this.child = undefined;
        const how = child.signalCode ?? `status ${child.exitCode}`;
        finish({ failure: `The grader's worker process ended (${how}).`, died: true });
      };
      child.on("message", finish).on("exit", died).on("error", died);
      child.send(job);
    });
  }

  stop(): void {
    if (this.child?.connected) this.child.disconnect();
    this.child = undefined;
  }
}
