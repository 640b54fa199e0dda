/**
 * Does jobs by putting them on a BullMQ queue. A job's id comes from its content, and it stays in Redis until its reply
 * is stored, so a grading that starts again meets its own jobs and adds none twice.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { SpecBundle } from "../assignment/assignment.ts";
import type { SpecFiles } from "../assignment/spec-files.ts";
import { graderIdentity } from "../grading/identity.ts";
import type { Job } from "../grading/job.ts";
import type { Runner } from "../grading/runner.ts";
import type { OnChecks, WorkerReply } from "../grading/worker-process.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { hashOf, hashOfFiles } from "../result/hash.ts";
import type { Isolation } from "../result/result.ts";
import { connect, parseAddress } from "./connection.ts";
import { Crew } from "./crew.ts";
import { KEEP_SECONDS, PREFIX, pack, type QueuedJob, queueName, type ShippedSpec, unpack } from "./protocol.ts";

const DEFAULT_WIDTH = 256;
const POLL_MS = 50;
const PROGRESS_MS = 250;
const WATCH_MS = 500;
/** How often to make sure that Redis still has every job, as it will not after a restart with no persistence. */
const ROLL_CALL_MS = 5_000;
/** Trying again is for a spec that Redis lost, and which the next roll call puts back. */
const JOB_OPTIONS = { attempts: 3, backoff: { type: "fixed", delay: ROLL_CALL_MS } };

export interface QueueOptions {
  readonly spec: SpecFiles;
  readonly isolation: Isolation;
  /** How many jobs to keep on the queue. */
  readonly width?: number;
  onRemark(remark: string): void;
}

interface Pending {
  readonly data: QueuedJob;
  /** Identical submissions share one job. */
  readonly takers: ((reply: WorkerReply) => void)[];
  /** Only a self-check has any. */
  readonly watchers: OnChecks[];
}

export class QueueRunner implements Runner {
  readonly width: number;
  private readonly queue: Queue<QueuedJob, string>;
  private readonly crew: Crew;
  private readonly awaited = new Map<string, Pending>();
  private shipped: { key: string; packed: string; sent: Promise<unknown> } | undefined;
  private removal: Promise<unknown> = Promise.resolve();
  private askingForCrew = 0;
  private isStopped = false;
  private readonly failure: Promise<never>;

  static async open(url: string, options: QueueOptions): Promise<QueueRunner> {
    const address = parseAddress(url);
    return new QueueRunner(await connect(address, options.onRemark), address.shown, options);
  }

  private constructor(
    private readonly redis: Redis,
    shown: string,
    private readonly options: QueueOptions,
  ) {
    const need = { grader: graderIdentity(), isolation: options.isolation };
    this.width = options.width ?? DEFAULT_WIDTH;
    this.queue = new Queue(queueName(need), { connection: redis, prefix: PREFIX });
    this.queue.on("error", () => undefined);
    this.crew = new Crew(redis, need, shown, options.onRemark);
    this.failure = Promise.race([
      this.every(POLL_MS, () => this.collect()),
      this.every(PROGRESS_MS, () => this.relayProgress()),
      this.every(ROLL_CALL_MS, () => this.callRoll()),
      this.every(WATCH_MS, () => this.crew.look()),
      this.every(WATCH_MS, async () => this.crew.noteWait(this.awaited.size + this.askingForCrew > 0)),
    ]);
    this.failure.catch(() => undefined);
  }

  /** How many jobs the live workers do at once. */
  get capacity(): number {
    return this.crew.able.reduce((sum, { jobs }) => sum + jobs, 0);
  }

  async toolchainsFor(language: string): Promise<readonly string[]> {
    this.askingForCrew++;
    while (this.crew.able.length === 0 && !this.isStopped) await Promise.race([sleep(POLL_MS), this.failure]);
    this.askingForCrew--;
    return this.crew.able.flatMap(({ toolchains }) => toolchains[language] ?? []);
  }

