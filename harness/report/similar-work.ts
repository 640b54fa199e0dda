/** What staff are shown of similar work: flagged pairs first, and then the closest of the others. */
import type { Compared } from "../result/changes.ts";
import type { IdenticalFiles, PairNames, Similarity, SimilarPair, Verdict } from "../result/similarity.ts";
import type { SourceFile } from "../result/source.ts";

export interface SimilarityFiles {
  readonly similarity?: Similarity;
  readonly compared?: Compared;
  readonly verdicts?: readonly (PairNames & Verdict)[];
}

export interface ListedPair extends Omit<SimilarPair, "regions" | "rare"> {
  readonly isFlagged: boolean;
  readonly rareLines: number;
  readonly verdict?: Verdict;
}

export interface SimilarWork {
  readonly pairs: readonly ListedPair[];
  /** The names in each cluster. */
  readonly clusters: readonly (readonly string[])[];
  readonly identical: readonly IdenticalFiles[];
}

/** What is read only when the pair is opened. */
export interface PairDetails extends Pick<SimilarPair, "regions" | "rare"> {
  /** The code of earlier work, which has no result. */
  readonly archive?: readonly SourceFile[];
}

export function isSamePair(one: PairNames, other: PairNames): boolean {
  const isSwapped = !one.archived && one.a === other.b && one.b === other.a;
  return one.archived === other.archived && ((one.a === other.a && one.b === other.b) || isSwapped);
}

export function listedPairsOf(similarity: Similarity | undefined): SimilarPair[] {
  return [...(similarity?.pairs ?? []), ...(similarity?.closest ?? [])];
}

export function similarWorkOf({ similarity, verdicts = [] }: SimilarityFiles): SimilarWork {
  return {
    pairs: listedPairsOf(similarity).map(({ regions, rare = [], ...pair }, place) => ({
      ...pair,
      isFlagged: place < (similarity?.pairs.length ?? 0),
      rareLines: rare.length,
      verdict: verdicts.find((verdict) => isSamePair(pair, verdict)),
    })),
    clusters: (similarity?.clusters ?? []).map(({ members }) => members.map(({ name }) => name)),
    identical: similarity?.identical ?? [],
  };
}

/** In the order of `SimilarWork.pairs`. */
export function pairDetailsOf({ similarity, compared }: SimilarityFiles): PairDetails[] {
  const archive = new Map(Object.entries(compared?.sources ?? {}));
  return listedPairsOf(similarity).map(({ b, archived, regions, rare }) => ({
    regions,
    rare,
    archive: archived ? (archive.get(b) ?? []) : undefined,
  }));
}
