import { expect, test } from "vitest";
import { folderWith } from "../testing/work.ts";
import { loadAssignment } from "./load.ts";
import { needsOf } from "./needs.ts";

test.each([
  [{ languages: ["c"] }, ["gcc", "libc6-dev"]],
  [{ languages: ["python", "typescript"] }, ["python3"]],
  [{ build: "cd src && gcc main.c", run: "ruby drive.rb" }, ["ruby", "gcc", "libc6-dev"]],
])("%j needs %j", async (settings, packages) => {
  const items = [{ id: "a", title: "A", marks: 1, checks: [{ title: "a", transcript: "" }] }];
  const spec = JSON.stringify({ id: "lab", title: "Lab", items, ...settings });
  expect(Object.keys(needsOf(await loadAssignment(folderWith({ "spec.json": spec }))))).toEqual(packages);
});

test("a spec that marks students' tests needs their framework", async () => {
  expect(Object.keys(needsOf(await loadAssignment("conga"), ["cpp"]))).toEqual(["g++", "catch2"]);
});
