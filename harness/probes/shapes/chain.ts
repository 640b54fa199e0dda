/** Finds a linked chain in a heap snapshot by its shape, never by the names of its fields. */
import type { Scalar } from "../../result/calls.ts";
import type { Chain, HeapField, HeapGraph } from "../../result/heap.ts";
import { isReference, Objects, type Path } from "./objects.ts";
import type { HeapShape } from "./shape.ts";

/** Which of a student's fields make up their chain. */
export interface ChainLayout {
  /** From the container to its first node. It is longer than one field where there is a dummy head. */
  readonly head: Path;
  readonly link: Path;
  readonly item: Path;
  /** The last node links to the first, or to a node that is no part of the contents. */
  readonly endsAt: "null" | "head" | "dummy";
}

const CHAIN_DEFECTS = {
  end: undefined,
  cycle: "The chain runs in a circle.",
  dangling: "The chain leads to a node that is gone.",
};

function pointsAt(id: number): (field: HeapField | undefined) => boolean {
  return (field) => isReference(field) && field.ref === id;
}

interface WalkedChain extends Chain {
  readonly nodes: readonly number[];
}

function walk(objects: Objects, { head, link, item, endsAt }: ChainLayout): WalkedChain {
  const nodes: number[] = [];
  const items: Scalar[] = [];
  let field = objects.follow(objects.graph.root, head);
  while (isReference(field)) {
    const to = nodes.indexOf(field.ref);
    if (to !== -1) {
      return { nodes, items, end: to === 0 && endsAt === "head" ? { kind: "end" } : { kind: "cycle", to } };
    }
    const value = objects.follow(field.ref, item) ?? null;
    if (endsAt === "dummy" && (value === null || value === "")) return { nodes, items, end: { kind: "end" } };
    nodes.push(field.ref);
    items.push(typeof value === "object" ? null : value);
    field = objects.follow(field.ref, link);
  }
  return { nodes, items, end: { kind: (field ?? null) === null ? "end" : "dangling" } };
}

function* candidateLayouts(objects: Objects, [first, second]: readonly Scalar[]): Generator<ChainLayout> {
  for (const itemDistance of [1, 2]) {
    for (const { id } of objects.graph.objects) {
      for (const item of objects.paths(id, (field) => field === first, itemDistance)) {
        const holdsSecond = (field: HeapField): boolean =>
          isReference(field) && objects.follow(field.ref, item) === second;
        for (const link of objects.paths(id, holdsSecond, 2)) {
          for (const head of objects.paths(objects.graph.root, pointsAt(id))) {
            for (const endsAt of ["null", "head", "dummy"] as const) yield { head, link, item, endsAt };
          }
        }
      }
    }
  }
}

/**
 * How a container chains its nodes, from a snapshot taken while it held `items`: four or more distinct strings.
 * Undefined if they are not in a chain, as with an array.
 */
export function learnChainLayout(graph: HeapGraph, items: readonly Scalar[]): ChainLayout | undefined {
  const objects = new Objects(graph);
  for (const layout of candidateLayouts(objects, items)) {
    const found = walk(objects, layout);
    const holdsItems = found.items.length === items.length && found.items.every((item, at) => item === items[at]);
    if (holdsItems && found.end.kind === "end") return layout;
  }
  return undefined;
}

/** The items along a chain of nodes, and how it ends. */
export function readChain(graph: HeapGraph, layout: ChainLayout): Chain {
  const { items, end } = walk(new Objects(graph), layout);
  return { items, end };
}

/** The ids of the chain's nodes, in order. */
export function chainNodes(graph: HeapGraph, layout: ChainLayout): readonly number[] {
  return walk(new Objects(graph), layout).nodes;
}

/** One chain of nodes that holds the items in order, or in reverse order. */
export function chain(): HeapShape {
  return {
    name: "a chain of nodes",
    learn(sample, items) {
      const forwards = learnChainLayout(sample, items);
      const layout = forwards ?? learnChainLayout(sample, items.toReversed());
      if (layout === undefined) return undefined;
      const inOrder = <T>(list: readonly T[]): readonly T[] => (forwards ? list : list.toReversed());
      return (graph, expected) => {
        const { nodes, items: found, end } = walk(new Objects(graph), layout);
        return {
          items: inOrder(found),
          nodes,
          defect: CHAIN_DEFECTS[end.kind],
          evidence: { kind: "chain", expected: inOrder(expected), actual: { items: found, end } },
        };
      };
    },
  };
}
