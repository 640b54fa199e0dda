import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { followPage } from "../../testing/manual.ts";
import { folderWith, type Tree } from "../../testing/work.ts";
import { adviceOn } from "./advice.ts";
import { tryMutants } from "./try-mutants.ts";

function specWith(checks: Record<string, object[]>): string {
  const items = Object.entries(checks).map(([id, all]) => ({
    id,
    title: id,
    marks: 1,
    checks: all.map((check, at) => ({ title: `check ${at}`, ...check })),
  }));
  return JSON.stringify({ id: "lab", title: "Lab", languages: ["python"], items });
}

async function adviceFor(files: Tree, label: string): Promise<string> {
  const report = await tryMutants(await loadAssignment(folderWith(files)), "python", { seconds: 3600 });
  const advice = adviceOn(report).filter((it) => it.label === label);
  return advice.flatMap(({ sentence, details }) => [sentence, ...details]).join("\n");
}

test("docs/mutants.md works as it is written, and the student is told the line alone", () => {
  const { folder } = followPage("docs/mutants.md");
  const read = (file: string): string => fs.readFileSync(path.join(folder, "marks", file), "utf8");
  const { score, oneEdit } = JSON.parse(read("results/ada.json"));
  expect(score).toBe(0);
  expect(oneEdit).toMatchObject({ place: { file: "fees.py", line: 2 }, isForStudent: true });
});

test("a program's survivor is shown with an input at its bound", async () => {
  const spec = specWith({ all: [{ input: "3\n" }, { input: "70\n" }] });
  const advice = await adviceFor({ "spec.json": spec, "reference/main.py": "print(int(input()) >= 50)\n" }, "survived");
  expect(advice).toMatch(/\+ print\(int\(input\(\)\) > 50\)\n[^+]*\b50\b[^+]*True[^+]*False/);
});

test("a class's survivor is shown with calls", async () => {
  const spec = `import { contract, defineAssignment } from "fairmark";
const box = contract("Box", { operations: { holds: { params: ["int"], returns: "bool" } } });
const checks = [box.example("small", [["holds", 1]])];
export default defineAssignment({ id: "box", title: "Box", api: box.api, items: [{ id: "a", title: "A", marks: 1, checks }] });`;
  const box = "class Box:\n    def holds(self, n: int) -> bool:\n        return n < 5\n";
  expect(await adviceFor({ "spec.ts": spec, "reference/box.py": box }, "survived")).toContain("holds(5) returned True");
});

test("a mutant that costs the item of a function that calls it is a double charge", async () => {
  // A verdict that the spec makes itself does not say which function it tried, so nothing spares the caller.
  const spec = `import { callFunction, judge } from "fairmark";
const five = (id) => async (it) => judge((await callFunction(it, id + "(5)")).observations);
const item = (id) => ({ id, title: id, marks: 1, checks: [{ id, title: "five", run: five(id) }] });
const functions = { less: "(n: int) -> int", square: "(n: int) -> int" };
export default { id: "lab", title: "Lab", languages: ["python"], functions, items: ["less", "square"].map(item) };`;
  const code = "def less(n: int) -> int:\n    return n - 1\n\ndef square(n: int) -> int:\n    return n * less(n) + 1\n";
  const advice = await adviceFor({ "spec.ts": spec, "reference/a.py": code }, "twice");
  expect(advice).toMatch(/^\d mutants of less lost marks in square, which is not about less\./);
  expect(advice).not.toContain("of square");
});
