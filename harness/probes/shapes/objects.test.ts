import { expect, test } from "vitest";
import type { HeapObject } from "../../result/heap.ts";
import { Objects } from "./objects.ts";

const list: HeapObject = { id: 1, type: "List", collection: false, fields: { count: 1, head: { ref: 2 } } };
const node: HeapObject = { id: 2, type: "Node", collection: false, fields: { item: 7, next: null } };
const objects = new Objects({ root: 1, objects: [list, node] });

test("a path leads to an object only if each of its fields refers to one", () => {
  const paths = [[], ["head"], ["count"], ["head", "next"], ["tail", "next"]];
  expect(paths.map((path) => objects.at(path))).toEqual([list, node, undefined, undefined, undefined]);
});

test("fields are found by what they hold, nearest first", () => {
  expect(objects.paths(1, (field) => typeof field === "number")).toEqual([["count"], ["head", "item"]]);
  expect(objects.paths(1, (field) => objects.objectIn(field)?.type === "Node")).toEqual([["head"]]);
});
