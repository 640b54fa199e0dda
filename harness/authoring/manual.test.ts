import { expect, test } from "vitest";
import { followPage } from "../testing/manual.ts";

test.each(["docs/authors.md", "docs/spec-json.md"])("%s works as it is written", (page) => {
  expect(followPage(page).commands).toContainEqual(expect.stringMatching(/^fairmark verify/));
});
