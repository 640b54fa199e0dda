import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { cacheFolder, requireWritableCache } from "./cache-folder.ts";
import { isAbandoned, OWNER_TAG } from "./owner.ts";
import { removeFolder } from "./scratch.ts";
import { isIntact, seal } from "./seal.ts";
import { handToStudent } from "./user.ts";

const LOCK_OPTIONS = {
  realpath: false,
  stale: 10_000,
  retries: { retries: 6_000, factor: 1, minTimeout: 100 },
  // Losing the lock costs only a repeated build, since each builder has its own draft, which appears by a rename.
  onCompromised: (): void => undefined,
};

function removeAbandonedDrafts(): void {
  const drafts = fs.readdirSync(cacheFolder()).filter((name) => name.startsWith("draft-") && isAbandoned(name));
  for (const name of drafts) removeFolder(path.join(cacheFolder(), name));
}

/**
 * The folder of a toolchain part that is the same for every submission, such as a precompiled header. `build` fills
 * it the first time that these `inputs` are seen on this machine, and again if it has been damaged. Processes that ask
 * together build it once. Student code sees a part only if its command names it as readable.
 */
export async function prebuilt(
  name: string,
  inputs: readonly string[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const key = createHash("sha256")
    .update(JSON.stringify([name, inputs]))
    .digest("hex")
    .slice(0, 16);
  const folder = path.join(cacheFolder(), `${name}-${key}`);
  if (isIntact(folder)) return folder;

  requireWritableCache();
  const { lock } = await import("proper-lockfile");
  const unlock = await lock(folder, LOCK_OPTIONS);
  const draft = path.join(cacheFolder(), `draft-${OWNER_TAG}-${randomUUID()}`);
  try {
    if (isIntact(folder)) return folder;
    removeAbandonedDrafts();
    fs.mkdirSync(draft);
    handToStudent(draft);
    await build(draft);
    seal(draft);
    if (isIntact(folder)) return folder;
    removeFolder(folder);
    fs.renameSync(draft, folder);
    return folder;
  } finally {
    removeFolder(draft);
    await unlock().catch(() => undefined);
  }
}
