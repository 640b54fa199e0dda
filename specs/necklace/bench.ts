/** Tries steps on a given necklace, building that necklace by whichever of the student's methods can. */
import { type Adder, areSame, type Bead, type Change, type Order, placeOf, type Step } from "./model.ts";
import { type Played, play, ranOutOfTime, type Slip } from "./play.ts";
import type { Access } from "./rig.ts";

export type Trial =
  | { readonly kind: "right" }
  | { readonly kind: "wrong"; readonly slip: Slip }
  /** No method could build the necklace. */
  | { readonly kind: "unreachable" };

/** A way in: the method that adds the first bead, the one that adds the rest, and the end that it starts from. */
const WAYS: readonly (readonly [Adder, Adder, "front" | "back"])[] = [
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
];

/** Every different sequence of calls that should build `beads`. */
export function waysTo(beads: readonly Bead[]): Change[][] {
  const ways = WAYS.map(([first, rest, from]) =>
    (from === "front" ? beads : beads.toReversed()).map((bead, index) => ({
      method: index === 0 ? first : rest,
      bead,
    })),
  );
  return [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];
}

export class Bench {
  private readonly played = new Map<string, Promise<Played>>();
  /** Whether each way in that has been tried builds what it should. */
  private readonly built = new Map<string, boolean>();
  /** The methods and places at which a way in has run out of time. */
  private readonly endless = new Set<string>();

  constructor(
    readonly access: Access,
    readonly order: Order,
  ) {}

  play(steps: readonly Step[], trusted = 0): Promise<Played> {
    const key = JSON.stringify(steps);
    const played = this.played.get(key) ?? play(this.access, this.order, steps, trusted);
    this.played.set(key, played);
    return played;
  }

  /** The steps are right if they are right after any way in: a way may leave damage that no snapshot shows. */
  async trial(beads: readonly Bead[], steps: readonly Step[]): Promise<Trial> {
    let wrong: Slip | undefined;
    for (const way of waysTo(beads)) {
      const played = await this.playAfter(way, beads, steps);
      if (played === undefined) continue;
      const { slip } = played;
      if (slip === undefined) return { kind: "right" };
      wrong ??= slip;
      if (ranOutOfTime(slip)) break;
    }
    return wrong === undefined ? { kind: "unreachable" } : { kind: "wrong", slip: wrong };
  }

  async builds(way: readonly Change[], beads: readonly Bead[]): Promise<boolean> {
    return this.built.get(JSON.stringify(way)) ?? (await this.playAfter(way, beads, [])) !== undefined;
  }

  /** Undefined if the way does not build `beads`. */
  private async playAfter(
    way: readonly Change[],
    beads: readonly Bead[],
    steps: readonly Step[],
  ): Promise<Played | undefined> {
    const [key, kinds] = [JSON.stringify(way), this.kindsOf(way)];
    if (this.built.get(key) === false || kinds.some((kind) => this.endless.has(kind))) return undefined;
    const played = await this.play([...way, ...steps], this.built.has(key) && !this.order.anywhere ? way.length : 0);
    const state = played.states[way.length];
    this.built.set(key, state !== undefined && areSame(state, beads));
    if (this.built.get(key)) return played;
    if (played.slip !== undefined && ranOutOfTime(played.slip)) this.endless.add(kinds[played.slip.at] ?? "");
    return undefined;
  }

  private kindsOf(way: readonly Change[]): string[] {
    return way.map((step, index) => {
      const before = way.slice(0, index).map(({ bead }) => bead);
      return `${step.method} ${placeOf(before.sort(this.order.compare), step, this.order)}`;
    });
  }
}
