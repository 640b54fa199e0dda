import fs from "node:fs";
import { Ajv } from "ajv";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import schema from "../result/result.schema.json" with { type: "json" };
import { greeter, greeterSpec, SmallCourse } from "../testing/small-course.ts";
import { applyMarks, importMarks, releaseMarks, setMark } from "./index.ts";
import { historyOf } from "./timeline.ts";

const HEADER = "student,item,marks,comment\n";

async function graded(more) {
  const course = new SmallCourse(more);
  await course.grade();
  return course;
}

function expectValid(result) {
  const validate = new Ajv().compile(schema);
  expect(validate(result), JSON.stringify(validate.errors)).toBe(true);
}

describe("a person's mark", () => {
  test("overrides, survives a regrade, is flagged once the work changes, and can be cleared", async () => {
    const course = await graded();
    const { stdout } = course.run("mark", "out", "BO", "Greets", "4,5", "--comment", "=near, très", "--marker", "kim");
    expect(stdout).toBe("bo, greets: 4.5 / 6. Total: 6.5 / 10, and 2 not yet marked.\n");
    expect(course.read("out/marks.csv")).toContain(`bo,greets,4.5,"'=near, très",kim,sha256-`);
    const marked = { source: "person", automatic: { earned: 0, status: "failed" }, comment: "=near, très", by: "kim" };

    await course.grade(undefined, { cache: false });
    expect(course.itemOf("bo", "greets")).toMatchObject({ earned: 4.5, status: "partial", marked });
    expect(course.itemOf("bo", "greets").marked.stale).toBeUndefined();

    course.write("class/bo/main.py", greeter("Howdy"));
    await course.grade();
    expect(course.itemOf("bo", "greets")).toMatchObject({ earned: 4.5, marked: { stale: true } });
    expectValid(course.resultOf("bo"));

    await setMark(course.out, { student: "bo", item: "greets", marks: 4.5 });
    expect(course.itemOf("bo", "greets").marked.stale).toBeUndefined();
    await setMark(course.out, { student: "bo", item: "greets", marks: null });
    expect(course.itemOf("bo", "greets")).toMatchObject({ earned: 0, status: "failed" });
  });

  test("is read from marks.csv however it was saved, and a bad row changes nothing", async () => {
    const course = await graded({ "class/007/main.py": greeter("Hello", "007") });
    const marks = () => ["007", "ada", "bo"].map((student) => course.itemOf(student, "design").earned);
    const saved = [
      `${HEADER}*,design,2,\nada,design,1.5,good, but long\n007,design,0.25,\n`,
      "\uFEFFWeek 3;;;\r\n;;;\r\nStudent;ITEM;Marks;Comment\r\n*;Design;2;\r\nAda;design;1,5;good, but long\r\n7;design;0,25;\r\n",
      Buffer.from(
        "\uFEFFitem\tmarks\tstudent\tcomment\ndesign\t2\t*\ndesign\t1.5\tada\tgood, but long\ndesign\t.25\t007\n",
        "utf16le",
      ),
    ];
    for (const sheet of saved) {
      course.write("out/marks.csv", sheet);
      await applyMarks(course.out);
      expect(marks()).toEqual([0.25, 1.5, 2]);
      expect(course.itemOf("ada", "design").marked.comment).toBe("good, but long");
      course.write("out/marks.csv", HEADER);
      await applyMarks(course.out);
      expect(course.resultOf("ada")).toMatchObject({ score: 8, pending: 2 });
    }

    for (const [row, message] of [
      ["zed,design,1,", /row 3: There is no student "zed"/],
      ["bo,desgin,1,", /row 3: There is no item "desgin". The rubric has greets, leaves and design/],
      ["bo,design,2.5,", /row 3: The mark 2.5 is out of range: design is marked from 0 to 2/],
      ["bo,design,-1,", /row 3: .* out of range/],
      ["bo,design,good,", /row 3: The mark "good" is not a number/],
      ["bo,design,1,5,", /row 3: Is the mark 1.5\?/],
      ["bo,design,1,5", /row 3: Is the mark 1.5\?/],
      ["ADA,design,2,", /Two marks for ada, design: 1 \(.*row 2\), but 2 \(.*row 3\)/],
    ]) {
      const sheet = `${HEADER}ada,design,1,\n${row}\n`;
      course.write("out/marks.csv", sheet);
      await expect(course.grade({ marks: { greets: 1 } })).rejects.toThrow(message);
      await expect(setMark(course.out, { student: "bo", item: "design", marks: 1 })).rejects.toThrow(message);
      expect([marks(), course.resultOf("ada").score, course.read("out/marks.csv")]).toEqual([[0, 0, 0], 8, sheet]);
    }
  });

  test("that was typed is flagged too when the work changes, and a person's own columns are kept", async () => {
    const course = await graded();
    course.write("out/marks.csv", "student,item,marks,Tutor group\nada,design,2,Tuesday\n");
    await setMark(course.out, { student: "*", item: "design", marks: 1 });
    expect(course.read("out/marks.csv")).toContain("submission,out of,Tutor group\n");
    expect(course.read("out/marks.csv")).toMatch(/\nada,design,2,,,sha256-\w+,2,Tuesday\n\*,design,1,/);
    course.write("class/ada/main.py", greeter("Hello", "again"));
    await course.grade();
    await course.grade();
    expect(["ada", "bo"].map((student) => course.itemOf(student, "design").marked.stale)).toEqual([true, undefined]);
  });
});

