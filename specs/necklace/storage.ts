/** Learns where a student's necklace keeps its beads and its count. Any of its methods may be wrong. */
import {
  type CallStep,
  contract,
  type HeapGraph,
  learnChainLayout,
  Objects,
  type Run,
  type Submission,
  unlessFailed,
} from "fairmark";
import { api, type Bead, type Beads, nameOf } from "./beads.ts";
import { TRUE_MODEL } from "./model.ts";
import {
  beadsIn,
  holds,
  type Layout,
  NAME,
  openNecklace,
  type Path,
  type Storage,
  type StudentNecklace,
} from "./subject.ts";

/** No necklace in the checks is this long, so if size() gives it, it came from the field. */
const MARKER = 777;
const NAMED_AS_COUNT = /size|count|length|^num/i;
/** A helper list, its dummy node, that node's link, and the bead that the next node holds. */
const LONGEST_PATH = 4;
const FIRST: Bead = { rank: 2, size: 25 };
const LAST: Bead = { rank: 10, size: 40 };
const SAMPLE: Beads = [FIRST, { rank: 9, size: 12 }, LAST];

/** A snapshot, the beads that it should hold, and what getBead(0) then gave. */
type Sample = { readonly graph: HeapGraph; readonly beads: Beads; first?: unknown };
type Use<T> = (run: Run<Beads>, necklace: StudentNecklace) => Promise<T>;

/** Lends a new necklace, by what is known of its storage so far. */
async function lend<T>(submission: Submission, storage: Storage, use: Use<T>): Promise<T | undefined> {
  const plain = contract<Beads>("Necklace", { ...api.Necklace, open: (...given) => openNecklace(storage, ...given) });
  return (await plain.fixture(submission)).after([], (run) => unlessFailed(use(run, run.subject as StudentNecklace)));
}

/** Undefined if the call does not return. */
const answerTo = async (run: Run<Beads>, step: CallStep): Promise<unknown> => (await run.call([step]))[0]?.value;

/** The field that size() reports. Where size() reports none, a field that starts at 0 and is named like a count. */
const findCounter: Use<Storage["counter"]> = async (run, necklace) => {
  const graph = await necklace.snapshot();
  const objects = new Objects(graph);
  const numbers = objects.paths(graph.root, (field) => typeof field === "number", 2);
  const whenNew = await answerTo(run, ["size"]);
  for (const path of whenNew === undefined ? [] : numbers) {
    await run.script.set(run.instance, path, MARKER);
    const size = await answerTo(run, ["size"]);
    if (typeof size !== "number") break;
    if (Math.abs(size - MARKER) <= 1) return { path, zero: whenNew === 0 ? MARKER - size : 0 };
    await run.script.set(run.instance, path, objects.follow(graph.root, path) as number);
  }
  const named = numbers.find(
    (path) => path.length === 1 && objects.follow(graph.root, path) === 0 && NAMED_AS_COUNT.test(`${path}`),
  );
  return named && { path: named, zero: 0 };
};

/** A dummy node looks the same, but addLastBead does not go behind a dummy tail, nor addFirstBead in front of a dummy head. */
const findStrays: Use<Path[]> = async (run, necklace) => {
  const before = new Objects(await necklace.snapshot());
  const held = before.paths(before.graph.root, (field) => before.objectIn(field) !== undefined, 1);
  necklace.mendCount(0);
  if (held.length === 0 || (await answerTo(run, ["addLastBead", LAST])) === undefined) return [];
  necklace.mendCount(2);
  if ((await answerTo(run, ["getBead", 1])) !== LAST) return [];
  await run.call([["addFirstBead", FIRST]]);
  const after = new Objects(await necklace.snapshot());
  const displaced = held.find((path) => after.at(path)?.fields[NAME] === nameOf(FIRST));
  return held.filter((path) => displaced && before.at(path) === before.at(displaced));
};

/** A snapshot after each bead, for as long as the calls return. */
async function samplesAlong(route: readonly CallStep[], run: Run<Beads>, necklace: StudentNecklace): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const step of route) {
    necklace.mendCount(samples.length);
    if ((await answerTo(run, step)) === undefined) return samples;
    samples.push({ graph: await necklace.snapshot(), beads: TRUE_MODEL.after(samples.at(-1)?.beads ?? [], step) });
  }
  necklace.mendCount(samples.length);
  (samples.at(-1) as Sample).first = await answerTo(run, ["getBead", 0]);
  return samples;
}

/** A chain whose link is NAME is a lone bead, for a necklace on which no method links two. */
function layoutsIn({ graph, beads }: Sample): Layout[] {
  const names = beads.map(nameOf);
  const orders = names.length < 2 ? [] : [names, names.toReversed()];
  const chains = orders.flatMap((items) => learnChainLayout(graph, items) ?? []);
  const objects = new Objects(graph);
  const beadPaths = objects.paths(graph.root, (field) => NAME in (objects.objectIn(field)?.fields ?? {}), LONGEST_PATH);
  const loneBeads = beadPaths.map((head): Layout => ({ head, link: [NAME, NAME], item: [NAME], endsAt: "null" }));
  const collections = objects
    .paths(graph.root, (field) => objects.objectIn(field)?.collection === true, LONGEST_PATH)
    // An array with room to spare may keep stale beads beyond its count, so it is no witness.
    .filter((path) => Object.values(objects.at(path)?.fields ?? {}).every((slot) => objects.objectIn(slot)));
  return [...chains, ...collections.map((collection) => ({ collection })), ...loneBeads];
}

/** A right necklace counts most. getBead only settles which way a doubly linked chain runs. */
function agreement(layout: Layout, { graph, beads, first }: Sample): number {
  const chain = beadsIn(graph, layout);
  const found = beads.filter((bead) => chain.items.includes(nameOf(bead))).length;
  const startsRight = beads.some((bead) => bead === first && nameOf(bead) === chain.items[0]);
  return found + (holds(chain, beads) ? 2 * beads.length : 0) + (startsRight ? beads.length : 0);
}

async function findLayout(submission: Submission, storage: Storage): Promise<Layout | undefined> {
  const samples: Sample[] = [];
  const linksTwo = (sample: Sample) => layoutsIn(sample).some((it) => beadsIn(sample.graph, it).items.length > 1);
  for (const [index, route] of TRUE_MODEL.routesTo(SAMPLE).entries()) {
    // The first three routes each use one method. The others are needed only if none of those links two beads.
    if (index > 2 && samples.some(linksTwo)) break;
    samples.push(...((await lend(submission, storage, (...lent) => samplesAlong(route, ...lent))) ?? []));
  }
  const votes = (layout: Layout): number => samples.reduce((sum, sample) => sum + agreement(layout, sample), 0);
  const [best] = samples.flatMap(layoutsIn).sort((a, b) => votes(b) - votes(a));
  return best && votes(best) > 0 ? best : undefined;
}

export function storageOf(submission: Submission): Promise<Storage> {
  return submission.once("storage", async () => {
    const counter = await lend(submission, {}, findCounter);
    const strays = await lend(submission, { counter }, findStrays);
    return { counter, strays, layout: await findLayout(submission, { counter, strays }) };
  });
}
