import { arrange, fillWorking } from "../arrange.ts";
import type { Launcher } from "../launcher.ts";
import { sceneOf } from "../layout.ts";
import { FEW, GIVEN, shredsIn } from "../libraries.ts";
import type { Operator } from "../operator.ts";
import { EMPTY_TABLE, rowsOf, sameStrips, type Table, without, wordedShreds } from "../table.ts";
import { crash, RIGHT, type ScenarioResult } from "../trial.ts";

function wordedDifference(expected: Table, actual: Table): string {
  const shown = rowsOf(actual).flat();
  const [missing, extra] = [without(expected.top, shown), without(shown, expected.top)];
  const parts = [
    ...(missing.length > 0 ? [`leaves out ${wordedShreds(missing)}`] : []),
    ...(extra.length > 0 ? [`adds ${wordedShreds(extra)} that should not be there`] : []),
  ];
  return parts.join(", and ") || "does not put every shred in the top row";
}

async function loadOnce(operator: Operator, library: typeof GIVEN): Promise<ScenarioResult> {
  const expected = { ...EMPTY_TABLE, top: shredsIn(library) };
  const subject = `Loading ${library.count} shreds`;
  const step = await operator.load(library.folder);
  if (sameStrips(operator.table, expected)) return RIGHT;
  const evidence = operator.evidence({ expected: sceneOf(expected) }, step);
  await operator.settle(step);
  if (step.fault !== undefined) return crash(subject, step.fault, evidence);
  if (sameStrips(operator.table, expected)) {
    return { kind: "unseen", message: `${subject} shows nothing until the window is next redrawn.`, evidence };
  }
  const loaded = expected.top.filter((shred) => operator.table.top.includes(shred));
  const kind = loaded.length >= library.count / 2 ? "wrong" : "ignored";
  return { kind, message: `${subject} ${wordedDifference(expected, operator.table)}.`, evidence };
}

export async function tryLoad(launcher: Launcher): Promise<ScenarioResult[]> {
  return [
    await launcher.start((operator) => loadOnce(operator, FEW)),
    await launcher.start((operator) => loadOnce(operator, GIVEN)),
  ];
}

/** A second load is held to what this program's first load gives, right or wrong. */
export async function tryReload(launcher: Launcher): Promise<ScenarioResult[]> {
  const fresh = await launcher.loaded(async (operator) => operator.table, FEW.folder);
  const outcome = await launcher.loaded(async (operator): Promise<ScenarioResult> => {
    // As much as works is left on the table.
    await arrange(operator, { strips: [2] });
    await fillWorking(operator, 1);
    const before = operator.scene;
    const step = await operator.load(FEW.folder);
    await operator.settle(step);
    if (sameStrips(operator.table, fresh)) return RIGHT;
    const evidence = operator.evidence({ before, expected: sceneOf(fresh) }, step);
    if (step.fault !== undefined) return crash("A second load", step.fault, evidence);
    return { kind: "wrong", message: `A second load ${wordedDifference(fresh, operator.table)}.`, evidence };
  });
  return [outcome];
}
