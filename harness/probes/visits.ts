/** Judges how an operation walks a chain, from the nodes whose fields it read. Nothing is timed. */
import type { VisitCount } from "../result/evidence.ts";
import { ordinal } from "../result/words.ts";

/** A node among the last few that were read is still in hand, as `previous` and `current.next` are. */
const NODES_IN_HAND = 8;
/** How many more nodes than it needs an operation may look at before it counts as not stopping. */
export const NODES_PAST_TARGET = 12;
const SECOND_WALK_RATIO = 1.25;
const QUADRATIC_RATIO = 10;

export type WalkFault = "keeps-walking" | "walks-twice" | "quadratic";

/** `touched` is what the driver counted, and `nodes` the chain's nodes in order. */
export function countVisits(
  touched: readonly number[],
  nodes: readonly number[],
): Pick<VisitCount, "distinct" | "visits"> {
  const positions = new Map(nodes.map((id, position) => [id, position]));
  const seen = new Set<number>();
  let inHand: number[] = [];
  let visits = 0;
  for (const id of touched) {
    const position = positions.get(id);
    if (position === undefined) continue;
    // Recursion passes each node again on its way back. That is the end of one walk, not a second.
    const isUnwinding = seen.has(position) && inHand.includes(position + 1);
    if (!inHand.includes(position) && !isUnwinding) visits++;
    seen.add(position);
    inHand = [position, ...inHand.filter((held) => held !== position)].slice(0, NODES_IN_HAND);
  }
  return { distinct: seen.size, visits };
}

/** Whether the counts show a walk at all. A hook that missed would otherwise pass every rule. */
export function isPlausible(counts: readonly VisitCount[]): boolean {
  return counts.some(({ distinct }) => distinct > NODES_PAST_TARGET + NODES_IN_HAND);
}

/** What is wrong with a search for a target, with the count that shows it. Do not use where two pointers are fair. */
export function findWalkFault(counts: readonly VisitCount[]): { fault: WalkFault; count: VisitCount } | undefined {
  const farthest = counts.toSorted((a, b) => b.position - a.position);
  const quadratic = farthest.find(({ visits, distinct }) => visits > QUADRATIC_RATIO * distinct);
  if (quadratic) return { fault: "quadratic", count: quadratic };
  // A doubly linked list may search from its back, so it has not stopped only if no target, near or far, is cheap.
  const stopsSomewhere = counts.some(({ distinct }) => distinct <= (farthest.at(-1)?.enough ?? 0) + NODES_PAST_TARGET);
  const nearest = farthest.at(-1);
  if (!stopsSomewhere && nearest) return { fault: "keeps-walking", count: nearest };
  const twice = farthest.find(({ visits, distinct }) => visits > SECOND_WALK_RATIO * distinct + NODES_IN_HAND);
  return twice && { fault: "walks-twice", count: twice };
}

/** A sentence on how many nodes a call visited, and how many are enough. */
export function describeVisits(operation: string, length: number, { position, visits, enough }: VisitCount): string {
  const walked = visits > length ? `made ${visits} visits to nodes` : `visited ${visits} nodes`;
  return `With the target ${ordinal(position)} of ${length}, your ${operation} ${walked}; ${enough} are enough.`;
}
