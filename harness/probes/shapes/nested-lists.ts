/**
 * Finds a list of lists of numbers in a heap snapshot by its shape, never by the names of its fields. Each of the two
 * levels may be a chain of nodes or a library's collection, in either direction, with or without sentinels.
 */
import type { HeapField, HeapGraph } from "../../result/heap.ts";
import { isReference, Objects, type Path } from "./objects.ts";
import type { HeapShape } from "./shape.ts";

/** How to get from an owner to its members. */
export interface ListLayout {
  readonly kind: "chain" | "collection";
  /** From the owner to the first node, or to the collection. */
  readonly start: Path;
  /** A chain has none if it was never seen with more than one node. */
  readonly link?: string;
  readonly isRing: boolean;
  /** In a collection, null stands for an empty chain, and not for spare room. */
  readonly countsNulls?: boolean;
}

/** Which of a student's fields make up their list of lists. */
export interface NestedLayout {
  readonly outer: ListLayout;
  readonly inner: ListLayout;
  /** From a member of an inner list to its number. */
  readonly item: Path;
  readonly isReversed: boolean;
  /** How many members of the outer list come before the first real one. */
  readonly leading: number;
  /** What an inner list holds when it is empty. */
  readonly sentinels: readonly (HeapField | undefined)[];
}

const MOST_LEADING = 2;

function walk(objects: Objects, owner: number, { start, link }: ListLayout): { nodes: HeapField[]; loops: boolean } {
  const seen = new Set<number>();
  let field = objects.follow(owner, start);
  const isSeen = (id: number): boolean => seen.has(id) || (id === owner && start.length > 0);
  while (isReference(field) && !isSeen(field.ref)) {
    seen.add(field.ref);
    field = link === undefined ? null : objects.follow(field.ref, [link]);
  }
  return { nodes: [...seen].map((ref) => ({ ref })), loops: isReference(field) };
}

/** Undefined for a chain that should end and runs in a circle. */
function members(objects: Objects, owner: HeapField, layout: ListLayout): HeapField[] | undefined {
  if (!isReference(owner)) return [];
  if (layout.kind === "chain") {
    const { nodes, loops } = walk(objects, owner.ref, layout);
    return loops && !layout.isRing ? undefined : nodes;
  }
  const collection = objects.follow(owner.ref, layout.start);
  const fields = isReference(collection) ? objects.get(collection.ref)?.fields : undefined;
  return Object.values(fields ?? {}).filter((field) => field !== null || layout.countsNulls);
}

/** Every way to read the object at the end of `start` as a list. */
function listsAt(objects: Objects, owner: number, start: Path): ListLayout[] {
  const field = objects.follow(owner, start);
  const first = isReference(field) ? objects.get(field.ref) : undefined;
  if (first === undefined) return [];
  if (first.collection) {
    return [false, true].map((countsNulls) => ({ kind: "collection", start, isRing: false, countsNulls }));
  }
  const links = Object.keys(first.fields).filter((name) => isReference(first.fields[name]));
  return [...links, undefined].map((link) => {
    const chain: ListLayout = { kind: "chain", start, isRing: false, ...(link !== undefined && { link }) };
    return { ...chain, isRing: walk(objects, owner, chain).loops };
  });
}

/** Every way to read something that `owner` leads to as a list, chains first. No way leads through `avoided`. */
function listsOf(objects: Objects, owner: number, avoided: readonly HeapField[] = []): ListLayout[] {
  const isAvoided = (field: HeapField | undefined): boolean =>
    isReference(field) && avoided.some((other) => isReference(other) && other.ref === field.ref);
  return objects
    .paths(owner, isReference, 3, { throughGoals: true })
    .filter((start) => !start.some((_, index) => isAvoided(objects.follow(owner, start.slice(0, index + 1)))))
    .flatMap((start) => listsAt(objects, owner, start))
    .toSorted((a, b) => Number(a.kind === "collection") - Number(b.kind === "collection"));
}

/** How many members the root's list has, sentinels included. */
export function countMembers(graph: HeapGraph, layout: ListLayout): number | undefined {
  return members(new Objects(graph), { ref: graph.root }, layout)?.length;
}

/** The root's lists that are longer by `growth` in the second of two snapshots, chains first. */
export function findGrownLists(before: HeapGraph, after: HeapGraph, growth: number): ListLayout[] {
  return listsOf(new Objects(after), after.root).filter(
    (layout) => countMembers(after, layout) === (countMembers(before, layout) ?? Number.NaN) + growth,
  );
}

