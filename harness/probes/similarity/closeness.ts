/** Ranks pairs that fall short of a flag. A short task dictates most shapes, so traits count for more than they do. */
import type { MatchingRegion } from "../../result/similarity.ts";
import type { Place } from "../../result/source.ts";
import { type HashSet, intersection, union } from "./hash-set.ts";
import { type InvertedIndex, invertedIndex } from "./inverted-index.ts";
import type { ComparedWork } from "./parts.ts";

const TRAIT_WEIGHT = 3;
/** A trait is rare if no more than this many works have it, or this share of a large class. */
const RARE = { holders: 4, share: 0.02 };
const MOST_RARE_LINES = 40;

interface Weighted {
  readonly hashes: HashSet;
  readonly weights: Float32Array;
  readonly total: number;
}

/** One kind of hash, each weighted by how few of the works have it. */
class Rarity {
  readonly holdersOf: InvertedIndex;
  private readonly sets: readonly Weighted[];

  constructor(sets: readonly HashSet[]) {
    this.holdersOf = invertedIndex(sets);
    this.sets = sets.map((hashes) => {
      // With the 1, what both of a class of two have still counts.
      const weights = Float32Array.from(hashes, (hash) => Math.log((sets.length + 1) / this.holdersOf(hash).length));
      return { hashes, weights, total: weights.reduce((sum, weight) => sum + weight, 0) };
    });
  }

  of({ rank }: ComparedWork): Weighted {
    return this.sets[rank] as Weighted;
  }

  /** Dice's coefficient, by weight. */
  likeness(one: ComparedWork, other: ComparedWork): number {
    const [a, b] = [this.of(one), this.of(other)];
    let [shared, inB] = [0, 0];
    for (let inA = 0; inA < a.hashes.length; inA++) {
      while ((b.hashes[inB] ?? Infinity) < (a.hashes[inA] ?? 0)) inB++;
      if (b.hashes[inB] === a.hashes[inA]) shared += a.weights[inA] ?? 0;
    }
    return shared === 0 ? 0 : (2 * shared) / (a.total + b.total);
  }
}

function placeOf({ files }: ComparedWork, trait: number): Place {
  const file = files.find(({ traits }) => traits.includes(trait));
  return { file: file?.path ?? "", line: file?.traitLines[file.traits.indexOf(trait)] ?? 1 };
}

export class Closeness {
  private readonly traits: Rarity;
  private readonly shapes: Rarity;
  private readonly mostHolders: number;

  /** `works` are in the order of their ranks. */
  constructor(works: readonly ComparedWork[]) {
    this.traits = new Rarity(works.map(({ files }) => union(files.map(({ traits }) => traits))));
    this.shapes = new Rarity(works.map(({ parts }) => union(parts.map(({ shapes }) => shapes))));
    // What most of a small class has is not rare.
    this.mostHolders = Math.max(2, Math.min(works.length / 3, Math.max(RARE.holders, RARE.share * works.length)));
  }

  of(a: ComparedWork, b: ComparedWork): number {
    return TRAIT_WEIGHT * this.traits.likeness(a, b) + this.shapes.likeness(a, b);
  }

  /** The rarest first. */
  rareLines(a: ComparedWork, b: ComparedWork): MatchingRegion[] {
    const holders = (trait: number): number => this.traits.holdersOf(trait).length;
    const lines = intersection(this.traits.of(a).hashes, this.traits.of(b).hashes)
      .filter((trait) => holders(trait) <= this.mostHolders)
      .sort((one, other) => holders(one) - holders(other))
      .map((trait) => ({ a: placeOf(a, trait), b: placeOf(b, trait) }));
    return [...new Map(lines.map((line) => [JSON.stringify(line), line])).values()].slice(0, MOST_RARE_LINES);
  }
}
