import { describe, expect, test } from "vitest";
import { score } from "./score.ts";

const mistakes = {
  slip: { cost: 0.5, most: 1, hint: "Look again." },
  fatal: { cost: "item", hint: "Start again." },
  advice: { cost: 0, hint: "Next time." },
};
const passed = { status: "passed", observations: [] };
const failed = (mistake, subject) => ({
  status: "failed",
  observations: [{ mistake, subject, message: `${mistake} ${subject}` }],
});
const ending = (status) => ({ status, observations: [{ message: status }] });

/** Scores items that are given as [settings, outcome of each check]. */
function scoreOf(...given) {
  const items = given.map(([settings, ...outcomes], index) => ({
    id: `item-${index}`,
    ...settings,
    checks: outcomes.map((_, check) => ({ id: `check-${check}` })),
  }));
  const checks = given.flatMap(([, ...outcomes], item) =>
    outcomes.map((outcome, check) => ({ item: `item-${item}`, check: `check-${check}`, ...outcome })),
  );
  return score({ items, mistakes }, "ada", "none", { checks, notes: [] });
}

describe("an item of 3 marks and three checks", () => {
  test.each([
    ["all pass", [passed, passed, passed], "passed", 3, 0],
    ["an unnamed failure costs its share", [failed(), passed, passed], "partial", 2, 0],
    ["a mistake that two checks meet is charged once", [failed("slip"), failed("slip"), passed], "partial", 2.5, 0],
    [
      "it is charged for each subject, up to its most",
      [failed("slip", "a"), failed("slip", "b"), failed("slip", "c")],
      "partial",
      2,
      0,
    ],
    ["no more is taken than there is", [failed("slip"), failed("fatal"), failed()], "failed", 0, 0],
    ["advice costs nothing", [failed("advice"), passed, passed], "passed", 3, 0],
    ["blocked earns nothing", [ending("blocked"), ending("blocked"), ending("blocked")], "blocked", 0, 0],
    ["review waits for a person", [ending("review"), failed(), passed], "review", 1, 1],
    ["the grader's error is never held against the student", [ending("error"), passed, passed], "error", 2, 1],
    ["nor is a mistake that the spec does not list", [failed("typo"), passed, passed], "error", 2, 1],
  ])("%s", (_, outcomes, status, earned, pending) => {
    expect(scoreOf([{ marks: 3 }, ...outcomes])).toMatchObject({ score: earned, pending, items: [{ status, earned }] });
  });
});

test("thirds add up to the whole", () => {
  expect(scoreOf([{ marks: 1 }, failed(), failed(), failed()]).score).toBe(0);
  expect(scoreOf([{ marks: 0.1 }, passed], [{ marks: 0.2 }, passed]).score).toBe(0.3);
});

test("a deduction is negative, and never takes the score below 0", () => {
  const deduction = [{ marks: 0, deducts: 5 }, failed("fatal")];
  expect(scoreOf(deduction, [{ marks: 8 }, passed])).toMatchObject({
    score: 3,
    possible: 8,
    items: [{ earned: -5 }, {}],
  });
  expect(scoreOf(deduction, [{ marks: 2 }, passed])).toMatchObject({ score: 0, items: [{ earned: -2 }, {}] });
});
