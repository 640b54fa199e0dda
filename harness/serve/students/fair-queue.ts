/**
 * Shares the machine among students. Each has one task running at most, and one who has just had a long run stands as
 * far back as that run was long. A task that turns out slow gives its place to the next, and runs on beside it.
 */

const SLOW_MS = 3000;
/** With slow tasks, this many times the width may run. */
export const STRETCH = 2;

export interface Task {
  readonly owner: string;
}

export class FairQueue<T extends Task> {
  private readonly waiting = new Map<T, number>();
  private readonly running = new Map<string, { isSlow: boolean }>();
  /** By owner: the time at which their next task counts as having come, at the earliest. */
  private readonly notBefore = new Map<string, number>();

  /** `run` must not reject. */
  constructor(
    private readonly width: () => number,
    private readonly run: (task: T) => Promise<void>,
  ) {}

  add(task: T): void {
    this.waiting.set(task, Date.now());
    this.startMore();
  }

  /** From 1. Undefined if no such task is waiting. */
  placeOf(isIt: (task: T) => boolean): number | undefined {
    return this.order().findIndex(isIt) + 1 || undefined;
  }

  /** Everyone's first task comes before anyone's second. */
  private order(): T[] {
    const rounds = new Map([...this.running.keys()].map((owner) => [owner, 1]));
    const ranked = [...this.waiting].map(([task, at]) => {
      const round = rounds.get(task.owner) ?? 0;
      rounds.set(task.owner, round + 1);
      return { task, round, at: Math.max(at, this.notBefore.get(task.owner) ?? 0) };
    });
    return ranked.sort((a, b) => a.round - b.round || a.at - b.at).map(({ task }) => task);
  }

  private startMore(): void {
    const width = this.width();
    const quick = [...this.running.values()].filter(({ isSlow }) => !isSlow).length;
    if (quick >= width || this.running.size >= width * STRETCH) return;
    const [next] = this.order();
    if (next === undefined || this.running.has(next.owner)) return;
    this.start(next);
    this.startMore();
  }

  private async start(task: T): Promise<void> {
    const [run, startedAt] = [{ isSlow: false }, Date.now()];
    this.waiting.delete(task);
    this.running.set(task.owner, run);
    const timer = setTimeout(() => {
      run.isSlow = true;
      this.startMore();
    }, SLOW_MS);
    await this.run(task);
    clearTimeout(timer);
    this.running.delete(task.owner);
    this.notBefore.set(task.owner, Date.now() + (Date.now() - startedAt));
    this.startMore();
  }
}