  run({ spec, ...body }: Job, keep: (reply: WorkerReply) => void, onChecks?: OnChecks): Promise<void> {
    const { key, sent } = this.ship(spec);
    const id = `job-${hashOf([key, body.handIn.language, hashOfFiles(body.handIn.files), ...body.checks])}`;
    return new Promise((resolve, reject) => {
      this.failure.catch(reject);
      const take = (reply: WorkerReply): void => resolve(keep(reply));
      const twin = this.awaited.get(id);
      const watchers = onChecks === undefined ? [] : [onChecks];
      twin?.watchers.push(...watchers);
      if (twin !== undefined) return void twin.takers.push(take);
      const data = { grader: graderIdentity(), spec: key, body: pack(body) };
      this.awaited.set(id, { data, takers: [take], watchers });
      // If Redis will not take it now, the next roll call tries again, and tells why it could not.
      sent.then(() => this.enqueue(id, data)).catch(() => undefined);
    });
  }

  async stop(): Promise<void> {
    if (this.isStopped) return;
    this.isStopped = true;
    // Redis answers in order, so once the last job is removed, all are.
    if (this.redis.status === "ready")
      await Promise.race([this.removal, sleep(ROLL_CALL_MS, undefined, { ref: false })]);
    this.redis.disconnect();
  }

  /** Repeats `step` until the runner stops. It settles only by failing. */
  private async every(ms: number, step: () => Promise<void>): Promise<never> {
    while (!this.isStopped) {
      try {
        await step();
      } catch (error) {
        if (error instanceof InputError) throw error;
        const isOutage = this.redis.status !== "ready" || messageOf(error).startsWith("LOADING");
        if (!isOutage) throw new InputError(`Redis refused the grading's jobs: ${messageOf(error)}`);
      }
      await sleep(ms, undefined, { ref: false });
    }
    return new Promise(() => undefined);
  }

  private ship({ folder: _, ...bundle }: SpecBundle): { key: string; sent: Promise<unknown> } {
    if (this.shipped !== undefined) return this.shipped;
    const { files, home } = this.options.spec;
    const contents = files.flatMap(({ path, bytes }) => [path, bytes]);
    const key = `${PREFIX}:spec:${hashOf([JSON.stringify(bundle), home, ...contents])}`;
    const packed = pack({ files, home, bundle } satisfies ShippedSpec);
    this.shipped = { key, packed, sent: this.redis.set(key, packed, "EX", KEEP_SECONDS) };
    return this.shipped;
  }

  private async enqueue(id: string, data: QueuedJob): Promise<void> {
    // A student who is watching goes before a class that is being graded.
    const lifo = (this.awaited.get(id)?.watchers.length ?? 0) > 0;
    await this.queue.add("grade", data, { ...JOB_OPTIONS, jobId: id, lifo });
  }

  private async relayProgress(): Promise<void> {
    const relay = async ([id, { watchers }]: [string, Pending]): Promise<void> => {
      const progress = watchers.length > 0 && (await this.queue.getJob(id))?.progress;
      if (typeof progress === "string") for (const watch of watchers) watch(unpack(progress));
    };
    await Promise.all([...this.awaited].map(relay));
  }

  private async collect(): Promise<void> {
    if (this.awaited.size === 0) return;
    const finished = (await this.queue.getRanges(["completed", "failed"], 0, -1)).filter((id) => this.awaited.has(id));
    for (const job of await Promise.all(finished.map((id) => this.queue.getJob(id)))) {
      if (job?.id === undefined || job.finishedOn === undefined) continue;
      const failure = /stalled/.test(job.failedReason ?? "")
        ? "Each worker that took this job died."
        : job.failedReason;
      const reply: WorkerReply = job.returnvalue ? unpack(job.returnvalue) : { failure };
      for (const take of this.awaited.get(job.id)?.takers ?? []) take(reply);
      this.awaited.delete(job.id);
      this.removal = job.remove().catch(() => undefined);
    }
  }

  private async callRoll(): Promise<void> {
    if (this.shipped === undefined) return;
    const { key, packed } = this.shipped;
    if ((await this.redis.expire(key, KEEP_SECONDS)) === 0) await this.redis.set(key, packed, "EX", KEEP_SECONDS);
    const check = async ([id, { data }]: [string, Pending]): Promise<void> => {
      if ((await this.queue.getJobState(id)) === "unknown" && this.awaited.has(id)) await this.enqueue(id, data);
    };
    await Promise.all([...this.awaited].map(check));
  }
}
