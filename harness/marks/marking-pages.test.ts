/** From what is typed into a page, through its file, to the results. */
import fs from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeMarkerPages } from "../report/index.ts";
import { launchBrowser, openFile } from "../testing/browser.ts";
import { greeter, greeterSpec, SmallCourse } from "../testing/small-course.ts";
import { importMarks, setMark } from "./index.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function opened(options = {}) {
  const course = new SmallCourse();
  await course.grade();
  const { page } = await openFile(browser, course.pathOf("out/index.html"), options);
  await page.getByRole("link", { name: "ada" }).click();
  return { course, page };
}

async function type(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.waitFor({ state: "attached" });
  if (!(await field.isVisible())) await page.locator(".override", { has: field }).locator("summary").click();
  await field.fill(text);
}

async function save(page, file) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Save/ }).click();
  await (await download).saveAs(file);
  return file;
}

async function reload(page) {
  await page.reload();
  await page.waitForSelector(".editor", { state: "attached" });
}

async function carryOver(page, course) {
  const outcome = await importMarks(course.out, [await save(page, course.pathOf("saved.csv"))]);
  await reload(page);
  return outcome;
}

test("an automatic mark is confirmed and changed, and a comment is added, reworded and emptied", async () => {
  const { course, page } = await opened();
  for (const [label, text, earned, comment] of [
    ["Mark for The greets item", "6", 6, undefined],
    ["Mark for The greets item", "4", 4, undefined],
    ["Comment on The greets item", "- Near", 4, "- Near"],
    ["Comment on The greets item", "Close", 4, "Close"],
    ["Comment on The greets item", "", 4, undefined],
  ]) {
    await type(page, label, text);
    expect((await carryOver(page, course)).conflicts).toEqual([]);
    const { earned: now, marked } = course.itemOf("ada", "greets");
    expect([now, marked.comment, await page.locator(".save-bar").isVisible()]).toEqual([earned, comment, false]);
  }
  await type(page, "Comment on Design", "See me");
  await carryOver(page, course);
  expect(await page.getByRole("link", { name: "Review queue" }).innerText()).toContain("2");
  await type(page, "Comment on Design", "");
  await carryOver(page, course);
  expect(course.read("out/marks.csv")).not.toContain("design");
});

test("a marker corrects a mark from the same page, and their first file does not undo that", async () => {
  const { course, page } = await opened();
  const [{ file }] = await writeMarkerPages(course.out, ["kim"], { out: course.pathOf("sent") });
  fs.copyFileSync(file, course.pathOf("kim.html"));
  await page.goto(`file://${course.pathOf("kim.html")}#review/ada`);
  await type(page, "Mark for Design", "1");
  const first = await save(page, course.pathOf("first.csv"));
  await type(page, "Mark for Design", "");
  await type(page, "Mark for Design", "2");
  const second = await save(page, course.pathOf("second.csv"));
  const conflicts = async (saved) => (await importMarks(course.out, [saved])).conflicts.length;
  expect([await conflicts(first), await conflicts(second), await conflicts(first)]).toEqual([0, 0, 1]);
  expect(course.itemOf("ada", "design").earned).toBe(2);
});

test("what was left typed is not saved over a later correction, for new work, or for next week", async () => {
  const { course, page } = await opened();
  await type(page, "Mark for Design", "1");
  await importMarks(course.out, [await save(page, course.pathOf("saved.csv"))]);
  await setMark(course.out, { student: "ada", item: "design", marks: 2 });
  await reload(page);
  expect(await page.locator(".flaw:not(:empty)").innerText()).toContain("The mark has changed since this was typed");
  await type(page, "Mark for The leaves item", "1");
  expect(await carryOver(page, course)).toMatchObject({ changes: [{ item: "leaves" }], conflicts: [] });
  await page.getByRole("button", { name: "Discard" }).click();
  expect(await page.locator(".save-bar").isVisible()).toBe(false);

  await type(page, "Mark for Design", "2");
  course.write("class/ada/main.py", greeter("Hello", "again"));
  await course.grade();
  await reload(page);
  expect(await page.getByRole("button", { name: /^Save/ }).isDisabled()).toBe(true);
  await page.getByLabel("Mark for Design", { exact: true }).fill("2.0");
  await carryOver(page, course);
  expect(course.itemOf("ada", "design")).toMatchObject({ earned: 2, status: "passed" });

  await type(page, "Mark for Design", "0");
  fs.rmSync(course.out, { recursive: true });
  course.write("greeter/spec.json", greeterSpec().replace('"Greeter"', '"Week 2"'));
  await course.grade();
  await reload(page);
  expect(await page.getByLabel("Mark for Design", { exact: true }).inputValue()).toBe("");
  expect(await page.locator(".save-bar").isVisible()).toBe(false);
});

test("two tabs keep each other's marks", async () => {
  const { course, page } = await opened();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector(".rubric");
  await type(page, "Mark for Design", "1.5");
  await type(other, "Comment on Design", "Tidy");
  await type(other, "Mark for The leaves item", "1");
  await expect.poll(() => page.getByLabel("Comment on Design").inputValue()).toBe("Tidy");
  await carryOver(page, course);
  expect(course.resultOf("ada").items.slice(1)).toMatchObject([
    { earned: 1 },
    { earned: 1.5, marked: { comment: "Tidy" } },
  ]);
});

test("a mark is set on a phone", async () => {
  const { course, page } = await opened({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const opener = page.getByLabel("Set the mark for Design");
  expect((await opener.boundingBox()).height).toBeGreaterThan(36);
  await opener.tap();
  await type(page, "Mark for Design", "1");
  await type(page, "Comment on Design", "The names could say more about what they hold.");
  const { x, width } = await page.getByLabel("Comment on Design").boundingBox();
  expect([width > 360 * 0.75, x + width <= 360]).toEqual([true, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await carryOver(page, course);
  expect(course.itemOf("ada", "design").earned).toBe(1);
});
