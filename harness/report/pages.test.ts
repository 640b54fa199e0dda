import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, openFile } from "../testing/browser.ts";
import {
  everyEvidence,
  finding,
  HOSTILE,
  item,
  PICTURE,
  result,
  waiting,
  writeGrading,
} from "./fixtures/invented-results.ts";
import { renderStudentPage, writeClassReport, writeMarkerPages } from "./index.ts";

const work = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(async () => {
  await browser?.close();
  fs.rmSync(work, { recursive: true });
});

const lost = (evidence = []) => [finding("off-by-one", "push", 2, { evidence }), finding("review", "essay", 0)];
const ada = result("ada", [item("push", 0, 2), item("pop", 1, 1), waiting("essay", 3)], { findings: lost() });
const stale = { source: "person", automatic: { earned: 0, pending: 0, status: "failed" }, by: "ann", stale: true };
const bo = result("bo", [item("push", 0.5, 2), item("pop", 1, 1, { marked: stale }), item("essay", 3, 3)], {
  origin: { layout: "moodle", name: "Zoë Sample", ids: {} },
});
const hostile = result(HOSTILE, [item("push", 0, 2), item("pop", 0, 1), waiting("essay", 3)], {
  findings: lost(everyEvidence(HOSTILE)),
  notes: [HOSTILE],
});

async function go(page, link, selector) {
  await page.getByRole("link", { name: link }).first().press("Enter");
  await page.waitForSelector(selector);
}

async function saved(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Save/ }).press("Enter");
  return parse(fs.readFileSync(await (await download).path()), { bom: true });
}

describe("the class report, by keyboard", () => {
  const region = { a: { file: "main.py", line: 2, endLine: 3 }, b: { file: "old.py", line: 1 } };
  const [before, after] = [2, 0].map((earned) => ({ earned, status: earned ? "passed" : "failed" }));
  const others = {
    "similarity.json": { pairs: [{ a: "ada", b: "bo", archived: true, score: 0.9, regions: [region] }], clusters: [] },
    "compared.json": { sources: { bo: [{ path: "old.py", text: "queue.append(x)\nprint(x)\n" }] } },
    "changes.json": {
      students: [
        { student: "ada", before: 3, after: 1, items: [{ item: "push", before, after }], causes: ["new spec"] },
      ],
    },
  };
  const folder = path.join(work, "class");
  let page: Page;
  let complaints: readonly string[];
  const texts = (selector) => page.locator(selector).allInnerTexts();
  beforeAll(async () => {
    const file = await writeClassReport(writeGrading(folder, [ada, bo, hostile], others));
    ({ page, complaints } = await openFile(browser, file));
  });

  test("sorts and searches the table, and plots the marks", async () => {
    const total = page.getByRole("button", { name: "Total" });
    await total.press("Enter");
    expect(await texts(".grid tbody td:nth-child(3) b")).toEqual(["0", "1", "4.5"]);
    await total.press("Enter");
    expect(await texts(".grid tbody td:nth-child(3) b")).toEqual(["4.5", "1", "0"]);
    expect(await texts(".histogram b")).toEqual(["1", "1", "", "", "1", "", ""]);
    await page.getByRole("searchbox").fill("zoe");
    expect(await texts(".grid tbody th")).toEqual(["Zoë Sample bo"]);
    await page.getByRole("searchbox").fill("");
  });

  test("tells statuses by sign, and shows the automatic mark beside a stale one", async () => {
    expect(await texts(".grid tbody td:nth-child(4)")).toEqual(["◐ 0.5", "✗ 0", "✗ 0"]);
    expect((await texts(".grid tbody td:nth-child(5)"))[0]).toMatch(/^1\s+✎ auto 0\s+stale$/);
  });

  test("flags the check that everyone fails, and says who had each finding", async () => {
    await go(page, "What to reteach", ".tallies");
    const [flagged, findings, rates] = await texts(".tallies tbody");
    expect(flagged).toMatch(/push check.*possibly the spec's fault/);
    expect(flagged).not.toContain("pop");
    expect(findings).toMatch(/Item push.*For example: .*2 of 3.*ada/s);
    expect(rates).toMatch(/pop check.*66%, 2 of 3/s);
  });

  test("shows a pair side by side, and takes archived work from the archive", async () => {
    await go(page, "Similar work", ".similar-view");
    await go(page, "ada and bo", ".pair");
    expect(await texts(".lit")).toEqual(["    items.append(item)", "    return items", "queue.append(x)"]);
  });

  test("says who went down, and on which item", async () => {
    await go(page, "Changes", ".changes-view");
    expect((await texts("tbody"))[0]).toMatch(/ada.*down 2.*Item push: 2 \(passed\) → 0 \(failed\).*new spec/s);
  });

  test("keeps typed marks over a reload, and saves the sound ones", async () => {
    await go(page, "Review queue", ".review-view");
    expect(await texts(".queue tbody th")).toHaveLength(3);
    await go(page, "=cmd", ".desk");
    await page.getByLabel("Mark for Item essay").fill("4");
    expect(await texts(".flaw")).toEqual(["Give a mark from 0 to 3, with at most 2 decimals."]);
    await go(page, "Next student", "h2:text-is('ada')");
    expect((await texts(".file[open] .listing"))[0]).toContain("def push");
    await page.getByLabel("Mark for Item essay").pressSequentially("2,5");
    await page.keyboard.press("Tab");
    await page.keyboard.insertText('=1+1, "nearly"\nright');
    await page.getByLabel("Marker").fill("Ann");
    await page.reload();
    expect(await page.getByLabel("Mark for Item essay").inputValue()).toBe("2,5");
    expect(await saved(page)).toEqual([
      ["student", "item", "marks", "comment", "marker", "submission", "out of", "was", "comment was", "saved before"],
      ["ada", "essay", "2.5", '\'=1+1, "nearly"\nright', "Ann", ada.submission, "3", "", "", ""],
    ]);
    expect((await texts(".count"))[0]).toContain("1 more cannot be saved");
  });

  test("forgets a typed mark once the results have it", async () => {
    const marked = { ...stale, stale: undefined, comment: '=1+1, "nearly"\nright' };
    await writeClassReport(writeGrading(folder, [result("ada", [item("essay", 2.5, 3, { marked })])]));
    await page.reload();
    await page.waitForSelector(".desk");
    expect((await texts(".count"))[0]).toContain("0 marks typed");
  });

  test("runs and fetches nothing that a student wrote", async () => {
    await go(page, "Marks", ".grid");
    await go(page, "=cmd", ".rubric");
    expect(await page.locator(".evidence").count()).toBe(everyEvidence("").length);
    expect(await page.locator("img").count()).toBe(0);
    expect(complaints).toEqual([]);
  });

  test("gives a marker an anonymous queue, whose marks are saved under the alias", async () => {
    const [{ file }] = await writeMarkerPages(writeGrading(path.join(work, "team"), [ada]), ["bob"], {
      anonymous: true,
    });
    await page.goto(`file://${file}`);
    await go(page, "anon-", ".desk");
    expect(await texts("nav a")).toEqual(["Review queue 1"]);
    await page.getByLabel("Mark for Item essay").fill("3");
    expect((await saved(page))[1].slice(0, 6)).toEqual([
      expect.stringMatching(/^anon-/),
      "essay",
      "3",
      "",
      "bob",
      ada.submission,
    ]);
  });
});

test("a large class draws some rows, prints them all, and unpacks a result when it is asked for", async () => {
  const sources = [{ path: "main.py", text: "items.append(item)\n".repeat(600) }];
  const findings = lost(everyEvidence("").filter(({ kind }) => kind === "canvas"));
  const many = Array.from({ length: 300 }, (_, number) =>
    result(`s${number}`, [item("push", 1, 2)], { sources, findings }),
  );
  const file = await writeClassReport(writeGrading(path.join(work, "large"), many));
  expect(fs.readFileSync(file, "utf8")).toContain('<script type="application/zlib" id="result-299">');
  expect(fs.readFileSync(file, "utf8").split(PICTURE)).toHaveLength(2);
  const { page } = await openFile(browser, file);
  await page.waitForSelector(".more");
  expect(await page.locator("tbody tr").count()).toBe(150);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await page.locator("tbody tr").count()).toBe(300);
  await page.locator('a[href="#student/s299"]').press("Enter");
  expect(await page.locator(".file summary").innerText()).toContain("600 lines");
  expect(await page.locator("image").first().getAttribute("href")).toBe(PICTURE);
});

