/** Changes to one right program. Each row holds several, in features that must not affect each other's marks. */

import { loadAssignment } from "fairmark";
import { expect, test } from "vitest";
import { languagesOf } from "../../../harness/grading/materials.ts";
import { runChecks } from "../../../harness/grading/run-checks.ts";
import { score } from "../../../harness/grading/score.ts";
import { readWork } from "../../../harness/intake/index.ts";
import { bestIsolation } from "../../../harness/sandbox/confine.ts";
import { folderWith, lossesOf, projectFiles, replacing } from "../../../harness/testing/work.ts";

const RIGHT = projectFiles("submissions/lists-and-stacks/bo-sample/DeShredder");
const whole = await loadAssignment("lists-and-stacks");

/** shred-robust is half of the work, so only the rows that are about it run it. */
async function grade(edits, { robust = false } = {}) {
  const files = edits.reduce((changed, [find, replace]) => replacing(changed, "DeShredder.ts", find, replace), RIGHT);
  const items = whole.items.filter(({ id }) => id.startsWith("shred-") && (robust || id !== "shred-robust"));
  const [assignment, isolation] = [{ ...whole, items }, bestIsolation()];
  const runs = await runChecks(assignment, await readWork(folderWith(files), languagesOf(whole)), isolation);
  const result = score(assignment, "student", isolation, runs);
  const finding = (id) => result.findings.find((found) => found.id === id);
  return { losses: lossesOf(result), finding };
}

const MOVE = "target.splice(place, 0, ...source.splice(this.fromPosition, 1));";
const SWAP_STRIPS =
  "const held = source.splice(0);\n      source.push(...target.splice(0));\n      target.push(...held);";
const NO_SUGGEST_BUTTON = ['UI.addButton("What next?", () => this.whatNext());', ""];
const COMPLETE = "this.completedStrips.push(this.workingStrip.splice(0));";

test("other right ways cost nothing", async () => {
  const { losses, finding } = await grade([
    [MOVE, `if (source === target && place > this.fromPosition) place--;\n${MOVE}`],
    [
      SWAP_STRIPS,
      `const [from, to] = [source, target].map((strip) => this.completedStrips.indexOf(strip));
       this.completedStrips.splice(from, 0, ...this.completedStrips.splice(to, 1));`,
    ],
    ['UI.addButton("Make picture", () => this.makePicture());', 'UI.addTextField("File", (f) => this.makePicture(f));'],
    ["makePicture(): void", "makePicture(file: string): void"],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the student's code
    ['`${UI.askString("Name of the picture:")}.png`', "file"],
    ['UI.askString("A strip is too short. Which side gets the white (L/R)?") === "L"', "true"],
    NO_SUGGEST_BUTTON,
    ["UI.setColor(Color.red);", "this.whatNext();\nUI.setColor(Color.red);"],
  ]);
  expect(losses).toEqual({});
  expect(finding("shred-no-choice-of-side").cost).toBe(0);
});

test("faults on the way to a feature are not charged to it", async () => {
  const { losses, finding } = await grade([
    ["this.allShreds.length + 1", "this.allShreds.length"],
    ["toStrip, toPosition);\n      this.display();", "toStrip, toPosition);"],
    [COMPLETE, "this.completedStrips.push([...this.workingStrip]);"],
    ["Math.random()", "-this.allShreds.indexOf(shred)"],
    ["this.workingStrip.at(-1)", "this.workingStrip[0]"],
  ]);
  expect(losses).toEqual({
    "shred-load": 4,
    "shred-drag": 3,
    "shred-shuffle": 1,
    "shred-complete": 3,
    "shred-suggest": 4,
  });
  const [canvas] = finding("shred-not-shown").evidence;
  expect(canvas.drag).toEqual({ from: { x: 38, y: 40 }, to: { x: 38, y: 85 } });
  expect([canvas.expected.rows[1], canvas.actual.rows[1]]).toEqual(["working  0", "working  (empty)"]);
});

test("a save that has no strips to be tried on goes to a person", async () => {
  const { losses } = await grade([
    [COMPLETE, "this.completedStrips.push(this.workingStrip); this.workingStrip.length = 0;"],
  ]);
  expect(losses).toEqual({ "shred-complete": 3, "shred-strips": 4, "shred-save": "review" });
});

