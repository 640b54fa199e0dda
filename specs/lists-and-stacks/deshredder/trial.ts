/** One action on a table that was set up for it, compared with the model. */
import { describeFault, type Evidence, matchOutcome, type Step, type WindowFault } from "fairmark";
import { type Arrangement, arrange } from "./arrange.ts";
import type { Launcher } from "./launcher.ts";
import { sceneOf } from "./layout.ts";
import type { Operator } from "./operator.ts";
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
export type ScenarioResult = { readonly kind: "right" | "untried" } | Failure;

export const RIGHT: ScenarioResult = { kind: "right" };
export const UNTRIED: ScenarioResult = { kind: "untried" };

export function isFailure(outcome: ScenarioResult): outcome is Failure {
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

export interface Scenario extends Arrangement {
  /** Starts a sentence: "Rotate". */
  readonly subject: string;
  act(operator: Operator): Promise<Step>;
  /** The right results, the usual one first. */
  expected(before: Table): readonly Table[];
  /** Holds the top row to its order. */
  readonly ordered?: boolean;
  /** The result of doing it the wrong way round. */
  backwards?(before: Table): Table;
}

/** Runs a trial on the table as it is. */
export async function attempt(operator: Operator, trial: Scenario): Promise<ScenarioResult> {
  const { subject, ordered = false } = trial;
  const [start, before] = [operator.table, operator.scene];
  const expected = trial.expected(start);
  const isRight = (): boolean => expected.some((table) => (ordered ? sameTable : sameStrips)(table, operator.table));
  const step = await trial.act(operator);
  // An exception after the right result has been drawn is left to shred-robust.
  if (isRight() && (step.fault === undefined || !sameTable(start, operator.table))) return RIGHT;

  const view = { before, expected: sceneOf(expected[0] ?? start) };
  const asShown = operator.evidence(view, step);
  const [shown, drag] = [operator.table, operator.window.lastDrag];
  const isRedrawn = await operator.redraw();
  if (step.fault !== undefined) {
    const failure = crash(subject, step.fault, asShown);
    if (isRight() && !sameTable(start, operator.table)) return { ...failure, leaves: "right" };
    return step.cleared && !isRedrawn ? { ...failure, leaves: "unreadable" } : failure;
  }
  if (isRight()) {
    const message = `${subject} has the right effect, but the window does not show it until it is next redrawn.`;
    return { kind: "unseen", message, evidence: asShown, imbalance: imbalance(start, shown) !== undefined };
  }
  const steps = [...operator.steps, "have the window redrawn"];
  const evidence = sameTable(shown, operator.table)
    ? asShown
    : operator.evidence({ ...view, steps, ...(drag && { drag }) });
  const unbalanced = imbalance(start, operator.table);
  if (unbalanced) return { kind: "unbalanced", message: `${subject} ${unbalanced}.`, evidence, imbalance: true };
  const known = [
    { table: start, mistake: "ignored", what: "changed nothing" },
    { table: trial.backwards?.(start), mistake: "backwards", what: "goes the wrong way" },
  ] as const;
  const match = matchOutcome(known, ({ table }) => table !== undefined && sameTable(table, operator.table));
  const { mistake: kind = "wrong", what = "left shreds in the wrong places" } = match ?? {};
  return { kind, message: `${subject} ${what}.`, evidence };
}

/** Runs a trial on a fresh start. */
export function runTrial(launcher: Launcher, trial: Scenario): Promise<ScenarioResult> {
  return launcher.loaded(async (operator) => ((await arrange(operator, trial)) ? attempt(operator, trial) : UNTRIED));
}

export async function runTrials(launcher: Launcher, trials: readonly Scenario[]): Promise<ScenarioResult[]> {
  const outcomes: ScenarioResult[] = [];
  for (const trial of trials) outcomes.push(await runTrial(launcher, trial));
  return outcomes;
}
