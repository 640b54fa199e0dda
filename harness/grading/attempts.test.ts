import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { releaseMarks, setMark } from "../marks/index.ts";
import { historyOf } from "../marks/timeline.ts";
import { zipOf } from "../testing/archives.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import { fairmark } from "../testing/work.ts";
import { removeStudents, renameStudent } from "./class-list.ts";

const [RIGHT, WRONG] = [greeter("Hello", "right"), greeter("Oops", "wrong")];
const DUE = { due: "2026-10-31T20:00", timeZone: "America/New_York" };
const NO_LATE_WORK = { ...DUE, late: { accepted: false } };
const DAILY = { ...DUE, late: { percentPerDay: 10 } };

const blackboard = (day, text) => ({ [`Lab_ada_attempt_2026-${day}-19-00-00_main.py`]: text });
const canvas = (number, text, late = "") => ({ [`okaforada_${late}5120_${number}_main.py`]: text });
const folders = (text) => ({ "ada/main.py": text });
const moodle = (text, time, status = "Submitted for grading") => ({
  "Ada Okafor_77_assignsubmission_file/main.py": text,
  ...(time && {
    "Grades.csv": `Identifier,Full name,Status,Grade,Last modified (submission)\nParticipant 77,Ada Okafor,"${status}",,"${time}"`,
  }),
});
const gradescope = (day, text, others = []) => ({
  "submission_1/main.py": text,
  "submission_metadata.yml": JSON.stringify({
    submission_1: {
      ":submitters": [{ ":name": "Ada Okafor", ":sid": "417" }],
      ":created_at": `2026-${day} 12:00:00 Z`,
      ":history": others.map((other) => ({ ":created_at": `2026-${other} 12:00:00 Z` })),
    },
  }),
});

function downloadsOf(...downloads) {
  return new SmallCourse(Object.fromEntries(downloads.map((files, place) => [`${place}.zip`, zipOf(files)])));
}