test("shred-robust shrinks a failure that only random play meets, and leaves features their own faults", async () => {
  const { losses, finding } = await grade(
    [
      [COMPLETE, `${COMPLETE}\nif (this.completedStrips.length === 4) this.allShreds.pop();`],
      ["if (place < 0 || place", 'if (place < 0) throw new RangeError("negative");\nif (place'],
      ["while (row.length < most)", "while (row.length < most - 1)"],
      ["line[SIZE - 1]", "line[SIZE]"],
      ['"What next?"', '"Suggest"'],
    ],
    { robust: true },
  );
  expect(losses).toEqual({ "shred-robust": 1.5, "shred-save": 2, "shred-suggest": 4 });
  expect(finding("shred-button-breaks").evidence[0].steps).toEqual([
    "load a folder of 6 shreds",
    ...Array(4).fill("press Complete Strip"),
  ]);
  expect(finding("shred-off-window").evidence[0].drag.to.x).toBeLessThan(0);
});

test("an exception in unasked suggestions costs only them, and a save with no control goes to a person", async () => {
  const { losses } = await grade([
    NO_SUGGEST_BUTTON,
    ["toStrip, toPosition);\n", "toStrip, toPosition);\nthis.highlight();\n"],
    ["whatNext(): void", "highlight(): void"],
    ["line[SIZE - 1]", "line[SIZE]"],
    ['UI.addButton("Make picture", () => this.makePicture());', ""],
  ]);
  expect(losses).toEqual({ "shred-suggest": 4, "shred-save": "review" });
});

test("what broken suggestions hide from the grader goes to a person", async () => {
  const { losses } = await grade([
    NO_SUGGEST_BUTTON,
    ["UI.clearGraphics();", "UI.clearGraphics();\nthis.highlight();"],
    ["whatNext(): void", "highlight(): void"],
    ["line[SIZE - 1]", "line[SIZE]"],
  ]);
  const hidden = ["drag", "complete", "strips", "save"];
  expect(losses).toEqual({ ...Object.fromEntries(hidden.map((id) => [`shred-${id}`, "review"])), "shred-suggest": 4 });
});

test("a layout of the student's own goes to a person", async () => {
  const { losses } = await grade([["const TOP_ALL = 20;", "const TOP_ALL = 300;"]]);
  expect(Object.values(losses)).toEqual(Array(8).fill("review"));
});

const DROP = "if (place < 0 || place > target.length) return;";

test("a click in place of one drag costs that drag, and a strip that destroys the working one is charged once", async () => {
  const click = "if (target === source) this.workingStrip.push(...source.splice(this.fromPosition, 1));";
  const { losses, finding } = await grade(
    [
      [DROP, `if (source === this.allShreds) { ${click} return; }\n${DROP}`],
      ["if (target.length > 0) return;", "target.length = 0;"],
    ],
    { robust: true },
  );
  expect(losses).toEqual({ "shred-drag": 8, "shred-strips": 1.5 });
  expect(finding("shred-reopen-destroys").message).toContain("not empty lost shred");
});

test("two clicks in place of every drag are charged once", async () => {
  const { losses } = await grade([
    ['if (action === "pressed") {', 'if (action === "released" && this.fromStrip === null) {'],
    ["toStrip, toPosition);\n", "toStrip, toPosition);\nthis.fromStrip = null;\n"],
  ]);
  expect(losses).toEqual({ "shred-drag": 4 });
});

test("a loss that is drawn late is charged to the drag that made it, and not to the next gesture", async () => {
  const { losses } = await grade(
    [
      [DROP, `if (place < 0) { source.splice(this.fromPosition, 1); return; }\n${DROP}`],
      ["const toPosition = this.getColumn(x);", "const toPosition = this.getColumn(x);\nthis.display();"],
      ["toStrip, toPosition);\n      this.display();", "toStrip, toPosition);\nif (toPosition >= 0) this.display();"],
    ],
    { robust: true },
  );
  expect(losses).toEqual({ "shred-robust": 0.5 });
});
