import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { isRoot } from "./user.ts";

/** Root's own home is closed to the user that student code runs as. */
function defaultCacheFolder(): string {
  if (isRoot) return "/var/cache/fairmark";
  return path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"), "fairmark");
}

/** Where prebuilt toolchain parts are kept. */
export function cacheFolder(): string {
  return path.resolve(process.env.FAIRMARK_CACHE || defaultCacheFolder());
}

/** Student code must be able to pass through, whatever the grader's umask. */
function makeOpenFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  makeOpenFolder(path.dirname(folder));
  fs.mkdirSync(folder, { recursive: true });
  fs.chmodSync(folder, 0o755);
}

export function requireWritableCache(): void {
  try {
    makeOpenFolder(cacheFolder());
    fs.accessSync(cacheFolder(), fs.constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot use the cache folder (${messageOf(error)}). Set FAIRMARK_CACHE to a folder of yours.`);
  }
}
