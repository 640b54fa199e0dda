/** Looks for a sequence that breaks the program in each way, and shrinks each to the shortest that still does. */
import { type Observation, shorterLists, shrink } from "fairmark";
import type { Button } from "../controls.ts";
import type { Launcher } from "../launcher.ts";
import type { MistakeId } from "../mistakes.ts";
import { rowsOf, type Table } from "../table.ts";
import type { Excuses } from "./excuses.ts";
import type { Gesture } from "./gestures.ts";
import { type Breach, type BreachKind, play } from "./player.ts";
import { everyGesture, openings, randomSequences } from "./sequences.ts";

/** Counts and not times, so that the result is the same under any load. */
const MOST_SHRINKS = 120;
const MOST_SHRINKS_OF_A_HANG = 6;
const MOST_PLAYS_OF_A_SEQUENCE = 3;

const MISTAKES: Record<BreachKind, MistakeId> = {
  "drag-unbalances": "shred-odd-drag-loses",
  "drag-throws": "shred-odd-drag-throws",
  "off-window": "shred-off-window",
  button: "shred-button-breaks",
};

interface Failing {
  readonly gestures: readonly Gesture[];
  readonly breach: Breach;
}

interface Run {
  /** How many gestures were played. */
  readonly count: number;
  readonly table: Table;
  readonly breach?: Breach;
}

type Stops = (table: Table, count: number) => boolean;

const lengthsOf = (table: Table): string =>
  rowsOf(table)
    .map(({ length }) => length)
    .join();

class Search {
  readonly found = new Map<BreachKind, Failing>();

  constructor(
    private readonly launcher: Launcher,
    private readonly excuses: Excuses,
  ) {}

  /** A hang costs too much to go on looking. */
  get isOver(): boolean {
    return [...this.found.values()].some(({ breach }) => breach.isHang);
  }

  /** Plays until something goes wrong, or `stops` says so. A loss that shows late is traced to the gesture that made it. */
  async run(gestures: readonly Gesture[], stops?: Stops): Promise<Run> {
    const run = await this.runOnce(gestures, false, stops);
    if (run.breach === undefined || run.breach.isHang) return run;
    const wary = await this.runOnce(gestures.slice(0, run.count - 1), true);
    return wary.breach === undefined ? run : wary;
  }

  private runOnce(gestures: readonly Gesture[], isWary: boolean, stops?: Stops): Promise<Run> {
    return this.launcher.start(async (operator) => {
      let count = 0;
      for (const gesture of gestures) {
        const played = await play(operator, gesture, this.excuses, isWary);
        count++;
        if (typeof played !== "string") return { count, table: operator.table, breach: played };
        if (played === "spoilt" || stops?.(operator.table, count)) break;
      }
      return { count, table: operator.table };
    });
  }

  async explore(gestures: readonly Gesture[], stops?: Stops): Promise<Run> {
    const run = await this.run(gestures, stops);
    const { breach, count } = run;
    if (breach && !this.found.has(breach.kind)) {
      this.found.set(breach.kind, { gestures: gestures.slice(0, count), breach });
    }
    return run;
  }

  /** Tries every gesture on the table that `opening` leads to, starting again whenever one changes a row's length. */
  async sweep(opening: readonly Gesture[], buttons: readonly Button[]): Promise<void> {
    const { table, breach, count } = await this.explore(opening);
    if (breach !== undefined || count < opening.length) return;
    const hasChanged = (now: Table, played: number): boolean =>
      played > opening.length && lengthsOf(now) !== lengthsOf(table);
    for (let left = everyGesture(buttons, table); left.length > 0 && !this.isOver; ) {
      const run = await this.explore([...opening, ...left], hasChanged);
      left = left.slice(Math.max(run.count - opening.length, 1));
    }
  }

  /** A gesture that fails would hide what the rest of the sequence does, so it is played again without that one. */
  async wander(sequence: readonly Gesture[]): Promise<void> {
    let gestures = sequence;
    for (let plays = 0; plays < MOST_PLAYS_OF_A_SEQUENCE && !this.isOver; plays++) {
      const { count } = await this.explore(gestures);
      if (count === gestures.length) return;
      gestures = gestures.toSpliced(count - 1, 1);
    }
  }

  shortest(failing: Failing): Promise<Failing> {
    return shrink<readonly Gesture[], Failing>(failing, {
      // The last gesture is the one that fails, so it stays.
      smaller: ({ gestures }) => shorterLists(gestures.slice(0, -1)).map((fewer) => [...fewer, ...gestures.slice(-1)]),
      play: async (gestures) => {
        const { breach, count } = await this.run(gestures);
        return breach && { gestures: gestures.slice(0, count), breach };
      },
      symptom: ({ breach }) => breach.kind,
      mostPlays: failing.breach.isHang ? MOST_SHRINKS_OF_A_HANG : MOST_SHRINKS,
    });
  }
}

/** Two failures from one line are one mistake, and so is a drag that fails both inside the window and outside it. */
function distinctFailures(found: ReadonlyMap<BreachKind, Failing>): Failing[] {
  const failsInside = found.has("drag-throws") || found.has("drag-unbalances");
  const kinds = (Object.keys(MISTAKES) as BreachKind[]).filter((kind) => kind !== "off-window" || !failsInside);
  const failures = kinds.flatMap((kind) => found.get(kind) ?? []);
  return failures.filter(
    ({ breach: { cause } }, index) =>
      cause === undefined || failures.findIndex(({ breach }) => breach.cause === cause) === index,
  );
}

export async function breakIt(
  launcher: Launcher,
  buttons: readonly Button[],
  excuses: Excuses,
): Promise<Observation[]> {
  const search = new Search(launcher, excuses);
  for (const opening of openings(buttons)) if (!search.isOver) await search.sweep(opening, buttons);
  for (const gestures of await randomSequences(buttons, launcher.submission.seed)) await search.wander(gestures);
  const observations: Observation[] = [];
  for (const failing of distinctFailures(search.found)) {
    const { kind, message, evidence } = (await search.shortest(failing)).breach;
    observations.push({ mistake: MISTAKES[kind], message, evidence });
  }
  return observations;
}
