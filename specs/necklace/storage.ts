/** Learns where a student's necklace keeps its beads and its count. Any of its methods may be wrong. */
import { type CallStep, type HeapGraph, learnChainLayout, type Run, type Submission, unlessFailed } from "fairmark";
import { type Bead, type Beads, nameOf, TRUE_ORDER } from "./beads.ts";
import { Model } from "./model.ts";
import { necklaceContract } from "./necklace.ts";
import {
  beadsIn,
  fieldsAt,
  holds,
  idIn,
  type Layout,
  NAME,
  type Path,
  type Storage,
  type StudentNecklace,
} from "./subject.ts";

/** No necklace in the checks is this long, so if size() gives it, it came from the field. */
const MARKER = 777;
const NAMED_AS_COUNT = /size|count|length|^num/i;
/** A helper list, its dummy node, that node's link, and the bead that the next node holds. */
const LONGEST_PATH = 4;
const BEAD: Bead = { rank: 2, size: 25 };
const SAMPLE: Beads = [BEAD, { rank: 9, size: 12 }, { rank: 10, size: 40 }];
const MODEL = new Model(TRUE_ORDER);

/** A snapshot, the beads that it should hold, and what getBead(0) then gave. */
type Sample = { readonly graph: HeapGraph; readonly beads: Beads; first?: unknown };

/** Lends a new necklace after these calls, if they all return. */
export async function lend<T>(
  submission: Submission,
  storage: Storage,
  steps: readonly CallStep[],
  use: (run: Run<Beads>, necklace: StudentNecklace) => Promise<T>,
): Promise<T | undefined> {
  const fixture = await necklaceContract(storage, MODEL).fixture(submission);
  return fixture.after(steps, async (run, answers) => {
    if (answers.some(({ call }) => call.outcome.kind !== "returned")) return undefined;
    return unlessFailed(use(run, run.subject as StudentNecklace));
  });
}

const answerTo = async (run: Run<Beads>, step: CallStep): Promise<unknown> => (await run.call([step]))[0]?.value;

/** Every short path from the necklace to an object, shortest first. None goes on through a bead or a collection. */
function pathsIn(graph: HeapGraph): { path: Path; isCollection: boolean }[] {
  const found = [{ path: [] as Path, isCollection: false }];
  for (const { path, isCollection } of found) {
    const fields = fieldsAt(graph, path);
    for (const [name, field] of path.length === LONGEST_PATH || isCollection || NAME in fields
      ? []
      : Object.entries(fields)) {
      const object = graph.objects.find(({ id }) => id === idIn(field) && id !== graph.root);
      if (object !== undefined) found.push({ path: [...path, name], isCollection: object.collection });
    }
  }
  return found;
}

/** The field that size() reports. Where size() reports none, a field that starts at 0 and is named like a count. */
async function findCounter(run: Run<Beads>, necklace: StudentNecklace): Promise<Storage["counter"]> {
  const graph = await necklace.snapshot();
  const numbers = pathsIn(graph)
    .filter(({ path, isCollection }) => path.length <= 1 && !isCollection)
    .flatMap(({ path }) =>
      Object.entries(fieldsAt(graph, path)).map(([name, value]) => ({ path: [...path, name], value })),
    )
    .filter(({ value }) => typeof value === "number");
  const whenNew = await answerTo(run, ["size"]);
  for (const { path, value } of whenNew === undefined ? [] : numbers) {
    await run.script.set(run.instance, path, MARKER);
    const size = await answerTo(run, ["size"]);
    if (typeof size !== "number") break;
    if (Math.abs(size - MARKER) <= 1) return { path, zero: whenNew === 0 ? MARKER - size : 0 };
    await run.script.set(run.instance, path, value as number);
  }
  const named = numbers.find(({ path, value }) => path.length === 1 && value === 0 && NAMED_AS_COUNT.test(`${path}`));
  return named && { path: named.path, zero: 0 };
}

