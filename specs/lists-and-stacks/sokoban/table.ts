/** One game of the student's, with the controls that a person would use and the warehouse that they would see. */
import { canvasEvidence, type Evidence, faultEvidence, type Step, type Submission, type WindowSession } from "fairmark";
import type { Command } from "./game.ts";
import type { Level } from "./levels.ts";
import { centreOf, type Grid, look, type Sight, sceneOf } from "./screen.ts";
import { type Square, type Warehouse, warehouseOf } from "./warehouse.ts";

export const PROGRAM = "Sokoban";
/** The largest level has 130 cells, so this is ample for the most wasteful search that ends. */
const MOST_TURNS = 20_000_000;

/** A button is known by its place, since a program may change its label as it goes. */
export type Input = { readonly button: string } | { readonly key: string };

/** How one student's game is worked and laid out. */
export interface Setup {
  readonly grid: Grid;
  readonly inputs: Readonly<Partial<Record<Command, Input>>>;
}

export class Table {
  readonly start: Warehouse;

  constructor(
    private readonly submission: Submission,
    readonly window: WindowSession,
    readonly setup: Setup,
    level: Level,
  ) {
    this.start = warehouseOf(level.lines);
  }

  get sight(): Sight {
    return look(this.window.shapes, this.setup.grid, this.start);
  }

  give(command: Command): Promise<Step> {
    const input = this.setup.inputs[command];
    if (input === undefined) throw new Error(`no control was found for ${command}`);
    return "key" in input ? this.window.key(input.key) : this.window.operate(input.button, "");
  }

  click(square: Square): Promise<Step> {
    return this.window.click(centreOf(square, this.setup.grid));
  }

  /** The warehouse before the last step, what it should have become, and what it is. */
  evidence(step: Step, before: Warehouse, expected?: Warehouse): Evidence[] {
    const { grid } = this.setup;
    const canvas = canvasEvidence(this.window, {
      before: sceneOf(before, grid),
      ...(expected && { expected: sceneOf(expected, grid) }),
      actual: { rows: this.sight.rows },
    });
    return [canvas, ...faultEvidence(this.submission, step.fault)];
  }
}

/** Says yes to "Are you sure?". */
function agree({ kind }: { kind: string }): string | undefined {
  return kind === "boolean" ? "yes" : undefined;
}

export function atTable<T>(
  submission: Submission,
  setup: Setup,
  level: Level,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  const options = { files: level.files, answer: agree, mostTurns: MOST_TURNS };
  return submission.window(PROGRAM, (window) => use(new Table(submission, window, setup, level)), options);
}
