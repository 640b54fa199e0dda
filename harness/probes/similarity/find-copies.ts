import type { SimilarCluster, Similarity, SimilarPair } from "../../result/similarity.ts";
import type { Place } from "../../result/source.ts";
import { Closeness } from "./closeness.ts";
import { type Comparison, compare, isFlagged } from "./comparison.ts";
import type { Families } from "./families.ts";
import type { FingerprintedWork } from "./fingerprint.ts";
import { byRanks, type Group, groupsOf } from "./groups.ts";
import { identicalIn } from "./identical.ts";
import type { ComparedWork } from "./parts.ts";
import { byPlace, regionsOf } from "./regions.ts";
import { mayBePaired, shortlistOf } from "./shortlist.ts";

const SMALLEST_CLUSTER = 3;
/** A group up to this size lists all its flagged pairs. A larger one lists only those that hold it together. */
const LARGEST_LISTED_IN_FULL = 8;
const CLOSEST_LISTED = 50;

/** Finds the submissions that share code. The answer does not depend on the order of `entries`. */
export function findCopies(entries: readonly FingerprintedWork[]): Similarity {
  const { works, families, comparisons } = shortlistOf(entries);
  const flagged: Comparison[] = [];
  const closeness = new Closeness(works);
  const others: { a: ComparedWork; b: ComparedWork; rank: number }[] = [];
  for (const comparison of comparisons) {
    const { a, b, matches } = comparison;
    if (isFlagged(comparison)) flagged.push(comparison);
    else if (matches.length > 0) others.push({ a, b, rank: closeness.of(a, b) });
  }

  const pairs: SimilarPair[] = [];
  const clusters: SimilarCluster[] = [];
  for (const group of groupsOf(flagged).sort((one, other) => other.members.length - one.members.length)) {
    const listed = listedComparisons(group, families).map((comparison) => pairOf(comparison, closeness));
    if (group.members.length < SMALLEST_CLUSTER) {
      pairs.push(...listed);
    } else {
      pairs.push(...listed.map((pair) => ({ ...pair, cluster: clusters.length })));
      clusters.push(clusterOf(group.members, listed));
    }
  }
  pairs.sort((one, other) => other.score - one.score);
  const nearest = others.sort((one, other) => other.rank - one.rank).slice(0, CLOSEST_LISTED);
  const closest = nearest.map(({ a, b }) => pairOf(compare(a, b, families), closeness));
  return { format: 1, pairs, clusters, closest, identical: identicalIn(works) };
}

function listedComparisons({ members, links }: Group, families: Families): Comparison[] {
  if (members.length > LARGEST_LISTED_IN_FULL) return links.toSorted(byRanks);
  return members.flatMap((a, position) => {
    const others = members.slice(position + 1).filter((b) => mayBePaired(a, b));
    return others.map((b) => compare(a, b, families)).filter(isFlagged);
  });
}

function pairOf(comparison: Comparison, closeness: Closeness): SimilarPair {
  const { a, b, score } = comparison;
  const regions = regionsOf(comparison);
  return {
    a: a.name,
    b: b.name,
    archived: b.archived,
    score: Math.round(score * 100) / 100,
    regions,
    rare: closeness.rareLines(a, b),
  };
}

function clusterOf(members: readonly ComparedWork[], pairs: readonly SimilarPair[]): SimilarCluster {
  // An archived work may have the same name as a member of the class.
  const keyOf = (name: string, archived: boolean) => `${archived} ${name}`;
  const places = new Map(members.map(({ name, archived }) => [keyOf(name, archived), new Set<Place>()]));
  for (const pair of pairs) {
    for (const region of pair.regions) {
      places.get(keyOf(pair.a, false))?.add(region.a);
      places.get(keyOf(pair.b, pair.archived))?.add(region.b);
    }
  }
  return {
    members: members.map(({ name, archived }) => ({
      name,
      archived,
      regions: [...(places.get(keyOf(name, archived)) ?? [])].sort(byPlace),
    })),
    score: Math.min(...pairs.map(({ score }) => score)),
  };
}
