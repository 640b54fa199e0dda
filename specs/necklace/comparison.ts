/** Asks the student's compareTo about every pair of some beads, and works out the order that it gives. */
import type { Call, ClassFacts } from "fairmark";
import type { NecklaceSubmission, StudentBead } from "./api.ts";
import { BeadBox } from "./bead-box.ts";
import { type Bead, beadsOf, COLOURS, nameOf, type Order, TRUE_ORDER } from "./model.ts";
import { attempt } from "./rig.ts";

/** Calls that travel together are quicker, but those behind one that fails are wasted. */
const PAIRS_AT_ONCE = 16;
/** addBead's trials need a bead on each side of another, and one to spare. */
const FEWEST_ORDERED = 4;

export type Pair = readonly [Bead, Bead];

const EVERY_COLOUR = beadsOf(
  Array.from({ length: COLOURS }, (_, index) => index + 1),
  [25],
);

/** Pairs of different beads, the one that belongs first on the left. Those that differ in one way only come first. */
export const ORDERED_PAIRS: readonly Pair[] = [
  ...EVERY_COLOUR.slice(1).map((bead): Pair => [{ ...bead, rank: bead.rank - 1 }, bead]),
  ...TRUE_ORDER.beads.flatMap((a, index) => TRUE_ORDER.beads.slice(index + 1).map((b): Pair => [a, b])),
];

export class Comparison {
  private readonly calls = new Map<string, Call>();

  constructor(readonly facts: ClassFacts | undefined) {}

  /** Undefined if it was never made, since another of its kind did not return. */
  callOf(a: Bead, b: Bead): Call | undefined {
    return this.calls.get(`${nameOf(a)} ${nameOf(b)}`);
  }

  note(a: Bead, b: Bead, call: Call): void {
    this.calls.set(`${nameOf(a)} ${nameOf(b)}`, { ...call, name: `[${nameOf(a)}].${call.name}` });
  }

  /** NaN where the call gave no number. */
  sign(a: Bead, b: Bead): number {
    const outcome = this.callOf(a, b)?.outcome;
    return outcome?.kind === "returned" && typeof outcome.value === "number" ? Math.sign(outcome.value) : Number.NaN;
  }

  /** Whether its answer ever depends on the beads. A stub's does not. */
  get isWritten(): boolean {
    const signs = ORDERED_PAIRS.flatMap(([a, b]) => [this.sign(a, b), this.sign(b, a), this.sign(a, a)]);
    return new Set(signs.filter((sign) => !Number.isNaN(sign))).size > 1;
  }

  get sometimesFails(): boolean {
    return [...this.calls.values()].some(({ outcome }) => outcome.kind !== "returned");
  }

  get isRight(): boolean {
    return ORDERED_PAIRS.every(([a, b]) => this.isBefore(a, b));
  }

  /** The order that a faithful addBead would keep, over as many beads as compareTo is consistent about. */
  ownOrder(): Order {
    const [beads = []] = TRUE_ORDER.beads.map((_, start) => this.lineUp(start)).sort((a, b) => b.length - a.length);
    if (beads.length < FEWEST_ORDERED) return { ...TRUE_ORDER, anywhere: true };
    return { beads, compare: (a, b) => (nameOf(a) === nameOf(b) ? 0 : this.sign(a, b) || 0) };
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

/** Pairs of one kind take the same way through most code. */
function kindOf([a, b]: Pair): string {
  return `${Math.sign(a.rank - b.rank)} ${Math.sign(a.size - b.size)}`;
}

/**
 * Tries pairs until a call ends the script, and gives those that are still to be tried. That call may have used up a
 * whole CPU limit, so the others of its kind are dropped.
 */
function compareSome(submission: NecklaceSubmission, comparison: Comparison, all: readonly Pair[]): Promise<Pair[]> {
  const waiting = [...all];
  return submission.script(async (script) => {
    const box = await BeadBox.open(script);
    // Each side has its own objects, so that equal beads are never the same bead.
    const made = new Map<string, Promise<StudentBead>>();
    const objectFor = (side: string, bead: Bead): Promise<StudentBead> => {
      const object = made.get(side + nameOf(bead)) ?? box.make(bead);
      made.set(side + nameOf(bead), object);
      return object;
    };
    while (waiting.length > 0) {
      const pairs = waiting.slice(0, PAIRS_AT_ONCE);
      const objects = await Promise.all(
        pairs.map(([a, b]) => Promise.all([objectFor("left", a), objectFor("right", b)])),
      );
      const callsBefore = script.calls.length;
      await Promise.all(objects.map(([left, right]) => attempt(left.compareTo(right))));
      for (const [index, [a, b]] of pairs.entries()) {
        waiting.shift();
        const call = script.calls[callsBefore + index];
        if (call !== undefined) comparison.note(a, b, call);
        if (call?.outcome.kind !== "returned" && call?.outcome.kind !== "threw") {
          return waiting.filter((pair) => kindOf(pair) !== kindOf([a, b]));
        }
      }
    }
    return [];
  });
}

export async function compareBeads(submission: NecklaceSubmission): Promise<Comparison> {
  const comparison = new Comparison(await submission.script((script) => script.about("Bead")));
  let waiting = [
    ...ORDERED_PAIRS.flatMap(([a, b]): Pair[] => [
      [a, b],
      [b, a],
    ]),
    ...TRUE_ORDER.beads.map((bead): Pair => [bead, bead]),
  ];
  while (waiting.length > 0) waiting = await compareSome(submission, comparison, waiting);
  return comparison;
}
