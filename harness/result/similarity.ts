import type { Place } from "./source.ts";

/** Two stretches of code that match, one in each submission of a pair. */
export interface MatchingRegion {
  readonly a: Place;
  readonly b: Place;
}

export interface PairNames {
  /** Always a member of the class. */
  readonly a: string;
  readonly b: string;
  /** Whether `b` is archived work, which was compared but not graded. */
  readonly archived: boolean;
}

export interface SimilarPair extends PairNames {
  /** From 0 to 1: how much of the own work in the matching files of one is found in the other. */
  readonly score: number;
  readonly regions: readonly MatchingRegion[];
  /** Lines that share a name, a literal, a comment or a layout which few others have. The rarest come first. */
  readonly rare?: readonly MatchingRegion[];
  /** The position in `clusters` of the group that both belong to, if there is one. */
  readonly cluster?: number;
}

export interface ClusterMember {
  readonly name: string;
  readonly archived: boolean;
  /** This member's code that matches another member's. */
  readonly regions: readonly Place[];
}

/** Three or more submissions that flagged pairs join together. */
export interface SimilarCluster {
  readonly members: readonly ClusterMember[];
  /** The lowest score among the cluster's listed pairs. */
  readonly score: number;
}

/** One file, which several submissions have. */
export interface IdenticalFiles {
  readonly lines: number;
  readonly holders: readonly { readonly name: string; readonly archived: boolean; readonly file: string }[];
}

export const VERDICTS = ["copied", "unsure", "innocent"] as const;

/** What a person made of a pair. */
export interface Verdict {
  readonly finding: (typeof VERDICTS)[number];
  readonly note: string;
  readonly at: string;
}

/** The content of similarity.json. It is for a person to read, and never changes a mark. */
export interface Similarity {
  readonly format: 1;
  /** Flagged pairs, highest score first. A large cluster lists just enough of them to join all its members. */
  readonly pairs: readonly SimilarPair[];
  /** Largest first. */
  readonly clusters: readonly SimilarCluster[];
  /** The closest pairs that are not flagged, closest first. Left out by fairmark 0.1, as is `identical`. */
  readonly closest?: readonly SimilarPair[];
  /** Those that the fewest share come first. */
  readonly identical?: readonly IdenticalFiles[];
}
