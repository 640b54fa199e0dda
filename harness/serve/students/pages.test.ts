import fs from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { historyOf } from "../../marks/timeline.ts";
import { launchBrowser, openAddress } from "../../testing/browser.ts";
import { seriousFaults } from "../../testing/desk.ts";
import { greeter } from "../../testing/small-course.ts";
import { ServedCourse } from "../../testing/students.ts";

const HOSTILE = "<img src=x onerror=alert(1)>";

const browser = await launchBrowser();
afterAll(() => browser.close());

async function visit(link, viewport) {
  const { page, complaints } = await openAddress(browser, link, { viewport });
  onTestFinished(() => page.context().close());
  page.setDefaultTimeout(60_000);
  return {
    page,
    complaints,
    see: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor(),
    follow: (name) => page.getByRole("link", { name }).first().click(),
    press: (name) => page.getByRole("button", { name }).first().click(),
    async isSound() {
      expect(await seriousFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(viewport.width);
    },
  };
}

test.each([
  ["desktop", { width: 1280, height: 800 }],
  ["phone", { width: 375, height: 720 }],
])("a student goes from their link to a self-check, a released mark and an answer, on a %s", async (_, viewport) => {
  const course = new ServedCourse({ "lab/main.py": greeter(), "lab/.git/HEAD": "ref", "lab/notes/a.txt": "a" });
  await course.publish();
  const { staff, student } = await course.serve();
  const { page, complaints, see, follow, press, isSound } = await visit(student("bo").link, viewport);
  await see(".top", "Bo Marrowby");
  await isSound();
  await follow("Greeter");
  await see(".brief", "Ask for a name, and greet it. <script>");
  await isSound();
  const [starter] = await Promise.all([page.waitForEvent("download"), follow("Download the starter")]);
  expect(Object.keys(unzipSync(fs.readFileSync(await starter.path())))).toEqual(["greeter/work/main.py"]);

  await Promise.all([page.waitForURL("**/tries"), follow("Self-check")]);
  await see(".handing-in", "Hand in your work through your course's LMS");
  const choose = (name, bytes) =>
    page
      .getByLabel("Choose files")
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  await choose("essay.pdf", "words");
  await see(".notice", "essay.pdf");
  await choose("lab.zip", zipSync({ "lab/main.py": strToU8(greeter("Hullo", HOSTILE)) }));
  await see("#try .score", "2 / 5");
  await see(".problem", "Hullo");
  await page.getByText("Replay the session").click();
  await see(".replay[open]", "Name?");
  await page.locator(".hljs-comment", { hasText: HOSTILE }).waitFor({ state: "attached" });
  await isSound();

  await page.getByLabel("Choose a folder").setInputFiles(course.pathOf("lab"));
  await see("#try .score", "5 / 5");
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "main.py"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    `import os\nos.system("sleep 2")\n${greeter().replace("Bye", "Ciao")}`,
  );
  await see("#try [role=status]", /Running: 1 of/);
  await see(".so-far li", /passed\s+one name/);
  await see("#try .score", "3 / 5");
  await follow("Try 1");
  await see("#try .score", "2 / 5");

  const desk = await visit(staff.link, viewport);
  await desk.follow("Students");
  await desk.see(".roster tr", /Bo Marrowby.*3\s*3 \/ 5/s);
  await desk.isSound();
  await course.grade();
  const lines = { file: 0, line: 2, endLine: 2 };
  await staff.edit("bo", "design", { kind: "comment", wording: { text: "Too much on one line", cost: 1 }, lines });
  await staff.ask("staff/release", {});
  await Promise.all([page.waitForURL("**/mark"), follow("Your mark")]);
  await see(".score", "3 / 10");
  await see(".file .comment", "Too much on one line");
  await page.getByLabel("Item").selectOption("greets");
  await page.getByLabel("What should a marker look at?").fill(`Hullo is a greeting ${HOSTILE}`);
  await press("Send the appeal");
  await see(".appeal", "waiting for a marker");

  await desk.follow("Queue");
  await desk.see(".queue tr", /bo.*Appealed\s+The greets item/s);
  await desk.follow(/^bo$/);
  await desk.see(".appeal", HOSTILE);
  await desk.page.getByLabel("Your answer").fill("So it is, but the brief says Hello.");
  await desk.page.fill("[name=mark]", "4");
  await desk.page.press("[name=mark]", "Enter");
  await desk.see(".new-answer", "The mark goes from 0 to 4");
  await desk.isSound();
  await desk.press("Send the answer");
  await desk.see(".status-bar", "Answered the appeal");

  await page.reload();
  await see(".appeal", /So it is, but the brief says Hello\.\s*The mark went from 0 to 4/);
  await see(".score", "7 / 10");
  await isSound();
  expect(historyOf(course.out, "bo").events.at(-1)).toMatchObject({ before: 3, after: 7 });
  expect([...complaints.filter((it) => !it.includes("status of 400")), ...desk.complaints]).toEqual([]);
});