test("a student's page fits a phone, steps through a replay by keyboard, and prints every step", async () => {
  const file = path.join(work, "student.html");
  fs.writeFileSync(file, renderStudentPage(hostile));
  const { page, complaints } = await openFile(browser, file, { viewport: { width: 360, height: 700 } });
  await page.locator(".replay summary").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  expect(await page.locator(".step:visible pre").allInnerTexts()).toEqual(["Hello, Ann. Age?"]);
  expect(await page.locator(".line-note + .lit").innerText()).toBe("    items.append(item)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".step:visible").count()).toBe(3);
  expect(complaints).toEqual([]);
});

describe("a canvas's scenes", () => {
  const scene = (width, height, lines) => ({
    shapes: [{ kind: "image", file: "dot.gif", x: 0, y: 0, width, height }],
    rows: Array(lines).fill("#########"),
  });
  async function opened(before, compared, width) {
    const scenes = { before, expected: compared, actual: compared };
    const evidence = [{ kind: "canvas", steps: ["press Go"], ...scenes, pictures: { "dot.gif": PICTURE } }];
    const file = path.join(work, "canvas.html");
    fs.writeFileSync(file, renderStudentPage(result("ada", [item("push", 0, 2)], { findings: lost(evidence) })));
    return (await openFile(browser, file, { viewport: { width, height: 700 } })).page;
  }
  const boxesOn = (page) =>
    Promise.all(
      ["before", "expected", "yours"].map((name) => page.getByRole("img", { name: `canvas: ${name}` }).boundingBox()),
    );

  test("put a saved picture beside the expected one at full size, below a wide table", async () => {
    const [before, expected, yours] = await boxesOn(await opened(scene(1000, 240, 5), scene(160, 120, 1), 1200));
    expect(expected.y).toBeGreaterThan(before.y + before.height);
    expect([yours.y, yours.width, expected.width]).toEqual([expected.y, 170, 170]);
    expect(yours.x).toBeGreaterThan(expected.x + expected.width);
  });

  test("take the height of one board and its text for three boards, and stack on a phone", async () => {
    const board = scene(325, 325, 11);
    const page = await opened(board, board, 1200);
    expect(new Set((await boxesOn(page)).map(({ y }) => y)).size).toBe(1);
    expect(await page.locator(".evidence pre").allInnerTexts()).toEqual(Array(3).fill(board.rows.join("\n")));
    expect((await page.locator(".evidence").boundingBox()).height).toBeLessThan(550);

    await page.setViewportSize({ width: 360, height: 700 });
    const [, expected, yours] = await boxesOn(page);
    expect([yours.x, yours.y > expected.y + expected.height]).toEqual([expected.x, true]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
