/** Judges whether counted work grows faster than a bound. Constant factors never matter, and nothing is timed. */
import { InputError } from "../../result/errors.ts";
import type { GrowthEvidence } from "../../result/evidence.ts";
import { listed } from "../../result/words.ts";

const BOUNDS = {
  "1": () => 1,
  "log n": (n: number) => Math.log2(n),
  n: (n: number) => n,
  "n log n": (n: number) => n * Math.log2(n),
  "n^2": (n: number) => n ** 2,
  "n^3": (n: number) => n ** 3,
};

export type Bound = keyof typeof BOUNDS;

export interface Count {
  readonly size: number;
  readonly count: number;
}

/** The largest size is compared with those that are 8 to 32 times smaller. Below them, fixed costs would hide the trend. */
const NEAREST = 8;
const FARTHEST = 32;
/** One more factor of n gives 4 or more over that range, and one more of log n about 1.5. */
const MOST_EXCESS = 3;
/** A jump at one size, as where another method takes over, is no trend. */
const LEAST_RISE = 1.1;

export function requireBound(bound: string): void {
  if (Object.hasOwn(BOUNDS, bound)) return;
  throw new InputError(`"${bound}" is no bound. The bounds are ${listed(Object.keys(BOUNDS).map((it) => `"${it}"`))}`);
}

/** The count, in units of the bound. */
function factor({ size, count }: Count, bound: Bound): number {
  return Math.max(1, count) / BOUNDS[bound](size);
}

function baseOf(counts: readonly Count[]): Count[] {
  const largest = counts.at(-1)?.size ?? 0;
  return counts.filter(({ size }) => size * NEAREST <= largest && size * FARTHEST >= largest);
}

/** Whether the sizes, which double, span enough for a verdict. */
export function isEnough(counts: readonly Count[]): boolean {
  return baseOf(counts).length > 0;
}

export function outgrows(counts: readonly Count[], bound: Bound): boolean {
  const [third = 0, second = 0, last = 0] = counts.slice(-3).map((count) => factor(count, bound));
  const base = Math.max(...baseOf(counts).map((count) => factor(count, bound)));
  return isEnough(counts) && last > MOST_EXCESS * base && last > LEAST_RISE * second && second > LEAST_RISE * third;
}

/** "16 at n = 31, and 128 at n = 255", with the counts beside what the bound would lead to. */
export function describeGrowth(
  counts: readonly Count[],
  bound: Bound,
  unit: string,
): { words: string; evidence: GrowthEvidence } {
  const [from, to] = [baseOf(counts).at(-1), counts.at(-1)] as [Count, Count];
  const shown = counts.slice(counts.indexOf(from)).map(({ size, count }) => ({
    size,
    count: Math.round(count),
    ...(size > from.size && { expected: Math.round(factor(from, bound) * BOUNDS[bound](size)) }),
  }));
  return {
    words: `${Math.round(from.count)} ${unit} at n = ${from.size}, and ${Math.round(to.count)} at n = ${to.size}`,
    evidence: { kind: "growth", unit, bound: `O(${bound})`, counts: shown },
  };
}
