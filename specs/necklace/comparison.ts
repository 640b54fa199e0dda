/** Asks the student's compareTo about every pair of some beads, and works out the order that it gives. */
import { blocked, type Call, CallFailed, Concluded, review, type Script, type Submission } from "fairmark";
import { type Bead, beadsOf, coloursIn, makeBead, nameOf, type Order, RANKS, TRUE_ORDER } from "./beads.ts";

/** Calls that travel together are quicker, but those behind one that fails are wasted. */
const PAIRS_AT_ONCE = 32;
/** addBead's trials need a bead on each side of another, and one to spare. */
const FEWEST_ORDERED = 4;

export type Pair = readonly [Bead, Bead];

/** Pairs of different beads, the one that belongs first on the left. Those that differ in one way only come first. */
export const ORDERED_PAIRS: readonly Pair[] = [
  ...beadsOf(RANKS.slice(1), [25]).map((bead): Pair => [{ ...bead, rank: bead.rank - 1 }, bead]),
  ...TRUE_ORDER.beads.flatMap((a, index) => TRUE_ORDER.beads.slice(index + 1).map((b): Pair => [a, b])),
];

export const bothWays = (pair: Pair): Pair[] => [pair, [pair[1], pair[0]]];
const EVERY_PAIR = [...ORDERED_PAIRS.flatMap(bothWays), ...TRUE_ORDER.beads.map((bead): Pair => [bead, bead])];
/** Pairs of one kind take the same way through most code. */
const kindOf = ([a, b]: Pair): string => `${Math.sign(a.rank - b.rank)} ${Math.sign(a.size - b.size)}`;

export class Comparison {
  private readonly calls = new Map<string, Call>();

  /** Undefined if it was never made, since another of its kind did not return. */
  callOf(a: Bead, b: Bead): Call | undefined {
    return this.calls.get(nameOf(a) + nameOf(b));
  }

  /** NaN where the call gave no number. */
  sign(a: Bead, b: Bead): number {
    const outcome = this.callOf(a, b)?.outcome;
    return outcome?.kind === "returned" && typeof outcome.value === "number" ? Math.sign(outcome.value) : Number.NaN;
  }

  /** Whether its answer ever depends on the beads. A stub's does not. */
  get isWritten(): boolean {
    return new Set(EVERY_PAIR.map((pair) => this.sign(...pair)).filter((sign) => !Number.isNaN(sign))).size > 1;
  }

  get sometimesFails(): boolean {
    return [...this.calls.values()].some(({ outcome }) => outcome.kind !== "returned");
  }

  get isRight(): boolean {
    return ORDERED_PAIRS.every((pair) => this.isBefore(...pair));
  }

  /** The order that a faithful addBead would keep, over as many beads as compareTo is consistent about. */
  ownOrder(): Order {
    const [beads = []] = TRUE_ORDER.beads.map((_, start) => this.lineUp(start)).sort((a, b) => b.length - a.length);
    if (beads.length < FEWEST_ORDERED) return { ...TRUE_ORDER, anywhere: true };
    return { beads, compare: (a, b) => (nameOf(a) === nameOf(b) ? 0 : this.sign(a, b) || 0) };
  }

  /** Gives the pairs that are left if a call ends the script. That may cost a whole CPU limit, so its kind is dropped. */
  async ask(script: Script, pairs: readonly Pair[]): Promise<Pair[]> {
    const colours = await coloursIn(script);
    const beads = [...new Map(pairs.flat().map((bead) => [nameOf(bead), bead]))];
    const makeAll = async () =>
      Object.fromEntries(
        await Promise.all(beads.map(async ([name, bead]) => [name, await makeBead(script, colours, bead)])),
      );
    // Each side has its own objects, so that equal beads are never the same bead.
    const [left, right] = await Promise.all([makeAll(), makeAll()]);
    for (let from = 0; from < pairs.length; from += PAIRS_AT_ONCE) {
      const batch = pairs.slice(from, from + PAIRS_AT_ONCE);
      const asking = batch.map(([a, b]) => script.attempt(left[nameOf(a)], "compareTo", [right[nameOf(b)]]));
      for (const [at, { call }] of (await Promise.all(asking)).entries()) {
        const [a, b] = batch[at] as Pair;
        this.calls.set(nameOf(a) + nameOf(b), { ...call, name: `[${nameOf(a)}].${call.name}` });
        if (call.outcome.kind === "returned" || call.outcome.kind === "threw") continue;
        return pairs.slice(from + at).filter((pair) => kindOf(pair) !== kindOf([a, b]));
      }
    }
    return [];
  }

  private isBefore(a: Bead, b: Bead): boolean {
    return this.sign(a, b) < 0 && this.sign(b, a) > 0;
  }

  private lineUp(start: number): Bead[] {
    const line: Bead[] = [];
    for (const bead of [...TRUE_ORDER.beads.slice(start), ...TRUE_ORDER.beads.slice(0, start)]) {
      const place = line.filter((other) => this.isBefore(other, bead)).length;
      const fits = line.every((other, at) => (at < place ? this.isBefore(other, bead) : this.isBefore(bead, other)));
      if (fits) line.splice(place, 0, bead);
    }
    return line;
  }
}

export function comparisonOf(submission: Submission): Promise<Comparison> {
  return submission.once("comparison", async () => {
    const comparison = new Comparison();
    try {
      for (let left = EVERY_PAIR; left.length > 0; )
        left = await submission.script((script) => comparison.ask(script, left));
      return comparison;
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      // Palette and Bead's constructor were given. If they are not as ours, the course's starter may be the reason.
      if (error.call.outcome.kind === "missing")
        throw new Concluded(review(`No bead could be made for the checks: ${error.message}`));
      throw new Concluded(blocked(error.message, submission.evidenceOf([error.call])));
    }
  });
}
