import { expect, test } from "vitest";
import { followPage } from "../testing/manual.ts";

test.each(["docs/authors.md", "docs/spec-json.md"])("%s works as it is written", (page) => {
  expect(followPage(page).commands).toContainEqual(expect.stringMatching(/^fairmark verify/));
});

test("docs/linked-lists.md works as it is written", () => {
  expect(followPage("docs/linked-lists.md").commands).toContain("fairmark check playlist playlist/wrong/forgetful");
});

test("docs/contract.md works as it is written", () => {
  expect(followPage("docs/contract.md").commands).toContain("fairmark check bag bag/wrong/greedy");
});

test("docs/suites.md works as it is written", () => {
  expect(followPage("docs/suites.md").commands).toContain("fairmark init grades --from old");
});

test("docs/test-files.md works as it is written", () => {
  expect(followPage("docs/test-files.md").commands).toContain("fairmark init sum --from old");
});

test("docs/from-an-answer.md works as it is written", () => {
  expect(followPage("docs/from-an-answer.md").commands).toContain("fairmark init lab --from answer.py");
});

test("docs/functions.md works as it is written", () => {
  expect(followPage("docs/functions.md").commands).toContain("fairmark check stats ada");
});

test("docs/moving.md works as it is written", () => {
  expect(followPage("docs/moving.md").commands).toContain("fairmark init fares --from autograder");
});
