/** Learns where a board keeps its lines and edges, so that the heap can be a witness that needs none of its methods. */
import {
  type CallStep,
  countMembers,
  type Fixture,
  findGrownLists,
  type HeapGraph,
  type ListLayout,
  learnNestedLayout,
  type NestedLayout,
  type Run,
  readNestedLists,
  unlessFailed,
} from "fairmark";
import { adding, type Board, type Edge, edgesOn, edgeText, times, topDown, upTo } from "./model.ts";

export interface Storage {
  /** How many lines a new board has. */
  readonly startingLines: number;
  readonly addLineChangesHeap: boolean;
  readonly lines: ListLayout | undefined;
  /** How many members of that list are not lines. */
  readonly sentinelLines: number;
  readonly edges: NestedLayout | undefined;
  /** The heap of a board that was given the sample's lines and edges. */
  readonly sample: HeapGraph | undefined;
}

const SAMPLE_LINES = 7;
/** Lopsided, so that left can be told from right, and far from every case that addEdge has to refuse. */
const SAMPLE_EDGES = [1, 2, 1, 2, 1, 4].map((line, index): Edge => [line, 110 + 20 * index]);
const ONE_PER_LINE = SAMPLE_EDGES.filter(([line], index) => SAMPLE_EDGES.findIndex(([l]) => l === line) === index);
const MOST_STARTING_LINES = 30;

/** The heap of a new board after the steps, whatever they answer. Undefined if they bring the process down. */
function heapAfter(fixture: Fixture<Board>, steps: readonly CallStep[]): Promise<HeapGraph | undefined> {
  return fixture.after(steps, ({ script, instance }) => unlessFailed(script.snapshot(instance)));
}

/** A call that does not return gives undefined. */
function resultsOf(fixture: Fixture<Board>, steps: readonly CallStep[]): Promise<unknown[]> {
  return fixture.after(steps, async (_, answers) => answers.map(({ value }) => value));
}

async function learnEdges(fixture: Fixture<Board>, outers: readonly ListLayout[]): Promise<NestedLayout | undefined> {
  for (const edges of outers.length > 0 ? [SAMPLE_EDGES, SAMPLE_EDGES.toReversed(), ONE_PER_LINE] : []) {
    const graph = await heapAfter(fixture, adding(SAMPLE_LINES, edges));
    const lists = upTo(SAMPLE_LINES).map((line) => edgesOn({ lines: SAMPLE_LINES, edges }, line).map(([, at]) => at));
    const layout = graph && learnNestedLayout(graph, outers, lists);
    if (layout !== undefined) return layout;
  }
  return undefined;
}

/**
 * A board may start with lines, and any one method may be wrong, so the heap and three methods vote. A stub's 0 is no
 * vote. A tie goes to the smaller count, since the heap cannot tell a sentinel at the end from a line.
 */
async function countStartingLines(fixture: Fixture<Board>, inHeap: number | undefined): Promise<number> {
  const counts = await resultsOf(fixture, [["numLines"], ...adding(2), ["numLines"]]);
  const removals = await resultsOf(fixture, [
    ...times(MOST_STARTING_LINES, "removeLine"),
    ...adding(2),
    ["removeLine"],
  ]);
  const stairs = upTo(MOST_STARTING_LINES).map((line): Edge => [line, 20 * line]);
  const additions = await resultsOf(fixture, adding(2, stairs));
  const votes = [
    inHeap,
    counts[0] || (counts.at(-1) ? counts[0] : undefined),
    removals.findIndex((result) => result !== true) || (removals.at(-1) ? 0 : undefined),
    additions.slice(2).indexOf(undefined) - 1,
  ].filter((vote): vote is number => Number.isInteger(vote) && Number(vote) >= 0);
  const support = (vote: number): number => votes.filter((other) => other === vote).length;
  return votes.toSorted((a, b) => support(b) - support(a) || a - b)[0] ?? 0;
}

