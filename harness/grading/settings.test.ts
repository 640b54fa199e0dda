import fs from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readResults, renderCsv } from "../index.ts";
import { releaseMarks, setMark } from "../marks/index.ts";
import { greeter, greeterSpec, SmallCourse } from "../testing/small-course.ts";
import { fairmark } from "../testing/work.ts";
import stored from "./fixtures/first-release-folder.json" with { type: "json" };

const COURSE = { due: "2026-10-31T20:00", timeZone: "America/New_York", late: { percentPerDay: 10 }, excused: ["di"] };
const SENT = { ada: "10-31", bo: "11-02", cy: "11-02", di: "10-31" };
const FILES = {
  ...Object.fromEntries(
    Object.entries(SENT).map(([name, day]) => [
      `lms/Lab_${name}_attempt_2026-${day}-19-00-00_main.py`,
      greeter("Hello", name),
    ]),
  ),
  "course.json": JSON.stringify(COURSE),
  "extensions.csv": "student,due\nbo,2026-11-03\n",
  "groups.csv": "student,partner\nada,eli\n",
};

const exported = (course) => [...renderCsv(readResults(course.out))].join("");
const grade = (course, files, options) => {
  const paths = Object.entries(files ?? {}).map(([flag, file]) => [flag, file && course.pathOf(file)]);
  return course.grade(undefined, { files: Object.fromEntries(paths), ...options }, "lms");
};

async function expectRefused(course, action, message) {
  const before = course.snapshot();
  await expect(action()).rejects.toThrow(message);
  expect(course.snapshot()).toEqual(before);
}

describe("a folder remembers its settings", () => {
  test("through a regrade with no flags, and drops one only when told to", () => {
    const course = new SmallCourse({ ...FILES, "times.csv": "student,submitted\ncy,2026-11-01 19:00\n" });
    const run = (flags) => course.run("grade", "greeter", "lms", "--out", "out", ...flags.split(" ").filter(Boolean));
    run("--course course.json --extensions extensions.csv --times times.csv --groups groups.csv --compare-with class");
    expect(course.scores()).toEqual({ ada: 8, bo: 8, cy: 7, di: 8, eli: 8 });
    const first = exported(course);
    expect(first).toMatch(/^di,.*excused/m);

    fs.rmSync(course.pathOf("times.csv"));
    expect(run("").stderr).toContain(
      "out remembers --course course.json, --extensions extensions.csv, --times times.csv (from the copy that it kept), " +
        "--groups groups.csv and --compare-with class.",
    );
    expect(exported(course)).toBe(first);

    expect(run("--no-extensions --no-compare-with --no-groups").status).toBe(0);
    expect(run("").stderr).toMatch(/remembers --course course.json and --times times.csv \(.*\)\. /);
    expect(course.scores()).toEqual({ ada: 8, bo: 6, cy: 7, di: 8, eli: 0 });
    expect(course.itemOf("eli", "greets").status).toBe("review");
  });

  test("and asks which is meant when a file has changed, as does one that the settings name", async () => {
    const course = new SmallCourse({
      ...FILES,
      "course.json": JSON.stringify({ ...COURSE, extensions: "extensions.csv" }),
    });
    await grade(course, { course: "course.json" });
    course.write("extensions.csv", "student,due\ncy,2026-11-03\n");
    await expectRefused(
      course,
      () => grade(course),
      /extensions.csv has changed since .* Pass --course .*course.json to/,
    );
    const [, kept] = /or --course (\S+) to keep/.exec(await grade(course).catch(({ message }) => message));
    await course.grade(undefined, { files: { course: kept } }, "lms");
    expect(course.scores()).toMatchObject({ bo: 8, cy: 6 });
    await grade(course, { course: "course.json" });
    expect(course.scores()).toMatchObject({ bo: 6, cy: 8 });

    for (const file of ["course.json", "extensions.csv"]) fs.rmSync(course.pathOf(file));
    await grade(course);
    expect(course.scores()).toMatchObject({ bo: 6, cy: 8 });
  });

  test("and loses nobody's extension unnamed", async () => {
    const more = "student,due\ncy,2026-11-03\n";
    const course = new SmallCourse({ ...FILES, "more.csv": more });
    await grade(course, { course: "course.json", extensions: "extensions.csv" });
    await expectRefused(course, () => grade(course, { extensions: "more.csv" }), /lacks its extensions for bo/);
    course.write("extensions.csv", more);
    await grade(course, { extensions: "extensions.csv" });
    expect(course.remarks).toContain("These settings drop the extensions for bo.");
  });

  test("and the groups.csv of a download, when the next has none", async () => {
    const course = new SmallCourse({ "class/groups.csv": "student,partner\nbo,eli\n" });
    await course.grade();
    course.write("later/bo/main.py", greeter("Hello", "mended"));
    await course.grade(undefined, {}, "later");
    expect(course.scores()).toEqual({ ada: 8, bo: 8, eli: 8 });
  });
});

