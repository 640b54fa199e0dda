/** Rotate, Shuffle and Complete Strip. */
import { type GivenRole, LABELS } from "../controls.ts";
import type { Desk } from "../desk.ts";
import { completed, rotated, rotatedRight } from "../model.ts";
import type { Rig } from "../rig.ts";
import { type Row, sameRow } from "../table.ts";
import { attempt, isFailure, type Outcome, RIGHT, runTrial, runTrials, type Trial, UNTRIED } from "../trial.ts";

/** With fewer, left and right are the same, and a fair shuffle often repeats itself. */
const FEWEST_TO_ROTATE = 3;
const FEWEST_TO_SHUFFLE = 8;
const ROTATIONS = 3;
const SHUFFLES = 8;
/** How many different rearrangements those shuffles must make. */
const FEWEST_REARRANGEMENTS = 3;

/** Where there is no such button. It may be there under a label that we do not know. */
function absence(desk: Desk, role: GivenRole): Outcome[] | undefined {
  if (desk.button(role) !== undefined) return undefined;
  const labels = desk.buttons.map(({ label }) => label).join(", ");
  const message = `There is no ${LABELS[role]} button. The buttons are: ${labels}.`;
  return [{ kind: desk.button("other") ? "unclear" : "ignored", message, evidence: desk.evidence() }];
}

const ROTATE: Trial = {
  subject: LABELS.rotate,
  act: (desk) => desk.pressGiven("rotate"),
  expected: (before) => [rotated(before)],
  ordered: true,
  backwards: rotatedRight,
};

function hasDifferent({ table }: Desk, count: number): boolean {
  return new Set(table.top).size >= count;
}

/** A button that works must also leave the working strip alone. */
async function withWorkingStrip(rig: Rig, trial: Trial, outcomes: Outcome[]): Promise<Outcome[]> {
  if (outcomes.some(({ kind }) => kind !== "right")) return outcomes;
  const outcome = await runTrial(rig, { ...trial, working: 2 });
  return outcome.kind === "untried" ? outcomes : [...outcomes, outcome];
}

async function rotateOften(desk: Desk): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  while (outcomes.length < ROTATIONS && hasDifferent(desk, FEWEST_TO_ROTATE) && !desk.window.isOver) {
    outcomes.push(await attempt(desk, ROTATE));
  }
  return outcomes.length > 0 ? outcomes : [UNTRIED];
}

export async function tryRotate(rig: Rig): Promise<Outcome[]> {
  return withWorkingStrip(rig, ROTATE, await rig.loaded(async (desk) => absence(desk, "rotate") ?? rotateOften(desk)));
}

const SHUFFLE: Trial = { subject: LABELS.shuffle, act: (desk) => desk.pressGiven("shuffle"), expected: (t) => [t] };

function rearrangement(before: Row, after: Row): string {
  return after.map((shred) => before.indexOf(shred)).join();
}

async function shuffleOften(desk: Desk): Promise<Outcome[]> {
  if (!hasDifferent(desk, FEWEST_TO_SHUFFLE)) return [UNTRIED];
  const rearrangements = new Set<string>();
  let unseen: Outcome | undefined;
  for (let press = 0; press < SHUFFLES; press++) {
    const [{ top }, before] = [desk.table, desk.scene];
    const outcome = await attempt(desk, SHUFFLE);
    if (isFailure(outcome)) return [outcome];
    if (sameRow(top, desk.table.top)) {
      const evidence = desk.evidence({ before });
      await desk.redraw();
      if (sameRow(top, desk.table.top)) continue;
      const message = "Shuffle mixes the shreds, but the window does not show it until it is next redrawn.";
      unseen ??= { kind: "unseen", message, evidence };
    }
    rearrangements.add(rearrangement(top, desk.table.top));
  }
  if (rearrangements.size >= FEWEST_REARRANGEMENTS) return [unseen ?? RIGHT];
  const evidence = desk.evidence();
  return rearrangements.size === 0
    ? [{ kind: "ignored", message: `${SHUFFLES} presses of Shuffle left the order as it was.`, evidence }]
    : [{ kind: "wrong", message: "Shuffle moves the shreds in the same way every time.", evidence }];
}

export async function tryShuffle(rig: Rig): Promise<Outcome[]> {
  const outcomes = await rig.loaded(async (desk) => absence(desk, "shuffle") ?? shuffleOften(desk));
  return withWorkingStrip(rig, SHUFFLE, outcomes);
}

const COMPLETE: Trial = {
  subject: LABELS.complete,
  act: (desk) => desk.pressGiven("complete"),
  expected: (before) => [completed(before)],
};

export async function tryComplete(rig: Rig): Promise<Outcome[]> {
  const absent = await rig.start(async (desk) => absence(desk, "complete"));
  const arrangements = [{ working: 2 }, { strips: [2], working: 3 }, { strips: [2, 2], working: 1 }, { working: 5 }];
  const trials = arrangements.map((arrangement) => ({ ...COMPLETE, ...arrangement }));
  return absent ?? runTrials(rig, trials);
}
