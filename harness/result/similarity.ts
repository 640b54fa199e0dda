import type { Place } from "./source.ts";

/** Two stretches of code that match, one in each submission of a pair. */
export interface MatchingRegion {
  readonly a: Place;
  readonly b: Place;
}

export interface SimilarPair {
  /** Always a member of the class. */
  readonly a: string;
  readonly b: string;
  /** Whether `b` is archived work, which was compared but not graded. */
  readonly archived: boolean;
  /** From 0 to 1: how much of the own work in the matching files of one is found in the other. */
  readonly score: number;
  readonly regions: readonly MatchingRegion[];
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

/** The content of similarity.json. It is for a person to read, and never changes a mark. */
export interface Similarity {
  readonly format: 1;
  /** Flagged pairs, highest score first. A large cluster lists just enough of them to join all its members. */
  readonly pairs: readonly SimilarPair[];
  /** Largest first. */
  readonly clusters: readonly SimilarCluster[];
}
