/** Notices saves by looking. File events do not cross into WSL or a container, and miss editors that save by renaming. */
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isLitter } from "../intake/litter.ts";

const LOOK_EVERY_MS = 200;
/** Far more than a submission may hold. It keeps a look short in a folder that was named by mistake. */
const MOST_ENTRIES = 20_000;

function entriesIn(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).filter((it) => !isLitter(it.name, it.isDirectory()));
  } catch {
    return [];
  }
}

/** Text that changes whenever a file in one of the folders does. */
export function stateOf(roots: readonly string[]): string {
  const folders = [...roots];
  const lines: string[] = [];
  for (const folder of folders) {
    if (lines.length + folders.length > MOST_ENTRIES) break;
    for (const entry of entriesIn(folder)) {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) folders.push(file);
      else lines.push(`${file} ${fs.lstatSync(file, { throwIfNoEntry: false })?.ctimeMs}`);
    }
  }
  return lines.join("\n");
}

/** Waits until the folders differ from `state` and have come to rest, and gives their new state. */
export async function nextSave(roots: readonly string[], state: string): Promise<string> {
  for (let last = state; ; ) {
    await sleep(LOOK_EVERY_MS);
    const now = stateOf(roots);
    if (now !== state && now === last) return now;
    last = now;
  }
}
