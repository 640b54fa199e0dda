import fs from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../harness/assignment/load.ts";
import { OpenSubmission } from "../../harness/assignment/open-submission.ts";
import { languageOf, materialsFor } from "../../harness/grading/materials.ts";
import { oracleOf } from "../../harness/grading/run-checks.ts";
import { Sandbox } from "../../harness/sandbox/sandbox.ts";

const read = (name) => fs.readFileSync(new URL(name, import.meta.url));
const files = [
  { path: "box.gif", bytes: read("given/Sokoban/box.gif") },
  { path: "note.txt", text: "hello" },
];
const inTurn =
  (...answers) =>
  () =>
    answers.shift();

describe.each([
  ["java", "Sampler.java", "Sampler.java"],
  ["typescript", "Sampler.ts", "Sampler.ts.txt"],
])("ecs100 in %s", (id, path, fixture) => {
  const sandbox = new Sandbox("bubblewrap");
  const text = String(read(`fixtures/${fixture}`));
  let submission: Submission;
  const open = (use) => submission.window("Sampler", use, { files });

  beforeAll(async () => {
    const assignment = await loadAssignment("lists-and-stacks");
    const language = languageOf(assignment, id);
    const own = { sources: [{ path, text }], binaries: [] };
    submission = new OpenSubmission(
      assignment,
      language,
      materialsFor(assignment, language),
      own,
      sandbox,
      oracleOf(assignment, sandbox.isolation),
    );
  });
  afterAll(() => sandbox.dispose());

  test("each start is fresh, and meets the same random numbers", async () => {
    const run = async (window) => [(await window.press("COUNT")).text, (await window.press(/^chan/)).text];
    const first = await open(run);
    expect(first).toEqual(["1\n", expect.stringMatching(/0\.\d+/)]);
    expect(await open(run)).toEqual(first);
  });

  test("shapes come out with their pen, in whole pixels, and a picture at its own size", () =>
    open(async (window) => {
      const { drawn } = await window.press("Draw");
      const pen = { colour: "#000aff80", lineWidth: 3 };
      expect(drawn).toHaveLength(5);
      expect(window.shapes).toMatchObject([
        { kind: "oval", paint: "fill", x: 1, y: 2, width: 3, height: 4, ...pen },
        {
          kind: "line",
          paint: "outline",
          points: [
            { x: 1, y: 2 },
            { x: 3, y: 4 },
          ],
          ...pen,
        },
        { kind: "text", paint: "erase", text: "hi", x: 5, y: 6 },
        { kind: "image", file: "box.gif", x: 7, y: 8, width: 25, height: 25 },
      ]);
    }));

  test("keys, the mouse, text fields and sliders reach their listeners", () =>
    open(async (window) => {
      const [field, slider] = window.controls.slice(-2);
      const steps = [
        await window.key("Up"),
        await window.click({ x: 4, y: 5 }),
        await window.drag({ x: 4, y: 5 }, { x: -30, y: 5 }),
        await window.operate(field.id, "Zoë & co"),
        await window.operate(slider.id, "7"),
      ];
      expect(steps.map((step) => step.text)).toEqual([
        "Up",
        "pressed 4 5\nreleased 4 5\nclicked 4 5\n",
        "pressed 4 5\ndragged -30 5\nreleased -30 5\n",
        "Zoë & co\n",
        "7\n",
      ]);
    }));

  test("a question is asked again after a wrong answer, and given up if there is none or no end", () =>
    open(async (window) => {
      const step = await window.press("Ask", inTurn("yes", "many", "12", "0.5"));
      expect(step.text).toBe("true 12 0.5");
      expect(step.questions.map(({ prompt }) => prompt)).toEqual(["Sure?", "How many?", "How many?", ""]);
      expect((await window.press("Ask")).fault).toMatchObject({ kind: "unanswered", question: { kind: "boolean" } });
      expect((await window.press("Ask", () => "perhaps")).fault?.kind).toBe("unanswered");
      expect((await window.press("Count")).text).toBe("1\n");
    }));

  test("written files are seen, and are gone at the next start", async () => {
    const save = (name) => async (window) => {
      expect((await window.press("Save", () => name)).fault).toBeUndefined();
      return [...(await window.written())].map(([file, bytes]) => `${file}: ${bytes}`);
    };
    expect(await open(save("note.txt"))).toEqual(["note.txt: hello!"]);
    expect(await open(save("a b.txt"))).toEqual(["a b.txt: hello!"]);
    expect(await open(save(undefined))).toEqual([]);
  });

  test("the program carries on after an exception, and after a method that does not compile", () =>
    open(async (window) => {
      const line = text.split("\n").findIndex((found) => found.includes('"Throw"')) + 1;
      expect((await window.press("Throw")).fault).toMatchObject({ kind: "threw", place: { file: path, line } });
      expect((await window.press("Broken")).fault).toMatchObject({ kind: "not-compiled", name: "broken" });
      expect((await window.press("Count")).text).toBe("1\n");
      if (id === "java") expect((await window.press("Dialog")).fault?.kind).toBe("needs-display");
    }));

  test("Quit ends the run, and an endless loop is waited for in full only once", async () => {
    const endingAfter = (label) =>
      open(async (window) => {
        await window.press(label);
        return (await window.press("Count")).fault.ending;
      });
    expect(await endingAfter("Quit")).toEqual({ kind: "exit", code: 0 });
    expect(await endingAfter("Loop")).toMatchObject({ kind: "limit", limit: "turns", amount: 200_000_000 });
    expect(await endingAfter("Loop")).toMatchObject({ kind: "limit", limit: "turns", amount: 500_000 });
  });
});
