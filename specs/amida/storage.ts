/** Learns where a board keeps its lines and edges, so that the heap can be a witness that needs none of its methods. */
import {
  CallFailed,
  countMembers,
  findGrownLists,
  type HeapGraph,
  type ListLayout,
  learnNestedLayout,
  type NestedLayout,
  readNestedLists,
} from "fairmark";
import type { AmidaSubmission } from "./api.ts";
import { perform } from "./calls.ts";
import { type Board, DONE, type Edge, edgesOn, lineNumbers, type Step, topDown } from "./model.ts";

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
const SAMPLE_EDGES: readonly Edge[] = [
  [1, 110],
  [2, 130],
  [1, 150],
  [2, 170],
  [1, 190],
  [4, 210],
];
const ONE_PER_LINE = SAMPLE_EDGES.filter(([line], index) => SAMPLE_EDGES.findIndex(([l]) => l === line) === index);
const MOST_STARTING_LINES = 30;

function repeated(times: number, step: Step): Step[] {
  return Array.from({ length: times }, () => step);
}

function building(lines: number, edges: readonly Edge[] = []): Step[] {
  return [...repeated(lines, ["addLine"]), ...edges.map((edge): Step => ["addEdge", ...edge])];
}

/** The heap of a new board after the steps, whatever they answer. Undefined if they bring the process down. */
function heapAfter(submission: AmidaSubmission, steps: readonly Step[]): Promise<HeapGraph | undefined> {
  return submission.script(async (script) => {
    const board = await script.construct("AmidaBoard");
    for (const step of steps) await perform(script, board, step);
    return script.snapshot(board).catch((error: unknown) => {
      if (error instanceof CallFailed) return undefined;
      throw error;
    });
  });
}

function answersTo(submission: AmidaSubmission, steps: readonly Step[]): Promise<unknown[]> {
  return submission.script(async (script) => {
    const board = await script.construct("AmidaBoard");
    const answers: unknown[] = [];
    for (const step of steps) answers.push((await perform(script, board, step)).answer);
    return answers;
  });
}

async function learnEdges(
  submission: AmidaSubmission,
  outers: readonly ListLayout[],
): Promise<NestedLayout | undefined> {
  if (outers.length === 0) return undefined;
  for (const edges of [SAMPLE_EDGES, SAMPLE_EDGES.toReversed(), ONE_PER_LINE]) {
    const graph = await heapAfter(submission, building(SAMPLE_LINES, edges));
    const board = { lines: SAMPLE_LINES, edges };
    const lists = lineNumbers(board).map((line) => edgesOn(board, line).map(([, position]) => position));
    const layout = graph && learnNestedLayout(graph, outers, lists);
    if (layout !== undefined) return layout;
  }
  return undefined;
}

/**
 * A board may start with lines, a node may be a sentinel, and any one method may be wrong. So where the heap and
 * numLines differ, removeLine and addEdge get a vote too. A tie goes to the earlier voter.
 */
async function countStartingLines(submission: AmidaSubmission, inHeap: number | undefined): Promise<number> {
  const [byNumLines] = await answersTo(submission, [["numLines"]]);
  if (inHeap !== undefined && byNumLines === inHeap) return inHeap;

  const removals = await answersTo(submission, repeated(MOST_STARTING_LINES, ["removeLine"]));
  const tried = lineNumbers({ lines: MOST_STARTING_LINES }).map((line): Edge => [line, 20 * line]);
  const additions = await answersTo(submission, building(2, tried));
  const byAddEdge = additions.slice(2).findIndex((answer) => answer !== DONE) - 1;
  const byRemoveLine = removals.findIndex((answer) => answer !== true);
  const votes = [inHeap, byNumLines, byRemoveLine, byAddEdge].filter(
    (vote): vote is number => typeof vote === "number" && Number.isInteger(vote) && vote >= 0,
  );
  const support = (vote: number): number => votes.filter((other) => other === vote).length;
  return votes.toSorted((a, b) => support(b) - support(a))[0] ?? 0;
}

export async function learnStorage(submission: AmidaSubmission): Promise<Storage> {
  const fewer = 3;
  const fresh = await heapAfter(submission, []);
  const before = await heapAfter(submission, building(fewer));
  const after = await heapAfter(submission, building(SAMPLE_LINES));
  const outers = before && after ? findGrownLists(before, after, SAMPLE_LINES - fewer) : [];
  const edges = await learnEdges(submission, outers);
  const lines = edges?.outer ?? outers[0];

  const members = fresh && lines && countMembers(fresh, lines);
  const inHeap = members === undefined ? undefined : members - (edges?.leading ?? 0);
  const startingLines = await countStartingLines(submission, inHeap);
  return {
    startingLines,
    addLineChangesHeap: JSON.stringify(before) !== JSON.stringify(after),
    lines,
    sentinelLines: ((after && lines && countMembers(after, lines)) ?? 0) - SAMPLE_LINES - startingLines,
    edges,
    sample: await heapAfter(submission, building(SAMPLE_LINES, SAMPLE_EDGES)),
  };
}

function holdsNumber({ objects }: HeapGraph, number: number): boolean {
  const text = String(number);
  return objects.some(
    ({ fields }) => Object.values(fields).includes(number) || (text in fields && fields[text] === true),
  );
}

/** The edges in the order that they are stored in, line by line. Undefined if their lists cannot be read. */
export function storedEdges(graph: HeapGraph, { edges }: Storage): Edge[] | undefined {
  const lists = edges && readNestedLists(graph, edges);
  return lists?.flatMap((positions, index) => positions.map((position): Edge => [index + 1, position]));
}

/** Whether the positions of the sample's edges are in its heap at all, in whatever shape. */
export function keepsPositions({ sample }: Storage): boolean {
  return sample !== undefined && SAMPLE_EDGES.some(([, position]) => holdsNumber(sample, position));
}

/** Without a layout, all that can be told of an edge is whether its position is somewhere in the heap. */
function edgesAnywhere(graph: HeapGraph, storage: Storage, expected: Board, mentioned: readonly Edge[]): Edge[] {
  if (!keepsPositions(storage)) return [];
  // A small number in the heap may be a count.
  const isTelling = ([, position]: Edge): boolean =>
    position > MOST_STARTING_LINES && !expected.edges.some(([, at]) => at === position);
  return [...expected.edges, ...mentioned.filter(isTelling)].filter(([, position]) => holdsNumber(graph, position));
}

/** The board that a heap holds, or undefined if one of its lists runs in a circle. */
export function boardIn(
  graph: HeapGraph,
  storage: Storage,
  expected: Board,
  mentioned: readonly Edge[],
): Board | undefined {
  const unchanged = storage.addLineChangesHeap ? expected.lines : storage.startingLines;
  const lines = storage.lines ? (countMembers(graph, storage.lines) ?? Number.NaN) - storage.sentinelLines : unchanged;
  const edges = storage.edges ? storedEdges(graph, storage) : edgesAnywhere(graph, storage, expected, mentioned);
  return Number.isNaN(lines) || edges === undefined ? undefined : { lines, edges: topDown(edges) };
}
