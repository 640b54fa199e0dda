/** Watches who could do a grading's jobs, and speaks up while nobody can. */
import type { Redis } from "ioredis";
import { InputError } from "../result/errors.ts";
import { counted } from "../result/words.ts";
import { liveWorkers, type Presence, queueName } from "./protocol.ts";

const FIRST_REMARK_MS = 2_000;
const REMARK_EVERY_MS = 60_000;
const PATIENCE_MINUTES = 10;

type Need = Pick<Presence, "grader" | "isolation">;

export class Crew {
  /** The live workers that take this grading's jobs, as last seen. */
  able: readonly Presence[] = [];
  private others: readonly Presence[] = [];
  private lastAble = Date.now();
  private nextRemark = Date.now() + FIRST_REMARK_MS;

  constructor(
    private readonly redis: Redis,
    private readonly need: Need,
    private readonly shown: string,
    private readonly onRemark: (remark: string) => void,
  ) {}

  async look(): Promise<void> {
    const workers = await liveWorkers(this.redis);
    this.able = workers.filter((worker) => queueName(worker) === queueName(this.need));
    this.others = workers.filter((worker) => !this.able.includes(worker));
  }

  /** To be called while something waits on a worker. It throws once the wait has gone on too long. */
  noteWait(isWaiting: boolean): void {
    const now = Date.now();
    if (!isWaiting || (this.able.length > 0 && this.redis.status === "ready")) {
      [this.lastAble, this.nextRemark] = [now, now + FIRST_REMARK_MS];
    } else if (now - this.lastAble > PATIENCE_MINUTES * 60_000) {
      throw new InputError(`${this.trouble()} Stopped after ${PATIENCE_MINUTES} minutes; the same command carries on.`);
    } else if (now >= this.nextRemark) {
      this.nextRemark = now + REMARK_EVERY_MS;
      this.onRemark(`${this.trouble()} Waiting.`);
    }
  }

  private trouble(): string {
    if (this.redis.status !== "ready") return `Redis at ${this.shown} does not answer.`;
    const describe = ({ grader, isolation }: Need): string =>
      `fairmark ${grader}${isolation === "none" ? " with --no-sandbox" : ""}`;
    const kinds = [...new Set(this.others.map(describe))].join(" or ");
    const refusal = `${counted(this.others.length, "worker")} of ${kinds} will refuse the jobs of ${describe(this.need)}.`;
    const advice = this.others.length === 0 ? "Start one with `fairmark worker --queue URL`." : refusal;
    return `No worker is taking jobs from ${this.shown}. ${advice}`;
  }
}
