import fs from "node:fs";
import { placesToCover } from "./hidden.ts";
import { MARK_VARIABLE } from "./strays.ts";

export const WORK = "/work";
export const TEMPORARY = "/tmp";
/** Semaphores live here, such as those of Python's multiprocessing. */
export const SHARED_MEMORY = "/dev/shm";
/** Where the files to be copied into the working folder are shown. */
export const ORIGINAL = "/original";
/** Bubblewrap itself, and the first process of its namespace. */
export const BUBBLEWRAP_PROCESSES = 2;

const SYSTEM_FOLDERS = ["/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** The little of /etc that toolchains need. */
const SYSTEM_SETTINGS = ["/etc/alternatives", "/etc/ld.so.cache", "/etc/terminfo"];
/** Debian's runtimes link to their settings there. Those that may hold a password, as Maven's do, are left out. */
const TOOL_SETTINGS =
  /^(java($|\d|-)|(python3|perl|R|php|mono|ghc|racket|groovy|ocaml|octave|fpc|lua|sbcl|swi-prolog)[\d.]*(\.cfg)?$)/;

let system: readonly string[] | undefined;

function systemMounts(): string[] {
  const mounts = ["--ro-bind", "/usr", "/usr", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"];
  for (const folder of SYSTEM_FOLDERS) {
    const found = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (found?.isSymbolicLink()) mounts.push("--symlink", fs.readlinkSync(folder), folder);
    else if (found) mounts.push("--ro-bind", folder, folder);
  }
  const tools = fs.readdirSync("/etc").filter((name) => TOOL_SETTINGS.test(name));
  const settings = [...SYSTEM_SETTINGS, ...tools.map((name) => `/etc/${name}`)];
  return [...mounts, ...settings.flatMap((setting) => ["--ro-bind-try", setting, setting])];
}

/** The start of a command line for a sandbox that holds the system and nothing else. */
export function bareBubblewrap(): readonly string[] {
  system ??= ["bwrap", "--unshare-all", "--die-with-parent", "--hostname", "fairmark", ...systemMounts()];
  return system;
}

export interface Mounts {
  /** Undefined if there is nothing to show. */
  readonly folder: string | undefined;
  /** Whether `folder` is only shown, and the working folder is one in memory. */
  readonly isCopy: boolean;
  readonly readable: readonly string[];
  readonly aliases: Readonly<Record<string, string>>;
  /** The size of each folder in memory, where bubblewrap can limit that. */
  readonly sizeBytes: number | undefined;
}

export function bubblewrap({ folder, isCopy, readable, aliases, sizeBytes }: Mounts): string[] {
  const size = sizeBytes === undefined ? [] : ["--size", String(sizeBytes)];
  const covered = placesToCover();
  const coveredFolders = covered.filter((place) => fs.statSync(place).isDirectory());
  const isFree = (alias: string): boolean =>
    ![...readable, ...covered].some((place) => `${place}/`.startsWith(`${alias}/`) || alias.startsWith(`${place}/`));
  return [
    ...bareBubblewrap(),
    ...covered.flatMap((place) =>
      coveredFolders.includes(place) ? ["--tmpfs", place] : ["--ro-bind", "/dev/null", place],
    ),
    ...[...size, "--tmpfs", TEMPORARY, ...size, "--tmpfs", SHARED_MEMORY],
    ...(isCopy ? [...size, "--tmpfs", WORK] : []),
    ...(folder === undefined ? [] : isCopy ? ["--ro-bind", folder, ORIGINAL] : ["--bind", folder, WORK]),
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...Object.entries(aliases).flatMap(([alias, to]) => (isFree(alias) ? ["--symlink", `${WORK}/${to}`, alias] : [])),
    ...[...coveredFolders, "/"].flatMap((place) => ["--remount-ro", place]),
    ...["--unsetenv", MARK_VARIABLE, "--chdir", WORK],
  ];
}