test("markers' files are merged, credited, and never chosen between", async () => {
  const course = await graded({
    "kim.csv": `${HEADER}S-1,design,2,neat\nbo,design,1,\nbo,greets,3,\nbo,leaves,,\n`,
    "lee.csv": "student;item;marks;comment;marker\nada;design;2;clear;Lee Example\nbo;design;0,5;;Lee Example\n",
    "late.csv": `${HEADER}bo,greets,5,\n`,
    "out/aliases.json": JSON.stringify({ format: 1, aliases: { "S-1": "ada" } }),
  });
  const { status, stdout } = course.run("mark", "out", "--import", "kim.csv", "lee.csv");
  expect(status).toBe(1);
  expect(stdout).toContain("bo, design: 1 from kim (kim.csv, row 3), but 0.5 from Lee Example (lee.csv, row 3).");
  expect(course.itemOf("bo", "design")).toMatchObject({ status: "review", pending: 2 });
  expect(course.itemOf("ada", "design").marked).toMatchObject({ by: "kim and Lee Example", comment: "neat / clear" });

  const merged = course.read("out/marks.csv");
  await importMarks(course.out, [course.pathOf("kim.csv"), course.pathOf("lee.csv")]);
  expect((await importMarks(course.out, [course.pathOf("late.csv")])).conflicts).toHaveLength(1);
  expect(course.read("out/marks.csv")).toBe(merged);
  await importMarks(course.out, [course.pathOf("late.csv")], { replace: true });
  expect(course.itemOf("bo", "greets")).toMatchObject({ earned: 5, marked: { by: "late" } });
});

test("after a release, a regrade lowers nothing unless told to, and the history says why", async () => {
  const course = await graded();
  await setMark(course.out, { student: "ada", item: "design", marks: 2, marker: "kim" });
  const { students } = await releaseMarks(course.out);
  const { files, spec, settings } = students[0];
  expect(students[0]).toMatchObject({ student: "ada", score: 10, seed: 1, unsettled: false });
  expect(Buffer.from(unzipSync(fs.readFileSync(`${course.out}/${files}`))["main.py"]).toString()).toBe(greeter());
  expect([spec, settings].map((file) => fs.existsSync(`${course.out}/${file}`))).toEqual([true, true]);

  course.write("greeter/spec.json", greeterSpec("Farewell"));
  course.write("class/bo/main.py", greeter("Hello", "mended"));
  const { stdout } = course.run("grade", "greeter", "class", "--out", "out");
  expect(stdout).toMatch(/would fall.*--allow-lower.*\n {2}ada, leaves: 2 to 0\n {2}bo, leaves: 2 to 0\n/);
  expect([course.resultOf("ada").score, course.resultOf("bo").score]).toEqual([10, 8]);
  expectValid(course.resultOf("ada"));

  // Neither a person's other mark, nor a new deadline, nor a smaller item takes a held mark's share.
  await setMark(course.out, { student: "bo", item: "design", marks: 1 });
  const harsher = {
    due: "2026-01-01",
    times: { ada: "2026-01-03" },
    late: { percentPerDay: 10 },
    marks: { greets: 3 },
  };
  expect((await course.grade(harsher)).falls).toHaveLength(3);
  expect(course.resultOf("ada")).toMatchObject({ score: 7, possible: 7 });

  await course.grade({});
  await course.grade(undefined, { allowLower: true, only: ["ada"] });
  expect((await course.grade()).falls).toEqual([{ student: "bo", item: "leaves", from: 2, to: 0 }]);
  expect(course.resultOf("ada").score).toBe(8);
  expect(JSON.parse(course.read("out/releases/1/results/ada.json")).score).toBe(10);

  expect(historyOf(course.out, "bo").events[2].causes.slice(0, 2)).toEqual([
    "the submission changed",
    "the spec changed",
  ]);
  const told = course.run("history", "out", "ada").stdout;
  expect(told).toMatch(/score 8: first graded\n.*score 8 to 10: design was marked by kim\n.*\n.*sent out in release 1/);
  expect(told).toMatch(/score 10 to 8: .*\n(.*\n)* {4}leaves: 2 \(passed\) to 0 \(failed\)/);
});

