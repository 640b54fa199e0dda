/** Sokoban's rubric on small changes to the TypeScript reference. The sample class has the commoner mistakes. */
import { expect, test } from "vitest";
import { loadAssignment } from "../../../harness/assignment/load.ts";
import { runChecks } from "../../../harness/grading/run-checks.ts";
import { score } from "../../../harness/grading/score.ts";
import { lossesOf, projectFiles, replacing } from "../../../harness/testing/work.ts";

const whole = await loadAssignment("lists-and-stacks");
const assignment = { ...whole, items: whole.items.filter(({ title }) => title.startsWith("Sokoban")) };
const reference = projectFiles("reference/lists-and-stacks/typescript/Sokoban");

async function grade(...edits) {
  const files = edits.reduce((edited, [find, text]) => replacing(edited, "Sokoban.ts", find, text), reference);
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  const handIn = { kind: "work", language: "typescript", files: { sources, binaries: [] }, notes: [] };
  return score(assignment, "variant", "bubblewrap", await runChecks(assignment, handIn, "bubblewrap"));
}

test("an Undo that misses the first action, a Redo by key alone, and a worker that jumps anywhere", async () => {
  const result = await grade(
    ["const action = this.history.pop();", "const action = this.history.length > 1 ? this.history.pop() : undefined;"],
    ['UI.addButton("Redo", () => this.redo());', ""],
    ["const route =", "this.drawCell(this.workerPos); this.workerPos = goal; this.drawWorker(); const route ="],
  );
  expect(lossesOf(result)).toEqual({ undo: 3, redo: 1, walk: 4 });
});

test("an Undo that takes the oldest action is told so, and costs Redo nothing", async () => {
  const result = await grade(["const action = this.history.pop();", "const action = this.history.shift();"]);
  expect(lossesOf(result)).toEqual({ undo: 5 });
  expect(result.findings.map(({ id }) => id)).toEqual(["undo-out-of-order", "blocked"]);
});

test("a fault that only random play meets is shrunk, and charged to Undo alone", async () => {
  const find = "this.undone.push(action);";
  const result = await grade([
    find,
    `${find} if (action.isPush() && this.history.at(-1)?.isMove() && this.history.at(-1).direction() !== action.direction()) return;`,
  ]);
  expect(lossesOf(result)).toEqual({ undo: 1.5 });
  const [{ steps }] = result.findings.find(({ id }) => id === "undo-goes-wrong").evidence;
  expect(steps.length).toBeLessThanOrEqual(5);
  expect(steps.at(-1)).toBe("press Undo");
});

test("an old picture of the worker costs one mark, and a Redo that empties its own stack another", async () => {
  const result = await grade(
    [
      "else this.move(this.opposite(this.workerDir));",
      "else { this.workerPos = this.workerPos.next(this.opposite(this.workerDir)); this.drawWorker(); }",
    ],
    ["else this.perform(action);", "else this.moveOrPush(action.direction());"],
  );
  expect(lossesOf(result)).toEqual({ undo: 1, redo: 1 });
});

test("a warehouse that is drawn in some other way goes to a person", async () => {
  const result = await grade(["UI.drawImage(`worker-", "UI.drawString(`worker-"]);
  expect(lossesOf(result)).toEqual({ undo: "review", "undo-reset": "review", redo: "review", walk: "review" });
});

test("a push that leaves its box behind, unseen under the worker, is not charged again in random play", async () => {
  const result = await grade(["this.cellAt(from).removeBox();", ""]);
  expect(lossesOf(result)).toEqual({ undo: 4, redo: 1.5 });
});

test("a direction that steers the wrong way is charged once, and not as a fault of Undo's", async () => {
  const button = "() => this.moveOrPush(direction)";
  const result = await grade(
    [button, '() => this.moveOrPush(direction === "up" ? "down" : direction)'],
    ["UI.setKeyListener((key) => this.doKey(key));", ""],
  );
  expect(lossesOf(result)).toEqual({ undo: 4 });
  expect(result.findings.map(({ id }) => id)).toEqual(["step-goes-wrong"]);
});
