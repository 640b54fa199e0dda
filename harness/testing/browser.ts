/** A headless Chromium for the project's own tests of pages. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome"];
/** Without these, Chromium calls home at every start. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = candidates.find((file) => fs.existsSync(file));
  if (found === undefined) throw new Error("These tests need chromium on PATH: apt-get install chromium");
  return found;
}

/** Starting one is dear, so share it among a file's tests, and close it in `afterAll`. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}

export interface OpenPage {
  readonly page: Page;
  /** Script errors, dialogs and requests for anything but the page itself. It grows as the page is used. */
  readonly complaints: readonly string[];
}

/** Opens a file from disk, offline, with storage of its own. */
export function openFile(browser: Browser, file: string, options: BrowserContextOptions = {}): Promise<OpenPage> {
  return openAddress(browser, pathToFileURL(file).href, { offline: true, ...options });
}

/** Opens an address with storage of its own. The page may ask for whatever lies below that address. */
export async function openAddress(
  browser: Browser,
  address: string,
  options: BrowserContextOptions = {},
): Promise<OpenPage> {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(`error: ${error.message}`));
  page.on("console", (message) => message.type() === "error" && complaints.push(`console: ${message.text()}`));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) complaints.push(`request: ${url}`);
  });
  page.on("dialog", (dialog) => {
    complaints.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(address);
  return { page, complaints };
}
