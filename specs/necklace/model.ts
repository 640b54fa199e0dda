/** What a right necklace does. A bead is known by its colour and size, so equal beads and copies are all one. */

export interface Bead {
  /** The rank of its colour, from 1. */
  readonly rank: number;
  readonly size: number;
}

export const COLOURS = 20;
export const ADDERS = ["addFirstBead", "addLastBead", "addBead"] as const;
export type Adder = (typeof ADDERS)[number];
export type Changer = Adder | "removeBead";

/** One call. `removeBead` is given only the bead's colour. */
export type Step =
  | { readonly method: Adder | "removeBead"; readonly bead: Bead }
  | { readonly method: "getBead"; readonly index: number };
export type Change = Extract<Step, { bead: Bead }>;

/** An order that addBead may be held to. */
export interface Order {
  /** Beads that it tells apart, first to last. */
  readonly beads: readonly Bead[];
  /** Set where compareTo gives no order at all, so that any place is as good as another. */
  readonly anywhere?: boolean;
  compare(a: Bead, b: Bead): number;
}

export function beadsOf(ranks: readonly number[], sizes: readonly number[]): Bead[] {
  return ranks.flatMap((rank) => sizes.map((size) => ({ rank, size })));
}

/** The handout's order. Ranks and sizes have one digit and two, which shows up a comparison of them as text. */
export const TRUE_ORDER: Order = {
  beads: beadsOf([1, 2, 9, 10, COLOURS], [40, 25, 12, 8]),
  compare: (a, b) => a.rank - b.rank || b.size - a.size,
};

export function nameOf({ rank, size }: Bead): string {
  return `colour ${rank}, size ${size}`;
}

export function isSame(a: Bead | undefined, b: Bead | undefined): boolean {
  return a !== undefined && b !== undefined && a.rank === b.rank && a.size === b.size;
}

export function areSame(a: readonly (Bead | undefined)[], b: readonly (Bead | undefined)[]): boolean {
  return a.length === b.length && a.every((bead, index) => isSame(bead, b[index]));
}

/** One right outcome of a step. */
export interface Expected {
  readonly beads: readonly Bead[];
  /** Undefined where there is no bead to give. */
  readonly result?: Bead | undefined;
}

function placesFor(beads: readonly Bead[], bead: Bead, order: Order): number[] {
  const firstLater = beads.findIndex((other) => order.compare(bead, other) < 0);
  const place = firstLater === -1 ? beads.length : firstLater;
  return order.anywhere ? [place, ...beads.keys(), beads.length] : [place];
}

/** Every right outcome of a step, the usual one first. */
export function outcomesOf(beads: readonly Bead[], step: Step, order: Order): [Expected, ...Expected[]] {
  const outcomes = ((): Expected[] => {
    switch (step.method) {
      case "getBead":
        return [{ beads, result: beads[step.index] }];
      case "addFirstBead":
        return [{ beads: [step.bead, ...beads] }];
      case "addLastBead":
        return [{ beads: [...beads, step.bead] }];
      case "addBead":
        return placesFor(beads, step.bead, order).map((place) => ({ beads: beads.toSpliced(place, 0, step.bead) }));
      case "removeBead": {
        const hasColour = ({ rank }: Bead): boolean => rank === step.bead.rank;
        const places = [beads.findIndex(hasColour), beads.findLastIndex(hasColour)].filter((place) => place !== -1);
        return places.map((place) => ({ beads: beads.toSpliced(place, 1), result: beads[place] }));
      }
    }
  })();
  const [usual = { beads }, ...others] = outcomes;
  return [usual, ...others];
}

/** Where in the necklace a change happens. */
export type Place = "empty" | "front" | "middle" | "end";

export function placeAt(index: number, last: number): Place {
  if (last === 0) return "empty";
  if (index === 0) return "front";
  return index === last ? "end" : "middle";
}

/** For `removeBead`, "empty" is the removal of the only bead. */
export function placeOf(beads: readonly Bead[], { method, bead }: Change, order: Order): Place {
  if (method === "removeBead") {
    const index = beads.findIndex(({ rank }) => rank === bead.rank);
    return placeAt(index, beads.length - 1);
  }
  const index = { addFirstBead: 0, addLastBead: beads.length, addBead: placesFor(beads, bead, order)[0] ?? 0 }[method];
  return placeAt(index, beads.length);
}

export function isAddition(step: Step): step is Change {
  return step.method !== "getBead" && step.method !== "removeBead";
}
