import { expect, test } from "vitest";
import { isWithin } from "./spec-files.ts";

test.each([
  ["/kit/work/java", "/kit/work/java", true],
  ["/kit/work/java/src/List.java", "/kit/work/java", true],
  ["/kit/work/javascript", "/kit/work/java", false],
  ["/kit/work", "/kit/work/java", false],
  ["/kit", "/", true],
])("whether %s is within %s is %s", (file, folder, expected) => {
  expect(isWithin(file, folder)).toBe(expected);
});
