import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { check, finding, item, result, waiting, writeGrading } from "../report/fixtures/invented-results.ts";
import { fairmark, folderWith } from "../testing/work.ts";
import { runReport } from "./run-report.ts";

const hiddenItem = item("push", 0, 1, { checks: [check("push", "failed", { audience: "staff" })] });
const findings = [finding("slip", "push", 1, { audience: "staff", message: "SECRET" })];
const grading = () =>
  writeGrading(
    folderWith({}),
    ["ada", "bo"].map((student) => result(student, [hiddenItem, waiting("essay", 2)], { findings })),
  );

function report(dir, options) {
  for (const stream of ["log", "error"]) vi.spyOn(console, stream).mockImplementation(() => undefined);
  onTestFinished(() => vi.restoreAllMocks());
  return runReport({ dir, format: "html", ...options });
}

test("a format of one file goes to standard output, with nothing else", () => {
  expect(fairmark(["report", grading(), "--format", "csv", "--student", "bo"])).toMatchObject({
    status: 0,
    stdout: "student,name,language,score,possible,pending,status,push,essay\nbo,,python,0,3,2,unsettled,0,\n",
  });
});

test("--split takes a list of markers", () => {
  const dir = grading();
  expect(fairmark(["report", dir, "--split", "ann, bob,", "--anonymous"]).stdout).toContain("bob: 1 item of 1 student");
  expect(fs.readdirSync(path.join(dir, "markers"))).toEqual(["ann.html", "bob.html"]);
});

test("a second --split removes the first one's other pages, says so, and leaves what people made", () => {
  const dir = grading();
  const markers = path.join(dir, "markers");
  const inMarkers = (name) => path.join(markers, name);
  fairmark(["report", dir, "--split", "ann,bob,cy,di"]);
  fs.writeFileSync(inMarkers("marks-ann.csv"), "student,item,marks\n");
  fs.writeFileSync(inMarkers("notes.html"), "<p>Mine</p>");
  fs.copyFileSync(inMarkers("ann.html"), inMarkers("ann copy.html"));
  fs.appendFileSync(inMarkers("cy.html"), "<p>Start with bo.</p>");
  fs.rmSync(inMarkers("di.html"));

  const { stdout } = fairmark(["report", dir, "--split", "bob,eve"]);
  expect(stdout.match(/^(Removed|Left) .*/gm)).toEqual([
    `Removed ${inMarkers("ann.html")}, a page of an earlier split.`,
    `Left ${inMarkers("cy.html")}: it is from an earlier split, but has been changed since.`,
  ]);
  const left = ["ann copy.html", "bob.html", "cy.html", "eve.html", "marks-ann.csv", "notes.html"];
  expect(fs.readdirSync(markers)).toEqual(left);
});

test("a split removes no page in another folder, and none of another grading", async () => {
  const [dir, other, out] = [grading(), grading(), folderWith({})];
  await report(dir, { split: ["ann"], out });
  await report(other, { split: ["bob"], out });
  await report(dir, { split: ["cy"] });
  expect(fs.readdirSync(out)).toEqual(["ann.html", "bob.html"]);
  await report(dir, { split: ["di"], out });
  expect([fs.readdirSync(out), fs.readdirSync(path.join(dir, "markers"))]).toEqual([
    ["bob.html", "di.html"],
    ["cy.html"],
  ]);
});

test.each([
  [{}, "students/bo.html"],
  [{ format: "md", each: true }, "students/bo.md"],
  [{ format: "junit", each: true }, "junit/bo.xml"],
  [{ format: "gradescope" }, "gradescope/bo.json"],
])("%j writes %s, which is about one student and keeps hidden checks until --reveal", async (options, name) => {
  const dir = grading();
  await report(dir, options);
  expect(fs.readFileSync(path.join(dir, name), "utf8")).not.toMatch(/SECRET|\bada\b/);
  await report(dir, { ...options, reveal: true });
  expect(fs.readFileSync(path.join(dir, name), "utf8")).toContain("SECRET");
});

test("--out writes through a link, and does not replace it", async () => {
  const dir = grading();
  fs.symlinkSync("real.csv", path.join(dir, "link.csv"));
  await report(dir, { format: "csv", out: path.join(dir, "link.csv") });
  expect(fs.readFileSync(path.join(dir, "real.csv"), "utf8")).toContain("\nada,");
});

test.each([
  [{ student: "adda" }, 'has no result for "adda". The nearest name is "ada".'],
  [{ anonymous: true }, "--anonymous goes with --split."],
  [{ format: "csv", split: ["ann"] }, "--split makes pages"],
  [{ format: "csv", roster: "grades.csv" }, "--roster goes with canvas"],
  [{ format: "blackboard", feedback: "feedback.zip" }, "--feedback goes with canvas or moodle."],
])("%j is refused", async (options, message) => {
  await expect(report(grading(), options)).rejects.toThrow(message);
});

test("a report is never written over the marks that people gave", async () => {
  const dir = grading();
  await expect(report(dir, { format: "csv", out: path.join(dir, "marks.csv") })).rejects.toThrow("own records");
  await expect(report(path.join(dir, "results"), {})).rejects.toThrow("has no results folder");
});