describe("the attempt is chosen among all that the folder has seen", () => {
  const EXTENDED = "Submitted for grading - Extension granted until: 4 November 2026, 8:00 PM";

  test.each([
    ["a late copy, where none is taken", NO_LATE_WORK, blackboard("10-31", RIGHT), blackboard("11-02", RIGHT), 8],
    ["a late copy, where it would cost", DAILY, blackboard("10-31", RIGHT), blackboard("11-02", RIGHT), 8],
    ["other late work, where none is taken", NO_LATE_WORK, blackboard("10-31", WRONG), blackboard("11-02", RIGHT), 2],
    ["other late work, which costs", DAILY, blackboard("10-31", WRONG), blackboard("11-02", RIGHT), 6],
    ["an older download", {}, blackboard("10-31", RIGHT), blackboard("10-30", WRONG), 8],
    ["an older one of Canvas's", {}, canvas(9002, RIGHT), canvas(9001, WRONG), 8],
    ["a newer one of Canvas's", {}, canvas(9001, WRONG), canvas(9002, RIGHT), 8],
    ["a copy that Canvas calls late", DAILY, canvas(9001, RIGHT), canvas(9002, RIGHT, "LATE_"), 8],
    ["other work that Canvas calls late", NO_LATE_WORK, canvas(9001, RIGHT), canvas(9002, WRONG, "LATE_"), 8],
    ["an older one of Moodle's", {}, moodle(RIGHT, "2026-10-31 09:00"), moodle(WRONG, "2026-10-30 09:00"), 8],
    ["Moodle's without its worksheet", DAILY, moodle(RIGHT, "2026-11-01 09:00"), moodle(RIGHT), 7],
    ["the same, after an extension", DAILY, moodle(RIGHT, "2026-11-01 09:00", EXTENDED), moodle(RIGHT), 8],
    ["an older one of Gradescope's", {}, gradescope("10-31", RIGHT), gradescope("10-30", WRONG), 8],
    ["an attempt made active again", {}, gradescope("10-31", WRONG), gradescope("10-30", RIGHT, ["10-31"]), 8],
  ])("%s", async (_, settings, first, second, score) => {
    const course = downloadsOf(first, second);
    await course.grade(settings, {}, "0.zip");
    for (const _ of [1, 2]) {
      const [summary, ...others] = (await course.grade(undefined, {}, "1.zip")).summaries;
      expect([summary.score, others]).toEqual([score, []]);
      expect(summary.items.filter(({ status }) => status === "review").map(({ id }) => id)).toEqual(["design"]);
    }
  });

  test("one that came too late is kept for the day that an extension is given", async () => {
    const course = downloadsOf(
      { ...blackboard("10-31", WRONG), ...blackboard("11-02", RIGHT) },
      blackboard("10-31", WRONG),
    );
    await course.grade(NO_LATE_WORK, {}, "0.zip");
    await course.grade({ ...NO_LATE_WORK, extensions: { ada: "2026-11-03" } }, {}, "1.zip");
    expect(course.scores()).toEqual({ ada: 8 });
    expect(course.remarks.join("\n")).toMatch(
      /ada: .*The attempt that counts is in another download.*--forget-attempts.$/m,
    );
    expect(course.run("grade", "greeter", "1.zip", "--out", "out", "--forget-attempts").status).toBe(0);
    expect(course.scores()).toEqual({ ada: 2 });
  });

  test.each([
    ["a draft", moodle(RIGHT, "2026-10-30 09:00", "Draft (not submitted)"), "greets", 8],
    ["late work", moodle(WRONG, "2026-11-01 09:00"), "late", 6],
  ])("after %s, Moodle's download waits for its worksheet", async (_, first, item, score) => {
    const course = downloadsOf(
      first,
      moodle(RIGHT),
      moodle(RIGHT, score === 8 ? "2026-10-30 09:00" : "2026-11-02 09:00"),
    );
    await course.grade(DAILY, {}, "0.zip");
    for (const _ of [1, 2]) {
      await course.grade(undefined, {}, "1.zip");
      expect(course.itemOf("77", item).status).toBe("review");
    }
    await course.grade(undefined, {}, "2.zip");
    expect(course.scores()).toEqual({ 77: score });
  });

  test("a wrong download is forgotten though the settings make a student late", async () => {
    const course = new SmallCourse({ "good/ada/main.py": RIGHT, "wrong/ada/main.py": WRONG });
    const settings = { ...NO_LATE_WORK, late: { percentPerDay: 10 }, times: { ada: "2026-11-01T09:00" } };
    await course.grade(settings, {}, "good");
    const scores = course.scores();
    await course.grade(undefined, {}, "wrong");
    expect(course.scores()).not.toEqual(scores);
    await course.grade(undefined, { forgetAttempts: true }, "good");
    expect(course.scores()).toEqual(scores);
  });

  test("another assignment's download is refused, and forgetting it takes no good attempt along", async () => {
    const other = { "Quiz_ada_attempt_2026-10-31-12-00-00_main.py": WRONG };
    const course = downloadsOf(blackboard("10-30", RIGHT), blackboard("11-02", greeter("Hello", "late")), other);
    await course.grade(NO_LATE_WORK, {}, "0.zip");
    const before = course.snapshot();
    await expect(course.grade(undefined, {}, "2.zip")).rejects.toThrow(/work for "Lab".*"Quiz".*--same-assignment/);
    expect(course.snapshot()).toEqual(before);

    await course.grade(undefined, { sameAssignment: true }, "2.zip");
    const forget = (source, only) => course.grade(undefined, { forgetAttempts: true, only }, source);
    await expect(forget("1.zip")).rejects.toThrow(/work of ada that was in time.*0.zip/);
    await forget("0.zip");
    expect(course.remarks.filter((remark) => remark.includes("Forgot"))).toEqual([
      "ada: Forgot the attempt of 2026-10-31-12-00-00, from an earlier download.",
    ]);
    await course.grade(undefined, {}, "1.zip");
    expect(course.scores()).toEqual({ ada: 8 });
    await forget("1.zip", ["ada"]);
    expect(course.scores()).toEqual({ ada: 0 });
  });

  test("--only says nothing of the others' attempts", async () => {
    const bo = { "Lab_bo_attempt_2026-10-30-19-00-00_main.py": WRONG };
    const course = downloadsOf({ ...blackboard("10-31", RIGHT), ...bo }, { ...blackboard("10-30", WRONG), ...bo });
    await course.grade(undefined, {}, "0.zip");
    await course.grade(undefined, { only: ["bo"] }, "1.zip");
    expect(course.remarks.join("\n")).not.toContain("ada");
  });

  test("a time with no zone follows the course's clock when that is mended", async () => {
    const course = downloadsOf(blackboard("11-01", RIGHT), { "Lab_bo_attempt_2026-10-30-19-00-00_main.py": WRONG });
    await course.grade({ ...DAILY, due: "2026-11-01T18:00", timeZone: "Asia/Tokyo" }, {}, "0.zip");
    for (const source of ["1.zip", "0.zip"]) {
      await course.grade({ ...DAILY, due: "2026-11-01T18:00" }, {}, source);
      expect(course.scores()).toEqual({ ada: 7, bo: 2 });
    }
  });

  test("work that came by mail stands when the LMS's download is graded again", async () => {
    const course = downloadsOf(canvas(9001, WRONG), { "5120/main.py": RIGHT });
    for (const source of ["0.zip", "1.zip", "0.zip"]) await course.grade(undefined, {}, source);
    expect(course.scores()).toEqual({ 5120: 8 });
  });

  test("with no times, replaced work counts again only where it was put back", async () => {
    const course = downloadsOf(folders(WRONG), folders(RIGHT), folders(WRONG));
    for (const source of ["0.zip", "1.zip", "0.zip"]) await course.grade(undefined, {}, source);
    expect(course.scores()).toEqual({ ada: 8 });
    await expect(course.grade(undefined, {}, "2.zip")).rejects.toThrow(/work of ada that a later one replaced/);
    course.write("1.zip", zipOf(folders(WRONG)));
    await course.grade(undefined, {}, "1.zip");
    expect(course.scores()).toEqual({ ada: 2 });
  });
});

