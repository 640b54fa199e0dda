/** The situations in which each method is tried, shortest necklace first. */
import { type Bead, type Order, type Place, placeAt, type Step, TRUE_ORDER } from "./model.ts";

export type Situation = Place | "equal" | "several" | "absent" | "valid" | "beyond" | "negative";

export interface Scenario {
  readonly situation: Situation;
  /** Always in order, so that addBead can be the way in. */
  readonly beads: readonly Bead[];
  readonly step: Step;
}

const LINEUP_LENGTH = 5;

/** Beads from all through the order, and beads that are neighbours in it. */
function lineups({ beads }: Order): Bead[][] {
  const gap = Math.max((beads.length - 1) / (LINEUP_LENGTH - 1), 1);
  const picks = Array.from({ length: LINEUP_LENGTH }, (_, index) => Math.round(index * gap));
  return [beads.filter((_, index) => picks.includes(index)), beads.slice(1, LINEUP_LENGTH + 1)];
}

/** The first bead, the first two, and so on. */
function prefixes(beads: readonly Bead[]): Bead[][] {
  return beads.map((_, index) => beads.slice(0, index + 1));
}

function shortestFirst(scenarios: Scenario[]): Scenario[] {
  return scenarios.sort((a, b) => a.beads.length - b.beads.length);
}

/** The new bead comes from each place in the order, since these two methods must take no notice of that. */
function addAtOneEnd(method: "addFirstBead" | "addLastBead", order: Order): Scenario[] {
  const [lineup = []] = lineups(order);
  const place = method === "addFirstBead" ? "front" : "end";
  return prefixes(lineup.slice(0, 4)).flatMap((all) =>
    all.map((bead, index) => ({
      situation: all.length === 1 ? "empty" : place,
      beads: all.toSpliced(index, 1),
      step: { method, bead },
    })),
  );
}

export function addInOrder(order: Order): Scenario[] {
  const method = "addBead";
  const distinct = lineups(order)
    .flatMap(prefixes)
    .flatMap((all) =>
      all.map(
        (bead, index): Scenario => ({
          situation: placeAt(index, all.length - 1),
          beads: all.toSpliced(index, 1),
          step: { method, bead },
        }),
      ),
    );
  const equal = prefixes(order.beads.slice(0, 3)).flatMap((beads) =>
    beads.map((bead): Scenario => ({ situation: "equal", beads, step: { method, bead } })),
  );
  return [...shortestFirst(distinct), ...equal];
}

function getting(order: Order): Scenario[] {
  const [lineup = []] = lineups(order);
  const at = (situation: Situation, beads: readonly Bead[], index: number): Scenario => ({
    situation,
    beads,
    step: { method: "getBead", index },
  });
  const two = lineup.slice(0, 2);
  return [
    ...prefixes(lineup).flatMap((beads) => beads.map((_, index) => at("valid", beads, index))),
    ...[[], two].flatMap((beads) => [at("beyond", beads, beads.length), at("beyond", beads, beads.length + 2)]),
    at("negative", two, -1),
  ];
}

function removing(order: Order): Scenario[] {
  const sorted = (beads: readonly Bead[]): Bead[] => beads.toSorted(order.compare);
  const remove = (situation: Situation, beads: readonly Bead[], bead: Bead): Scenario => ({
    situation,
    beads,
    step: { method: "removeBead", bead },
  });
  const onePerColour = TRUE_ORDER.beads.filter(({ size }) => size === 25);
  const single = prefixes(onePerColour.slice(0, 4))
    .map(sorted)
    .flatMap((beads) => beads.map((bead, index) => remove(placeAt(index, beads.length - 1), beads, bead)));
  const three = onePerColour.slice(1, 4);
  const several = three.map((bead) =>
    remove("several", sorted([...three, { ...bead, size: 12 }, { ...bead, size: 8 }]), bead),
  );
  const absent = [[], three.slice(0, 1), sorted(three)].flatMap((beads) =>
    [1, 5, 20].map((rank) => remove("absent", beads, { rank, size: 25 })),
  );
  return [...single, ...several, ...absent];
}

export function scenariosFor(order: Order): Scenario[] {
  return [
    ...addAtOneEnd("addFirstBead", order),
    ...addAtOneEnd("addLastBead", order),
    ...addInOrder(order),
    ...getting(order),
    ...removing(order),
  ];
}
