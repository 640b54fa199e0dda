/** Finds out how to see into the student's necklace: where its beads are, and where its count is. */
import { CallFailed, isNothing } from "fairmark";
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
      if (typeof size === "number" && Math.abs(size - MARKER) <= 1) {
        return { path, zero: sizeWhenNew === 0 ? MARKER - size : 0 };
      }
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

/**
 * The fields that hold a bead which the constructor put on. A dummy node looks the same in a snapshot, but addFirstBead
 * does not go in front of a dummy head, nor addLastBead behind a dummy tail.
 */
async function findStrayBead(access: Access): Promise<Path[]> {
  const [bead] = SAMPLE_BEADS as [Bead];
  const paths = await Rig.use(access, async (rig) => {
    const before = await rig.view();
    const held = before.linksOf(before.root);
    if (held.length === 0 || (await rig.take({ method: "addFirstBead", bead })) instanceof CallFailed) return [];
    const after = await rig.view();
    const displaced = held.find(([name]) => after.beadAt(after.follow(after.root, [name])) !== undefined);
    return held.filter(([, id]) => id === displaced?.[1]).map(([name]) => [name]);
  });
  if (paths.length === 0) return [];
  return Rig.use(access, async (rig) => {
    if ((await rig.take({ method: "addLastBead", bead })) instanceof CallFailed) return [];
    await rig.mendCount(2);
    const second = await rig.take({ method: "getBead", index: 1 });
    const isSecond = !(second instanceof CallFailed) && !isNothing(second) && (await rig.box.identify(second)) === bead;
    return isSecond ? paths : [];
  });
}

export async function findAccess(submission: NecklaceSubmission): Promise<Access> {
  const counter = await findCounter(submission);
  const links = (await findStrayBead({ submission, counter })).map((path) => [path, null] as const);
  const count = counter === undefined ? [] : [[counter.path, counter.zero] as const];
  const access = { submission, counter, emptying: links.length === 0 ? undefined : [...links, ...count] };
  const samples: Sample[] = [];
  for (const method of ADDERS) samples.push(...(await sampleAdder(access, method)));
  return { ...access, layout: learnLayout(samples) };
}