test("a page's file changes the mark that the page showed, and never wipes out the others", async () => {
  const course = await graded({ "class/-dash/main.py": greeter("Hello", "dash") });
  course.run("mark", "out", "--", "-dash", "design", "1");
  await setMark(course.out, { student: "ada", item: "design", marks: 1 });
  const saved = (marks, was) => `student,item,marks,comment,marker,submission,was\nada,design,${marks},,,,${was}\n`;
  const earned = () => ["-dash", "ada"].map((student) => course.itemOf(student, "design").earned);

  course.write("page.csv", saved(2, 1));
  expect((await importMarks(course.out, [course.pathOf("page.csv")])).conflicts).toEqual([]);
  course.write("page.csv", saved(0.5, 1));
  expect((await importMarks(course.out, [course.pathOf("page.csv")])).conflicts).toHaveLength(1);
  expect(earned()).toEqual([1, 2]);

  course.write("out/marks.csv", saved(1.5, 2));
  await course.grade();
  expect(earned()).toEqual([1, 1.5]);

  const whole = course.read("out/marks.csv");
  fs.rmSync(course.pathOf("out/marks.csv"));
  await course.grade();
  const [, copy] = /no longer has -dash's design and ada's design\. .* is (.*)\.$/.exec(course.remarks.at(-1));
  expect(fs.readFileSync(copy, "utf8")).toBe(whole);
});

test("a released mark is neither doubled by a renamed item, nor dropped with a person's mark", async () => {
  const course = await graded();
  await releaseMarks(course.out);
  const regraded = async (spec) => {
    course.write("greeter/spec.json", spec);
    await course.grade();
    return [course.resultOf("ada").score, course.resultOf("ada").possible];
  };
  const without = (id) =>
    JSON.stringify(JSON.parse(greeterSpec()), (_, value) => value?.filter?.((it) => it.id !== id) ?? value);
  expect(await regraded(greeterSpec().replace('"leaves"', '"parts"'))).toEqual([8, 10]);
  expect(await regraded(greeterSpec("Farewell").replace('"leaves"', '"parts"'))).toEqual([8, 10]);
  expect(await regraded(greeterSpec())).toEqual([8, 10]);
  expect(await regraded(without("leaves"))).toEqual([6, 8]);
  expect(await regraded(greeterSpec("Farewell"))).toEqual([8, 10]);

  await setMark(course.out, { student: "ada", item: "leaves", marks: 1 });
  await setMark(course.out, { student: "ada", item: "leaves", marks: null });
  expect(course.itemOf("ada", "leaves")).toMatchObject({ earned: 2, marked: { source: "release" } });
});

test("--only regrades one hand-in, and leaves the rest", async () => {
  const course = await graded();
  const before = course.read("out/results/ada.json");
  course.write("class/ada/main.py", greeter("Oops"));
  course.write("class/bo/main.py", greeter("Hello", "mended"));
  const { changes } = await course.grade(undefined, { only: ["bo"] });
  expect(course.read("out/results/ada.json")).toBe(before);
  expect(changes).toMatchObject([{ student: "bo", before: 2, after: 8, causes: ["the submission changed"] }]);
  expect(JSON.parse(course.read("out/changes.json")).students).toEqual(changes);
  await expect(course.grade(undefined, { only: ["zed"] })).rejects.toThrow(/no student "zed"/);
});
