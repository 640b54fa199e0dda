/** Plays gestures on one start of the program, and watches for exceptions and for shreds that are lost or doubled. */
import { describeFault, type Evidence, isHang, type Step } from "fairmark";
import { type Button, isGivenRole } from "../controls.ts";
import { sceneOf } from "../layout.ts";
import { FEW } from "../libraries.ts";
import { completed, dragged, rotated } from "../model.ts";
import type { Operator } from "../operator.ts";
import { answerTo } from "../save/answers.ts";
import { FIRST_STRIP, imbalance, type Table, WORKING } from "../table.ts";
import { causeOf, isBeyondUs } from "../trial.ts";
import type { Excuses } from "./excuses.ts";
import { cellAt, type Gesture, isOffWindow, pointAt, rowAt, TAKE, wordedSpot } from "./gestures.ts";

/** Each kind is charged once. `off-window` is either of the drag's kinds, after a release outside the window. */
export type BreachKind = "button" | "drag-throws" | "drag-unbalances" | "off-window";

export interface Breach {
  readonly kind: BreachKind;
  readonly message: string;
  readonly evidence: readonly Evidence[];
  readonly isHang: boolean;
  /** The same for two exceptions from one line. */
  readonly cause: string | undefined;
}

/** `spoilt` where something went wrong that is charged elsewhere, after which this start proves nothing. */
export type Played = Breach | "fine" | "spoilt";

interface Move {
  readonly subject: string;
  readonly kind: BreachKind;
  readonly step: Step;
  /** One right result, to show beside the actual one. */
  readonly expected: Table;
  /** Whether it must leave the shreds as they were, and whether it must not throw. */
  readonly keepsShreds: boolean;
  readonly mustNotThrow: boolean;
}

function afterButton({ role }: Button, table: Table): Table {
  if (role === "rotate") return rotated(table);
  return role === "complete" && table.working.length > 0 ? completed(table) : table;
}

async function pressButton(operator: Operator, button: Button, excuses: Excuses): Promise<Move> {
  const { role, label } = button;
  const expected = afterButton(button, operator.table);
  const isCovered = excuses.coversButton(button, operator.table);
  const step = await (role === "load"
    ? operator.load(FEW.folder)
    : operator.press(button, (question) => answerTo(question, "right").text));
  // A button of the student's own may be meant to clear the table or to quit, and may draw over it.
  const mayQuit = role === "other" && step.fault?.kind === "ended" && !isHang(step.fault);
  if (!isGivenRole(role)) await operator.redraw();
  const keepsShreds = role !== "load" && role !== "other";
  return { subject: label, kind: "button", step, expected, keepsShreds, mustNotThrow: !isCovered && !mayQuit };
}

async function makeMove(operator: Operator, gesture: Gesture, excuses: Excuses): Promise<Move | undefined> {
  const { table } = operator;
  if (gesture.kind === "press") {
    const button = operator.buttons.find(({ id }) => id === gesture.button);
    return button === undefined || excuses.leavesOut(button) ? undefined : pressButton(operator, button, excuses);
  }
  const { from, to } = gesture;
  const row = rowAt(from, table);
  const isOnStrip = row >= FIRST_STRIP && row < FIRST_STRIP + table.strips.length;
  const isOntoShreds = rowAt(to, table) === WORKING && table.working.length > 0;
  const harmsStrips = excuses.unbalances("strips") || (isOntoShreds && excuses.unbalances("ontoShreds"));
  if (isOnStrip && harmsStrips) return undefined;
  const route = `from ${wordedSpot(from, table)} to ${wordedSpot(to, table)}`;
  const step = await (gesture === TAKE && operator.habits.lift !== "drag"
    ? operator.lift(0, table.working.length)
    : operator.perform(`drag ${route}`, () => operator.window.drag(pointAt(from, table), pointAt(to, table))));
  // An empty strip may lie unseen below the others.
  const keepsShreds = isOnStrip || !(excuses.unbalances("shreds") || (row >= FIRST_STRIP && harmsStrips));
  const kind = isOffWindow(to) ? "off-window" : "drag-throws";
  const [expected = table] = to.row === "below" ? [] : dragged(table, cellAt(from, table), cellAt(to, table));
  return { subject: `A drag ${route}`, kind, step, expected, keepsShreds, mustNotThrow: true };
}

/** What a move did to the shreds. A program that cannot be made to draw them is not said to have lost any. */
async function imbalanceAfter(
  operator: Operator,
  start: Table,
  step: Step,
  isWary: boolean,
): Promise<string | undefined> {
  const isShown = step.fault === undefined && step.drawn.length > 0;
  const isRedrawn = (isWary || !isShown) && (await operator.redraw());
  return isShown || isRedrawn ? imbalance(start, operator.table) : undefined;
}

/** `isWary` has the window redrawn after the gesture, since what it drew may be the table as it was before. */
export async function play(operator: Operator, gesture: Gesture, excuses: Excuses, isWary: boolean): Promise<Played> {
  const [start, before] = [operator.table, operator.scene];
  const move = await makeMove(operator, gesture, excuses);
  if (move === undefined) return "fine";
  const { step, subject } = move;
  const { fault } = step;
  const drag = gesture.kind === "drag" ? operator.window.lastDrag : undefined;
  const found = await imbalanceAfter(operator, start, step, isWary);
  const unbalanced = move.keepsShreds ? found : undefined;
  if (fault === undefined && unbalanced === undefined) return operator.window.isOver ? "spoilt" : "fine";
  const cause = fault && causeOf(fault);
  if (cause !== undefined && (!move.mustNotThrow || isBeyondUs(fault) || excuses.knows(cause))) {
    return operator.window.isOver || imbalance(start, operator.table) !== undefined ? "spoilt" : "fine";
  }

  const wrongs = [...(fault ? [describeFault(fault)] : []), ...(unbalanced ? [unbalanced] : [])];
  const evidence = operator.evidence({ before, expected: sceneOf(move.expected), ...(drag && { drag }) }, step);
  const kind = unbalanced && move.kind === "drag-throws" ? "drag-unbalances" : move.kind;
  return { kind, message: `${subject} ${wrongs.join(", and ")}.`, evidence, isHang: isHang(fault), cause };
}
