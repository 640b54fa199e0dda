/** One action on a table that was set up for it, compared with the model. */
import { describeFault, type Evidence, matchOutcome, type Step, type WindowFault } from "fairmark";
import { type Arrangement, arrange } from "./arrange.ts";
import type { Desk } from "./desk.ts";
import { sceneOf } from "./layout.ts";
import type { Rig } from "./rig.ts";
import { imbalance, sameStrips, sameTable, type Table } from "./table.ts";

/** What went wrong that `shred-robust` would also object to. */
interface Harm {
  /** The same for two faults that have one cause. */
  readonly fault?: string;
  /** Shreds were lost or doubled. */
  readonly imbalance?: boolean;
}

export interface Failure extends Harm {
  /** `unseen` is the right result, but not drawn. `unclear` is for a person to judge. */
  readonly kind: "unseen" | "ignored" | "wrong" | "backwards" | "unbalanced" | "crashed" | "unclear";
  readonly message: string;
  readonly evidence: readonly Evidence[];
  /** Set where a crash came after the work was done, or in the middle of drawing. */
  readonly leaves?: "right" | "unreadable";
}

/** `untried` where the table could not be set up. */
export type Outcome = { readonly kind: "right" | "untried" } | Failure;

export const RIGHT: Outcome = { kind: "right" };
export const UNTRIED: Outcome = { kind: "untried" };

export function isFailure(outcome: Outcome): outcome is Failure {
  return "message" in outcome;
}

export function causeOf(fault: WindowFault): string {
  return fault.kind === "threw" && fault.place ? `${fault.place.file}:${fault.place.line}` : describeFault(fault);
}

/** Whether the program may be right, and the grader unable to follow it. */
export function isBeyondUs(fault: WindowFault | undefined): boolean {
  return fault?.kind === "needs-display" || fault?.kind === "unanswered";
}

export function crash(subject: string, fault: WindowFault, evidence: readonly Evidence[]): Failure {
  const message = `${subject} ${describeFault(fault)}.`;
  return { kind: isBeyondUs(fault) ? "unclear" : "crashed", message, evidence, fault: causeOf(fault) };
}

export interface Trial extends Arrangement {
  /** Starts a sentence: "Rotate". */
  readonly subject: string;
  act(desk: Desk): Promise<Step>;
  /** The right results, the usual one first. */
  expected(before: Table): readonly Table[];
  /** Holds the top row to its order. */
  readonly ordered?: boolean;
  /** The result of doing it the wrong way round. */
  backwards?(before: Table): Table;
}

/** Runs a trial on the table as it is. */
export async function attempt(desk: Desk, trial: Trial): Promise<Outcome> {
  const { subject, ordered = false } = trial;
  const [start, before] = [desk.table, desk.scene];
  const expected = trial.expected(start);
  const isRight = (): boolean => expected.some((table) => (ordered ? sameTable : sameStrips)(table, desk.table));
  const step = await trial.act(desk);
  // An exception after the right result has been drawn is left to shred-robust.
  if (isRight() && (step.fault === undefined || !sameTable(start, desk.table))) return RIGHT;

  const view = { before, expected: sceneOf(expected[0] ?? start) };
  const asShown = desk.evidence(view, step);
  const [shown, drag] = [desk.table, desk.window.lastDrag];
  const isRedrawn = await desk.redraw();
  if (step.fault !== undefined) {
    const failure = crash(subject, step.fault, asShown);
    if (isRight() && !sameTable(start, desk.table)) return { ...failure, leaves: "right" };
    return step.cleared && !isRedrawn ? { ...failure, leaves: "unreadable" } : failure;
  }
  if (isRight()) {
    const message = `${subject} has the right effect, but the window does not show it until it is next redrawn.`;
    return { kind: "unseen", message, evidence: asShown, imbalance: imbalance(start, shown) !== undefined };
  }
  const steps = [...desk.steps, "have the window redrawn"];
  const evidence = sameTable(shown, desk.table) ? asShown : desk.evidence({ ...view, steps, ...(drag && { drag }) });
  const unbalanced = imbalance(start, desk.table);
  if (unbalanced) return { kind: "unbalanced", message: `${subject} ${unbalanced}.`, evidence, imbalance: true };
  const known = [
    { table: start, mistake: "ignored", what: "changed nothing" },
    { table: trial.backwards?.(start), mistake: "backwards", what: "goes the wrong way" },
  ] as const;
  const match = matchOutcome(known, ({ table }) => table !== undefined && sameTable(table, desk.table));
  const { mistake: kind = "wrong", what = "left shreds in the wrong places" } = match ?? {};
  return { kind, message: `${subject} ${what}.`, evidence };
}

/** Runs a trial on a fresh start. */
export function runTrial(rig: Rig, trial: Trial): Promise<Outcome> {
  return rig.loaded(async (desk) => ((await arrange(desk, trial)) ? attempt(desk, trial) : UNTRIED));
}

export async function runTrials(rig: Rig, trials: readonly Trial[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const trial of trials) outcomes.push(await runTrial(rig, trial));
  return outcomes;
}
