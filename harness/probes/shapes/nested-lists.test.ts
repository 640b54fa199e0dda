import { expect, test } from "vitest";
import { Heap } from "../../languages/typescript/runtime/heap.ts";
import { PrivateFields } from "../../languages/typescript/runtime/private-fields.ts";
import { findGrownLists, learnNestedLayout, readNestedLists } from "./nested-lists.ts";

const SAMPLE = [[110, 150, 190], [130], [], [210], [], [], []];
const snapshot = (root) => new Heap(new PrivateFields()).snapshot(root);
const chain = (values, end = null) => values.reduceRight((next, value) => ({ value, next }), end);

function layoutOf(store) {
  const outers = findGrownLists(snapshot(store([[], [], []])), snapshot(store(SAMPLE)), 4);
  return learnNestedLayout(snapshot(store(SAMPLE)), outers, SAMPLE);
}

test.each([
  ["chains", "chain", "chain", (lists) => ({ head: chain(lists.map((list) => chain(list))) })],
  ["arrays", "collection", "collection", (lists) => ({ lists })],
  ["an array of chains", "collection", "chain", (lists) => ({ lists: lists.map((list) => chain(list)) })],
  [
    "a backward chain of sets",
    "chain",
    "collection",
    (lists) => ({ last: chain(lists.toReversed().map((list) => new Set(list))) }),
  ],
  [
    "chains with sentinels",
    "chain",
    "chain",
    (lists) => ({ head: chain([[], ...lists].map((list) => chain([-1, ...list]))) }),
  ],
])("%s are told apart, and read again with other contents", (_, outer, inner, store) => {
  const layout = layoutOf(store);
  expect([layout.outer.kind, layout.inner.kind]).toEqual([outer, inner]);
  expect(readNestedLists(snapshot(store([[], [7, 3]])), layout)).toEqual([[], [7, 3]]);
});

test("a chain that has been bent into a circle cannot be read", () => {
  const store = (lists) => ({ head: chain(lists.map((list) => chain(list))) });
  const bent = store([[5, 9]]);
  bent.head.value.next.next = bent.head.value;
  expect(readNestedLists(snapshot(bent), layoutOf(store))).toBeUndefined();
});

test("one flat list of all the numbers is no list of lists", () => {
  expect(layoutOf((lists) => ({ count: lists.length, all: chain(lists.flat()) }))).toBeUndefined();
});
