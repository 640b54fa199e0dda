/** Distinct hashes in ascending order. A `Set` takes several times the memory. */
export type HashSet = Uint32Array;

export function sortedTogether(lists: readonly Uint32Array[]): Uint32Array {
  const all = new Uint32Array(lists.reduce((total, list) => total + list.length, 0));
  let filled = 0;
  for (const list of lists) {
    all.set(list, filled);
    filled += list.length;
  }
  return all.sort();
}

export function union(lists: readonly Uint32Array[]): HashSet {
  const all = sortedTogether(lists);
  return all.filter((hash, at) => at === 0 || hash !== all[at - 1]);
}

export function intersection(a: HashSet, b: HashSet): number[] {
  const shared: number[] = [];
  let inB = 0;
  for (const hash of a) {
    while ((b[inB] ?? Infinity) < hash) inB++;
    if (b[inB] === hash) shared.push(hash);
  }
  return shared;
}

/** The share of both sets that they have in common (Dice's coefficient). */
export function likeness(a: HashSet, b: HashSet): number {
  return (2 * intersection(a, b).length) / Math.max(1, a.length + b.length);
}

/** The share of the smaller set that is also in the larger. */
export function containment(a: HashSet, b: HashSet): number {
  return intersection(a, b).length / Math.max(1, Math.min(a.length, b.length));
}
