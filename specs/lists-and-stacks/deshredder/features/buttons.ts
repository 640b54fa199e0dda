/** Rotate, Shuffle and Complete Strip. */
import { type GivenRole, LABELS } from "../controls.ts";
import type { Launcher } from "../launcher.ts";
import { completed, rotated, rotatedRight } from "../model.ts";
import type { Operator } from "../operator.ts";
import { type Row, sameRow } from "../table.ts";
import {
  attempt,
  isFailure,
  RIGHT,
  runTrial,
  runTrials,
  type Scenario,
  type ScenarioResult,
  UNTRIED,
} from "../trial.ts";

/** With fewer, left and right are the same, and a fair shuffle often repeats itself. */
const FEWEST_TO_ROTATE = 3;
const FEWEST_TO_SHUFFLE = 8;
const ROTATIONS = 3;
const SHUFFLES = 8;
/** How many different rearrangements those shuffles must make. */
const FEWEST_REARRANGEMENTS = 3;

/** Where there is no such button. It may be there under a label that we do not know. */
function absence(operator: Operator, role: GivenRole): ScenarioResult[] | undefined {
  if (operator.button(role) !== undefined) return undefined;
  const labels = operator.buttons.map(({ label }) => label).join(", ");
  const message = `There is no ${LABELS[role]} button. The buttons are: ${labels}.`;
  return [{ kind: operator.button("other") ? "unclear" : "ignored", message, evidence: operator.evidence() }];
}

const ROTATE: Scenario = {
  subject: LABELS.rotate,
  act: (operator) => operator.pressGiven("rotate"),
  expected: (before) => [rotated(before)],
  ordered: true,
  backwards: rotatedRight,
};

function hasDifferent({ table }: Operator, count: number): boolean {
  return new Set(table.top).size >= count;
}

/** A button that works must also leave the working strip alone. */
async function withWorkingStrip(
  launcher: Launcher,
  trial: Scenario,
  outcomes: ScenarioResult[],
): Promise<ScenarioResult[]> {
  if (outcomes.some(({ kind }) => kind !== "right")) return outcomes;
  const outcome = await runTrial(launcher, { ...trial, working: 2 });
  return outcome.kind === "untried" ? outcomes : [...outcomes, outcome];
}

async function rotateOften(operator: Operator): Promise<ScenarioResult[]> {
  const outcomes: ScenarioResult[] = [];
  while (outcomes.length < ROTATIONS && hasDifferent(operator, FEWEST_TO_ROTATE) && !operator.window.isOver) {
    outcomes.push(await attempt(operator, ROTATE));
  }
  return outcomes.length > 0 ? outcomes : [UNTRIED];
}

export async function tryRotate(launcher: Launcher): Promise<ScenarioResult[]> {
  return withWorkingStrip(
    launcher,
    ROTATE,
    await launcher.loaded(async (operator) => absence(operator, "rotate") ?? rotateOften(operator)),
  );
}

const SHUFFLE: Scenario = {
  subject: LABELS.shuffle,
  act: (operator) => operator.pressGiven("shuffle"),
  expected: (t) => [t],
};

function rearrangement(before: Row, after: Row): string {
  return after.map((shred) => before.indexOf(shred)).join();
}

async function shuffleOften(operator: Operator): Promise<ScenarioResult[]> {
  if (!hasDifferent(operator, FEWEST_TO_SHUFFLE)) return [UNTRIED];
  const rearrangements = new Set<string>();
  let unseen: ScenarioResult | undefined;
  for (let press = 0; press < SHUFFLES; press++) {
    const [{ top }, before] = [operator.table, operator.scene];
    const outcome = await attempt(operator, SHUFFLE);
    if (isFailure(outcome)) return [outcome];
    if (sameRow(top, operator.table.top)) {
      const evidence = operator.evidence({ before });
      await operator.redraw();
      if (sameRow(top, operator.table.top)) continue;
      const message = "Shuffle mixes the shreds, but the window does not show it until it is next redrawn.";
      unseen ??= { kind: "unseen", message, evidence };
    }
    rearrangements.add(rearrangement(top, operator.table.top));
  }
  if (rearrangements.size >= FEWEST_REARRANGEMENTS) return [unseen ?? RIGHT];
  const evidence = operator.evidence();
  return rearrangements.size === 0
    ? [{ kind: "ignored", message: `${SHUFFLES} presses of Shuffle left the order as it was.`, evidence }]
    : [{ kind: "wrong", message: "Shuffle moves the shreds in the same way every time.", evidence }];
}

export async function tryShuffle(launcher: Launcher): Promise<ScenarioResult[]> {
  const outcomes = await launcher.loaded(async (operator) => absence(operator, "shuffle") ?? shuffleOften(operator));
  return withWorkingStrip(launcher, SHUFFLE, outcomes);
}

const COMPLETE: Scenario = {
  subject: LABELS.complete,
  act: (operator) => operator.pressGiven("complete"),
  expected: (before) => [completed(before)],
};

export async function tryComplete(launcher: Launcher): Promise<ScenarioResult[]> {
  const absent = await launcher.start(async (operator) => absence(operator, "complete"));
  const arrangements = [{ working: 2 }, { strips: [2], working: 3 }, { strips: [2, 2], working: 1 }, { working: 5 }];
  const trials = arrangements.map((arrangement) => ({ ...COMPLETE, ...arrangement }));
  return absent ?? runTrials(launcher, trials);
}
