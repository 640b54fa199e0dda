import { expect, test } from "vitest";
import { statedBounds, statedItemBounds, statedLength, withBounds } from "./stated-bounds.ts";

test.each([
  ["The height `H`, typed by the user, must be greater than or equal to 3.", { min: 3 }],
  ["You may assume that h is at least 2 and at most 40.", { min: 2, max: 40 }],
  ["Read h, where $h \\geq 4$.", { min: 4 }],
  ["H will be 2 or more.", { min: 2 }],
  ["h will be no less than 2. It is drawn in stars.", { min: 2 }],
  ["h must be greater than 1 and less than 1,000.", { min: 2, max: 999 }],
  ["h is from 2 to 9.", { min: 2, max: 9 }],
  ["2 ≤ h ≤ 30", { min: 2, max: 30 }],
  ["A tower with h of at least 3 is tall.", {}],
  ["If h is less than 2, the program must print an error.", {}],
  ["h will have at most 80 digits.", {}],
  ["The width must be at least 2.", {}],
  ["h must be at least 10.", {}],
])("the bounds on h, which is 5 in an example, in %j", (text, bounds) => {
  expect(statedBounds(text, "h", false, [5])).toEqual(bounds);
});

test("a program's only number need not be named", () => {
  expect(statedBounds("The size will be at least 2.", "n", true, [])).toEqual({ min: 2 });
});

test("a far bound is not drawn up to, and a least value above the guess moves the range", () => {
  const guess = { min: 1, max: 20 };
  expect(withBounds(guess, { min: -1e9, max: 1e9 })).toEqual(guess);
  expect(withBounds(guess, { min: 0, max: 100 })).toEqual({ min: 0, max: 100 });
  expect(withBounds(guess, { min: 1583 })).toEqual({ min: 1583, max: 3166 });
});

test.each([
  "Read n (2 <= n <= 30), then n heights, each from 0 to 250.",
  "There will be at least two values and at most 30 values. The heights are between 0 and 250.",
])("a list's length and its items have bounds of their own in %j", (text) => {
  expect(statedLength(text, "n", [3])).toEqual({ min: 2, max: 30 });
  expect(statedItemBounds(text, [20, 25, 9])).toEqual({ min: 0, max: 250 });
});
