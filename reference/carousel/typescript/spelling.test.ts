import { expect, test } from "vitest";
import { levenshtein, nearestName } from "./spelling.ts";

test("counts edits", () => {
  expect(levenshtein("kitten", "sitting")).toBe(3);
  expect(levenshtein("", "owl")).toBe(3);
  expect(levenshtein("owl", "")).toBe(3);
  expect(levenshtein("owl", "owl")).toBe(0);
});

test("suggests the nearest name", () => {
  expect(nearestName("lemmon", ["melon", "lemon", "lion"])).toBe("lemon");
});

test("makes no wild guess", () => {
  expect(nearestName("xyzzy", ["pizza"])).toBeNull();
  expect(nearestName("", ["ant"])).toBeNull();
});
