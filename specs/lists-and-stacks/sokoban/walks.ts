/** Clicks on cells of the maze, and judges where the worker goes and by which way. */
import { describeFault, type Observation, type Step, type Submission } from "fairmark";
import { MAZE } from "./levels.ts";
import type { MistakeId } from "./mistakes.ts";
import type { Failure } from "./player.ts";
import { compare, trailOf } from "./screen.ts";
import { atTable, type Setup, type Table } from "./table.ts";
import { type Direction, distancesIn, isFree, keyOf, type Square, stepped, type Warehouse } from "./warehouse.ts";

export interface Errand {
  /** Steps that bring the worker to where the clicks start. */
  readonly first?: readonly Direction[];
  readonly clicks: readonly Square[];
}

export type Slip = Omit<Failure, "command">;

export interface Walked {
  readonly slip?: Slip;
  /** The worker got to a cell that no free way leads to, or was seen in a wall or a box. */
  readonly trespassed?: boolean;
  /** The worker was not seen in every cell of the way. That is fine if a way was searched for. */
  readonly jumped?: boolean;
  /** Something wrong with a click whose walk was right. */
  readonly remark?: Observation & { readonly mistake: MistakeId };
}

function nameOf({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

function areNeighbours(a: Square, b: Square): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) <= 1;
}

function judgeClick(table: Table, step: Step, before: Warehouse, goal: Square): Walked {
  const distances = distancesIn(before);
  const distance = distances.get(keyOf(goal));
  const trail = trailOf(step.drawn, table.setup.grid).filter(
    (square, at) => at > 0 || keyOf(square) !== keyOf(before.worker),
  );
  const { worker } = table.sight;
  const expected = distance === undefined ? before : { ...before, worker: goal };
  const slip = (what: string): Slip => ({
    message: `A click on ${nameOf(goal)}${distance === undefined ? ", to which there is no free way," : ""} ${what}.`,
    evidence: table.evidence(step, before, expected),
    ...(step.fault && { fault: step.fault }),
  });
  const remark = (mistake: MistakeId, what: string): Walked => {
    const { message, evidence } = slip(what);
    return { remark: { mistake, message, evidence } };
  };

  if (worker !== undefined && compare(table.sight, { ...before, worker }) === "boxes") {
    return { slip: slip(isFree(before, worker) ? "moves a box" : "takes the worker into a box's place") };
  }
  if (trail.some((square) => !distances.has(keyOf(square)))) {
    return { slip: slip("takes the worker through a wall or a box"), trespassed: true };
  }
  if (step.fault !== undefined) {
    const isHarmless = step.fault.kind === "threw" && compare(table.sight, expected) === "same";
    return isHarmless ? remark("click-throws", describeFault(step.fault)) : { slip: slip(describeFault(step.fault)) };
  }
  // Going as near as it can to a cell that it cannot reach is a fair reading of the handout.
  if (distance === undefined) return {};
  if (compare(table.sight, expected) === "worker") {
    return { slip: slip(trail.length === 0 ? "does not move the worker" : "leaves the worker in the wrong place") };
  }
  const jumped = trail.some((square, at) => !areNeighbours(square, trail[at - 1] ?? before.worker));
  if (compare(table.sight, expected) === "ghost") {
    return { jumped, ...remark("not-redrawn", "leaves the worker's old picture on the screen") };
  }
  const isLonger = !jumped && trail.length > distance;
  return { jumped, ...(isLonger && remark("longer-walk", `takes ${trail.length} steps, and ${distance} are enough`)) };
}

export function runErrand(submission: Submission, setup: Setup, { first = [], clicks }: Errand): Promise<Walked> {
  return atTable(submission, setup, MAZE, async (table) => {
    let now = table.start;
    for (const direction of first) {
      await table.give(direction);
      now = stepped(now, direction)?.after ?? now;
    }
    let walked: Walked = {};
    for (const goal of clicks) {
      walked = { ...walked, ...judgeClick(table, await table.click(goal), now, goal) };
      if (walked.slip !== undefined) break;
      now = { ...now, worker: table.sight.worker ?? now.worker };
    }
    return walked;
  });
}
