import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { check, finding, HOSTILE, item } from "../report/fixtures/invented-results.ts";
import { describeEnding } from "../result/ending.ts";
import { launchBrowser, openFile } from "../testing/browser.ts";
import { seriousFaults } from "../testing/desk.ts";
import { dueOn, fromCanvas, type InventedResult, type Lab, termOf, writeTerm } from "../testing/term.ts";
import { fairmark, folderWith } from "../testing/work.ts";
import { fallingBehind } from "./behind.ts";
import { renderTermCsv } from "./csv.ts";
import { termGradebook } from "./gradebook.ts";
import { renderStudentTermPage, renderTermPage } from "./pages.ts";
import { recurringMistakes } from "./recurring.ts";
import { readTermSettings } from "./settings.ts";
import type { Student } from "./student.ts";

const LABS: Record<string, Lab> = {
  a: { work: { ada: { score: 10, daysLate: 1 }, bo: {}, cy: { score: 1, excused: true } }, course: dueOn(1) },
  b: { work: { ada: 5, bo: 6 }, course: dueOn(8) },
};
const SETTINGS = { lateDays: { budget: 2 } };

test("the CSV has a column for each assignment, and an empty cell is never a 0", () => {
  expect([...renderTermCsv(termOf(LABS, SETTINGS))].join("")).toBe(
    `student,name,email,a,b,total,possible,percent,late days left,status,notes
ada,,,10,5,15,20,75,1,settled,"a: 1 day late, 1 free (+1)"
bo,,,,6,,,,2,unsettled,a: unsettled
cy,,,,,0,10,0,2,settled,"a: excused; b: missing"
`,
  );
});

test.each([
  [
    "canvas",
    "Student,ID,SIS Login ID,Section,Quiz (7),Lab a (1)\nPoints Possible,,,,5,10\nAda,1,ada,A,3,\nBo,2,bo,A,3,4\nCy,3,cy,A,3,\n",
    "Student,ID,SIS Login ID,Section,Lab a (1),Lab b,Term total\nPoints Possible,,,,10,10,100\nAda,1,ada,A,10,5,75\nBo,2,bo,A,4,6,\nCy,3,cy,A,EX,,0\n",
  ],
  [
    "blackboard",
    "Username,Lab b [Total Pts: 10 Score] |2,Term total [Total Pts: 100 Score] |3\nada,1,1\nbo,,\ncy,,\n",
    '"Username","Lab a","Lab b [Total Pts: 10 Score] |2","Term total [Total Pts: 100 Score] |3"\n"ada","10","5","75"\n"bo","","6",""\n"cy","","","0"\n',
  ],
  [
    "brightspace",
    "Username,Lab a Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#ada,,#\n#bo,4,#\n#cy,,#\n",
    "Username,Lab a Points Grade <Numeric MaxPoints:10>,Lab b Points Grade,Term total Points Grade,End-of-Line Indicator\n#ada,10,5,75,#\n#bo,4,6,,#\n#cy,,,0,#\n",
  ],
] as const)("%s gets every column, and keeps a mark that is unsettled here", (format, roster, expected) => {
  expect(termGradebook(format, termOf(LABS, SETTINGS, roster)).text).toBe(expected);
});

test("without its export, Canvas goes by the download's numbers, and gets no blank for an unsettled mark", () => {
  const ada = fromCanvas(4, "5120", "okaforada");
  const { text } = termGradebook("canvas", termOf({ a: { work: { 5120: ada, bo: {} } }, b: { work: { 5120: ada } } }));
  expect(text.split("\n").slice(2)).toEqual(["okaforada,5120,,,,4,4,40", ""]);
});

test("two assignments never share a column", () => {
  const roster = "Username,Lab a and Lab b |1\nada,\n";
  expect(() => termGradebook("blackboard", termOf(LABS, {}, roster))).toThrow('"Lab a" and "Lab b" would share');
  const { text } = termGradebook("blackboard", termOf(LABS, { columns: { b: "Week 2" } }, roster));
  expect(text).toContain('"Username","Lab a and Lab b |1","Week 2","Term total"');
});

test("who is falling behind, where a hard week is nobody's fall", () => {
  const late = { score: 10, daysLate: 1 };
  const term = termOf({
    a: { work: { ada: 10, bo: 10, cy: 10, di: 3, eli: late, fay: 9 }, course: dueOn(1) },
    b: { work: { ada: 10, bo: 10, cy: 10, di: 4, eli: late, fay: 9 }, course: dueOn(8) },
    c: { work: { ada: 6, cy: 1, di: 6, eli: 6, fay: 6 }, course: dueOn(15) },
  });
  expect(fallingBehind(term).map(({ student, reasons }) => [student.id, ...reasons])).toEqual([
    ["di", "Under 50%"],
    ["bo", "Handed in nothing for Lab c"],
    ["cy", "Fell 55 percentage points against the class in Lab c"],
    ["eli", "Late for 2 of the last 3 assignments"],
  ]);
});

