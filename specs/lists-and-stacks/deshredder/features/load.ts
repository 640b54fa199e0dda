import { arrange, fillWorking } from "../arrange.ts";
import type { Desk } from "../desk.ts";
import { sceneOf } from "../layout.ts";
import { FEW, GIVEN, shredsIn } from "../libraries.ts";
import type { Rig } from "../rig.ts";
import { EMPTY_TABLE, rowsOf, sameStrips, type Table, without, wordedShreds } from "../table.ts";
import { crash, type Outcome, RIGHT } from "../trial.ts";

function wordedDifference(expected: Table, actual: Table): string {
  const shown = rowsOf(actual).flat();
  const [missing, extra] = [without(expected.top, shown), without(shown, expected.top)];
  const parts = [
    ...(missing.length > 0 ? [`leaves out ${wordedShreds(missing)}`] : []),
    ...(extra.length > 0 ? [`adds ${wordedShreds(extra)} that should not be there`] : []),
  ];
  return parts.join(", and ") || "does not put every shred in the top row";
}

async function loadOnce(desk: Desk, library: typeof GIVEN): Promise<Outcome> {
  const expected = { ...EMPTY_TABLE, top: shredsIn(library) };
  const subject = `Loading ${library.count} shreds`;
  const step = await desk.load(library.folder);
  if (sameStrips(desk.table, expected)) return RIGHT;
  const evidence = desk.evidence({ expected: sceneOf(expected) }, step);
  await desk.settle(step);
  if (step.fault !== undefined) return crash(subject, step.fault, evidence);
  if (sameStrips(desk.table, expected)) {
    return { kind: "unseen", message: `${subject} shows nothing until the window is next redrawn.`, evidence };
  }
  const loaded = expected.top.filter((shred) => desk.table.top.includes(shred));
  const kind = loaded.length >= library.count / 2 ? "wrong" : "ignored";
  return { kind, message: `${subject} ${wordedDifference(expected, desk.table)}.`, evidence };
}

export async function tryLoad(rig: Rig): Promise<Outcome[]> {
  return [await rig.start((desk) => loadOnce(desk, FEW)), await rig.start((desk) => loadOnce(desk, GIVEN))];
}

/** A second load is held to what this program's first load gives, right or wrong. */
export async function tryReload(rig: Rig): Promise<Outcome[]> {
  const fresh = await rig.loaded(async (desk) => desk.table, FEW.folder);
  const outcome = await rig.loaded(async (desk): Promise<Outcome> => {
    // As much as works is left on the table.
    await arrange(desk, { strips: [2] });
    await fillWorking(desk, 1);
    const before = desk.scene;
    const step = await desk.load(FEW.folder);
    await desk.settle(step);
    if (sameStrips(desk.table, fresh)) return RIGHT;
    const evidence = desk.evidence({ before, expected: sceneOf(fresh) }, step);
    if (step.fault !== undefined) return crash("A second load", step.fault, evidence);
    return { kind: "wrong", message: `A second load ${wordedDifference(fresh, desk.table)}.`, evidence };
  });
  return [outcome];
}
