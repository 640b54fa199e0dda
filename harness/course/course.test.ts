import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { builtInAssignments, loadAssignment } from "../assignment/load.ts";
import { score } from "../grading/score.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import { folderWith } from "../testing/work.ts";
import { withLateness } from "./lateness.ts";
import { loadCourse } from "./load.ts";
import { intakeRules } from "./roll.ts";

const NEW_YORK = { due: "2026-10-31T20:00", timeZone: "America/New_York", late: { percentPerDay: 10 } };

const assignment = {
  id: "lab",
  bundle: { folder: "/nowhere" },
  options: { separator: { default: "=", pattern: /^\W+$/, description: "No letters." } },
  mistakes: { slip: { cost: 0.5 }, advice: { cost: 0 }, missed: { cost: 1 } },
  faults: ["drops", "doubles"].map((id) => ({ id, mistake: "missed" })),
  items: [
    { id: "code", marks: 2, checks: [{ id: "a" }, { id: "b" }] },
    { id: "tests", marks: 3, checks: [{ id: "a" }] },
    { id: "style", marks: 0, deducts: 2, checks: [{ id: "a" }] },
  ],
};

function load(settings, files = {}) {
  const text = typeof settings === "string" ? settings : JSON.stringify(settings);
  return loadCourse(assignment, path.join(folderWith({ "course.json": text, ...files }), "course.json"));
}

describe("lateness", () => {
  async function lateItem(settings, timing) {
    const course = await load(settings);
    const timed = { markedLate: false, ...timing, extension: course.extensions?.ada };
    return withLateness({ possible: 25, items: [], findings: [] }, course, timed).items[0];
  }
  const rule = (late) => ({ ...NEW_YORK, late: { percentPerDay: 10, ...late } });

  test.each([
    ["on the stroke", NEW_YORK, "2026-11-01T00:00:00Z", 0],
    ["a second after", NEW_YORK, "2026-11-01T00:00:01Z", -2.5],
    ["24.5 hours after, on the day that the clocks go back", NEW_YORK, "2026-11-01T19:30:00-05:00", -2.5],
    ["a day and a minute after, by the clock", NEW_YORK, "2026-11-01T20:01:00-05:00", -5],
    ["23.5 hours after, as they go forward", { ...NEW_YORK, due: "2026-03-07 20:00" }, "2026-03-09T00:30:00Z", -5],
    ["a month after", NEW_YORK, "2026-12-01T00:00:00Z", -25],
    ["within the grace", rule({ graceMinutes: 15 }), "2026-11-01T00:15:00Z", 0],
    ["past the cap", rule({ capPercent: 25 }), "2026-11-05T00:00:00Z", -6.25],
    ["where no late work is taken", rule({ accepted: false }), "2026-11-01T00:01:00Z", -25],
    ["within an extension", { ...NEW_YORK, extensions: { ada: "2026-11-02T20:00" } }, "2026-11-03T01:00:00Z", 0],
    ["past an extension", { ...NEW_YORK, extensions: { ada: "2026-11-02T20:00" } }, "2026-11-03T01:01:00Z", -2.5],
    ["late on a day that is due with no time", { ...NEW_YORK, due: "2026-10-31" }, "2026-11-01T03:59:00Z", 0],
  ])("%s", async (_, settings, submittedAt, earned) => {
    expect(await lateItem(settings, { submittedAt })).toMatchObject({ id: "late", possible: 0, earned });
  });

  test("with no deadline nobody is late, and with one a bare 'late' goes to review", async () => {
    expect(await lateItem({ late: { percentPerDay: 10 } }, { markedLate: true })).toBeUndefined();
    expect(await lateItem(NEW_YORK, { markedLate: true })).toMatchObject({ status: "review", earned: 0 });
    expect(await lateItem(NEW_YORK, {})).toMatchObject({ status: "passed", earned: 0 });
  });

  test("a group's attempts count up to its latest deadline, and only where late work is refused", async () => {
    const members = ["ada", "bo"].map((student) => ({ student, origin: { ids: { username: `${student}2` } } }));
    const settings = { ...rule({ accepted: false }), extensions: { BO2: "2026-11-02T20:00" } };
    const { cutOff } = intakeRules(await load(settings));
    expect(cutOff(members)).toBe(Date.parse("2026-11-03T01:00Z"));
    expect(cutOff(members.slice(0, 1))).toBe(Date.parse("2026-11-01T00:00Z"));
    expect(intakeRules(await load(NEW_YORK)).cutOff).toBeUndefined();
  });
});

