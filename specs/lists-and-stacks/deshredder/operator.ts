/** One start of a student's DeShredder: works it as its user would, and reads the table after every action. */
import {
  type Answerer,
  type CanvasView,
  canvasEvidence,
  type Evidence,
  faultEvidence,
  type Point,
  type Scene,
  type Step,
  type Submission,
  type WindowSession,
} from "fairmark";
import { type Button, buttonsAmong, type GivenRole, type Role } from "./controls.ts";
import { type Cell, pointIn, readTable, textOf } from "./layout.ts";
import { shredIn, wordedFolder } from "./libraries.ts";
import type { ShredPictures } from "./shred-pictures.ts";
import {
  EMPTY_TABLE,
  FIRST_STRIP,
  rowsOf,
  sameTable,
  type Table,
  TOP,
  WORKING,
  wordedRow,
  wordedShreds,
} from "./table.ts";

/** Ways to make a program draw its state without changing it. The survey finds out which a program allows. */
export const REDRAWS = ["click-below", "click-shred", "rotate-round"] as const;
export type Redraw = (typeof REDRAWS)[number];

/** Ways to get a shred into the working strip: a drag, a click on it, or a click on it and then on its place. */
export const LIFTS = ["drag", "click", "two-clicks"] as const;

/** How one program is worked. */
export interface Habits {
  readonly redraws: readonly Redraw[];
  readonly lift: (typeof LIFTS)[number];
}

const BELOW_EVERYTHING: Point = { x: 500, y: 780 };

export class Operator {
  table: Table = EMPTY_TABLE;
  /** What has been done, in the student's terms. */
  readonly steps: string[] = [];
  readonly buttons: readonly Button[];
  /** The folders that have been loaded, the latest first. */
  private readonly folders: string[] = [];
  private hasChanged = false;

  constructor(
    private readonly submission: Submission,
    readonly window: WindowSession,
    readonly pictures: ShredPictures,
    readonly habits: Habits,
  ) {
    this.buttons = buttonsAmong(window.controls);
  }

  get scene(): Scene {
    return { shapes: this.window.shapes, rows: textOf(this.table) };
  }

  button(role: Role): Button | undefined {
    return this.buttons.find((button) => button.role === role);
  }

  /** Does one thing, which `words` describe, and reads the table. */
  async perform(words: string, act: () => Promise<Step>): Promise<Step> {
    this.steps.push(words);
    const before = this.table;
    const step = await act();
    await this.look();
    this.hasChanged = !sameTable(before, this.table);
    return step;
  }

  press({ id, label }: Button, answer?: Answerer): Promise<Step> {
    return this.perform(`press ${label}`, () => this.window.operate(id, "", answer));
  }

  /** A button that is not there does nothing. */
  async pressGiven(role: GivenRole): Promise<Step> {
    const button = this.button(role);
    return button === undefined ? { drawn: [], cleared: false, text: "", questions: [] } : this.press(button);
  }

  load(folder: string): Promise<Step> {
    const button = this.button("load");
    if (button === undefined) return this.pressGiven("load");
    this.folders.unshift(folder);
    const answer: Answerer = ({ kind }) => (kind === "open" ? shredIn(folder, 1) : folder);
    return this.perform(`load ${wordedFolder(folder)}`, () => this.window.operate(button.id, "", answer));
  }

  click(cell: Cell): Promise<Step> {
    const words = `click place ${cell.column + 1} of ${wordedRow(cell.row)}`;
    return this.perform(words, () => this.window.click(pointIn(cell)));
  }

  /** Moves a shred of the top row to the working strip, in the way that this program allows. */
  lift(column: number, target: number): Promise<Step> {
    const from = { row: TOP, column };
    return this.habits.lift === "click" ? this.click(from) : this.drag(from, { row: WORKING, column: target });
  }

  /** A program that moves things by two clicks is charged for that once, and then has its way. */
  async drag(from: Cell, to: Cell): Promise<Step> {
    if (this.habits.lift === "two-clicks") {
      const picked = await this.click(from);
      return picked.fault === undefined ? this.click(to) : picked;
    }
    const lifted = rowsOf(this.table)[from.row]?.slice(from.column, from.column + 1) ?? [];
    const words =
      from.row >= FIRST_STRIP
        ? `drag ${wordedRow(from.row)} to ${wordedRow(to.row)}`
        : `drag ${wordedShreds(lifted)} from ${wordedRow(from.row)} to place ${to.column + 1} of ${wordedRow(to.row)}`;
    return this.perform(words, () => this.window.drag(pointIn(from), pointIn(to)));
  }

  /** Makes sure that the table is the program's state, after a step that may not have shown it, or drew too soon. */
  async settle(step: Step): Promise<void> {
    if (!this.hasChanged || step.fault !== undefined) await this.redraw();
  }

  /** Gives whether the program drew its state. */
  async redraw(ways: readonly Redraw[] = this.habits.redraws): Promise<boolean> {
    for (const way of ways) {
      const { drawn, fault } = await this.provoke(way);
      await this.look();
      if (drawn.length > 0 && fault === undefined) return true;
    }
    return false;
  }

  /** The canvas as it is now, and the student's line if `step` went wrong on one. */
  evidence(view: CanvasView = {}, step?: Step): Evidence[] {
    const canvas = canvasEvidence(this.window, { steps: this.steps, actual: this.scene, ...view });
    return [canvas, ...faultEvidence(this.submission, step?.fault)];
  }

  private async provoke(way: Redraw): Promise<Pick<Step, "drawn" | "fault">> {
    if (way === "click-below") return this.window.click(BELOW_EVERYTHING);
    if (way === "click-shred") return this.window.click(pointIn({ row: TOP, column: 0 }));
    const rotate = this.button("rotate");
    if (rotate === undefined) return { drawn: [] };
    let step = await this.window.operate(rotate.id, "");
    await this.look();
    for (let turn = 1; turn < this.table.top.length; turn++) step = await this.window.operate(rotate.id, "");
    return step;
  }

  private async look(): Promise<void> {
    await this.pictures.identify(this.window, this.folders);
    this.table = readTable(this.window.shapes, ({ file }) => this.pictures.shredOf(file, this.folders));
  }
}
