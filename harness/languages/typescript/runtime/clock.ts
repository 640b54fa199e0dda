/**
 * Virtual time. A timer fires as soon as nothing earlier is due, and the skipped wait is marked in the output.
 * Without this a program that awaits a timer would look ready for input, since Node keeps the terminal watched.
 */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import timerPromises from "node:timers/promises";
import { promisify } from "node:util";

/** A timer this long is a deadline for the user, which must not pass before they can type. */
const SHORTEST_DEADLINE_MS = 15_000;
/** An animation that never ends is frozen after this many frames, so that the program comes to rest. */
const MOST_REPEATS = 500;

class VirtualTimer {
  isReferenced = true;
  repeats = 0;

  constructor(
    public due: number,
    readonly fire: () => void,
    readonly interval?: number,
  ) {}

  ref(): this {
    this.isReferenced = true;
    return this;
  }

  unref(): this {
    this.isReferenced = false;
    return this;
  }

  hasRef(): boolean {
    return this.isReferenced;
  }

  refresh(): this {
    return this;
  }
}

const pending = new Set<VirtualTimer>();
let skippedMs = 0;
let isPumping = false;

function skip(ms: number, marksPauses: boolean): void {
  skippedMs += ms;
  if (ms > 0 && marksPauses) fs.writeSync(1, `\x1b]7777;pause=${Math.round(ms)}\x07`);
}

export function installVirtualClock(marksPauses: boolean): void {
  const { setTimeout: realTimeout, clearTimeout: realClear, setImmediate } = timers;

  const pump = (): void => {
    isPumping = false;
    if (![...pending].some((timer) => timer.isReferenced)) return;
    const next = [...pending].reduce((first, timer) => (timer.due < first.due ? timer : first));
    skip(next.due - skippedMs, marksPauses);
    if (next.interval !== undefined && ++next.repeats < MOST_REPEATS) next.due += next.interval;
    else pending.delete(next);
    wake();
    next.fire();
  };
  const wake = (): void => {
    if (!isPumping) setImmediate(pump);
    isPumping = true;
  };
  const start = (callback: () => void, ms: unknown, repeats: boolean): VirtualTimer | NodeJS.Timeout => {
    const delay = Math.max(Number(ms) || 0, 0);
    if (delay >= SHORTEST_DEADLINE_MS) return realTimeout(callback, delay);
    const timer = new VirtualTimer(skippedMs + delay, callback, repeats ? delay : undefined);
    pending.add(timer);
    wake();
    return timer;
  };
  const clear = (timer: VirtualTimer | NodeJS.Timeout): void => {
    if (timer instanceof VirtualTimer) pending.delete(timer);
    else realClear(timer);
  };

  type Callback = (...args: unknown[]) => void;
  const pause = (ms?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => start(() => resolve(value), ms, false));
  const setTimeout = (callback: Callback, ms?: number, ...args: unknown[]): unknown =>
    start(() => callback(...args), ms, false);
  const setInterval = (callback: Callback, ms?: number, ...args: unknown[]): unknown =>
    start(() => callback(...args), ms, true);
  Object.assign(setTimeout, { [promisify.custom]: pause });
  for (const home of [globalThis, timers]) {
    Object.assign(home, { setTimeout, setInterval, clearTimeout: clear, clearInterval: clear });
  }
  Object.assign(timerPromises, { setTimeout: pause });
  syncBuiltinESMExports();

  // Waiting on memory that nobody changes is the usual way to sleep without a callback.
  Atomics.wait = (_array: unknown, _index: number, _value: unknown, ms = 0): "timed-out" => {
    skip(ms, marksPauses);
    return "timed-out";
  };
  advanceClocks((ms) => skip(ms, marksPauses));
}

/** Reading the clock this often with no other pause is a sleep by spinning, which is skipped in steps. */
const READS_WHEN_SPINNING = 10_000;
const SPIN_STEP_MS = 50;
/** A fixed clock moves a little as it is read, so that a time that is measured is not 0. In all, that is less than a step. */
const READS_OF_A_MILLISECOND = 40;

function advanceClocks(skipAhead: (ms: number) => void): void {
  const start = process.env.FAIRMARK_NOW;
  let reads = 0;
  const virtual = (real: () => number, origin: number) => (): number => {
    if (++reads % READS_WHEN_SPINNING === 0) skipAhead(SPIN_STEP_MS);
    return (start === undefined ? real() : origin + Math.min(reads, READS_OF_A_MILLISECOND)) + Math.round(skippedMs);
  };
  const sinceStart = virtual(performance.now.bind(performance), 0);
  setDate(virtual(Date.now, Number(start) * 1000));
  performance.now = sinceStart;
  if (start !== undefined) setHighResolutionTime(sinceStart);
}

function setDate(now: () => number): void {
  Date.now = now;
  const virtual: DateConstructor = new Proxy(Date, {
    construct: (real, args, made) => Reflect.construct(real, args.length === 0 ? [now()] : args, made),
    apply: (real) => new real(now()).toString(),
  });
  globalThis.Date = virtual;
  virtual.prototype.constructor = virtual;
}

function setHighResolutionTime(sinceStart: () => number): void {
  const hrtime = ([seconds, nanoseconds]: readonly [number, number] = [0, 0]): [number, number] => {
    const elapsed = sinceStart() * 1e6 - seconds * 1e9 - nanoseconds;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  process.hrtime = Object.assign(hrtime, { bigint: () => BigInt(sinceStart() * 1e6) });
}

/** Under a spec's own command, pauses take their real time. The clock moves on by each as it ends. */
export function installFixedClock(): void {
  const { setTimeout: realTimeout } = timers;
  const setTimeout = (callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): NodeJS.Timeout => {
    const due = skippedMs + Number(ms);
    return realTimeout(() => {
      skippedMs = Math.max(skippedMs, due);
      callback(...args);
    }, ms);
  };
  Object.assign(globalThis, {
    setTimeout: Object.assign(setTimeout, { [promisify.custom]: timerPromises.setTimeout }),
  });
  advanceClocks((ms) => skip(ms, false));
}
