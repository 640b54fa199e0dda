/** Runs students' uploads, here or on a queue's workers, and keeps what a page shows of one meanwhile. */
import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { LocalRunner, type Runner } from "../../grading/runner.ts";
import { withWork } from "../../grading/work.ts";
import type { WorkerReply } from "../../grading/worker-process.ts";
import type { HandIn } from "../../intake/hand-in.ts";
import type { QueueRunner } from "../../queue/runner.ts";
import { type StudentResult, studentView } from "../../report/student-view.ts";
import { messageOf } from "../../result/errors.ts";
import type { CheckRun } from "../../result/result.ts";
import { bestIsolation, canFilterCalls, sandboxAdvice } from "../../sandbox/confine.ts";
import { STUDENT_LIMITS } from "../limits.ts";
import { FairQueue, STRETCH } from "./fair-queue.ts";
import type { Offering } from "./offering.ts";
import type { ServedKit } from "./served-kit.ts";
import type { TryName, TrySummary } from "./tries.ts";

const RETRY_MS = 10_000;
const OUT_OF_TIME = `This try was stopped after ${STUDENT_LIMITS.trySeconds} s, the limit for one, so some checks did not run.`;
const FAILED = "The server failed during this try, through no fault of yours, so some checks did not run.";

export interface CheckerOptions {
  /** The address of Redis. */
  readonly queue?: string | undefined;
  readonly jobs?: number | undefined;
  onRemark(remark: string): void;
}

interface Queued extends TrySummary {
  readonly offering: Offering;
}

/** A try that has no answer yet. With neither field, the server is about to try it again. */
export interface Progress {
  readonly place?: number;
  /** `done` has the checks that have run, each as `item/check`. */
  readonly running?: { readonly result: StudentResult; readonly done: ReadonlySet<string> };
}

interface Running {
  readonly task: Queued;
  readonly kit: ServedKit;
  readonly language: string;
  runs: readonly CheckRun[];
}

/** Why this machine cannot run uploads, if it cannot. */
function lackOfSandbox(): string | undefined {
  if (bestIsolation() === "none") return `Students' code needs a sandbox, and ${sandboxAdvice()}`;
  return canFilterCalls() ? undefined : "The sandbox cannot filter system calls on this machine.";
}

export class Checker {
  /** With a queue, it is the workers that need a sandbox. */
  readonly lack: string | undefined;
  private readonly queue = new FairQueue<Queued>(
    () => this.width,
    (task) => this.attempt(task),
  );
  private readonly running = new Map<string, Running>();
  private readonly local: LocalRunner;
  private readonly distant = new Map<ServedKit, Promise<QueueRunner>>();
  private crew: QueueRunner | undefined;
  private readonly told = new Set<string>();

  constructor(private readonly options: CheckerOptions) {
    this.lack = options.queue === undefined ? lackOfSandbox() : undefined;
    this.local = new LocalRunner((options.jobs ?? os.availableParallelism()) * STRETCH);
  }

  /** Opens each kit, and any queue, so that what is wrong with one is told at the start. */
  async prepare(offerings: readonly Offering[]): Promise<void> {
    if (this.lack !== undefined) return;
    for (const offering of offerings) {
      const kit = await offering.kit();
      if (kit !== undefined) await this.runnerFor(kit);
    }
  }

  /** Takes up the uploads that an earlier server left. */
  resume(offerings: readonly Offering[]): void {
    if (this.lack !== undefined) return;
    const left = offerings.flatMap((offering) => offering.tries.waiting().map((each) => ({ ...each, offering })));
    for (const task of left.sort((a, b) => a.at.localeCompare(b.at) || a.number - b.number)) this.queue.add(task);
  }

  /** Once this returns, the upload is on disk. */
  take(offering: Offering, owner: string, handIn: HandIn): TrySummary {
    const added = offering.tries.add(owner, handIn);
    this.queue.add({ ...added, offering });
    return added;
  }

