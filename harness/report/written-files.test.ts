import fs from "node:fs";
import { expect, test } from "vitest";
import { setMark } from "../marks/index.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";

async function graded(more) {
  const course = new SmallCourse(more);
  await course.grade();
  return course;
}

test("the staff page never lies among the students' pages", async () => {
  const course = await graded();
  course.write("feedback/index.html", course.read("out/index.html"));
  course.run("report", "out", "--format", "html", "--out", "feedback");
  const files = fs.readdirSync(course.pathOf("feedback"), { recursive: true });
  expect(files.sort()).toEqual(["students", "students/ada.html", "students/bo.html"]);
  expect(course.run("report", "out", "--split", "kim", "--out", "feedback").stderr).toContain("pages are for staff");
});

test("no file of the user's is written over, and one that fairmark wrote is", async () => {
  const own = {
    "site/index.html": "<h1>My course</h1>",
    "site/students/bo.html": "<p>About Bo</p>",
    "site/kim.html": "<p>About Kim</p>",
    "data/results/ada.json": "[1, 2]",
    "download.zip": "the class",
    "roster.csv": "Student,ID,SIS User ID,SIS Login ID,Section\nAda,1,,ada,A\n",
  };
  const course = await graded(own);
  for (const [line, file] of [
    ["grade greeter class --out site", "site/index.html"],
    ["grade greeter class --out data", "data/results/ada.json"],
    ["report out --out site", "site/students/bo.html"],
    ["report out --split kim --out site", "site/kim.html"],
    ["report out --format canvas --roster roster.csv --out roster.csv", "roster.csv"],
    ["export greeter --gradescope download.zip", "download.zip"],
    ["report out --format canvas --feedback roster.csv", "roster.csv"],
  ]) {
    const { status, stderr } = course.run(...line.split(" "));
    expect([status, stderr], line).toEqual([2, expect.stringContaining(`${file} is already there`)]);
  }
  for (const [file, text] of Object.entries(own)) expect(course.read(file)).toBe(text);
  expect(fs.readdirSync(course.pathOf("site"), { recursive: true })).toHaveLength(4);

  const exporting = "report out --format canvas --roster roster.csv --out upload.csv".split(" ");
  course.run(...exporting);
  await setMark(course.out, { student: "ada", item: "design", marks: 2 });
  course.run(...exporting);
  expect(course.read("upload.csv")).toMatch(/^Ada,.*,10$/m);
});

test("students' reports follow each mark and regrade, wherever they were written, unless someone has changed them", async () => {
  const course = await graded();
  course.run("report", "out", "--out", "feedback");
  course.run("report", "out", "--format", "md", "--each");
  course.run("report", "out", "--format", "md", "--student", "bo", "--out", "bo.md");
  fs.rmSync(course.pathOf("out/students/ada.md"));
  course.write("bo.md", `${course.read("bo.md")}Come and see me.\n`);

  const { stderr } = course.run("mark", "out", "bo", "design", "1", "--comment", "Tidy enough");
  expect(course.read("feedback/students/bo.html")).toContain("Tidy enough");
  expect(stderr).toMatch(/Out of date, but changed since they were written, so left: \S+bo.md/);
  expect(course.read("bo.md")).toContain("Come and see me.");

  course.write("class/bo/main.py", greeter("Hello", "mended"));
  await course.grade();
  expect(course.read("out/students/bo.md")).toContain("Total: 9 / 10");
  expect(fs.readdirSync(course.pathOf("out/students"))).toEqual(["bo.md"]);

  fs.cpSync(course.out, course.pathOf("trial"), { recursive: true });
  await setMark(course.pathOf("trial"), { student: "bo", item: "design", marks: 0, comment: "Only trying" });
  expect(course.read("trial/students/bo.md")).toContain("Only trying");
  expect(course.read("feedback/students/bo.html")).not.toContain("Only trying");
});