function failing(title: string, id = "check-failed", message = "wrong"): InventedResult {
  const items = [item("all", 5, 10, { checks: [check("all", "failed", { title })] })];
  return { score: 5, findings: [finding(id, "all", 5, { message })], items };
}

test("a mistake comes back by its id or its check's title, and not by a case's number", () => {
  const term = termOf({
    a: { work: { ada: failing("x", "off-by-one"), bo: failing("Empty input"), cy: failing("case 1") } },
    b: { work: { ada: failing("y", "off-by-one"), bo: failing("case 1"), cy: failing("empty input") } },
  });
  expect(
    recurringMistakes(term.students).map(({ title, counts, again }) => [title, counts, again.map(({ id }) => id)]),
  ).toEqual([
    ["Off by one", [1, 1], ["ada"]],
    ['Fails "empty input"', [1, 1], []],
  ]);
});

test("a crash comes back by its kind", () => {
  const crashing = (message: string): InventedResult =>
    failing("case 1", "check-failed", `The program ${describeEnding({ kind: "exception", message })}.`);
  const term = termOf({
    a: { work: { ada: crashing("IndexError: list index out of range"), bo: crashing("KeyError: 1") } },
    b: { work: { ada: crashing("IndexError: string index out of range"), bo: crashing("TypeError") } },
  });
  expect(recurringMistakes(term.students).map(({ title }) => title)).toEqual(["Crashes with IndexError"]);
});

test("the pages fit a phone, keep text, and tell a student of nobody else", async () => {
  const work = { ...failing(HOSTILE, "slip", HOSTILE), daysLate: 1 };
  const labs = { a: { work: { ada: work, wizard: 3 }, course: dueOn(1) }, b: { work: { ada: work } } };
  const term = termOf(labs, SETTINGS, "username,name\nada,<img src=x onerror=alert(1)>\nbo,Bo Lind\n");
  const own = renderStudentTermPage(term, term.students[1] as Student);
  expect(own).toContain("You have 2 of 2 free late days left.");
  expect(own).not.toMatch(/wizard|onerror/);
  const folder = folderWith({ "staff.html": renderTermPage(term), "own.html": own });
  const browser = await launchBrowser();
  try {
    for (const [name, words] of [
      ["staff.html", "wizard may be theirs"],
      ["own.html", "not yet marked"],
    ] as const) {
      const { page, complaints } = await openFile(browser, path.join(folder, name), {
        viewport: { width: 360, height: 700 },
      });
      expect(await page.locator("main").innerText()).toContain(words);
      expect(await page.evaluate("[document.images.length, document.documentElement.scrollWidth]")).toEqual([0, 360]);
      expect([...complaints, ...(await seriousFaults(page))]).toEqual([]);
    }
  } finally {
    await browser.close();
  }
});

test.each([
  ['{ "drop": 1 }', "unknown key `drop`; did you mean `dropLowest`?"],
  ['{ "lateDays": 3 }', 'lateDays: write { "budget": 3 }'],
  ['{ "lateDays": { "budget": 1.5 } }', "must be a whole number"],
  ['{ "weights": { "a": 1, "bb": 1 } }', "has no weight for `b`. Give it one, or 0. No folder goes by `bb`."],
  ['{ "neverDrop": ["c"] }', "the term has no assignment `c`"],
])("%s is refused", async (text, message) => {
  const file = path.join(folderWith({ "term.json": text }), "term.json");
  await expect(readTermSettings(file).then((settings) => termOf(LABS, settings))).rejects.toThrow(message);
});

test("the command writes its own file again, and refuses a user's file and a folder that would count twice", () => {
  const roster = "username\nada\nbo\ncy\n";
  const cwd = writeTerm(LABS, { "cs/term.json": JSON.stringify({ ...SETTINGS, roster: "r.csv" }), "cs/r.csv": roster });
  const report = (...args: string[]): ReturnType<typeof fairmark> =>
    fairmark(["report", ...args, "--format", "csv", "--term", "cs/term.json"], { cwd });
  expect(report("a", "--out", "term.csv").status).toBe(0);
  expect(report("b", "a", "--out", "term.csv").stderr).toContain("No mark for bo in a");
  expect(fs.readFileSync(path.join(cwd, "term.csv"), "utf8")).toContain("\nada,,,10,5,15,20,75,1,");
  expect(report("a", "b", "--out", "cs/r.csv").status).toBe(2);
  expect(fs.readFileSync(path.join(cwd, "cs/r.csv"), "utf8")).toBe(roster);
  fs.cpSync(path.join(cwd, "a"), path.join(cwd, "backup"), { recursive: true });
  expect(report("a", "backup").stderr).toContain('a and backup both hold "Lab a"');
});
