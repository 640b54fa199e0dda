/** Beside a small starter alone, even the obvious solution looks novel. This is about what it scores otherwise. */
const MOST_WITHOUT_REFERENCE = 0.33;
/** One helper is an obvious step. A solution in several is a design, however plain each piece is. */
const DESIGN = { helpers: 2, leastNovelty: 0.45 };

interface Setting {
  /** Whether the known idioms include those of a model answer. */
  readonly hasReference: boolean;
  /** The number of helper functions in the solution that the code belongs to. */
  readonly helpers: number;
}

/** How far code is from the obvious way, from 0 to 1: in the main, the share of its idioms that are not known ones. */
export function noveltyOf(idioms: readonly number[], known: ReadonlySet<number>, setting: Setting): number {
  const unknownShare = idioms.filter((idiom) => !known.has(idiom)).length / Math.max(1, idioms.length);
  const novelty = setting.hasReference ? unknownShare : Math.min(unknownShare, MOST_WITHOUT_REFERENCE);
  return setting.helpers >= DESIGN.helpers ? Math.max(novelty, DESIGN.leastNovelty) : novelty;
}