describe("who is in the class", () => {
  test("a renamed folder is one student, who keeps their marks, their extension and what was released", async () => {
    const course = new SmallCourse();
    await course.grade({ ...DAILY, times: { ada: "2026-11-02" }, extensions: { ada: "2026-11-03" } });
    await setMark(course.out, { student: "ada", item: "design", marks: 1 });
    await releaseMarks(course.out);
    fs.cpSync(course.pathOf("class"), course.pathOf("old"), { recursive: true });
    fs.renameSync(course.pathOf("class/ada"), course.pathOf("class/okafor"));
    await expect(course.grade()).rejects.toThrow(/okafor is new, ada is gone.*fairmark rename \S+ ada okafor/);

    course.run("report", "out", "--out", "pages");
    expect(course.run("rename", "out", "ada", "okafor").status).toBe(0);
    expect(fs.readdirSync(course.pathOf("pages/students"))).toEqual(["bo.html", "okafor.html"]);
    for (const source of ["class", "old"]) {
      expect((await course.grade(undefined, {}, source)).falls).toEqual([]);
      expect(course.scores()).toEqual({ bo: 2, okafor: 9 });
    }
    course.write("class/okafor/main.py", WRONG);
    expect((await course.grade()).falls).toEqual([{ student: "okafor", item: "greets", from: 6, to: 0 }]);
    expect(historyOf(course.out, "okafor").events.flatMap(({ causes }) => causes)).toContain("sent out in release 1");
    await expect(renameStudent(course.out, "bo", "okafor")).rejects.toThrow(
      /already has okafor.*with the marks and comments/,
    );
    await expect(renameStudent(course.out, "bo", "../bo")).rejects.toThrow(/cannot be the name/);
  });

  test("remove takes a student out of everything, and keeps what they had", async () => {
    const course = new SmallCourse();
    await course.grade();
    await setMark(course.out, { student: "bo", item: "design", marks: 1 });
    course.run("report", "out");
    fs.rmSync(course.pathOf("class/bo"), { recursive: true });
    expect(course.run("remove", "out", "BO").stdout).toContain("out/kept/removed-1");
    expect(fs.readdirSync(course.pathOf("out/students"))).toEqual(["ada.html"]);
    expect(course.read("out/index.html")).not.toContain("Hullo");
    expect(course.read("out/kept/removed-1/marks.csv")).toContain("bo,design,1");
    expect(course.resultOf("bo", "out/kept/removed-1").score).toBe(3);
    await course.grade();
    expect(course.scores()).toEqual({ ada: 8 });
    await expect(removeStudents(course.out, ["ada"])).rejects.toThrow(/would leave nobody/);
  });

  test("what fairmark writes inside the class's folder is no student", () => {
    const course = new SmallCourse();
    fs.renameSync(course.pathOf("greeter"), course.pathOf("class/greeter"));
    const run = (line) => fairmark(line.split(" "), { cwd: course.pathOf("class") });
    run("grade greeter .");
    run("report reports/greeter --out feedback");
    run("grade greeter .");
    expect(fs.readdirSync(course.pathOf("class/reports/greeter/results"))).toEqual(["ada.json", "bo.json"]);
    expect(run("grade greeter . --out ada/marks").stderr).toMatch(/ada\/marks lies in .*ada, which would be graded/);
    expect(fs.readdirSync(course.pathOf("class/ada"))).toEqual(["main.py"]);
  });

  test("two downloads in one folder are refused, and one that was sorted into folders is not", async () => {
    const bo = { "ngbo_5121_9003_main.py": RIGHT };
    const course = new SmallCourse({
      "both/submissions.zip": zipOf({ ...canvas(9001, WRONG), ...bo }),
      "both/submissions (1).zip": zipOf(canvas(9002, RIGHT)),
      "sorted/ada.zip": zipOf(canvas(9002, RIGHT)),
      "sorted/bo.zip": zipOf(bo),
    });
    await expect(course.grade(undefined, {}, "both")).rejects.toThrow(/submissions.zip are downloads.*same --out/);
    expect(fs.existsSync(course.out)).toBe(false);
    await course.grade(undefined, {}, "sorted");
    expect(course.scores()).toEqual({ ada: 8, bo: 8 });
  });
});
