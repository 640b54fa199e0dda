import type { HashSet } from "./hash-set.ts";

/** The positions of the sets that hold a hash, in ascending order. */
export type InvertedIndex = (hash: number) => Uint32Array;

/** A 32-bit hash and a 21-bit position fit one double exactly, so one numeric sort builds the whole index. */
const POSITIONS = 2 ** 21;

export function invertedIndex(sets: readonly HashSet[]): InvertedIndex {
  const postings = new Float64Array(sets.reduce((total, set) => total + set.length, 0));
  let filled = 0;
  for (const [position, set] of sets.entries()) {
    for (const hash of set) postings[filled++] = hash * POSITIONS + position;
  }
  postings.sort();
  const hashes = new Uint32Array(postings.length).map((_, at) => (postings[at] ?? 0) / POSITIONS);
  const holders = new Uint32Array(postings.length).map((_, at) => (postings[at] ?? 0) % POSITIONS);
  return (hash) => holders.subarray(countBelow(hashes, hash), countBelow(hashes, hash + 1));
}

function countBelow(sorted: Uint32Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? Infinity) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
