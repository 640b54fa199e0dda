/** What shred-robust plays: every kind of drag and button on a few tables, and then seeded random sequences. */
import { draw } from "fairmark";
import type { Button } from "../controls.ts";
import { FEW } from "../libraries.ts";
import type { Table } from "../table.ts";
import { drag, type Gesture, isOffWindow, PLACES, pointAt, ROWS, type Spot, TAKE } from "./gestures.ts";

const RANDOM_SEQUENCES = 12;
const RANDOM_LENGTH = 30;
/** How often each kind of gesture comes up in random play. */
const WEIGHTS = { anyDrag: 10, take: 5, complete: 3, anyButton: 4 };

const SPOTS: Spot[] = ROWS.flatMap((row) => PLACES.map((place) => ({ row, place })));
const PRESSABLE = SPOTS.filter((spot) => !isOffWindow(spot));

function presses(buttons: readonly Button[], role?: Button["role"]): Gesture[] {
  const chosen = buttons.filter((button) => (role === undefined ? button.role !== "quit" : button.role === role));
  return chosen.map(({ id }) => ({ kind: "press", button: id }));
}

/** How to reach each table on which everything is tried, the simplest first. */
export function openings(buttons: readonly Button[]): Gesture[][] {
  const [load, complete] = [presses(buttons, "load"), presses(buttons, "complete")];
  const takes = (count: number): Gesture[] => new Array<Gesture>(count).fill(TAKE);
  return [
    [],
    load,
    [...load, ...takes(2), ...complete, ...takes(1), ...complete],
    [...load, ...takes(2), ...complete, ...takes(2)],
    [...load, ...takes(FEW.count)],
  ];
}

/** Of the spots that are one point on this table, the first. */
function distinct(spots: readonly Spot[], table: Table): Spot[] {
  const keyOf = (spot: Spot): string => JSON.stringify(pointAt(spot, table));
  return spots.filter((spot, index) => spots.findIndex((other) => keyOf(other) === keyOf(spot)) === index);
}

/** Each button, and a drag from a shred and from an empty place of each row to each kind of place. */
export function everyGesture(buttons: readonly Button[], table: Table): Gesture[] {
  const inRows = SPOTS.filter(({ row }) => row !== "above");
  const among = (places: readonly Spot["place"][]): Spot[] =>
    distinct(
      inRows.filter(({ row, place }) => places.includes(place) && (row !== "below" || place === "first")),
      table,
    );
  const [onShreds, pastEnds] = [among(["first"]), among(["first", "free"]).filter(({ place }) => place === "free")];
  const dragsBetween = (starts: readonly Spot[], ends: readonly Spot[]): Gesture[] =>
    starts.flatMap((from) => ends.map((to) => drag(from, to)));
  return [
    ...presses(buttons),
    ...dragsBetween(onShreds, among(["first", "free", "far", "outside"])),
    ...dragsBetween(pastEnds, onShreds),
  ];
}

export function randomSequences(buttons: readonly Button[], seed: number): Promise<Gesture[][]> {
  const [load, complete] = [presses(buttons, "load"), presses(buttons, "complete")];
  return draw(seed, RANDOM_SEQUENCES, (fc) => {
    const anyDrag = fc.tuple(fc.constantFrom(...PRESSABLE), fc.constantFrom(...SPOTS));
    const gesture = fc.oneof(
      { weight: WEIGHTS.anyDrag, arbitrary: anyDrag.map(([from, to]) => drag(from, to)) },
      { weight: WEIGHTS.take, arbitrary: fc.constant(TAKE) },
      { weight: WEIGHTS.complete, arbitrary: fc.constant(complete[0] ?? TAKE) },
      { weight: WEIGHTS.anyButton, arbitrary: fc.constantFrom(...presses(buttons)) },
    );
    const length = { minLength: RANDOM_LENGTH, maxLength: RANDOM_LENGTH };
    return fc.array(gesture, length).map((gestures) => [...load, ...gestures]);
  });
}
