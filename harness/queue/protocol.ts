/** What `grade --queue` and `worker` keep in Redis. */
import v8 from "node:v8";
import type { Redis } from "ioredis";
import type { SpecBundle } from "../assignment/assignment.ts";
import type { SpecFiles } from "../assignment/spec-files.ts";
import type { Job } from "../grading/job.ts";
import type { Isolation } from "../result/result.ts";

export const PREFIX = "fairmark";
/** What an abandoned grading leaves behind goes after this long. */
export const KEEP_SECONDS = 7 * 24 * 60 * 60;

const WORKERS_KEY = `${PREFIX}:workers`;

/** A spec with all its files, for a machine that has none of them. */
export interface ShippedSpec extends Pick<SpecFiles, "files" | "home"> {
  readonly bundle: Omit<SpecBundle, "folder">;
}

export interface QueuedJob {
  readonly grader: string;
  /** The key of a packed ShippedSpec. */
  readonly spec: string;
  /** A packed JobBody. */
  readonly body: string;
}

export type JobBody = Omit<Job, "spec">;

/** What a worker tells of itself, for as long as it lives. */
export interface Presence {
  readonly grader: string;
  readonly isolation: Isolation;
  /** How many jobs it does at once. */
  readonly jobs: number;
  /** By language id. */
  readonly toolchains: Readonly<Record<string, string>>;
}

/** Each version of the grader has queues of its own, so that a job never waits behind a worker that must refuse it. */
export function queueName({ grader, isolation }: Pick<Presence, "grader" | "isolation">): string {
  return `${grader}-${isolation}`;
}

/** BullMQ carries JSON, which has no bytes and no typed arrays. */
export function pack(value: unknown): string {
  return v8.serialize(value).toString("base64");
}

export function unpack<T>(text: string): T {
  return v8.deserialize(Buffer.from(text, "base64"));
}

export async function announce(redis: Redis, id: string, presence: Presence, seconds: number): Promise<void> {
  const key = `${PREFIX}:worker:${id}`;
  await redis.multi().set(key, JSON.stringify(presence), "EX", seconds).sadd(WORKERS_KEY, key).exec();
}

export async function liveWorkers(redis: Redis): Promise<Presence[]> {
  const keys = await redis.smembers(WORKERS_KEY);
  const texts = keys.length === 0 ? [] : await redis.mget(keys);
  const gone = keys.filter((_, index) => texts[index] === null);
  if (gone.length > 0) await redis.srem(WORKERS_KEY, gone);
  return texts.flatMap((text): Presence[] => (text === null ? [] : [JSON.parse(text)]));
}