describe("prices", () => {
  const seen = (item, check, ...observations) => ({ item, check, status: "failed", observations });
  const checks = [
    seen("code", "a", { mistake: "slip" }, { mistake: "advice" }),
    seen("code", "b", { message: "wrong" }),
    seen("tests", "a", ...["drops", "doubles"].map((subject) => ({ mistake: "missed", subject, message: subject }))),
    seen("style", "a", { mistake: "slip" }),
  ];

  test.each([
    ["as the spec has them", {}, [0.5, 1, -0.5], 5],
    ["an item's mistakes keep their share of its new worth", { marks: { code: 4 } }, [1, 1, -0.5], 7],
    ["a deduction's marks are the most that it takes", { marks: { style: 4 } }, [0.5, 1, -1], 5],
    ["a course's cost stands as it is", { marks: { code: 4 }, costs: { advice: 0.25 } }, [0.75, 1, -0.5], 7],
    ["a mistake can be made free", { costs: { slip: 0 } }, [1, 1, 0], 5],
    ["a waived check passes", { waive: ["code/b"] }, [1.5, 1, -0.5], 5],
    ["so does a waived item", { waive: ["code"] }, [2, 1, -0.5], 5],
    ["a waived fault need not be caught", { waive: ["drops"] }, [0.5, 2, -0.5], 5],
  ])("%s", async (_, settings, earned, possible) => {
    const result = score(assignment, "ada", "none", { checks, notes: [] }, await load(settings));
    expect([result.items.map((item) => item.earned), result.possible]).toEqual([earned, possible]);
  });
});

describe("course.json", () => {
  test.each([
    [{ mark: {} }, /line 1, at mark: unknown key `mark`; did you mean `marks`\?/],
    [{ late: { grace: 5 } }, /did you mean `graceMinutes`/],
    [{ late: { percentPerDay: 110 } }, /late.percentPerDay: must be at most 100, and is 110/],
    [{ marks: { styel: 1 } }, /lab has no item `styel`; did you mean `style`/],
    [{ costs: { constructor: 1 } }, /lab has no mistake `constructor`/],
    [{ waive: ["code/c"] }, /waive\[0\]: lab has no item, item\/check or fault `code\/c`/],
    [{ options: { separator: 3 } }, /must be a string, like "="/],
    [{ options: { separator: "x" } }, /options.separator: cannot be "x". No letters./],
    [{ timeZone: "America/NewYork" }, /unknown time zone "America\/NewYork"; did you mean `America\/New_York`/],
    [{ due: "2026-02-30T20:00" }, /at due: "2026-02-30T20:00" is not a date and time/],
    [{ extensions: "gone.csv" }, /There is no file .*gone.csv/],
    [{ commit: "before-deadline" }, /needs a deadline/],
  ])("%j is refused", async (settings, message) => {
    await expect(load(settings)).rejects.toThrow(message);
  });

  test("extensions read the same from a spreadsheet as from the settings", async () => {
    const sheet = "\uFEFFExtensions;\r\nUsername;New due date\r\nAda;02/11/2026 20:00\r\n;\r\nbo;13/11/2026 08:00\r\n";
    const typed = await load({ ...NEW_YORK, extensions: { ada: "2026-11-02T20:00", bo: "2026-11-13T08:00" } });
    expect(await load({ ...NEW_YORK, extensions: "e.csv" }, { "e.csv": sheet })).toEqual(typed);
  });

  test.each(builtInAssignments())("%s ships a strict.json that is found by its name", async (id) => {
    const course = await loadCourse(await loadAssignment(id), "strict.json");
    expect(Object.keys(course.costs).length).toBeGreaterThan(0);
  });
});

test("a class is rescored under new settings without running anything", async () => {
  const course = new SmallCourse({ "class/cy/main.py": greeter("Hello", "cy"), "t.csv": "student,submitted\n" });
  await course.grade();
  course.write("t.csv", "student,submitted\nADA,2026-11-01 09:00\nbo,2026-11-04 09:00\n");
  const settings = {
    ...NEW_YORK,
    times: "t.csv",
    marks: { design: 12 },
    excused: ["cy"],
    extensions: { zed: "2027-01-01" },
  };
  const { checks, changes } = await course.grade(settings);

  expect(checks).toEqual({ run: 0, cached: 9 });
  expect(course.resultOf("ada")).toMatchObject({ score: 6, possible: 20, pending: 12 });
  expect(course.resultOf("ada").findings.at(-1).message).toContain("1 started day late. That costs 10%");
  expect(course.resultOf("cy").excused).toBe(true);
  expect(changes.map(({ student, before, after }) => [student, before, after])).toEqual([
    ["ada", 8, 6],
    ["bo", 2, 0],
  ]);
  expect(course.remarks).toContain("In the course's extensions, but not in this class: zed.");

  // Bo owes 8 and has only 2 to take it from, until a person gives more.
  expect(course.itemOf("bo", "late").earned).toBe(-2);
  expect(course.run("mark", "out", "bo", "design", "12").stdout).toContain("Total: 6 / 20");
  expect(course.run("mark", "out", "bo", "late", "-1").stdout).toContain("Total: 13 / 20");

  const checked = course.run("check", "greeter", "class/bo", "--course", "course.json", "--json");
  expect(JSON.parse(checked.stdout)).toMatchObject({ score: 2, possible: 20 });

  fs.rmSync(course.pathOf("out/marks.csv"));
  expect((await course.grade({ seed: 77 })).checks.cached).toBe(0);
  expect(course.resultOf("ada").seed).toBe(77);
});
