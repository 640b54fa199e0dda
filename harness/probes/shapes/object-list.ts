/** Finds a list of objects in snapshots of it, though any of the methods that built it may be wrong. */
import type { Chain, HeapGraph } from "../../result/heap.ts";
import { type ChainLayout, chainNodes, learnChainLayout, readChain } from "./chain.ts";
import { Objects, type Path } from "./objects.ts";

/** The field that a snapshot gains in each item, with the item's words. No language allows it as a name. */
export const LABEL = "(label)";
const NO_FIELD = "(none)";
/** A helper list, its dummy node, that node's link, and the item that the next node holds. */
const LONGEST_PATH = 4;
const END = { kind: "end" } as const;

/** Where a list keeps its items. It is `single` where no method links one to another. */
export type ListStorage =
  | { readonly kind: "chain" | "single"; readonly layout: ChainLayout }
  | { readonly kind: "collection"; readonly path: Path };

export interface ListSample {
  readonly graph: HeapGraph;
  /** The labels that it should hold. */
  readonly labels: readonly string[];
  /** Those that the list itself gave, one by one. */
  asked?: readonly (string | null)[];
}

export function readList(graph: HeapGraph, storage: ListStorage): Chain {
  if (storage.kind === "collection") {
    const objects = new Objects(graph);
    const held = Object.values(objects.at(storage.path)?.fields ?? {}).flatMap((it) => objects.objectIn(it) ?? []);
    return { items: held.map(({ fields }) => (fields[LABEL] as string | undefined) ?? null), end: END };
  }
  const { layout } = storage;
  if (layout.endsAt !== "head") return readChain(graph, layout);
  const { items, end } = readChain(graph, { ...layout, endsAt: "null" });
  if (end.kind === "cycle") return { items, end: end.to === 0 ? END : end };
  return { items, end: items.length === 0 ? END : { kind: "dangling" } };
}

/** Where there is no chain to see, the items stand for its nodes. A library's own nodes are not counted. */
export function nodesOfList(
  graph: HeapGraph,
  storage: ListStorage | undefined,
  labels: readonly string[],
): readonly number[] {
  if (storage !== undefined) return storage.kind === "collection" ? [] : chainNodes(graph, storage.layout);
  return labels.flatMap((label) => graph.objects.find(({ fields }) => fields[LABEL] === label)?.id ?? []);
}

export function holdsExactly({ items, end }: Chain, labels: readonly string[]): boolean {
  return end.kind === "end" && items.length === labels.length && items.every((item, at) => item === labels[at]);
}

function collectionsIn(objects: Objects): Path[] {
  return objects.paths(objects.graph.root, (field) => objects.objectIn(field)?.collection === true, LONGEST_PATH);
}

function candidatesIn({ graph, labels }: ListSample): ListStorage[] {
  const orders = labels.length < 2 ? [] : [labels, labels.toReversed()];
  const chains = orders.flatMap((items) => learnChainLayout(graph, items) ?? []);
  const objects = new Objects(graph);
  const singles = objects.paths(graph.root, (field) => LABEL in (objects.objectIn(field)?.fields ?? {}), LONGEST_PATH);
  const collections = collectionsIn(objects)
    // An array with room to spare may keep stale items beyond its count, so it is no witness.
    .filter((path) => Object.values(objects.at(path)?.fields ?? {}).every((slot) => objects.objectIn(slot)));
  return [
    ...chains.map((layout): ListStorage => ({ kind: "chain", layout })),
    ...collections.map((path): ListStorage => ({ kind: "collection", path })),
    ...singles.map(
      (head): ListStorage => ({
        kind: "single",
        layout: { head, link: [NO_FIELD], item: [LABEL], endsAt: "null" },
      }),
    ),
  ];
}

export function linksTwo(sample: ListSample): boolean {
  return candidatesIn(sample).some((storage) => readList(sample.graph, storage).items.length > 1);
}

/** A right list counts most. What it gave as its first item only settles which way a doubly linked chain runs. */
function agreement(storage: ListStorage, { graph, labels, asked: [first] = [] }: ListSample): number {
  const chain = readList(graph, storage);
  const found = labels.filter((label) => chain.items.includes(label)).length;
  const startsRight = typeof first === "string" && first === chain.items[0];
  return found + (holdsExactly(chain, labels) ? 2 * labels.length : 0) + (startsRight ? labels.length : 0);
}

/** The storage that the samples bear out best. Undefined if none shows an item, as when they hang from a static field. */
export function electStorage(samples: readonly ListSample[]): ListStorage | undefined {
  const votes = (storage: ListStorage): number => samples.reduce((sum, one) => sum + agreement(storage, one), 0);
  const [best] = samples.flatMap(candidatesIn).sort((a, b) => votes(b) - votes(a));
  return best && votes(best) > 0 ? best : undefined;
}

/** Whether the list gave every item rightly, though the chain lacks some or has another order, as a tree's spine does. */
export function hidesItems(storage: ListStorage, { graph, labels, asked = [] }: ListSample): boolean {
  if (storage.kind === "collection" || !holdsExactly({ items: asked, end: END }, labels)) return false;
  const chain = readList(graph, storage);
  const isSound = chain.end.kind === "end" && chain.items.length <= labels.length;
  return isSound && !holdsExactly(chain, labels);
}

/** The labels in each array or library list that holds an item. */
export function arraysIn(graph: HeapGraph): string[][] {
  return collectionsIn(new Objects(graph))
    .map((path) => readList(graph, { kind: "collection", path }).items.filter((label) => typeof label === "string"))
    .filter(({ length }) => length > 0);
}
