import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { decodePng } from "../../harness/canvas/pictures.ts";
import { launchBrowser } from "../../harness/testing/browser.ts";
import { FAIRMARK, fairmark, folderWith } from "../../harness/testing/work.ts";

/** Set SCREENSHOTS to a folder to look at the pages. */
const { SCREENSHOTS } = process.env;
const BLUE_OF_THE_WORKER = [0x25, 0x63, 0xc9];
let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function play(...args) {
  const command = spawn(process.execPath, [FAIRMARK, "play", "lists-and-stacks", ...args]);
  onTestFinished(async () => {
    command.kill("SIGINT");
    await once(command, "close");
  });
  const [printed] = await once(command.stdout, "data");
  const address = String(printed).trim();
  const page = await browser.newPage({ viewport: { width: 1240, height: 640 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.setDefaultTimeout(60_000);
  const rest = () => page.waitForSelector("body[aria-busy=false]");
  const onCanvas = async (x, y) => {
    const box = await page.locator("canvas").boundingBox();
    return [box.x + x, box.y + y];
  };
  const user = {
    async press(name) {
      await page.getByRole("button", { name, exact: true }).click();
    },
    async drag(from, to) {
      await page.mouse.move(...(await onCanvas(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await onCanvas(...to)));
      await page.mouse.up();
    },
    async pixels(...box) {
      await rest();
      return page.evaluate(
        (at) => [
          ...document
            .querySelector("canvas")
            .getContext("2d")
            .getImageData(...at).data,
        ],
        box,
      );
    },
    async photograph(name) {
      if (SCREENSHOTS) await page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
    },
  };
  return { address, page, errors, rest, user };
}

function statusOf(address, options = {}, body = undefined) {
  return new Promise((resolve) => {
    http.request(address, options, (response) => resolve(response.resume().statusCode)).end(body);
  });
}

test("the reference's DeShredder is loaded, dragged and saved in the browser, by whoever has the token", async () => {
  const { address, page, errors, user } = await play();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  await page.goto(address);
  await user.press("Load library");
  await page.selectOption("#file", "shreds0/1.png");
  await user.photograph("chooser");
  await user.press("OK");
  await page.waitForSelector("dialog", { state: "hidden" });
  const second = await user.pixels(62, 22, 36, 36);
  expect(new Set(second).size).toBeGreaterThan(1);
  await user.drag([80, 40], [40, 85]);
  expect(await user.pixels(22, 67, 36, 36)).toEqual(second);

  await user.drag([40, 40], [80, 85]);
  await user.press("Complete Strip");
  await user.drag([40, 40], [40, 85]);
  await page.getByRole("button", { name: /^save/i }).click();
  await page.fill("#answer", "my page.png");
  await page.keyboard.press("Enter");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("my page.png", { exact: true }).click(),
  ]);
  const saved = await decodePng(fs.readFileSync(await download.path()));
  expect([saved[0].length, saved.length]).toEqual([80, 40]);
  await user.photograph("deshredder");
  expect(errors).toEqual([]);

  const { origin } = new URL(address);
  expect(await statusOf(`${origin}/`)).toBe(403);
  expect(await statusOf(`${origin}/${"0".repeat(48)}/act`, { method: "POST" }, "{}")).toBe(403);
  expect(await statusOf(address, { headers: { host: "example.test" } })).toBe(403);
  for (const body of ["{", "null", '{"kind":"start","program":"Other"}', '{"kind":"mouse","run":1,"x":"1"}']) {
    expect(await statusOf(`${address}act`, { method: "POST" }, body), body).toBe(400);
  }
  expect(await statusOf(`${address}saved/nothing.png`)).toBe(404);
});

test("a Java Sokoban takes keys, clicks and buttons, and carries on after an exception", async () => {
  const reference = fs.readFileSync("reference/lists-and-stacks/java/Sokoban/Sokoban.java", "utf8");
  const folder = folderWith({
    "Sokoban.java": reference.replace('UI.printMessage("There is nothing to redo");', 'Integer.parseInt("<b>");'),
    "Routes.java": fs.readFileSync("reference/lists-and-stacks/java/Sokoban/Routes.java"),
  });
  const { address, page, errors, rest, user } = await play(folder);
  const hasWorker = async (row, col) => {
    const tile = (await user.pixels(40 + 25 * col, 40 + 25 * row, 25, 25)).join();
    return tile.includes(BLUE_OF_THE_WORKER.join());
  };
  await page.goto(address);
  await page.getByText("Looked for DeShredder.java").waitFor();
  await page.getByRole("link", { name: "Sokoban" }).click();
  await user.press("Redo");
  await rest();
  expect(await page.textContent("#problems")).toMatch(/threw NumberFormatException.*"<b>" \(Sokoban\.java:\d+\)/);
  expect(await hasWorker(2, 2)).toBe(true);
  await page.keyboard.press("ArrowRight");
  expect([await hasWorker(2, 2), await hasWorker(2, 3)]).toEqual([false, true]);
  await user.drag([75, 200], [75, 200]);
  expect(await hasWorker(6, 1)).toBe(true);
  await user.press("Undo");
  expect(await hasWorker(6, 1)).toBe(false);
  await user.photograph("sokoban");

  await user.press("Quit");
  await page.getByText("The program is not running.").waitFor();
  await user.press("Start again");
  expect(await hasWorker(2, 2)).toBe(true);
  expect(errors).toEqual([]);
});

test("a port that is no number is refused", () => {
  const { status, stderr } = fairmark(["play", "lists-and-stacks", "--port", "eighty"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('was given "eighty"')]);
});
