import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import * as library from "../harness/index.ts";
import { packageRoot } from "../harness/sandbox/package-root.ts";

const read = (file) => fs.readFileSync(path.join(packageRoot, file), "utf8");

test("the library's types hold nothing of the sandbox, and explain every export", () => {
  const types = read("api/index.d.ts");
  expect(types.match(/node-pty|\bSandbox\b/g)).toBeNull();
  expect(types.match(/(?<!\*\/\n)^export (declare )?\w+ \w+/gm)).toBeNull();
});

test("the manual lists every function, class and constant of the library", () => {
  const page = read("docs/library.md");
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});