  progressOf(offering: Offering, { owner, number }: TryName): Progress {
    const isIt = (task: Queued): boolean =>
      task.offering === offering && task.owner === owner && task.number === number;
    const running = this.running.get(owner);
    if (running === undefined || !isIt(running.task)) return { place: this.queue.placeOf(isIt) };
    const { kit, language, runs } = running;
    const done = new Set(runs.map(({ item, check }) => `${item}/${check}`));
    return { running: { result: studentView(kit.resultOf(language, runs, [])), done } };
  }

  private get width(): number {
    const { queue, jobs } = this.options;
    return jobs ?? (queue === undefined ? os.availableParallelism() : this.crew?.capacity || 1);
  }

  private async runnerFor(kit: ServedKit): Promise<Runner> {
    const { queue, onRemark } = this.options;
    if (queue === undefined) return this.local;
    const { QueueRunner } = await import("../../queue/runner.ts");
    const open = (): Promise<QueueRunner> =>
      QueueRunner.open(queue, { spec: kit.files(), isolation: "bubblewrap", onRemark });
    if (!this.distant.has(kit)) this.distant.set(kit, open());
    this.crew = await this.distant.get(kit);
    return this.crew as QueueRunner;
  }

  /** Whatever goes wrong, such as a full disk or no worker, the upload stays, and goes round again. */
  private async attempt(task: Queued): Promise<void> {
    try {
      await this.check(task);
    } catch (error) {
      this.tellOnce(`A self-check has to wait. ${messageOf(error)}`);
      sleep(RETRY_MS).then(() => this.queue.add(task));
    } finally {
      this.running.delete(task.owner);
    }
  }

  private async check(task: Queued): Promise<void> {
    const { offering } = task;
    const kit = await offering.kit();
    if (kit === undefined) throw new Error(`${offering.store.folder} is no longer published.`);
    const handIn = offering.tries.handInOf(task);
    const running: Running = { task, kit, language: handIn.language, runs: [] };
    this.running.set(task.owner, running);
    const job = {
      spec: kit.assignment.bundle,
      // Identical uploads share a queue's job, and a note may name one student's other files.
      handIn: { ...handIn, notes: [] },
      isolation: "bubblewrap",
      checks: kit.checks,
      selfCheck: { limitMs: STUDENT_LIMITS.trySeconds * 1000 },
    } as const;
    const keep = (reply: WorkerReply): void => offering.tries.answer(task, this.answerTo(reply, running, handIn));
    const hear = (runs: readonly CheckRun[]): void => {
      running.runs = runs;
    };
    try {
      await (await this.runnerFor(kit)).run(job, keep, hear);
    } catch (error) {
      // A queue's runner that has failed once stays failed.
      this.distant.get(kit)?.then((runner) => runner.stop(), Boolean);
      this.distant.delete(kit);
      throw error;
    }
  }

  private answerTo(reply: WorkerReply, { task, kit, runs }: Running, handIn: HandIn): StudentResult {
    const stopped = "failure" in reply && (reply.isOutOfTime ? OUT_OF_TIME : FAILED);
    const { checks, notes } = "output" in reply ? reply.output.runs : { checks: runs, notes: [] };
    const result = kit.resultOf(handIn.language, checks, [...(stopped ? [stopped] : []), ...handIn.notes, ...notes]);
    // The grader's own errors may quote this machine, so they go to its terminal and not to the student.
    const errors = result.findings.filter(({ id }) => id === "error").map(({ message }) => message);
    if ("failure" in reply && !reply.isOutOfTime) errors.push(reply.failure);
    for (const error of errors) this.tellOnce(`A self-check of ${task.offering.name} was not fully run. ${error}`);
    return studentView(withWork(result, handIn));
  }

  private tellOnce(remark: string): void {
    if (!this.told.has(remark)) this.options.onRemark(remark);
    this.told.add(remark);
  }
}
