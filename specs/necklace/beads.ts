/** The handout's classes, and its order of beads. */
import { type Api, type Chain, Concluded, itemsOf, type ObjectsOf, review, type Script, type Value } from "fairmark";

export const api = {
  Palette: { operations: { getColors: { params: [], returns: "array", static: true, aliases: ["getPalette"] } } },
  Bead: {
    operations: {
      compareTo: { params: ["object"], returns: "int" },
    },
  },
  Necklace: {
    // The starter has none, and Bead's marks can be earned without it.
    optional: true,
    operations: {
      size: { params: [], returns: "int" },
      addFirstBead: { params: ["object"], returns: "void" },
      getBead: { params: ["int"], returns: "object" },
      addLastBead: { params: ["object"], returns: "void" },
      addBead: { params: ["object"], returns: "void" },
      removeBead: { params: ["object"], returns: "object" },
    },
  },
} as const satisfies Api;

export const METHODS = Object.keys(api.Necklace.operations);
export const ADDERS = ["addFirstBead", "addLastBead", "addBead"];
export const RANKS = Array.from({ length: 20 }, (_, index) => index + 1);

/** A bead is known by the rank of its colour and by its size, so equal beads and copies are all one. */
export type Bead = { readonly rank: number; readonly size: number };
export type Beads = readonly Bead[];

export const nameOf = ({ rank, size }: Bead): string => `colour ${rank}, size ${size}`;

export function beadsOf(ranks: readonly number[], sizes: readonly number[]): Bead[] {
  return ranks.flatMap((rank) => sizes.map((size) => ({ rank, size })));
}

/** An order that addBead may be held to. */
export interface Order {
  /** Beads that it tells apart, first to last. */
  readonly beads: Beads;
  /** Set where compareTo gives no order at all, so that any place is as good as another. */
  readonly anywhere?: boolean;
  compare(a: Bead, b: Bead): number;
}

/** Ranks and sizes have one digit and two, which shows up a comparison of them as text. */
export const TRUE_ORDER: Order = {
  beads: beadsOf([1, 2, 9, 10, 20], [40, 25, 12, 8]),
  compare: (a, b) => a.rank - b.rank || b.size - a.size,
};

const palettes = new WeakMap<Script, Promise<readonly Value[]>>();

async function coloursIn(script: Script): Promise<readonly Value[]> {
  const colours = itemsOf((await script.statics("Palette").getColors?.()) ?? null) ?? [];
  if (colours.length < RANKS.length) {
    throw new Concluded(review(`Your Palette gives ${colours.length} colours, and the checks need ${RANKS.length}.`));
  }
  for (const [index, colour] of colours.entries()) script.label(colour, `colour ${index + 1}`);
  return colours;
}

/** The palette's own object, since students compare colours with `==`. */
export async function colourOf({ rank }: Bead, script: Script): Promise<Value> {
  if (!palettes.has(script)) palettes.set(script, coloursIn(script));
  return (await palettes.get(script))?.[rank - 1] ?? null;
}

export const BEAD: ObjectsOf<Bead> = {
  className: "Bead",
  show: nameOf,
  args: async (bead, script) => [await colourOf(bead, script), bead.size],
};

/** For beads, their names, and lists of either. */
export function areAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one, ["rank", "size"]) === JSON.stringify(other, ["rank", "size"]);
}

export const holds = ({ items, end }: Chain, beads: Beads): boolean =>
  end.kind === "end" && areAlike(items, beads.map(nameOf));
