import { expect, test } from "vitest";
import { countVisits, describeVisits, findWalkFault, isPlausible } from "./visits.ts";

const nodes = Array.from({ length: 200 }, (_, index) => 1000 + index);
const upTo = (position) => nodes.slice(0, position);
const countsOf = (walk) =>
  [4, 101, 197].map((position) => ({ position, enough: position, ...countVisits(walk(position), nodes) }));

test.each([
  ["one walk to the target", upTo, undefined],
  [
    "looking ahead and back as it goes",
    (position) => upTo(position).flatMap((node) => [node, node + 1, node - 1, 7]),
    undefined,
  ],
  ["recursion, there and back", (position) => [...upTo(position), ...upTo(position).reverse()], undefined],
  ["a search from the back", (position) => nodes.slice(position - 1).reverse(), undefined],
  ["a walk to the end", () => nodes, "keeps-walking"],
  ["two walks", (position) => [...upTo(position), ...upTo(position)], "walks-twice"],
  ["a fresh walk for each item", (position) => upTo(position).flatMap((_, index) => upTo(index + 1)), "quadratic"],
])("%s", (_, walk, fault) => {
  expect(isPlausible(countsOf(walk))).toBe(true);
  expect(findWalkFault(countsOf(walk))?.fault).toBe(fault);
});

test("counts that show no walk are no measurement", () => {
  expect(isPlausible(countsOf(() => []))).toBe(false);
});

test("more visits than the list has nodes are not called nodes", () => {
  const told = (visits) => describeVisits("find", 200, { position: 197, enough: 197, distinct: 197, visits });
  expect(told(200)).toBe("With the target 197th of 200, your find visited 200 nodes; 197 are enough.");
  expect(told(394)).toBe("With the target 197th of 200, your find made 394 visits to nodes; 197 are enough.");
});