function itemsOf(
  objects: Objects,
  owner: HeapField,
  { inner, item }: Pick<NestedLayout, "inner" | "item">,
): (HeapField | undefined)[] | undefined {
  return members(objects, owner, inner)?.map((member) =>
    isReference(member) ? objects.follow(member.ref, item) : member,
  );
}

function read(objects: Objects, layout: NestedLayout): number[][] | undefined {
  const all = members(objects, { ref: objects.graph.root }, layout.outer);
  if (all === undefined) return undefined;
  const lists: number[][] = [];
  for (const owner of (layout.isReversed ? all.toReversed() : all).slice(layout.leading)) {
    const items = itemsOf(objects, owner, layout);
    if (items === undefined) return undefined;
    lists.push(items.filter((item) => typeof item === "number").filter((item) => !layout.sentinels.includes(item)));
  }
  return lists;
}

/** Each inner list's numbers, in the order that they are stored in. Undefined if a chain runs in a circle. */
export function readNestedLists(graph: HeapGraph, layout: NestedLayout): number[][] | undefined {
  return read(new Objects(graph), layout);
}

/** The ways in which `owner` might hold exactly the numbers `held`, beside its sentinels. */
function* innerLayouts(
  objects: Objects,
  owner: number,
  owners: readonly HeapField[],
  held: readonly number[],
): Generator<Pick<NestedLayout, "inner" | "item" | "sentinels">> {
  const isHeld = (field: HeapField | undefined): boolean => held.some((number) => number === field);
  // The owner may itself be the collection, or the first node.
  for (const inner of [...listsOf(objects, owner, owners), ...listsAt(objects, owner, [])]) {
    const found = members(objects, { ref: owner }, inner) ?? [];
    const paths = found.flatMap((member) => (isReference(member) ? objects.paths(member.ref, isHeld, 2) : [[]]));
    for (const item of new Map(paths.map((path) => [path.join("."), path])).values()) {
      const items = itemsOf(objects, { ref: owner }, { inner, item }) ?? [];
      if (items.filter(isHeld).length === held.length) {
        yield { inner, item, sentinels: items.filter((i) => !isHeld(i)) };
      }
    }
  }
}

function holdsExactly(found: readonly (readonly number[])[], lists: readonly (readonly number[])[]): boolean {
  const inOrder = (numbers: readonly number[] = []): string => numbers.toSorted((a, b) => a - b).join();
  const length = Math.max(found.length, lists.length);
  return Array.from({ length }).every((_, index) => inOrder(found[index]) === inOrder(lists[index]));
}

/**
 * How the root keeps `lists`, from a snapshot taken while it held them. `outers` are the candidates for the outer list.
 * The numbers must be distinct, and too large to be taken for counts. The first list must be the longest.
 */
export function learnNestedLayout(
  graph: HeapGraph,
  outers: readonly ListLayout[],
  lists: readonly (readonly number[])[],
): NestedLayout | undefined {
  const objects = new Objects(graph);
  for (const outer of outers) {
    const owners = members(objects, { ref: graph.root }, outer) ?? [];
    for (const isReversed of [false, true]) {
      for (let leading = 0; leading <= MOST_LEADING; leading++) {
        const first = owners.at(isReversed ? -1 - leading : leading);
        if (!isReference(first)) continue;
        for (const inner of innerLayouts(objects, first.ref, owners, lists[0] ?? [])) {
          const layout = { outer, isReversed, leading, ...inner };
          if (holdsExactly(read(objects, layout) ?? [], lists)) return layout;
        }
      }
    }
  }
  return undefined;
}

/** A list of lists of numbers, with any order within each. In the sample, the first list must be the longest. */
export function nestedLists(): HeapShape<readonly number[]> {
  const labels = (lists: readonly (readonly number[])[]): string[] => lists.map((list) => list.join(" ") || "empty");
  return {
    name: "a list of lists",
    learn(sample, lists) {
      const layout = learnNestedLayout(sample, listsOf(new Objects(sample), sample.root), lists);
      if (layout === undefined) return undefined;
      return (graph, expected) => {
        const objects = new Objects(graph);
        const owners = members(objects, { ref: graph.root }, layout.outer) ?? [];
        const all = [...owners, ...owners.flatMap((owner) => members(objects, owner, layout.inner) ?? [])];
        const items = read(objects, layout);
        return {
          items: items ?? [],
          nodes: all.filter(isReference).map(({ ref }) => ref),
          defect: items === undefined ? "One of the lists runs in a circle." : undefined,
          evidence: {
            kind: "chain",
            expected: labels(expected),
            actual: { items: labels(items ?? []), end: { kind: "end" } },
          },
        };
      };
    },
  };
}
