import { type ChildProcess, fork } from "node:child_process";
import path from "node:path";
import type { CheckRun } from "../result/result.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import type { Job, JobOutput } from "./job.ts";

export type WorkerReply =
  { readonly output: JobOutput } | { readonly failure: string; readonly died?: true; readonly isOutOfTime?: true };

/** Is given all the checks of a self-check that have ended so far. */
export type OnChecks = (runs: readonly CheckRun[]) => void;

const WORKER_FILE = path.join(packageRoot, "dist", "worker.js");

/** The parent's handle on one worker. A worker that dies fails its job, and the next job starts another. */
export class WorkerProcess {
  private child: ChildProcess | undefined;

  run(job: Job, onChecks?: OnChecks): Promise<WorkerReply> {
    this.child ??= fork(WORKER_FILE, {
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      execArgv: [],
    });
    const { child } = this;
    return new Promise((resolve) => {
      let runs: readonly CheckRun[] = [];
      const finish = (reply: WorkerReply): void => {
        clearTimeout(limit);
        child.off("message", hear).off("exit", died).off("error", died);
        resolve(reply);
      };
      const hear = (message: WorkerReply | { readonly run: CheckRun }): void => {
        if ("run" in message) {
          runs = [...runs, message.run];
          onChecks?.(runs);
        } else {
          finish(message);
        }
      };
      const outOfTime = (): void => {
        this.stop();
        finish({ failure: "The job ran out of time.", isOutOfTime: true });
      };
      const limit = job.selfCheck && setTimeout(outOfTime, job.selfCheck.limitMs);
      const died = (): void => {
        this.child = undefined;
        const how = child.signalCode ?? `status ${child.exitCode}`;
        finish({ failure: `The grader's worker process ended (${how}).`, died: true });
      };
      child.on("message", hear).on("exit", died).on("error", died);
      child.send(job);
    });
  }

  stop(): void {
    if (this.child?.connected) this.child.disconnect();
    this.child = undefined;
  }
}
