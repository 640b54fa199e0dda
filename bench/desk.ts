// Times the marking desk for 3,000 students, copied from a graded folder's results. docs/serve.md says how to run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { packageRoot } from "../harness/sandbox/package-root.ts";
import { launchBrowser, openAddress } from "../harness/testing/browser.ts";
import { largeClassFrom } from "./large-class.ts";

const TARGET_MS = { list: 2000, next: 200 };
const RUNS = { list: 5, next: 40, mark: 20 };

/** By the page's own clock: from now until the text of `selector` has changed, matches, and has been painted. */
function afterKeys(page: Page, keys: string, selector: string, pattern = "."): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const text = () => document.querySelector("${selector}")?.textContent ?? "";
    const [started, before] = [performance.now(), text()];
    const isDone = () => text() !== before && /${pattern}/.test(text());
    const look = () => requestAnimationFrame(isDone() ? () => resolve(performance.now() - started) : look);
    for (const key of ${JSON.stringify([...keys])}) dispatchEvent(new KeyboardEvent("keydown", { key }));
    look();
  })`);
}

async function measure(label: string, runs: number, step: () => Promise<number>, target?: number): Promise<void> {
  const times: number[] = [];
  while (times.length < runs) times.push(Math.round(await step()));
  const median = times.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
  const verdict = target === undefined ? "" : `; the target of ${target} ms is ${median < target ? "met" : "missed"}`;
  console.log(`${label}: median ${median} ms, slowest ${times.at(-1)} ms of ${runs}${verdict}`);
  if (target !== undefined && median >= target) process.exitCode = 1;
}

async function browse(link: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    const { page } = await openAddress(browser, link);
    page.setDefaultTimeout(120_000);
    const openList = async (): Promise<number> => {
      await page.reload();
      await page.waitForSelector(".grid tbody tr");
      return page.evaluate("performance.now()");
    };
    await measure("opening the list", RUNS.list, openList, TARGET_MS.list);
    const next = (): Promise<number> => afterKeys(page, "j", ".marking-view h2");
    await measure("the next submission", RUNS.next, next, TARGET_MS.next);
    await measure("the next submission and a mark on it, until that is confirmed", RUNS.mark, () =>
      afterKeys(page, "jg", ".status-bar", "Saved"),
    );
  } finally {
    await browser.close();
  }
}

const folder = largeClassFrom(process.argv[2]);
const started = performance.now();
const server = spawn(process.execPath, [path.join(packageRoot, "bin", "fairmark.mjs"), "serve", folder, "--port", "0"]);
try {
  const [link] = await once(server.stdout, "data");
  console.log(`starting: ${Math.round(performance.now() - started)} ms`);
  await browse(String(link).trim());
} finally {
  server.kill();
  await once(server, "close");
  fs.rmSync(folder, { recursive: true });
}
