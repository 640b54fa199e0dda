/** Rotate, Shuffle and Complete Strip. */
import { fillWorking } from "../arrange.ts";
import { type GivenRole, LABELS } from "../controls.ts";
import type { Desk } from "../desk.ts";
import { completed, rotated, rotatedRight } from "../model.ts";
import type { Rig } from "../rig.ts";
import { type Row, sameRow } from "../table.ts";
import { attempt, isFailure, type Outcome, RIGHT, runTrials, type Trial, UNTRIED } from "../trial.ts";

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

export function tryRotate(rig: Rig): Promise<Outcome[]> {
  return rig.loaded(async (desk) => {
    const absent = absence(desk, "rotate");
    if (absent !== undefined) return absent;
    if (desk.table.top.length < FEWEST_TO_ROTATE) return [UNTRIED];
    const outcomes: Outcome[] = [];
    // The later presses have a working strip to leave alone.
    while (outcomes.length < ROTATIONS && desk.table.top.length >= FEWEST_TO_ROTATE && !desk.window.isOver) {
      outcomes.push(await attempt(desk, ROTATE));
      if (outcomes.length === ROTATIONS - 1) await fillWorking(desk, 1);
    }
    return outcomes;
  });
}

const SHUFFLE: Trial = { subject: LABELS.shuffle, act: (desk) => desk.pressGiven("shuffle"), expected: (t) => [t] };

function rearrangement(before: Row, after: Row): string {
  return after.map((shred) => before.indexOf(shred)).join();
}

async function shuffleOften(desk: Desk): Promise<Outcome[]> {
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

export function tryShuffle(rig: Rig): Promise<Outcome[]> {
  return rig.loaded(async (desk) => {
    await fillWorking(desk, 1);
    return absence(desk, "shuffle") ?? (desk.table.top.length < FEWEST_TO_SHUFFLE ? [UNTRIED] : shuffleOften(desk));
  });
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
