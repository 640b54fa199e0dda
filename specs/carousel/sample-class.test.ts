import { beforeAll, expect, test } from "vitest";
import type { Result } from "../../harness/result/result.ts";
import { gradeTogether, lossesOf, projectFiles } from "../../harness/testing/work.ts";
import students from "./sample-class.json" with { type: "json" };

const LANGUAGES = ["python", "typescript"];
let results: Record<string, Result> = {};

beforeAll(() => {
  results = gradeTogether("carousel", {
    ...Object.fromEntries(Object.keys(students).map((name) => [name, projectFiles(`submissions/carousel/${name}`)])),
    ...Object.fromEntries(LANGUAGES.map((id) => [`${id}-starter`, projectFiles(`specs/carousel/starter/${id}`)])),
  });
});

test("every student in the folder has expected marks", () => {
  const folders = Object.keys(projectFiles("submissions/carousel")).map((file) => file.split("/")[0]);
  expect(new Set(folders)).toEqual(new Set(Object.keys(students)));
});

test.each(Object.entries(students))("%s gets the expected marks", (student, { language, loses }) => {
  expect(results[student].language).toBe(language);
  expect(lossesOf(results[student])).toEqual(loses);
});

test.each(LANGUAGES)("the untouched %s starter earns nothing", (id) => {
  expect(results[`${id}-starter`]).toMatchObject({ score: 0, pending: 0, possible: 100 });
});
