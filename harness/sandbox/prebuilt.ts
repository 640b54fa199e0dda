import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { removeFolder } from "./scratch.ts";
import { handToStudent, isRoot } from "./user.ts";

const LOCK_OPTIONS = {
  realpath: false,
  stale: 30_000,
  retries: { retries: 6_000, factor: 1, minTimeout: 100 },
  // Losing the lock costs only a repeated build, since a part appears by an atomic rename.
  onCompromised: (): void => undefined,
};

/** Root's own home is closed to the user that student code runs as. */
function defaultCacheFolder(): string {
  if (isRoot) return "/var/cache/fairmark";
  return path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"), "fairmark");
}

function openCache(): string {
  const folder = path.resolve(process.env.FAIRMARK_CACHE || defaultCacheFolder());
  try {
    if (fs.mkdirSync(folder, { recursive: true }) !== undefined) fs.chmodSync(folder, 0o755);
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot use the cache folder (${messageOf(error)}). Set FAIRMARK_CACHE to a folder of yours.`);
  }
  return folder;
}

/** Takes a finished part back from the user that built it, so that student code can read it and never change it. */
function seal(entry: string): void {
  const found = fs.lstatSync(entry);
  if (isRoot) fs.lchownSync(entry, 0, 0);
  fs.chmodSync(entry, found.mode & 0o100 ? 0o755 : 0o644);
  if (!found.isDirectory()) return;
  for (const name of fs.readdirSync(entry)) seal(path.join(entry, name));
}

/**
 * The folder of a toolchain part that is the same for every submission, such as a precompiled header. `build` fills
 * it the first time that these `inputs` are seen on this machine. Processes that ask together build it once.
 */
export async function prebuilt(
  name: string,
  inputs: readonly string[],
  build: (folder: string) => Promise<void>,
): Promise<string> {
  const key = createHash("sha256").update(JSON.stringify(inputs)).digest("hex").slice(0, 16);
  const folder = path.join(openCache(), `${name}-${key}`);
  if (fs.existsSync(folder)) return folder;

  const { lock } = await import("proper-lockfile");
  const unlock = await lock(folder, LOCK_OPTIONS);
  const draft = `${folder}.draft`;
  try {
    if (fs.existsSync(folder)) return folder;
    removeFolder(draft);
    fs.mkdirSync(draft);
    handToStudent(draft);
    await build(draft);
    seal(draft);
    fs.renameSync(draft, folder);
    return folder;
  } finally {
    removeFolder(draft);
    await unlock().catch(() => undefined);
  }
}

/** A path for `program` that exists inside the sandbox: its own if it is under /usr, or else a copy in the cache. */
export async function staged(program: string): Promise<string> {
  const real = fs.realpathSync(program);
  if (real.startsWith("/usr/")) return real;
  const name = path.basename(real);
  const contents = createHash("sha256").update(fs.readFileSync(real)).digest("hex");
  const folder = await prebuilt(name, [contents], async (draft) => fs.copyFileSync(real, path.join(draft, name)));
  return path.join(folder, name);
}
