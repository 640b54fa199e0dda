/** Takes jobs from the queue, and does them in this machine's worker processes. */
import { randomUUID } from "node:crypto";
import path from "node:path";
import { type Job, UnrecoverableError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { SpecBundle } from "../assignment/assignment.ts";
import { graderIdentity } from "../grading/identity.ts";
import { LocalRunner } from "../grading/runner.ts";
import type { OnChecks, WorkerReply } from "../grading/worker-process.ts";
import { command } from "../languages/command/index.ts";
import { LANGUAGES, toolchainIdentity } from "../languages/registry.ts";
import type { Isolation } from "../result/result.ts";
import { counted } from "../result/words.ts";
import { canFilterCalls } from "../sandbox/confine.ts";
import { Scratch } from "../sandbox/scratch.ts";
import { connect, parseAddress } from "./connection.ts";
import type { JobBody, Presence, QueuedJob, ShippedSpec } from "./protocol.ts";
import { announce, KEEP_SECONDS, PREFIX, pack, queueName, unpack } from "./protocol.ts";

/** A job whose worker has died more often than this is given up on. */
const MOST_DEATHS = 2;
const BEATS_PER_LEASE = 3;

export interface WorkerOptions {
  readonly isolation: Isolation;
  readonly jobs?: number;
  /** How long a worker may be silent before its jobs go to another. */
  readonly leaseSeconds: number;
  onRemark(remark: string): void;
}

/** Each spec is fetched once, and laid out in a folder that lasts as long as the worker. */
class Specs {
  private readonly scratch = new Scratch();
  private readonly bundles = new Map<string, SpecBundle>();

  constructor(private readonly redis: Redis) {}

  async bundleAt(key: string): Promise<SpecBundle> {
    const known = this.bundles.get(key);
    if (known !== undefined) return known;
    const packed = await this.redis.get(key);
    if (packed === null) throw new Error("The job's spec is no longer in Redis.");
    const { files, home, bundle } = unpack<ShippedSpec>(packed);
    const laid = this.bundles.get(key) ?? {
      ...bundle,
      folder: path.join(this.scratch.folder({ binaries: files }), home),
    };
    this.bundles.set(key, laid);
    return laid;
  }
}

function presenceOf(isolation: Isolation, jobs: number): Presence {
  const toolchains = Object.fromEntries([...LANGUAGES, command].map(({ id }) => [id, toolchainIdentity(id)]));
  return { grader: graderIdentity(), isolation, jobs, toolchains };
}

/** Starts a worker, which runs until the process ends. */
export async function startWorker(url: string, options: WorkerOptions): Promise<void> {
  const { isolation, leaseSeconds, onRemark } = options;
  const address = parseAddress(url);
  const redis = await connect(address, onRemark);
  const runner = new LocalRunner(options.jobs);
  const specs = new Specs(redis);

  const doJob = async (job: Job<QueuedJob>): Promise<string> => {
    const { data } = job;
    const body = data.grader === graderIdentity() ? unpack<JobBody>(data.body) : undefined;
    if (body?.isolation !== isolation) {
      throw new UnrecoverableError(`A worker with fairmark ${graderIdentity()} refused a job for ${data.grader}.`);
    }
    if (body.selfCheck && !canFilterCalls()) throw new UnrecoverableError("A worker cannot filter system calls.");
    let packed = "";
    const keep = (reply: WorkerReply): void => {
      packed = pack(reply);
    };
    // What is missed here comes with the reply.
    const tell: OnChecks = (runs) => void job.updateProgress(pack(runs)).catch(() => undefined);
    await runner.run({ ...body, spec: await specs.bundleAt(data.spec) }, keep, tell);
    return packed;
  };
  const leaseMs = leaseSeconds * 1000;
  const beatMs = Math.round(leaseMs / BEATS_PER_LEASE);
  const worker = new Worker(queueName({ grader: graderIdentity(), isolation }), doJob, {
    connection: redis,
    prefix: PREFIX,
    concurrency: runner.workers,
    lockDuration: leaseMs,
    stalledInterval: beatMs,
    runRetryDelay: beatMs,
    maxStalledCount: MOST_DEATHS,
    removeOnComplete: { age: KEEP_SECONDS },
    removeOnFail: { age: KEEP_SECONDS },
  });
  // The connection has already told of an outage, which BullMQ rides out.
  worker.on("error", (error) => redis.status === "ready" && onRemark(`Redis: ${error.message}`));
  worker.on("active", (job) => onRemark(`Started job ${job.id}`));
  worker.on("failed", (job, error) => onRemark(`Gave up job ${job?.id}: ${error.message}`));

  await worker.waitUntilReady();
  const id = randomUUID();
  const beat = (): Promise<void> => announce(redis, id, presenceOf(isolation, runner.workers), Math.ceil(leaseSeconds));
  await beat();
  setInterval(() => redis.status === "ready" && beat().catch(() => undefined), beatMs);
  onRemark(
    `fairmark ${graderIdentity()} is ready for ${counted(runner.workers, "job")} at a time from ${address.shown}.`,
  );
}
