/** Learns where a student's necklace keeps its beads. Any of its methods may be wrong, and so may its constructor. */
import { type Fixture, type ListOf, Objects, type Run, storageOfList, unlessFailed } from "fairmark";
import { BEAD, type Bead, type Beads, colourOf } from "./beads.ts";
import type { Model } from "./model.ts";

const FIRST: Bead = { rank: 2, size: 27 };
const LAST: Bead = { rank: 10, size: 40 };

export const beadList = ({ lineup }: Model): ListOf<Bead> => ({
  ...BEAD,
  sample: lineup.slice(1, 4),
  get: "getBead",
  sends: { removeBead: async (bead, script) => [await colourOf(bead, script)] },
});

/**
 * The fields that hold a bead which the constructor put on. A dummy node looks the same, but addLastBead does not go
 * behind a dummy tail, nor addFirstBead in front of a dummy head.
 */
async function findStrays(run: Run<Beads>): Promise<(readonly string[])[]> {
  const before = new Objects(await run.script.snapshot(run.instance));
  const held = before.paths(before.graph.root, (field) => before.objectIn(field) !== undefined, 1);
  run.setCount([]);
  if (held.length === 0 || (await run.call([["addLastBead", LAST]]))[0]?.value === undefined) return [];
  run.setCount([FIRST, LAST]);
  if ((await run.call([["getBead", 1]]))[0]?.value !== LAST) return [];
  await run.call([["addFirstBead", FIRST]]);
  const after = new Objects(await run.script.snapshot(run.instance));
  const displaced = held.find(
    (path) =>
      after.at(path)?.id !== before.at(path)?.id && Object.values(after.at(path)?.fields ?? {}).includes(FIRST.size),
  );
  return held.filter((path) => displaced && before.at(path) === before.at(displaced));
}

export function storageOf(plain: Fixture<Beads>, model: Model) {
  return plain.submission.once("storage", async () => {
    const strays = (await plain.after([], (run) => unlessFailed(findStrays(run)))) ?? [];
    // A stray bead is charged to `class`, so it is taken off for every other trial.
    const onNew = async (run: Run<Beads>): Promise<void> => {
      for (const path of strays) await run.script.set(run.instance, path, null);
      if (strays.length > 0) run.setCount([]);
    };
    return { hasStray: strays.length > 0, onNew, items: await storageOfList(plain.with({ onNew }), beadList(model)) };
  });
}
