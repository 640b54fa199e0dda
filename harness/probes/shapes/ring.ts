/** Reads a ring of nodes from a running program's objects, and says what is wrong with its shape. */
import type { RingEvidence } from "../../result/evidence.ts";
import type { HeapGraph, HeapObject } from "../../result/heap.ts";
import { findRingLayout, isNode, LabelledHeap, mirrored, type RingLayout } from "./ring-layout.ts";
import type { HeapShape, ShapeView } from "./shape.ts";

/** A way in which links fail to make a ring. */
export type RingFault =
  /** The only node does not link to itself. */
  | "lone-node"
  /** It is a line with ends, or its links run into a loop that leaves nodes out. */
  | "not-circular"
  /** It closes one way round, but the other links are missing or do not mirror those. */
  | "one-way"
  /** Two nodes hold the same item. */
  | "duplicate";

/** What a ring's links lead to. */
export interface Ring {
  /** The items from the starting node rightwards, without sentinels. Undefined if the links give no one order. */
  readonly items: readonly string[] | undefined;
  readonly fault: RingFault | undefined;
  /** The ids of the nodes that the links lead to. */
  readonly nodes: readonly number[];
  readonly evidence: RingEvidence;
}

type Link = (node: HeapObject) => HeapObject | undefined;

interface Walk {
  readonly nodes: readonly HeapObject[];
  readonly end: "closed" | "open" | "tangled";
}

function walk(start: HeapObject, step: Link): Walk {
  const nodes = new Set([start]);
  let next = step(start);
  for (; next !== undefined && !nodes.has(next); next = step(next)) nodes.add(next);
  if (next === undefined) return { nodes: [...nodes], end: "open" };
  return { nodes: [...nodes], end: next === start ? "closed" : "tangled" };
}

/** The nodes in order, by whichever links can be trusted. A line is read as if its ends were joined. */
function orderOf(rightwards: Walk, leftwards: Walk): readonly HeapObject[] | undefined {
  const beyondStart = leftwards.nodes.slice(1).toReversed();
  if (rightwards.end === "closed") return rightwards.nodes;
  if (leftwards.end === "closed") return [...leftwards.nodes.slice(0, 1), ...beyondStart];
  const isLine = rightwards.end === "open" && leftwards.end === "open";
  return isLine ? [...new Set([...rightwards.nodes, ...beyondStart])] : undefined;
}

function shapeFault(rightwards: Walk, leftwards: Walk): RingFault | undefined {
  const isClosed = [rightwards, leftwards].map(({ end }) => end === "closed");
  const backwards = leftwards.nodes.slice(1).toReversed();
  const isMirrored =
    rightwards.nodes.length === leftwards.nodes.length &&
    backwards.every((node, index) => node === rightwards.nodes[index + 1]);
  if (isClosed.every(Boolean) && isMirrored) return undefined;
  if (rightwards.nodes.length === 1 && leftwards.nodes.length === 1) return "lone-node";
  return isClosed.some(Boolean) ? "one-way" : "not-circular";
}

/** Reads the ring that `start` is in. Items are taken to be distinct, so a check must not put one in twice. */
export function readRing(heap: LabelledHeap, layout: RingLayout, start: HeapObject): Ring {
  const along =
    (link: string | undefined): Link =>
    (node) => {
      const next = link === undefined ? undefined : heap.follow(node.fields[link]);
      return next && isNode(next, layout) ? next : undefined;
    };
  const [toLeft, toRight] = [along(layout.left), along(layout.right)];
  const [leftwards, rightwards] = [walk(start, toLeft), walk(start, toRight)];
  const order = orderOf(rightwards, leftwards);
  const items = order?.flatMap((node) => heap.labelOf(node) ?? []);
  const hasDuplicate = items !== undefined && new Set(items).size < items.length;

  const nodes = [...new Set([...(order ?? []), ...rightwards.nodes, ...leftwards.nodes])];
  const linked = [...new Set([...nodes, ...nodes.flatMap((node) => [toLeft(node) ?? [], toRight(node) ?? []].flat())])];
  const placeOf = (node: HeapObject | undefined): number | null =>
    node === undefined || !linked.includes(node) ? null : linked.indexOf(node);
  const drawn = linked.map((node) => ({
    item: heap.labelOf(node) ?? null,
    left: placeOf(toLeft(node)),
    right: placeOf(toRight(node)),
  }));
  const hasOneLink = layout.left === undefined || layout.right === undefined;
  const fault = shapeFault(rightwards, leftwards) ?? (hasDuplicate ? "duplicate" : undefined);
  return {
    items,
    nodes: nodes.map(({ id }) => id),
    fault: hasOneLink && fault === "lone-node" ? "one-way" : fault,
    evidence: { kind: "ring", nodes: drawn, length: order?.length ?? nodes.length },
  };
}

const RING_FAULTS: Readonly<Record<RingFault, string>> = {
  "lone-node": "The only node does not link to itself.",
  "not-circular": "The links do not lead round to where they start.",
  "one-way": "The links one way round do not mirror those the other way.",
  duplicate: "Two nodes hold the same item.",
};

function labelled(graph: HeapGraph, items: readonly string[]): LabelledHeap {
  return new LabelledHeap(graph, (text) => (items.includes(text) ? text : undefined));
}

function readFromFirst(graph: HeapGraph, layout: RingLayout, expected: readonly string[]): ShapeView<string> {
  const heap = labelled(graph, expected);
  const all = graph.objects.filter((object) => isNode(object, layout));
  const start = all.find((node) => heap.labelOf(node) === expected[0]) ?? all[0];
  if (start === undefined) return { items: [], nodes: [], evidence: { kind: "ring", nodes: [], length: 0 } };
  const { items = [], nodes, fault, evidence } = readRing(heap, layout, start);
  return { items, nodes, defect: fault && RING_FAULTS[fault], evidence };
}

/** A ring of strings that is linked both ways. It is read from the first of the expected items. */
export function ring(): HeapShape<string> {
  return {
    name: "a ring of nodes",
    learn(sample, items) {
      const found = findRingLayout(labelled(sample, items));
      if (found === undefined) return undefined;
      const layout = readFromFirst(sample, found, items).items[1] === items.at(-1) ? mirrored(found) : found;
      return (graph, expected) => readFromFirst(graph, layout, expected);
    },
  };
}
