import { union } from "./hash-set.ts";
import { invertedIndex } from "./inverted-index.ts";
import type { Part } from "./parts.ts";

// These bound the work for one part, so the total grows with the class and not with its pairs.
const VOTES_PER_PART = 12_000;
const NEIGHBOURS_PER_PART = 24;

/** For each part, the parts of other works that share most of its rarest hashes, best first. */
export function neighboursOf(parts: readonly Part[]): Map<Part, Part[]> {
  const hashSets = parts.map(({ shapes, phrases }) => union([shapes, phrases]));
  const holdersOf = invertedIndex(hashSets);
  const tally = new Float64Array(parts.length);
  return new Map(
    parts.map((part, position) => {
      const holderLists = Array.from(hashSets[position] ?? [], holdersOf);
      const ranked = mostVotedFirst(holderLists, tally).flatMap((holder) => parts[holder] ?? []);
      return [part, ranked.filter((other) => other.work !== part.work && other.role === part.role)];
    }),
  );
}

/** `tally` is scratch space with a zero for each part. It is left as it was found. */
function mostVotedFirst(holderLists: readonly Uint32Array[], tally: Float64Array): number[] {
  const voted: number[] = [];
  const votesFor = (holder: number) => tally[holder] ?? 0;
  let cast = 0;
  for (const holders of holderLists.toSorted((a, b) => a.length - b.length)) {
    if (cast >= VOTES_PER_PART) break;
    cast += holders.length;
    const vote = 1 / Math.sqrt(holders.length);
    for (const holder of holders) {
      if (votesFor(holder) === 0) voted.push(holder);
      tally[holder] = votesFor(holder) + vote;
    }
  }

  // Ties go to the earliest, so everyone in a large ring picks its first members, and that joins the ring up.
  const cutoff = Float64Array.from(voted.map(votesFor)).sort().at(-NEIGHBOURS_PER_PART) ?? 0;
  const best = voted.filter((holder) => votesFor(holder) >= cutoff).sort((a, b) => votesFor(b) - votesFor(a) || a - b);
  for (const holder of voted) tally[holder] = 0;
  return best.slice(0, NEIGHBOURS_PER_PART);
}
