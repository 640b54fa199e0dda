import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HOSTILE } from "../report/fixtures/invented-results.ts";
import { Store } from "../store/store.ts";
import { launchBrowser, openAddress } from "../testing/browser.ts";
import { gradedFolder, pupil, seriousFaults, serve } from "../testing/desk.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 720 };
const WIDTHS = [
  ["desktop", DESKTOP],
  ["phone", PHONE],
];

const browser = await launchBrowser();
afterAll(() => browser.close());

async function visit(link, viewport = DESKTOP) {
  const { page, complaints } = await openAddress(browser, link, { viewport });
  onTestFinished(() => page.context().close());
  page.setDefaultTimeout(20_000);
  await page.waitForSelector("nav");
  const see = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  return {
    page,
    complaints,
    see,
    told: (text) => see(".status-bar", text),
    press: (name) => page.getByRole("button", { name }).first().click(),
    async tab(name, awaited) {
      await page.locator("nav a", { hasText: name }).click();
      await page.waitForSelector(awaited);
    },
    async isSound() {
      expect(await seriousFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(viewport.width);
    },
  };
}

function smallClass(others = {}) {
  const sources = [
    { path: "main.py", text: `def push(item):\n    items.append(item)\n    return items\n# ${HOSTILE}\n` },
  ];
  const origin = { layout: "canvas", name: "Ada Quillfeather", ids: {} };
  const pupils = [
    pupil("ada", 2, { sources, origin }),
    pupil("bo", 2),
    pupil("cy", 2),
    pupil("di", 5),
    pupil("ed", 5),
    pupil("flo"),
  ];
  const folder = gradedFolder(pupils, others);
  const itemOf = (student, id) => new Store(folder).readResult(student).items.find((item) => item.id === id);
  return { folder, itemOf };
}

test.each(WIDTHS)("a marker reads, comments, marks and undoes, on a %s", async (_, viewport) => {
  const { folder, itemOf } = smallClass();
  const { staff } = await serve(folder);
  const { page, complaints, see, told, press, tab, isSound } = await visit((await staff.invite("kim")).link, viewport);
  await see(".queue tbody", "Ada Quillfeather");
  await isSound();
  await page.click(".queue tbody a");
  await see(".row .hljs-keyword", "def");
  await see(".row .hljs-comment", "<img src=x onerror=alert(1)>");

  await press("Item push");
  await press("Go to main.py, line 2");
  await see(".row.chosen", "items.append");
  await press("Item design");
  await press("End a line lower");
  await page.getByLabel("Comment on main.py, lines 2 to 3").fill("Uses a <b>global</b>");
  await page.getByLabel("Cost").fill("1,5");
  await page.getByLabel("Save for reuse").check();
  await isSound();
  await press("Add comment");
  await told("Saved a comment");
  const comment = { text: "Uses a <b>global</b>", by: "kim", place: { file: "main.py", line: 2, endLine: 3 } };
  expect(itemOf("ada", "design")).toMatchObject({ earned: 2.5, status: "partial", comments: [comment] });
  await see(".code-pane .comment", comment.text);

  await page.getByRole("link", { name: "Next" }).click();
  await see("h2", /^bo$/);
  await page.click("[data-act=apply]");
  await told("for bo");
  await press("Edit the saved comment");
  await see("dialog", "2 students");
  await page.locator("dialog").getByLabel("Cost").fill("1");
  await press("Change it");
  await told("for 2 students");
  expect(["ada", "bo"].map((student) => itemOf(student, "design").earned)).toEqual([3, 3]);

  await staff.ask("staff/release", {});
  for (const [answer, outcome, earned] of [
    ["Leave it as it is", "The released marks stand", 3],
    ["Lower them", "for 2 students", 2],
  ]) {
    await press("Edit the saved comment");
    await page.locator("dialog").getByLabel("Cost").fill("2");
    await press("Change it");
    await see("dialog", /Lower released marks.*ada\s*3 → 2.*bo\s*3 → 2/s);
    await press(answer);
    await told(outcome);
    expect(itemOf("ada", "design").earned).toBe(earned);
  }

  await page.fill("[name=mark]", "9");
  await page.press("[name=mark]", "Enter");
  await told("Not saved. The mark must be a number from 0 to 4");
  await page.press("[name=mark]:focus", "Escape");
  expect(await page.inputValue("[name=mark]")).toBe("2");

  await tab("Groups", ".groups");
  expect(await page.locator(".groups tbody td:nth-child(2)").allTextContents()).toEqual(["3", "2"]);
  await page.click(".groups tbody a");
  await page.getByLabel("Include cy").uncheck();
  await page.fill("[name=mark]", "2");
  await press("Give it to everyone ticked");
  await told("for ada and bo");
  const pushMarks = () => ["ada", "bo", "cy", "di"].map((student) => itemOf(student, "push").earned);
  expect(pushMarks()).toEqual([2, 2, 1, 1]);
  await isSound();
  await press("Undo");
  await told("Undone");
  expect(pushMarks()).toEqual([1, 1, 1, 1]);
  expect(complaints.filter((it) => !/status of 40[09]/.test(it))).toEqual([]);
});

test("the queue is worked by keyboard alone, however fast, and a rival marker is told", async () => {
  const { folder, itemOf } = smallClass();
  const { staff } = await serve(folder);
  const { page, see, told, press, tab } = await visit(staff.link);
  await tab("Queue", ".queue");
  await page.keyboard.type("jl");
  await see(".row.chosen", "def push");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.type("cNo docstring");
  for (const key of ["Tab", "1", "Tab", "Space", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("j1jm");
  await page.locator("[name=mark]:focus").waitFor();
  await page.keyboard.type("11\n1.5\n");
  await told("the mark 1.5");
  await page.keyboard.type("jgj1uk");
  await see(".status-bar", "Undone");
  await see("h2", /^di$/);
  const marks = ["ada", "bo", "cy", "di", "ed"].map((student) => itemOf(student, "design"));
  expect(marks.map(({ earned, pending }) => (pending ? "waits" : earned))).toEqual([3, 3, 1.5, 4, "waits"]);
  expect(marks[0].comments[0].place).toMatchObject({ line: 1, endLine: 2 });
  expect(marks[2].comments).toBeUndefined();

  const lee = await staff.invite("lee");
  await lee.ask("presence", { student: "ed", item: "design" });
  await page.keyboard.type("j");
  await see(".company", "lee has this submission open too");
  await lee.edit("ed", "design", { kind: "mark", marks: "2" });
  await page.keyboard.type("g");
  await see("dialog", "Marked by lee");
  await press("Leave it as it is");
  await told("Not saved");
  expect(itemOf("ed", "design")).toMatchObject({ earned: 2, marked: { by: "lee" } });

  await page.keyboard.type("kkkkh");
  await see("h2", /^anon-/);
  expect(await page.content()).not.toMatch(/Quillfeather|\bada\b/);
});

test.each(WIDTHS)(
  "an instructor reprices, shares out, judges copies, releases and downloads, on a %s",
  async (_, viewport) => {
    const course = new SmallCourse({ "class/cy/main.py": greeter("Hullo") });
    await course.grade();
    const region = { a: { file: "main.py", line: 2 }, b: { file: "main.py", line: 2 } };
    const { staff } = await serve(course.out);
    const { page, complaints, see, told, press, tab, isSound } = await visit(staff.link, viewport);
    await see(".grid tbody", "cy");
    await isSound();
    await tab("What to reteach", ".tallies");
    await see(".tallies tbody tr", /The greets item\s+For example: .+2 of 3\s*12\s*6 each/s);

    await tab("Team", ".new-link");
    await page.getByLabel("Name", { exact: true }).fill("kim");
    await press("Make a link");
    const link = await page.inputValue("dialog input");
    await press("Done");
    await new staff.constructor(link).edit("ada", "design", { kind: "mark", marks: "2" });
    await staff.edit("bo", "design", { kind: "mark", marks: "0.5" });
    await page.reload();
    await see(".progress", /1 of 2\s+Others have marked 1 more/);
    await see(".averages tr", /kim.*1\.5 higher/s);
    await isSound();
    await press("Withdraw kim's link");
    await press("Withdraw it");
    await told("no longer works");
    expect((await fetch(link)).status).toBe(403);

    const pair = { a: "ada", b: "bo", archived: false, score: 0.8, regions: [region], rare: [region] };
    const similarity = JSON.stringify({ ...JSON.parse(course.read("out/similarity.json")), closest: [pair] });
    course.write("out/similarity.json", similarity);
    await tab("Similar work", ".pairs");
    await page.getByRole("link", { name: "ada and bo" }).click();
    await see(".rare", "Hullo");
    await page.getByLabel("Verdict").selectOption("Not copied");
    await told("Saved the verdict");
    await isSound();

    await tab("Prices", ".prices");
    await page.getByLabel("Waive The greets item").check();
    await press("See whose marks would move");
    await see("dialog", /2 scores up, and 0 down.*bo\s*2\.5 → 8\.5.*cy\s*2 → 8/s);
    expect(course.scores()).toEqual({ ada: 10, bo: 2.5, cy: 2 });
    await press("Confirm and regrade");
    await told("Regraded");
    expect(course.scores()).toEqual({ ada: 10, bo: 8.5, cy: 8 });
    await isSound();
    course.write("out/similarity.json", similarity);
    await tab("Similar work", ".pairs");
    await see(".pairs tr", /ada and bo\s*Not copied/);

    await tab("Send", ".download");
    await press("Release the marks");
    await see("dialog", "Still waiting for a person: 1 result");
    await page.click("dialog .primary");
    await told("Recorded release 1");
    expect(fs.existsSync(path.join(course.out, "releases/1/results/bo.json"))).toBe(true);
    const download = async (button) =>
      fs.readFileSync(await (await Promise.all([page.waitForEvent("download"), press(button)]))[0].path());
    expect(String(await download("Download the gradebook file"))).toContain("bo,,python,8.5,10,0,settled");
    expect(Object.keys(unzipSync(await download("Download the feedback")))).toEqual(["ada.html", "bo.html", "cy.html"]);
    await isSound();
    expect(complaints).toEqual([]);
  },
);

test("an instructor changes a cost, takes it back, and puts the marks into the LMS's export", async () => {
  const spec = `import { defineAssignment, fail } from "fairmark";
    export default defineAssignment({ id: "lab", title: "Lab", languages: ["python"],
      mistakes: { slip: { cost: 3, hint: "Mind the step." } },
      items: [{ id: "main", title: "Main", marks: 4, checks: [
        { id: "one", title: "one", run: () => fail({ mistake: "slip", message: "It slips." }) }] }] });`;
  const roster = "Student,ID,SIS Login ID,Section\nAda Sample,1,ada,A\n";
  const course = new SmallCourse({ "lab/spec.ts": spec, "export.csv": roster });
  await course.run("grade", "lab", "class", "--out", "out", "--jobs", "1");
  const { page, see, told, press, tab } = await visit((await serve(course.out)).staff.link);
  for (const [cost, before, after] of [
    ["0,5", 1, 3.5],
    ["", 3.5, 1],
  ]) {
    await tab("Prices", ".prices");
    await page.getByLabel("Cost of slip").fill(cost);
    await press("See whose marks would move");
    await see("dialog", new RegExp(`ada\\s*${before} → ${after}`));
    expect(course.scores()).toEqual({ ada: before, bo: before });
    await press("Confirm and regrade");
    await see(".outcome", `${before} → ${after}`);
    expect(course.scores()).toEqual({ ada: after, bo: after });
    await tab("Send", ".download");
  }

  await page.selectOption("[name=format]", "canvas");
  await page.setInputFiles("[name=roster]", course.pathOf("export.csv"));
  const [download] = await Promise.all([page.waitForEvent("download"), press("Download the gradebook file")]);
  expect(fs.readFileSync(await download.path(), "utf8")).toContain("Ada Sample,1,ada,A,1\n");
  await see(".warnings", /Match nobody in the roster.*bo/);
  await press("Download the feedback");
  await told("No file was made");
});
