import type { Comparison } from "./comparison.ts";
import type { ComparedWork } from "./parts.ts";

export interface Group {
  readonly members: ComparedWork[];
  /** The strongest comparisons that join all the members: one fewer than there are members. */
  readonly links: Comparison[];
}

/** Joins the works of flagged comparisons into groups, by Kruskal's algorithm. */
export function groupsOf(flagged: readonly Comparison[]): Group[] {
  const groups = new Map<ComparedWork, Group>();
  const groupOf = (work: ComparedWork): Group => groups.get(work) ?? { members: [work], links: [] };

  for (const link of flagged.toSorted((one, other) => other.evidence - one.evidence || byRanks(one, other))) {
    const [ofA, ofB] = [groupOf(link.a), groupOf(link.b)];
    if (ofA === ofB) continue;
    const [larger, smaller] = ofA.members.length >= ofB.members.length ? [ofA, ofB] : [ofB, ofA];
    larger.members.push(...smaller.members);
    larger.links.push(...smaller.links, link);
    for (const work of [link.a, link.b, ...smaller.members]) groups.set(work, larger);
  }
  return [...new Set(groups.values())].map(({ members, links }) => ({ members: members.sort(byRank), links }));
}

export function byRank(a: ComparedWork, b: ComparedWork): number {
  return a.rank - b.rank;
}

export function byRanks(one: Comparison, other: Comparison): number {
  return byRank(one.a, other.a) || byRank(one.b, other.b);
}