describe("one class has one rubric", () => {
  test("--only is refused when it would leave the others out of step, and not for the student's own extension", async () => {
    const course = new SmallCourse(FILES);
    const only = (settings) => () => course.grade(settings, { only: ["bo"] }, "lms");
    await course.grade(COURSE, {}, "lms");
    await expectRefused(course, only({ ...COURSE, marks: { greets: 11 } }), /settings have changed.*Leave out --only/);
    await expectRefused(course, only({ ...COURSE, excused: [] }), /The settings for di have changed/);
    await only({ ...COURSE, extensions: { bo: "2026-11-03" } })();
    expect(course.scores()).toMatchObject({ bo: 8, cy: 6 });
    course.write("greeter/spec.json", greeterSpec("Farewell"));
    await expectRefused(course, only(undefined), /The spec has changed/);
  });

  test("a student who is not in the download is graded by the new one too", async () => {
    const course = new SmallCourse({ "later/bo/main.py": greeter("Hello", "mended") });
    await course.grade();
    await course.grade({ marks: { greets: 11 } }, {}, "later");
    expect(course.scores()).toEqual({ ada: 13, bo: 13 });
  });

  test("another title with other checks is another assignment, until the instructor says that it is not", async () => {
    const course = new SmallCourse();
    await course.grade();
    course.write("greeter/spec.json", greeterSpec().replace('"Greeter"', '"Week 1"'));
    await course.grade();
    course.write("greeter/spec.json", greeterSpec("Farewell").replace('"Greeter"', '"Week 2"'));
    await expectRefused(course, () => course.grade(), /holds the results of "Week 1".*--out.*--same-assignment/);
    expect(course.run("grade", "greeter", "class", "--out", "out", "--same-assignment").status).toBe(0);
    expect(course.scores()).toEqual({ ada: 6, bo: 0 });
  });

  test("so is another folder's spec with none of the checks, whatever its title, and a mend is not", async () => {
    const rewritten = greeterSpec().replaceAll("Ada", "Eve");
    const course = new SmallCourse({ "next/spec.json": rewritten, "mended/spec.json": greeterSpec("Farewell") });
    const run = (spec) => course.run("grade", spec, "class", "--out", "out");
    await course.grade();
    const before = course.snapshot();
    expect(run("next")).toMatchObject({ status: 2, stderr: expect.stringMatching(/none of its checks.*--same-assi/) });
    expect(course.snapshot()).toEqual(before);
    expect(run("mended").status).toBe(0);
    course.write("mended/spec.json", rewritten);
    expect(run("mended").status).toBe(0);
  });
});

describe("a folder that fairmark 0.1 graded with --course, --extensions and --groups", () => {
  const WHOLE = { ada: 10, bo: 10, cy: 8, di: 10, eli: 10 };
  const withGroups = { groups: "groups.csv" };
  function olderFolder(changes = {}) {
    const asFile = (name, value) => {
      if (!name.endsWith(".zip")) return typeof value === "string" ? value : JSON.stringify(value);
      return zipSync(Object.fromEntries(Object.entries(value).map(([file, text]) => [file, Buffer.from(text)])));
    };
    const files = Object.entries({ ...stored, ...changes }).map(([name, value]) => [
      `out/${name}`,
      asFile(name, value),
    ]);
    return new SmallCourse({ ...FILES, ...Object.fromEntries(files) });
  }

  test("opens whole, and a regrade without its flags changes no mark", async () => {
    const course = olderFolder();
    const before = exported(course);
    expect(course.scores()).toEqual(WHOLE);
    expect(course.run("report", "out", "--format", "csv").stdout).toBe(before);
    await expectRefused(course, () => grade(course), /graded with groups.csv, which is not here. Pass --groups/);
    for (const _ of [1, 2]) {
      expect(course.run("grade", "greeter", "lms", "--out", "out").stderr).toMatch(
        /extensions for bo are a kept copy.*pass --extensions.*out remembers the settings in/s,
      );
      expect(exported(course)).toBe(before);
    }
    await setMark(course.out, { student: "cy", item: "late", marks: 0 });
    expect(course.read("out/students/cy.md")).toContain("Total: 10 / 10");
  });

  test("refuses --course alone, which would lose the extension", async () => {
    const course = olderFolder();
    const files = { course: "course.json", ...withGroups };
    await expectRefused(course, () => grade(course, files), /extensions for bo.*--extensions.*--no-extensions/);
    await grade(course, { ...files, extensions: "extensions.csv" });
    expect(course.scores()).toEqual(WHOLE);
  });

  test("knows the attempts that it graded", async () => {
    const course = olderFolder();
    course.write("later/Lab_ada_attempt_2026-11-05-09-00-00_main.py", greeter("Hello", "ada"));
    course.write("later/Lab_cy_attempt_2026-10-30-09-00-00_main.py", greeter("Oops"));
    await course.grade(undefined, { files: { groups: course.pathOf("groups.csv") } }, "later");
    expect(course.scores()).toEqual(WHOLE);
  });

  test("is not sent out if its last grading was cut short, or if --only left it with two rubrics", async () => {
    const cutShort = olderFolder({ "grading.json": { format: 1, finished: 0, assignment: "greeter" } });
    await expect(releaseMarks(cutShort.out)).rejects.toThrow(/did not finish/);

    const bo = stored["results/bo.json"];
    const history = stored["history/bo.json"];
    const mixed = olderFolder({
      "results/bo.json": { ...bo, items: bo.items.with(0, { ...bo.items[0], possible: 11 }) },
      "history/bo.json": { ...history, basis: { ...history.basis, settings: "kept/other.json" } },
    });
    const message = /do not share one rubric: greets is worth 6 for ada, and is worth 11 for bo/;
    expect(mixed.run("report", "out", "--format", "canvas")).toMatchObject({ status: 2, stdout: "" });
    await expect(releaseMarks(mixed.out)).rejects.toThrow(message);
    await expectRefused(mixed, () => grade(mixed, withGroups), /made with different settings.*Pass --course/);
  });
});

test("a first grading takes the settings that the assignment was published with", async () => {
  const course = new SmallCourse(FILES);
  const cwd = course.pathOf(".");
  expect(fairmark(["publish", "greeter", "--out", "out", "--course", "course.json"], { cwd }).status).toBe(0);
  await grade(course);
  expect(course.itemOf("bo", "late").earned).toBeLessThan(0);
});
