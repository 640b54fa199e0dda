import { expect, test } from "vitest";
import { followPage } from "../testing/manual.ts";

test.each(["README.md", "docs/instructors.md", "docs/students.md"])("%s works as it is written", (page) => {
  expect(followPage(page).commands).not.toEqual([]);
});