/** A dummy node looks the same, but addFirstBead does not go in front of a dummy head, nor addLastBead behind a dummy tail. */
async function findStrays(submission: Submission, storage: Storage): Promise<Path[]> {
  const strays = await lend(submission, storage, [], async (run, necklace) => {
    const held = Object.entries(fieldsAt(await necklace.snapshot(), [])).filter(
      ([, field]) => idIn(field) !== undefined,
    );
    if (held.length === 0 || (await answerTo(run, ["addFirstBead", BEAD])) === undefined) return [];
    const after = await necklace.snapshot();
    const [, displaced] = held.find(([name]) => NAME in fieldsAt(after, [name])) ?? [];
    return held.filter(([, field]) => idIn(field) === idIn(displaced)).map(([name]) => [name]);
  });
  if (!strays?.length) return [];
  const second = await lend(submission, storage, [["addLastBead", BEAD]], (run, necklace) => {
    necklace.mendCount(2);
    return answerTo(run, ["getBead", 1]);
  });
  return second === BEAD ? strays : [];
}

/** A snapshot after each bead, for as long as the calls return. */
async function samplesAlong(route: readonly CallStep[], run: Run<Beads>, necklace: StudentNecklace): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const step of route) {
    necklace.mendCount(samples.length);
    if ((await answerTo(run, step)) === undefined) return samples;
    samples.push({ graph: await necklace.snapshot(), beads: MODEL.after(samples.at(-1)?.beads ?? [], step) });
  }
  necklace.mendCount(samples.length);
  (samples.at(-1) as Sample).first = await answerTo(run, ["getBead", 0]);
  return samples;
}

/** A chain whose link is NAME is a lone bead, for a necklace on which no method links two. */
function layoutsIn({ graph, beads }: Sample): Layout[] {
  const names = beads.map(nameOf);
  const chains =
    names.length < 2 ? [] : [names, names.toReversed()].flatMap((items) => learnChainLayout(graph, items) ?? []);
  const others = pathsIn(graph).flatMap(({ path, isCollection }): Layout[] => {
    const fields = fieldsAt(graph, path);
    // An array with room to spare may keep stale beads beyond its count, so it is no witness.
    if (isCollection)
      return Object.values(fields).every((field) => idIn(field) !== undefined) ? [{ collection: path }] : [];
    return NAME in fields ? [{ head: path, link: [NAME, NAME], item: [NAME], endsAt: "null" }] : [];
  });
  return [...chains, ...others];
}

/** A right necklace counts most. getBead only settles which way a doubly linked chain runs. */
function agreement(layout: Layout, { graph, beads, first }: Sample): number {
  const chain = beadsIn(graph, layout);
  const found = beads.filter((bead) => chain.items.includes(nameOf(bead))).length;
  const startsRight = beads.some((bead) => bead === first && nameOf(bead) === chain.items[0]);
  return found + (holds(chain, beads) ? 2 * beads.length : 0) + (startsRight ? beads.length : 0);
}

export function storageOf(submission: Submission): Promise<Storage> {
  return submission.once("storage", async () => {
    const counter = await lend(submission, {}, [], findCounter);
    const storage = { counter, strays: await findStrays(submission, { counter }) };
    const samples: Sample[] = [];
    // The first three routes each use one method. The others are needed only if none of those links two beads.
    for (const [index, route] of MODEL.routesTo(SAMPLE).entries()) {
      if (
        index > 2 &&
        samples.some((sample) => layoutsIn(sample).some((it) => beadsIn(sample.graph, it).items.length > 1))
      )
        break;
      samples.push(...((await lend(submission, storage, [], (...lent) => samplesAlong(route, ...lent))) ?? []));
    }
    const votes = (layout: Layout): number => samples.reduce((sum, sample) => sum + agreement(layout, sample), 0);
    const [layout] = samples
      .flatMap(layoutsIn)
      .filter((it) => votes(it) > 0)
      .sort((a, b) => votes(b) - votes(a));
    return { ...storage, layout };
  });
}
