// Times the class report for 3,000 students, copied from a graded folder's results. docs/reports.md says how to run it.
import fs from "node:fs";
import { writeClassReport } from "../harness/report/index.ts";
import { launchBrowser, openFile } from "../harness/testing/browser.ts";
import { largeClassFrom } from "./large-class.ts";

const BYTES_PER_MEGABYTE = 1024 * 1024;

/** CPU time is given beside the wall clock's, since it changes little with what else the machine is doing. */
async function timed<T>(label: string, cpuSeconds: () => Promise<number>, step: () => Promise<T>): Promise<T> {
  const [cpuBefore, started] = [await cpuSeconds(), performance.now()];
  const outcome = await step();
  const wallMs = Math.round(performance.now() - started);
  console.log(`${label}: ${Math.round(((await cpuSeconds()) - cpuBefore) * 1000)} ms of CPU, ${wallMs} ms in all`);
  return outcome;
}

async function ownCpuSeconds(): Promise<number> {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function browse(file: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    const { page } = await openFile(browser, file);
    const press = async (selector: string, awaited: string): Promise<void> => {
      await page.press(selector, "Enter");
      await page.waitForSelector(awaited);
    };
    const devTools = await browser.newBrowserCDPSession();
    const cpu = async (): Promise<number> => {
      const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    };
    await timed("open", cpu, () => page.reload().then(() => page.waitForSelector(".grid tbody tr")));
    await timed("sort", cpu, () => press(".grid th:nth-child(3) button", "th:nth-child(3)[aria-sort]"));
    await timed("one student", cpu, () => press(".grid tbody a", ".rubric"));
    await timed("what to reteach", cpu, () => press('a[href="#reteach"]', ".tallies"));
  } finally {
    await browser.close();
  }
}

const folder = largeClassFrom(process.argv[2]);
try {
  const file = await timed("write", ownCpuSeconds, () => writeClassReport(folder));
  console.log(`peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  console.log(`page: ${Math.round(fs.statSync(file).size / BYTES_PER_MEGABYTE)} MB`);
  await browse(file);
} finally {
  fs.rmSync(folder, { recursive: true });
}
