import { test as always, beforeAll, expect } from "vitest";
import type { Result } from "../../harness/result/result.ts";
import { hasTurn } from "../../harness/testing/thorough.ts";
import { gradeTogether, lossesOf, projectFiles } from "../../harness/testing/work.ts";
import students from "./sample-class.json" with { type: "json" };

const test = always.runIf(hasTurn(1));
let results: Record<string, Result> = {};

beforeAll(() => {
  const work = Object.keys(students).map((name) => [name, projectFiles(`submissions/carousel/${name}`)]);
  results = gradeTogether("carousel", Object.fromEntries(work));
});

test("every student in the folder has expected marks", () => {
  const folders = Object.keys(projectFiles("submissions/carousel")).map((file) => file.split("/")[0]);
  expect(new Set(folders)).toEqual(new Set(Object.keys(students)));
});

test.each(Object.entries(students))("%s gets the expected marks", (student, { language, loses }) => {
  expect(results[student].language).toBe(language);
  expect(results[student].possible).toBe(100);
  expect(lossesOf(results[student])).toEqual(loses);
});
