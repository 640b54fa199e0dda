import { expect, test } from "vitest";
import { evidenceLines } from "../../report/evidence.ts";
import type { HeapField, HeapObject } from "../../result/heap.ts";
import { readRing } from "./ring.ts";
import { findRingLayout, LabelledHeap } from "./ring-layout.ts";

const DAYS = ["mon", "tue", "wed"];

class Link {
  [field: string]: unknown;
  constructor(public load: unknown) {}
}

function heapOf(root: object): LabelledHeap {
  const found = [root];
  const describe = (value: unknown): HeapField => {
    if (typeof value !== "object" || value === null) return value as HeapField;
    if (!found.includes(value)) found.push(value);
    return { ref: found.indexOf(value) };
  };
  const objects: HeapObject[] = [];
  for (const [id, object] of found.entries()) {
    const fields = Object.fromEntries(Object.entries(object).map(([name, value]) => [name, describe(value)]));
    objects.push({ id, type: object.constructor.name, collection: Array.isArray(object), fields });
  }
  return new LabelledHeap({ root: 0, objects }, (text) => DAYS.find((day) => day === text.toLowerCase()));
}

function joined(nodes: Link[], back = "prev", forth = "next"): Link[] {
  for (const [index, node] of nodes.entries()) {
    node[forth] = nodes[(index + 1) % nodes.length];
    node[back] = nodes.at(index - 1);
  }
  return nodes;
}

const ringOf = (loads: unknown[], back?: string, forth?: string): Link[] =>
  joined(
    loads.map((load) => new Link(load)),
    back,
    forth,
  );

function read([start]: Link[]) {
  const heap = heapOf({ start, table: DAYS.map((name) => ({ name })) });
  const layout = findRingLayout(heap);
  return { layout, ...readRing(heap, layout, heap.heldNodes(layout)[0].node) };
}

test.each([
  ["text", (day: string) => day],
  ["a tuple", (day: string) => [1, day.toUpperCase(), day]],
  ["a record", (day: string) => ({ kind: "day", name: day })],
  ["a record in a record", (day: string) => ({ about: { name: day } })],
])("a sound ring is found when its payload is %s", (_, load) => {
  expect(read(ringOf(DAYS.map(load)))).toMatchObject({ items: DAYS, fault: undefined });
});

test("nodes that are plain records are told from payloads that are too", () => {
  const nodes = joined(DAYS.map((name) => ({ load: { name } })));
  expect(read(nodes)).toMatchObject({ items: DAYS, fault: undefined });
});

test("a sentinel is stepped over", () => {
  expect(read(ringOf(["mon", "tue", null, "wed"]))).toMatchObject({ items: DAYS, fault: undefined });
});

test("names say which link is left, where they say anything", () => {
  expect(read(ringOf(DAYS, "_Link__before", "_Link__after")).layout).toMatchObject({
    left: "_Link__before",
    isOriented: true,
  });
  expect(read(ringOf(DAYS, "yin", "yang"))).toMatchObject({ layout: { isOriented: false }, fault: undefined });
});

test("a stale link is drawn beside where it should lead", () => {
  const nodes = ringOf(DAYS);
  nodes[2].prev = nodes[0];
  const ring = read(nodes);
  expect(ring).toMatchObject({ items: DAYS, fault: "one-way" });
  expect(evidenceLines(ring.evidence).map((line) => line.replace(/ +/g, " ").trim())).toEqual([
    "nodes wed ← [mon] → tue",
    "mon ← [tue] → wed",
    "mon ← [wed] → mon left should be tue",
  ]);
});

test("a line with ends is not circular, but still has an order", () => {
  const [first, second, last] = ringOf(DAYS);
  first.prev = null;
  last.next = null;
  expect(read([second])).toMatchObject({ items: ["tue", "wed", "mon"], fault: "not-circular" });
});

test("a ring with no back links is one way", () => {
  const nodes = ringOf(DAYS);
  for (const node of nodes) node.prev = null;
  expect(read(nodes)).toMatchObject({ items: DAYS, fault: "one-way" });
});

test("an item in two nodes is a duplicate", () => {
  expect(read(ringOf(["mon", "tue", "mon"])).fault).toBe("duplicate");
});

test("an array of unlinked nodes is a collection and no ring", () => {
  const heap = heapOf({ nodes: [new Link("tue"), new Link("mon")], table: DAYS });
  expect(findRingLayout(heap)).toBeUndefined();
  expect(heap.hasCollectionOf(["mon", "tue"])).toBe(true);
  expect(heap.hasCollectionOf(["mon", "wed"])).toBe(false);
});
