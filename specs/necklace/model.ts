/** What a right necklace does, and the situations in which each method is tried. */
import type { CallStep, Trial } from "fairmark";
import { areAlike, type Bead, type Beads, beadsOf, type Order, TRUE_ORDER } from "./beads.ts";

export const PLACES = ["front", "middle", "end"] as const;
/** Where a method has its job to do. One that does it in none earns nothing for rightly doing nothing elsewhere. */
export const JOBS = ["empty", ...PLACES, "valid"] as const;
/** In the order in which they are tried. */
export const SITUATIONS = [...JOBS, "equal", "several", "absent", "out-of-range"] as const;
export type Situation = (typeof SITUATIONS)[number];

/** The method that adds the first bead, the one that adds the rest, and the end that they start from. */
const ROUTES = [
  ["addFirstBead", "addFirstBead", "back"],
  ["addLastBead", "addLastBead", "front"],
  ["addBead", "addBead", "front"],
  ["addBead", "addBead", "back"],
  ["addFirstBead", "addLastBead", "front"],
  ["addLastBead", "addFirstBead", "back"],
  ["addBead", "addLastBead", "front"],
  ["addBead", "addFirstBead", "back"],
  ["addFirstBead", "addBead", "front"],
  ["addLastBead", "addBead", "back"],
] as const;

const placeAt = (index: number, last: number): Situation => (index === 0 ? "front" : index === last ? "end" : "middle");
const prefixes = (beads: Beads): Beads[] => beads.map((_, index) => beads.slice(0, index + 1));
const trial = (from: Beads, ...steps: CallStep[]): Trial<Beads> => (from.length === 0 ? { steps } : { from, steps });

/** A step's argument is a bead, or an index for getBead. removeBead is sent only the bead's colour. */
export class Model {
  /** Five beads from all through the order, or four if that is all there are. */
  readonly lineup: Beads;

  constructor(readonly order: Order) {
    const picks = [0, 1, 2, 3, 4].map((index) => Math.round((index * (order.beads.length - 1)) / 4));
    this.lineup = order.beads.filter((_, index) => picks.includes(index));
  }

  /** Where the step may add or remove a bead, the usual place first. */
  indexesOf(beads: Beads, [method, argument]: CallStep): number[] {
    const bead = argument as Bead;
    if (method === "addFirstBead" || method === "addLastBead") return [method === "addFirstBead" ? 0 : beads.length];
    if (method === "removeBead") return [...beads.keys()].filter((index) => beads[index]?.rank === bead.rank);
    const later = beads.findIndex((other) => this.order.compare(bead, other) < 0);
    return [later === -1 ? beads.length : later, ...(this.order.anywhere ? [...beads.keys(), beads.length] : [])];
  }

  after(beads: Beads, step: CallStep, index = this.indexesOf(beads, step)[0] ?? beads.length): Beads {
    return step[0] === "removeBead" ? beads.toSpliced(index, 1) : beads.toSpliced(index, 0, step[1] as Bead);
  }

  situationOf(beads: Beads, step: CallStep): Situation {
    const [method, argument] = step;
    if (typeof argument === "number") return argument in beads ? "valid" : "out-of-range";
    const [index, second] = this.indexesOf(beads, step);
    if (index === undefined) return "absent";
    if (method === "removeBead") return second === undefined ? placeAt(index, beads.length - 1) : "several";
    if (method === "addBead" && beads.some((bead) => areAlike(bead, argument))) return "equal";
    return beads.length === 0 ? "empty" : placeAt(index, beads.length);
  }

  /** The places on which a choice between like beads may fall. There are none if the trial leaves no such choice. */
  placesOfTie({ from = [], steps: [step = [""]] }: Trial<Beads>): Situation[] {
    const situation = this.situationOf(from, step);
    if (situation === "several") return this.indexesOf(from, step).map((index) => placeAt(index, from.length - 1));
    const index = from.findIndex((bead) => areAlike(bead, step[1]));
    return situation === "equal" ? [placeAt(index, from.length), placeAt(index + 1, from.length)] : [];
  }

  routesTo(beads: Beads): CallStep[][] {
    const routes = ROUTES.map(([first, rest, from]) =>
      (from === "front" ? beads : beads.toReversed()).map((bead, at): CallStep => [at === 0 ? first : rest, bead]),
    );
    const endOf = (route: CallStep[]): Beads => route.reduce<Beads>((held, step) => this.after(held, step), []);
    return routes.filter((route) => areAlike(endOf(route), beads));
  }

  /** Shortest necklace first. Each starts in order, so that addBead can be the route to it. */
  trialsOf(method: string, situation: Situation): Trial<Beads>[] {
    return this.everyTrialOf(method)
      .filter(({ from = [], steps: [step] }) => step && this.situationOf(from, step) === situation)
      .sort((a, b) => (a.from?.length ?? 0) - (b.from?.length ?? 0));
  }

  private everyTrialOf(method: string): Trial<Beads>[] {
    const { order, lineup } = this;
    const addEach = (all: Beads) => all.map((bead, index) => trial(all.toSpliced(index, 1), [method, bead]));
    const withEach = (beads: Beads) => beads.map((bead) => trial(beads, [method, bead]));
    const sorted = (ranks: number[], ...more: Beads) => [...beadsOf(ranks, [25]), ...more].sort(order.compare);
    switch (method) {
      case "getBead":
        return [
          ...prefixes(lineup).map((beads) => trial(beads, ...beads.map((_, index): CallStep => [method, index]))),
          ...[0, 2].map((index) => trial([], [method, index])),
          ...[2, 4, -1].map((index) => trial(lineup.slice(0, 2), [method, index])),
        ];
      case "addBead":
        return [
          ...[lineup, order.beads.slice(1, 6)].flatMap(prefixes).flatMap(addEach),
          ...prefixes(order.beads.slice(0, 3)).flatMap(withEach),
        ];
      case "removeBead":
        return [
          ...[[1], [1, 2], [1, 2, 9], [1, 2, 9, 10]].flatMap((ranks) => withEach(sorted(ranks))),
          ...[2, 9, 10].map((rank) =>
            trial(sorted([2, 9, 10], ...beadsOf([rank], [12, 8])), [method, { rank, size: 25 }]),
          ),
          ...[[], [2], [2, 9, 10]].flatMap((ranks) =>
            beadsOf([1, 5, 20], [25]).map((bead) => trial(sorted(ranks), [method, bead])),
          ),
        ];
      default:
        // The new bead comes from each place in the order, since these two must take no notice of that.
        return prefixes(lineup.slice(0, 4)).flatMap(addEach);
    }
  }
}

export const TRUE_MODEL = new Model(TRUE_ORDER);
