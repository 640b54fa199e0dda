import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { withSubmission } from "../../grading/run-checks.ts";
import { folderWith } from "../../testing/work.ts";
import { quickRun } from "./quick-run.ts";

const text = `#include <stdio.h>
#include <unistd.h>
int main(int count, char** args) {
  const int way = getchar();
  if (way == 'w') fopen("trace", "w");
  if (way == 'f') fork();
  while (way == 'l');
  while (way == 'p') putchar(way);
  fputs("a note", stderr);
  return printf("%c %s", way, args[1]) < 0 ? 1 : 3;
}`;

test("a program that only reads and prints is run, and any other is ended", async () => {
  const items = [{ id: "a", title: "A", marks: 1, manual: true }];
  const assignment = await loadAssignment(
    folderWith({ "spec.json": JSON.stringify({ id: "lab", title: "Lab", items }) }),
  );
  const handIn = { kind: "work", language: "c", files: { sources: [{ path: "a.c", text }], binaries: [] }, notes: [] };
  await withSubmission(assignment, handIn, "bubblewrap", async (submission) => {
    for (const way of "wflp") expect(await quickRun(submission, way, { args: ["x"] }), way).toBeUndefined();
    const ran = { output: "o a b", ending: { kind: "exit", code: 3 } };
    expect(await quickRun(submission, "o", { args: ["a b"] })).toMatchObject(ran);
  });
});