export function storageOf(fixture: Fixture<Board>): Promise<Storage> {
  return fixture.submission.once("storage", async () => {
    const fewer = 3;
    const fresh = await heapAfter(fixture, []);
    const before = await heapAfter(fixture, adding(fewer));
    const after = await heapAfter(fixture, adding(SAMPLE_LINES));
    const outers = before && after ? findGrownLists(before, after, SAMPLE_LINES - fewer) : [];
    const edges = await learnEdges(fixture, outers);
    const lines = edges?.outer ?? outers[0];
    const members = fresh && lines && countMembers(fresh, lines);
    const startingLines = await countStartingLines(fixture, members && members - (edges?.leading ?? 0));
    return {
      startingLines,
      addLineChangesHeap: JSON.stringify(before) !== JSON.stringify(after),
      lines,
      sentinelLines: ((after && lines && countMembers(after, lines)) ?? 0) - SAMPLE_LINES - startingLines,
      edges,
      sample: await heapAfter(fixture, adding(SAMPLE_LINES, SAMPLE_EDGES)),
    };
  });
}

function holdsNumber({ objects }: HeapGraph, number: number): boolean {
  const text = String(number);
  return objects.some(
    ({ fields }) => Object.values(fields).includes(number) || (text in fields && fields[text] === true),
  );
}

/** The edges in the order that they are stored in, line by line. Undefined if their lists cannot be read. */
function storedEdges(graph: HeapGraph, { edges }: Storage): Edge[] | undefined {
  const lists = edges && readNestedLists(graph, edges);
  return lists?.flatMap((positions, index) => positions.map((position): Edge => [index + 1, position]));
}

/** Whether the positions of the sample's edges are in its heap at all, in whatever shape. */
export function keepsPositions({ sample }: Storage): boolean {
  return sample !== undefined && SAMPLE_EDGES.some(([, position]) => holdsNumber(sample, position));
}

/** Without a layout, all that can be told of an edge is whether its position is somewhere in the heap. */
function edgesAnywhere(graph: HeapGraph, expected: Board, steps: readonly CallStep[]): Edge[] {
  const added = steps.flatMap(([id, ...edge]) => (id === "addEdge" ? [edge as unknown as Edge] : []));
  // A small number in the heap may be a count.
  const others = added.filter(([, at]) => at > MOST_STARTING_LINES && !expected.edges.some((edge) => edge[1] === at));
  return [...expected.edges, ...others].filter(([, position]) => holdsNumber(graph, position));
}

/** The board that the heap holds, or undefined if one of its lists runs in a circle. */
export async function boardInHeap(expected: Board, run: Run<Board>): Promise<Board | undefined> {
  const storage = await storageOf(run.fixture);
  const graph = await unlessFailed(run.script.snapshot(run.instance));
  if (graph === undefined) return undefined;
  const unchanged = storage.addLineChangesHeap ? expected.lines : storage.startingLines;
  const lines = storage.lines ? (countMembers(graph, storage.lines) ?? Number.NaN) - storage.sentinelLines : unchanged;
  const anywhere = (): Edge[] => (keepsPositions(storage) ? edgesAnywhere(graph, expected, run.steps) : []);
  const edges = storage.edges ? storedEdges(graph, storage) : anywhere();
  return Number.isNaN(lines) || edges === undefined ? undefined : { lines, edges };
}

/** The one order of adding that leaves a line's edges from the top down, by the heap or by getEdge, if not all do. */
export async function findOnlyOrder(fixture: Fixture<Board>): Promise<typeof topDown | undefined> {
  const storage = await storageOf(fixture);
  const shuffled = [60, 80, 40].map((position): Edge => [1, position]);
  const sorted = topDown(shuffled).map(edgeText).join();
  for (const order of [undefined, topDown, (edges: readonly Edge[]) => topDown(edges).toReversed()]) {
    const isSorted = await fixture.after(adding(5, order?.(shuffled) ?? shuffled), async (run) => {
      const graph = await unlessFailed(run.script.snapshot(run.instance));
      if (graph && storedEdges(graph, storage)?.map(edgeText).join() === sorted) return true;
      const answers = await run.call(upTo(3).map((num) => ["getEdge", 1, num]));
      return answers.map(({ value }) => value).join() === sorted;
    });
    if (isSorted) return order;
  }
  return undefined;
}
