import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { keysOf } from "../assignment/keys.ts";
import { loadAssignment } from "../assignment/load.ts";
import { specFilesOf } from "../assignment/spec-files.ts";
import { greeter, greeterSpec, SmallCourse } from "../testing/small-course.ts";
import { folderWith, replacing } from "../testing/work.ts";
import { LocalRunner } from "./runner.ts";

describe("a change to a spec.ts runs again only the checks that it can reach", () => {
  const SPEC = {
    "spec.ts": `import { defineAssignment, pass } from "fairmark";
      import { first } from "./first.ts";
      import { CASES, second } from "./second.ts";
      import { maker } from "./maker.ts";
      import { ready } from "./ready.ts";
      import { survey } from "./survey.ts";
      export default defineAssignment({ id: "lab", title: "Lab", survey, items: [
        { id: "first", title: "First", marks: 1, checks: first },
        { id: "second", title: "Second", marks: 1, checks: [...second("x")] },
        { id: "made", title: "Made", marks: 1, checks: [maker(CASES)] },
        { id: "ready", title: "Ready", marks: 1, checks: ready },
      ] });`,
    "first.ts": `import { pass } from "fairmark";
      import { helper } from "./helper.ts";
      export const first = [{ id: "a", title: "A", run: () => helper("one") && pass() }];`,
    "second.ts": `import { trial } from "./trial.ts";
      export const CASES = ["shared case"];
      export const second = (name) => [trial(name + "two")];`,
    "trial.ts": `import { fail } from "fairmark";
      export const trial = (message) => ({ id: "a", title: "A", run: () => fail({ message }) });`,
    "maker.ts": `import { review } from "fairmark";
      export const maker = (cases) => ({ id: "a", title: "A", run: () => review(cases[0] + "made") });`,
    "ready.ts": `import { pass } from "fairmark";
      export const ready = [{ id: "a", title: "A", hint: "library's code", run: pass }];`,
    "helper.ts": `export const helper = (text) => text + "helped";`,
    "survey.ts": `export const survey = async () => "surveyed";`,
    "data/input.txt": "data",
    "reference/main.py": "print('model')",
    "course.json": '{"seed": 4}',
  };
  async function keysFor(files) {
    const assignment = await loadAssignment(folderWith(files));
    return (await keysOf(assignment, specFilesOf(assignment))).checks;
  }
  const ALL = ["first/a", "second/a", "made/a", "ready/a"];

  test.each([
    ["first.ts", '"one"', ["first/a"]],
    ["helper.ts", '"helped"', ["first/a"]],
    ["second.ts", '"two"', ["second/a"]],
    ["maker.ts", '"made"', ["made/a"]],
    ["ready.ts", `"library's code"`, ["ready/a"]],
    ["second.ts", '"shared case"', ALL],
    ["survey.ts", '"surveyed"', ALL],
    ["spec.ts", '"x"', ALL],
    ["data/input.txt", "data", ALL],
    ["reference/main.py", "'model'", ALL],
    ["course.json", "4", []],
  ])("%s: %s", async (file, text, expected) => {
    const [before, after] = [await keysFor(SPEC), await keysFor(replacing(SPEC, file, text, '"changed"'))];
    expect(ALL.filter((name) => before.get(name) !== after.get(name))).toEqual(expected);
  });
});

test("the cache serves only what the submission, the spec and the toolchain still bear out", async () => {
  const course = new SmallCourse();
  const ran = async (options) => (await course.grade(undefined, options)).checks.run;
  expect(await ran()).toBe(6);
  const first = course.read("out/results/bo.json");
  expect(await ran()).toBe(0);
  expect(course.read("out/results/bo.json")).toBe(first);

  const entry = course.pathOf(`out/cache/${course.resultOf("bo").submission}.bin`);
  fs.writeFileSync(entry, fs.readFileSync(entry, "latin1").replace("Hullo", "Hallo"), "latin1");
  expect(await ran()).toBe(3);
  expect(course.read("out/results/bo.json")).toBe(first);

  course.write("greeter/spec.json", greeterSpec("Farewell"));
  expect(await ran()).toBe(2);
  expect(course.resultOf("ada").score).toBe(6);

  const upgraded = Object.assign(new LocalRunner(1), { toolchainsFor: async () => ["a newer Python"] });
  expect(await ran({ runner: async () => upgraded, only: ["bo"] })).toBe(3);
  expect(await ran({ isolation: "none", only: ["bo"] })).toBe(3);
});

test("a grading that is killed is sent nowhere, and is carried on by the same command, beside a second run", async () => {
  const students = Array.from({ length: 10 }, (_, index) => `s${index}`);
  const course = new SmallCourse(
    Object.fromEntries(students.map((name) => [`class/${name}/main.py`, greeter("Hello", name)])),
  );
  const command = ["grade", "greeter", "class", "--out", "out", "--jobs", "1"];
  const killed = course.start(command);
  await killed.said(/Graded/);
  killed.child.kill("SIGKILL");
  await killed.status;

  for (const line of [
    "report out --format csv",
    "release out",
    "mark out ada design 1",
    `${command.join(" ")} --only ada`,
  ]) {
    const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(/grading of \S+class did not finish/) };
    expect(course.run(...line.split(" ")), line).toMatchObject(refusal);
  }

  const runs = [course.start(command), course.start(command)];
  expect(await Promise.all(runs.map(({ status }) => status))).toEqual([0, 0]);
  for (const run of runs) expect(run.output()).toMatch(/took \d+ from the cache/);
  expect(runs.filter((run) => run.output().includes("Ran 0 checks")).length).toBeGreaterThan(0);
  for (const student of students) {
    expect(course.resultOf(student).score).toBe(8);
    expect(JSON.parse(course.read(`out/history/${student}.json`)).events).toHaveLength(1);
  }
  expect(fs.readdirSync(course.out).filter((name) => name.startsWith("."))).toEqual([]);
});

test("a folder of another assignment's results is refused, and an absent student's result stands", async () => {
  const course = new SmallCourse();
  await course.grade();
  fs.rmSync(path.join(course.folder, "class/bo"), { recursive: true });
  await course.grade();
  expect(course.remarks).toContain("Not in this download, so their earlier work stands: bo.");
  expect(course.resultOf("bo").score).toBe(2);
  course.write("greeter/spec.json", greeterSpec().replace('"greeter"', '"other"'));
  await expect(course.grade()).rejects.toThrow(/holds the results of greeter/);
});
