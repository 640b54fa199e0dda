import { spawnSync } from "node:child_process";
import fs from "node:fs";
import type { Isolation } from "../result/result.ts";
import type { Command } from "./command.ts";
import { dropRoot } from "./user.ts";

/** Only system toolchains are used: a shim in the instructor's home would be invisible inside the sandbox. */
export const SYSTEM_PATH = "/usr/bin:/bin:/usr/local/bin";
const BASE_ENV = { PATH: SYSTEM_PATH, LANG: "C.UTF-8", TZ: "UTC", TERM: "xterm-256color" };

const SYSTEM_FOLDERS = ["/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** The little of /etc that toolchains need. */
const SYSTEM_SETTINGS = ["/etc/alternatives", "/etc/ld.so.cache", "/etc/terminfo"];
const WORK = "/work";
const ORIGINAL = "/original";
/** The kernel counts threads, of which one runtime has a dozen. The supervisor applies the limit on processes. */
const THREADS_PER_PROCESS = 4;

function works(argv: readonly string[]): boolean {
  const [file = "", ...args] = dropRoot(argv);
  return spawnSync(file, args, { env: BASE_ENV, cwd: "/", stdio: "ignore" }).status === 0;
}

function systemMounts(): string[] {
  const mounts = ["--ro-bind", "/usr", "/usr", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"];
  for (const folder of SYSTEM_FOLDERS) {
    const found = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (found?.isSymbolicLink()) mounts.push("--symlink", fs.readlinkSync(folder), folder);
    else if (found) mounts.push("--ro-bind", folder, folder);
  }
  return [...mounts, ...SYSTEM_SETTINGS.flatMap((setting) => ["--ro-bind-try", setting, setting])];
}

/** What this machine's tools can do, found by trying. */
interface Abilities {
  readonly bubblewrap: readonly string[] | undefined;
  /** Bubblewrap before 0.7 cannot limit a tmpfs. */
  readonly sizedFolders: boolean;
  readonly fixedAddresses: boolean;
}

let abilities: Abilities | undefined;

function probe(): Abilities {
  const bubblewrap = ["bwrap", "--unshare-all", "--die-with-parent", ...systemMounts()];
  const sizedFolders = works([...bubblewrap, "--size", "4096", "--tmpfs", "/tmp", "true"]);
  return {
    bubblewrap: sizedFolders || works([...bubblewrap, "true"]) ? bubblewrap : undefined,
    sizedFolders,
    fixedAddresses: works(["setarch", "-R", "true"]),
  };
}

export function bestIsolation(): Isolation {
  abilities ??= probe();
  return abilities.bubblewrap === undefined ? "none" : "bubblewrap";
}

export function isOnSystemPath(program: string): boolean {
  return SYSTEM_PATH.split(":").some((folder) =>
    fs.statSync(`${folder}/${program}`, { throwIfNoEntry: false })?.isFile(),
  );
}

/** Why there is no sandbox here, and how to get one. */
export function sandboxAdvice(): string {
  if (!isOnSystemPath("bwrap")) {
    return "bubblewrap is not installed. Install it with `sudo apt-get install bubblewrap`.";
  }
  return (
    "bubblewrap is installed, but may not create user namespaces here. On Ubuntu 24.04 or later, allow them with " +
    "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. A container has to be started with --privileged."
  );
}

export interface Confined {
  readonly file: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

function inBubblewrap(command: Command, folder: string, able: Abilities, inner: readonly string[]): string[] {
  if (able.bubblewrap === undefined) throw new Error(sandboxAdvice());
  const size = able.sizedFolders ? ["--size", String(command.limits.diskBytes)] : [];
  const isCopy = "copyOf" in command.workplace;
  const work = isCopy ? [...size, "--tmpfs", WORK, "--ro-bind", folder, ORIGINAL] : ["--bind", folder, WORK];
  const copyIn = isCopy ? ["sh", "-c", `cp -R ${ORIGINAL}/. . && exec "$@"`, "sh"] : [];
  return [
    ...able.bubblewrap,
    ...[...size, "--tmpfs", "/tmp"],
    ...work,
    ...(command.readable ?? []).flatMap((path) => ["--ro-bind", path, path]),
    ...["--remount-ro", "/", "--chdir", WORK],
    ...copyIn,
    // Set inside, this counts the sandbox's own processes and not the rest of the user's.
    ...["prlimit", `--nproc=${command.limits.processes * THREADS_PER_PROCESS}`],
    ...inner,
  ];
}

/** The command line that runs `command` in `folder` under `isolation`. None of the grader's environment is passed on. */
export function confine(command: Command, folder: string, isolation: Isolation): Confined {
  abilities ??= probe();
  const limited = [
    ...(isOnSystemPath("prlimit") ? ["prlimit", "--core=0", `--fsize=${command.limits.diskBytes}`] : []),
    ...(abilities.fixedAddresses ? ["setarch", "-R"] : []),
    ...command.argv,
  ];
  const isolated = isolation === "bubblewrap";
  const [file = "", ...args] = dropRoot(isolated ? inBubblewrap(command, folder, abilities, limited) : limited);
  return { file, args, cwd: folder, env: { ...BASE_ENV, HOME: isolated ? WORK : folder, ...command.env } };
}
