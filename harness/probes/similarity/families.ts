import { likeness, union } from "./hash-set.ts";
import { invertedIndex } from "./inverted-index.ts";
import type { Part } from "./parts.ts";

/** Parts that are all but the same. The rarity of code is counted in families, so copying it keeps it rare. */
export interface Families {
  /** The first part of the family, which stands for it. */
  founderOf(part: Part): Part;
  sizeOf(part: Part): number;
  /** How many families have a part with this shape or phrase. */
  countHolding(hash: number): number;
}

const FAMILY_LIKENESS = 0.85;

export function familiesOf(neighbours: ReadonlyMap<Part, readonly Part[]>): Families {
  const founders = new Map<Part, Part>();
  const members = new Map<Part, Part[]>();
  for (const [part, near] of neighbours) {
    // Only likeness to the founder counts. Chains of near matches would merge all the honest work of a large class.
    const candidates = new Set(near.flatMap((other) => founders.get(other) ?? []));
    const founder = [...candidates].find((other) => likeness(part.shapes, other.shapes) >= FAMILY_LIKENESS) ?? part;
    founders.set(part, founder);
    if (founder === part) members.set(part, []);
    members.get(founder)?.push(part);
  }

  const hashesOf = (family: Part[]) => union(family.flatMap(({ shapes, phrases }) => [shapes, phrases]));
  const holdersOf = invertedIndex([...members.values()].map(hashesOf));
  const founderOf = (part: Part) => founders.get(part) ?? part;
  return {
    founderOf,
    sizeOf: (part) => members.get(founderOf(part))?.length ?? 1,
    countHolding: (hash) => holdersOf(hash).length,
  };
}
