import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith } from "../../testing/work.ts";

async function statusesUnder(limitsInMegabytes, work) {
  const items = limitsInMegabytes.map((memoryMB) => ({
    id: `in-${memoryMB}`,
    title: "Fits",
    marks: 1,
    checks: [{ title: "ends", transcript: "done\n", limits: { memoryMB, cpuSeconds: 30 } }],
  }));
  const spec = folderWith({ "spec.json": JSON.stringify({ id: "lab", title: "Lab", items }) });
  const result = await checkFolder(await loadAssignment(spec), folderWith(work));
  return result.items.map(({ status }) => status);
}

test("memory that C++ has freed does not count against the limit", async () => {
  const code = `#include <iostream>
#include <vector>
int main() {
  for (int round = 0; round < 60000; round++) std::vector<char> small(3000, 'x');
  for (int round = 0; round < 40; round++) std::vector<char> large(8000000, 'x');
  std::cout << "done\\n";
}`;
  expect(await statusesUnder([100], { "main.cpp": code })).toEqual(["passed"]);
});

test("Java's heap follows the spec's limit", async () => {
  const code = `public class Main {
  public static void main(String[] args) {
    byte[][] held = new byte[300][1 << 20];
    System.out.println(held.length > 0 ? "done" : "");
  }
}`;
  expect(await statusesUnder([64, 600], { "Main.java": code })).toEqual(["failed", "passed"]);
});
