/** Finds faults that show only after other changes, such as a stale tail, and the change that is to blame for each. */
import { checkAgainstModel } from "fairmark";
import { ADDERS, type Bead, type Change, type Changer, isSame, outcomesOf, placeOf } from "./model.ts";
import type { Slip } from "./play.ts";
import type { TrackRecord } from "./track-record.ts";

/** A change that is made to fit whatever necklace it meets. `where` runs from 0, the front, to 1, the end. */
interface Move {
  readonly method: Changer;
  readonly where: number;
}

export interface HistoryFault {
  /** `tail`: the necklace has lost track of its end. `damage`: `culprit` left something else stale. `own`: the step is simply wrong. */
  readonly kind: "tail" | "damage" | "own";
  /** The method whose item is charged. */
  readonly culprit: Changer;
  /** The earlier change that left something stale. */
  readonly leftBy?: Changer | undefined;
  readonly slip: Slip;
}

const PLACES = [0, 0.25, 0.5, 0.75, 1];
const MOST_SEARCHES = 3;
const RANDOM_RUNS = 20;
const MOST_SHRINKS = 60;

const ADDS: readonly Move[] = [...ADDERS.map((method) => ({ method, where: 0 })), { method: "addBead", where: 1 }];
const remove = (where: number): Move => ({ method: "removeBead", where });
const ADD_LAST: Move = { method: "addLastBead", where: 0 };

/** Every way to move the end of a short necklace, each followed by an addLastBead that needs to find it. */
const END_MOVES: readonly (readonly Move[])[] = [
  ...ADDS.flatMap((first) => [[first], [first, remove(0)]]),
  ...ADDS.flatMap((add) => [
    [ADD_LAST, add],
    [ADD_LAST, remove(0), add],
  ]),
  ...[0, 1].flatMap((where) => [
    [ADD_LAST, ADD_LAST, remove(where)],
    [ADD_LAST, ADD_LAST, ADD_LAST, remove(where)],
  ]),
].map((moves) => [...moves, ADD_LAST]);

function pick(beads: readonly Bead[], where: number): Bead | undefined {
  return beads[Math.round(where * (beads.length - 1))];
}

/** A bead for the move that keeps the necklace in order. Beads of one colour would leave removeBead a choice. */
function beadFor({ method, where }: Move, beads: readonly Bead[], { bench: { order } }: TrackRecord): Bead | undefined {
  if (method === "removeBead") return pick(beads, where);
  const [first, last] = [beads[0], beads.at(-1)];
  const unused = order.beads.filter((bead) => !beads.some(({ rank }) => rank === bead.rank));
  if (first === undefined || last === undefined) return pick(unused, 0.45);
  const earlier = unused.filter((bead) => order.compare(bead, first) < 0);
  const later = unused.filter((bead) => order.compare(bead, last) > 0);
  if (method === "addFirstBead") return earlier.at(-1);
  if (method === "addLastBead") return later[0];
  const between = unused.filter((bead) => !earlier.includes(bead) && !later.includes(bead));
  return where === 1 ? later[0] : where === 0 ? earlier.at(-1) : (pick(between, where) ?? later.at(-1));
}

/** The moves as calls, without those that do not fit or that are known to fail on any necklace. */
function changesFor(moves: readonly Move[], record: TrackRecord, banned: ReadonlySet<Changer>): Change[] {
  const { order } = record.bench;
  const changes: Change[] = [];
  let beads: readonly Bead[] = [];
  for (const move of moves) {
    const bead = beadFor(move, beads, record);
    if (bead === undefined || banned.has(move.method) || (order.anywhere && move.method === "addBead")) continue;
    const change = { method: move.method, bead };
    if (!record.isRight(move.method, placeOf(beads, change, order))) continue;
    changes.push(change);
    beads = outcomesOf(beads, change, order)[0].beads;
  }
  return changes;
}

async function slipIn(changes: readonly Change[], { bench }: TrackRecord): Promise<Slip | undefined> {
  const { slip } = await bench.play(changes);
  return slip?.kind === "result" ? undefined : slip;
}

/**
 * The latest change that brings the slip about even when it starts from a freshly built necklace. Undefined if the
 * step that slipped needs no earlier one to do so.
 */
async function earlierCause(
  changes: readonly Change[],
  slip: Slip,
  { bench }: TrackRecord,
): Promise<Changer | undefined> {
  const history = changes.slice(0, slip.at + 1);
  const { states } = await bench.play(changes);
  for (let from = slip.at; from > 0; from--) {
    const trial = await bench.trial(states[from] ?? [], history.slice(from));
    if (trial.kind === "wrong") return from === slip.at ? undefined : history[from]?.method;
  }
  return slip.at === 0 ? undefined : history[0]?.method;
}

async function staleTail(changes: readonly Change[], slip: Slip, record: TrackRecord): Promise<HistoryFault> {
  return { kind: "tail", culprit: "addLastBead", leftBy: await earlierCause(changes, slip, record), slip };
}

async function blameFor(changes: readonly Change[], slip: Slip, record: TrackRecord): Promise<HistoryFault> {
  const method = slip.step.method as Changer;
  if (method === "addLastBead") return staleTail(changes, slip, record);
  const leftBy = await earlierCause(changes, slip, record);
  if (leftBy === undefined) return { kind: "own", culprit: method, slip };

  const spare = record.bench.order.beads.find((bead) => !slip.before.some((other) => isSame(bead, other)));
  if (spare !== undefined && record.isRight("addLastBead", "end")) {
    const thenAddLast: Change[] = [...changes.slice(0, slip.at), { method: "addLastBead", bead: spare }];
    const tailSlip = await slipIn(thenAddLast, record);
    if (tailSlip !== undefined) return staleTail(thenAddLast, tailSlip, record);
  }
  return { kind: "damage", culprit: leftBy, leftBy, slip };
}

async function search(record: TrackRecord, banned: ReadonlySet<Changer>): Promise<HistoryFault | undefined> {
  let found: { changes: Change[]; slip: Slip } | undefined;
  const fails = async (moves: readonly Move[]): Promise<boolean> => {
    const changes = changesFor(moves, record, banned);
    const slip = await slipIn(changes, record);
    if (slip !== undefined) found = { changes, slip };
    return slip !== undefined;
  };
  for (const moves of END_MOVES.toSorted((a, b) => a.length - b.length)) if (await fails(moves)) break;
  if (found === undefined) {
    await checkAgainstModel<Move>({
      seed: record.bench.access.submission.seed,
      runs: RANDOM_RUNS,
      mostSteps: 16,
      mostShrinks: MOST_SHRINKS,
      step: (fc) =>
        fc.record({
          method: fc.constantFrom(...ADDERS, "removeBead", "removeBead"),
          where: fc.constantFrom(...PLACES),
        }),
      play: async (moves) => ((await fails(moves)) ? [{ message: "A step slipped." }] : []),
    });
  }
  return found && blameFor(found.changes, found.slip, record);
}

/** Each search leaves out the methods blamed so far, so one fault neither hides another nor is found twice. */
export async function findHistoryFaults(record: TrackRecord): Promise<HistoryFault[]> {
  const faults: HistoryFault[] = [];
  while (faults.length < MOST_SEARCHES) {
    const fault = await search(record, new Set(faults.map(({ culprit }) => culprit)));
    if (fault === undefined) break;
    faults.push(fault);
    // Other methods may lean on the tail too, so nothing more can be pinned on them.
    if (fault.kind === "tail") break;
  }
  return faults;
}
