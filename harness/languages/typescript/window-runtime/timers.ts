/** Timers that fire as soon as nothing earlier is due, so that a step is over when its animation is. */
import timerPromises from "node:timers/promises";

/** An animation that never ends is frozen after this many frames, so that the program comes to rest. */
const MOST_REPEATS = 500;
const { setImmediate: nextTurn } = timerPromises;

interface Timer {
  due: number;
  repeats: number;
  readonly interval: number | undefined;
  readonly fire: () => void;
  ref(): Timer;
  unref(): Timer;
}

type Callback = (...args: unknown[]) => void;

function isUsingFiles(): boolean {
  const { getActiveResourcesInfo } = process as unknown as { getActiveResourcesInfo(): string[] };
  return getActiveResourcesInfo().some((resource) => /^(FSReq|CloseReq|FileHandle)/.test(resource));
}

export class Timers {
  private readonly pending = new Set<Timer>();
  private now = 0;

  install(): void {
    const starter =
      (repeats: boolean) =>
      (callback: Callback, ms?: number, ...args: unknown[]): Timer =>
        this.start(() => callback(...args), ms, repeats);
    const clear = (timer: Timer): boolean => this.pending.delete(timer);
    const [setTimeout, setInterval] = [starter(false), starter(true)];
    Object.assign(globalThis, { setTimeout, setInterval, clearTimeout: clear, clearInterval: clear });
    const pause = (ms?: number, value?: unknown): Promise<unknown> =>
      new Promise((resolve) => this.start(() => resolve(value), ms, false));
    Object.assign(timerPromises, { setTimeout: pause });
  }

  cancelAll(): void {
    this.pending.clear();
  }

  /** Runs promises, file operations and timers until none is left. `run` is given each timer and the wait before it. */
  async settle(run: (fire: () => void, waitMs: number) => void): Promise<void> {
    for (;;) {
      do await nextTurn();
      while (isUsingFiles());
      const [next] = [...this.pending].sort((a, b) => a.due - b.due);
      if (next === undefined) return;
      const waitMs = next.due - this.now;
      this.now = next.due;
      if (next.interval !== undefined && ++next.repeats < MOST_REPEATS) next.due += next.interval;
      else this.pending.delete(next);
      run(next.fire, waitMs);
    }
  }

  private start(fire: () => void, ms: unknown, repeats: boolean): Timer {
    const delay = Math.max(Number(ms) || 0, 0);
    const interval = repeats ? delay : undefined;
    const timer: Timer = { due: this.now + delay, repeats: 0, interval, fire, ref: () => timer, unref: () => timer };
    this.pending.add(timer);
    return timer;
  }
}
