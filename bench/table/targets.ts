/** Sets a measurement beside its target, as one line of the table. */

export interface Line {
  readonly work: string;
  readonly ours: string;
  readonly beside: string;
  readonly measured: string;
  readonly target: string;
  readonly isReached: boolean;
}

/** A name for some work, and what it took. */
export type Taken = readonly [what: string, amount: number];

const LONGEST_IN_MS = 10_000;

function duration(ms: number): string {
  return ms < LONGEST_IN_MS ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function megabytes(amount: number): string {
  return `${Math.round(amount)} MB`;
}

function sides([work, ours]: Taken, [other, theirs]: Taken, shown = duration): Pick<Line, "work" | "ours" | "beside"> {
  return { work, ours: shown(ours), beside: `${other}: ${shown(theirs)}` };
}

export function timesFaster(target: number, ours: Taken, theirs: Taken): Line {
  const ratio = theirs[1] / ours[1];
  return {
    ...sides(ours, theirs),
    measured: ratio >= 1 ? `${ratio.toFixed(2)} times faster` : `${(1 / ratio).toFixed(2)} times slower`,
    target: target === 1 ? "no slower" : `${target} times ${target < 1 ? "as fast" : "faster"}`,
    isReached: ratio >= target,
  };
}

export function atMostMore(targetMs: number, ours: Taken, theirs: Taken): Line {
  const more = ours[1] - theirs[1];
  const target = `at most ${targetMs} ms more`;
  return { ...sides(ours, theirs), measured: `${more.toFixed(1)} ms more`, target, isReached: more <= targetMs };
}

export function atMostTimes(target: number, ours: Taken, theirs: Taken, shown = duration): Line {
  const ratio = ours[1] / theirs[1];
  return {
    ...sides(ours, theirs, shown),
    measured: `${ratio.toFixed(2)} times`,
    target: `at most ${target} times`,
    isReached: ratio <= target,
  };
}

export function atMostMegabytes(target: number, [work, amount]: Taken): Line {
  const ours = megabytes(amount);
  return { work, ours, beside: "", measured: ours, target: `at most ${target} MB`, isReached: amount <= target };
}

/** A wait that is endless stands for one that was lost. */
export function mostWithin(percent: number, targetMs: number, work: string, waits: readonly number[]): Line {
  const sorted = waits.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil((share * sorted.length) / 100) - 1] ?? Infinity;
  const lost = waits.filter((wait) => wait === Infinity).length;
  return {
    work,
    ours: `median ${duration(at(50))}, slowest ${duration(at(100))}`,
    beside: "",
    measured: `${lost} lost, ${percent}% within ${duration(at(percent))}`,
    target: `none lost, ${percent}% within ${targetMs / 1000} s`,
    isReached: lost === 0 && at(percent) <= targetMs,
  };
}
