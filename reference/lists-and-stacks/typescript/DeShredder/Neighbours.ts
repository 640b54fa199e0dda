import { loadImage } from "ecs100";
import { Features } from "./Features.ts";
import { Rhythm } from "./Rhythm.ts";
import { Shred } from "./Shred.ts";

const MOST_SUGGESTED = 3;
// What being wholly out of time costs, where one wholly wrong pixel of an edge costs about 1.
const LINE_WEIGHT = 400;
const LETTER_WEIGHT = 200;

/**
 * Finds the shreds that are likely to lie on another's right. Coloured lines carry on across a cut, so their edges are
 * enough. Text is often cut between letters, where the edges say nothing, so its lines and letters must also keep time.
 */
export class Neighbours {
  private readonly features: ReadonlyMap<Shred, Features>;
  private readonly rhythms?: { readonly lines: Rhythm; readonly letters: Rhythm };

  /** Studies the pictures of one document's shreds. */
  constructor(shreds: readonly Shred[]) {
    this.features = new Map(shreds.map((shred) => [shred, new Features(loadImage(shred.filename))]));
    const all = [...this.features.values()];
    if (all.every(({ isGrey }) => isGrey)) {
      const lines = new Rhythm(all.map(({ rowInk }) => rowInk));
      const letters = new Rhythm(all.map(({ columnInk }) => columnInk));
      this.rhythms = { lines, letters };
    }
  }

  /** The few candidates that fit best after a shred, and never more than half of them, rounded up. */
  after(last: Shred, candidates: readonly Shred[]): Shred[] {
    const scored = candidates.map((shred) => ({ shred, cost: this.mismatch(last, shred) }));
    scored.sort((one, other) => one.cost - other.cost);
    const count = Math.min(MOST_SUGGESTED, Math.ceil(candidates.length / 2));
    return scored.slice(0, count).map(({ shred }) => shred);
  }

  /** How badly two shreds fit side by side. */
  private mismatch(leftShred: Shred, rightShred: Shred): number {
    const left = this.features.get(leftShred);
    const right = this.features.get(rightShred);
    if (left === undefined || right === undefined) throw new Error("That shred is from another document.");
    const edges = left.edgeMismatch(right);
    if (this.rhythms === undefined) return edges;
    return (
      edges +
      LINE_WEIGHT * this.rhythms.lines.discord(left.rowInk, right.rowInk, 0) +
      LETTER_WEIGHT * this.rhythms.letters.discord(left.columnInk, right.columnInk, Shred.SIZE)
    );
  }
}
