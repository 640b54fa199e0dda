/** Finds out how to see into the student's necklace: where its beads are, and where its count is. */
import { CallFailed } from "fairmark";
import type { NecklaceSubmission } from "./api.ts";
import type { Path } from "./heap-view.ts";
import { learnLayout, type Sample } from "./layout.ts";
import { ADDERS, type Adder, type Bead } from "./model.ts";
import { type Access, attempt, type Counter, Rig } from "./rig.ts";

/** No necklace in the checks is this long, so if size() gives it, it came from the field. */
const MARKER = 777;
const NAMED_AS_COUNT = /size|count|length|^num/i;
const SAMPLE_BEADS: readonly Bead[] = [
  { rank: 2, size: 25 },
  { rank: 9, size: 12 },
  { rank: 10, size: 40 },
];

async function numberFields(rig: Rig): Promise<{ path: Path; value: number }[]> {
  const view = await rig.view();
  const owners = view.pathsFromRoot().filter(({ path, id }) => path.length <= 1 && !view.isCollection(id));
  return owners.flatMap(({ path, id }) =>
    view.fieldsOf(id).flatMap(([name, value]) => (typeof value === "number" ? [{ path: [...path, name], value }] : [])),
  );
}

/** The field that size() reports. Where size() reports none, a field that starts at 0 and is named like a count. */
function findCounter(submission: NecklaceSubmission): Promise<Counter | undefined> {
  return Rig.use({ submission }, async (rig) => {
    const { script, necklace } = rig;
    const fields = await numberFields(rig);
    const sizeWhenNew = await attempt(necklace.size());
    for (const { path, value } of sizeWhenNew instanceof CallFailed ? [] : fields) {
      await script.set(necklace, path, MARKER);
      const size = await attempt(necklace.size());
      if (size instanceof CallFailed) break;
      await script.set(necklace, path, value);
      if (typeof size === "number" && Math.abs(size - MARKER) <= 1)
        return { path, zero: sizeWhenNew === 0 ? MARKER - size : 0 };
    }
    const named = fields.find(({ path, value }) => path.length === 1 && value === 0 && NAMED_AS_COUNT.test(`${path}`));
    return named && { path: named.path, zero: 0 };
  });
}

/** A snapshot after each bead, for as long as the method returns. */
function sampleAdder(access: Access, method: Adder): Promise<Sample[]> {
  const toAdd = method === "addFirstBead" ? SAMPLE_BEADS.toReversed() : SAMPLE_BEADS;
  return Rig.use(access, async (rig) => {
    const samples: Sample[] = [];
    for (const [length, bead] of toAdd.entries()) {
      await rig.mendCount(length);
      if ((await rig.take({ method, bead })) instanceof CallFailed) return samples;
      const expected = SAMPLE_BEADS.filter((other) => toAdd.indexOf(other) <= length);
      samples.push({ view: await rig.view(), dummies: rig.dummies, expected, first: undefined });
    }
    await rig.mendCount(toAdd.length);
    const result = await rig.take({ method: "getBead", index: 0 });
    const first = result instanceof CallFailed ? undefined : await rig.box.identify(result);
    return samples.map((sample) => (sample.expected.length === toAdd.length ? { ...sample, first } : sample));
  });
}

export async function findAccess(submission: NecklaceSubmission): Promise<Access> {
  const counter = await findCounter(submission);
  const samples: Sample[] = [];
  for (const method of ADDERS) samples.push(...(await sampleAdder({ submission, counter }, method)));
  return { submission, counter, layout: learnLayout(samples) };
}
