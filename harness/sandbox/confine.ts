import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../result/errors.ts";
import type { Isolation } from "../result/result.ts";
import { ALLOW_BUBBLEWRAP } from "./apparmor.ts";
import { BUBBLEWRAP_PROCESSES, bareBubblewrap, bubblewrap, ORIGINAL, WORK } from "./bubblewrap.ts";
import type { Command, Workplace } from "./command.ts";
import { MARK_VARIABLE } from "./strays.ts";
import { filterFor } from "./system-calls.ts";
import { dropRoot, isRoot } from "./user.ts";

const isMac = process.platform === "darwin";

/** Only system toolchains are used: a shim in the instructor's home would be invisible inside the sandbox. */
export const SYSTEM_PATH = `/usr/bin:/bin:/usr/local/bin${isMac ? ":/opt/homebrew/bin" : ""}`;
const BASE_ENV = { PATH: SYSTEM_PATH, TZ: "UTC", TERM: "xterm-256color", USER: "student" };
const LOCALE = isMac ? "en_US.UTF-8" : "C.UTF-8";

/** The kernel counts threads, of which one runtime has a dozen. The supervisor applies the limit on processes. */
const THREADS_PER_PROCESS = 4;
const ULIMIT_BLOCK_BYTES = 512;
const STACK_KILOBYTES = 8176;
const OPEN_FILES = 1024;
/** Without a sandbox, this ends a loop that has outlived a killed grader. */
const ORPHAN_CPU_SECONDS = 600;
const PADDED_BYTES = 2048;

const FIXED_ADDRESSES = ["setarch", "-R"];
const DIE_WITH_PARENT = ["setpriv", "--pdeathsig", "KILL"];
const STARTER = "fairmark-start";
const START_FAILURE = /^(bwrap|setpriv|setarch|fairmark-start): .*|^(execvp|chdir)\(\d\) failed.*/;

const SIZED_FOLDER = ["--size", "4096", "--tmpfs", "/tmp"];
/** As printf takes it. */
const FILTER = Array.from(filterFor(process.arch) ?? [], (byte) => `\\${byte.toString(8)}`).join("");

const tried = new Map<string, boolean>();

/** What this machine's tools can do is found by trying, once. */
function works(wrapper: readonly string[]): boolean {
  const key = wrapper.join(" ");
  const [file = "", ...args] = dropRoot([...wrapper, "true"]);
  const result = tried.get(key) ?? spawnSync(file, args, { env: BASE_ENV, cwd: "/", stdio: "ignore" }).status === 0;
  tried.set(key, result);
  return result;
}

/**
 * Bubblewrap reads its filter from a descriptor, which a process on a terminal cannot be handed. So a shell makes a
 * pipe, by way of a here-document, and prints the filter into that.
 */
function filtered([program = "", ...options]: readonly string[]): string[] {
  const script = `exec 9<<END\n\nEND\nread -r line <&9 && printf '${FILTER}' >/proc/self/fd/9 && exec "$@" 9</proc/self/fd/9`;
  return ["sh", "-c", script, STARTER, program, "--seccomp", "9", ...options];
}

/** Most machines can do it all, which one try shows. */
function canDoAll(): boolean {
  return FILTER !== "" && works(filtered([...bareBubblewrap(), ...SIZED_FOLDER]));
}

/** Bubblewrap before 0.7 cannot limit a folder in memory. */
export function canSizeFolders(): boolean {
  return canDoAll() || works([...bareBubblewrap(), ...SIZED_FOLDER]);
}

/** An emulator cannot, as when a Mac runs an image that is made for x86-64. */
export function canFilterCalls(): boolean {
  return canDoAll() || (FILTER !== "" && works(filtered(bareBubblewrap())));
}

export function canFixAddresses(): boolean {
  return works(FIXED_ADDRESSES);
}

export function bestIsolation(): Isolation {
  return process.platform === "linux" && (canSizeFolders() || works(bareBubblewrap())) ? "bubblewrap" : "none";
}

export function isOnSystemPath(program: string, searchPath = SYSTEM_PATH): boolean {
  return searchPath
    .split(":")
    .some((folder) => fs.statSync(`${folder}/${program}`, { throwIfNoEntry: false })?.isFile());
}

/** Why there is no sandbox here, and how to get one. */
export function sandboxAdvice(): string {
  if (process.platform !== "linux") return "only Linux has one. A Linux container or virtual machine will do.";
  if (!isOnSystemPath("bwrap")) {
    return "bubblewrap is not installed. Install it with `sudo apt-get install bubblewrap`.";
  }
  return (
    "bubblewrap is installed, but may not create user namespaces here. On Ubuntu 24.04 or later, give it an AppArmor " +
    `profile, with \`${ALLOW_BUBBLEWRAP}\`. A container has to be started with --privileged.`
  );
}

/** The complaint of one of the programs that come before the student's, if `output` starts with one. */
export function startFailureIn(output: string): string | undefined {
  const complaint = START_FAILURE.exec(output)?.[0];
  // A program that should be in the working folder is the student's to supply.
  return complaint?.includes(": ./") ? undefined : complaint;
}

export interface Confined {
  readonly file: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
  readonly isolated: boolean;
  /** Whether the working folder is on the real disk. */
  readonly writesToDisk: boolean;
  /** How many processes stand between the grader and the command. */
  readonly wrappers: number;
  readonly mark: string;
}

export interface Placement {
  readonly folder: string;
  readonly isolation: Isolation;
  /** Tells this run's processes from all others. */
  readonly mark: string;
  /** Drops the command's standard error, so that only a failure to start it is heard there. */
  readonly silent: boolean;
}

function hasFilesToCopy(workplace: Workplace): boolean {
  const { sources = [], binaries = [] } = "copyOf" in workplace ? workplace.copyOf : {};
  return sources.length + binaries.length > 0;
}

/** One shell sets all that a process inherits, since each further program in the chain would cost a millisecond. */
function starter({ limits, workplace, background }: Command, isolated: boolean, silent: boolean): string[] {
  const threads = limits.processes * THREADS_PER_PROCESS;
  const settings = [
    "umask 022",
    "ulimit -c 0",
    `ulimit -f ${Math.ceil(limits.diskBytes / ULIMIT_BLOCK_BYTES)}`,
    `ulimit -S -s ${STACK_KILOBYTES}`,
    `ulimit -S -n ${OPEN_FILES}`,
    // Only inside a sandbox does this leave out the rest of the user's processes. Shells differ on its letter.
    ...(isolated ? [`ulimit -u ${threads} || ulimit -p ${threads}`] : []),
    ...(isolated || background ? [] : [`ulimit -t ${ORPHAN_CPU_SECONDS}`]),
  ];
  const copy = `cp -R ${ORIGINAL}/. . 2>/dev/null || { echo "$0: the files do not fit in the working folder" >&2; exit 1; }`;
  const steps = [
    `{ ${settings.join("; ")}; } 2>/dev/null`,
    ...(isolated && hasFilesToCopy(workplace) ? [copy] : []),
    // It is set last, to spare the programs before from loading it.
    `export LANG="\${LANG:-${LOCALE}}"`,
    `exec "$@"${silent ? " 2>/dev/null" : ""}`,
  ];
  return ["sh", "-c", steps.join("\n"), STARTER];
}

/**
 * Arguments and environment lie at the top of the stack, so their length moves it, and with it what a stray pointer
 * finds. This makes up for the length of the machine's own paths.
 */
function padding(argv: readonly string[], env: Record<string, string>, cwd: string): string {
  const bytes = Buffer.byteLength([argv[0], ...argv, ...Object.values(env), cwd].join(""));
  return ".".repeat(PADDED_BYTES - (bytes % PADDED_BYTES));
}

function requireProgram(program: string, searchPath: string): void {
  const isInWorkingFolder = program.includes("/") && path.resolve(WORK, program).startsWith(`${WORK}/`);
  if (isInWorkingFolder) return;
  if (path.isAbsolute(program) ? fs.existsSync(program) : isOnSystemPath(program, searchPath)) return;
  throw new InputError(`${program} is not installed on this machine. Run \`fairmark doctor\`.`);
}

function sandboxFor(command: Command, folder: string): string[] {
  if (bestIsolation() === "none") throw new InputError(`Student code needs a sandbox, and ${sandboxAdvice()}`);
  const isCopy = "copyOf" in command.workplace;
  const sandbox = bubblewrap({
    folder: isCopy && !hasFilesToCopy(command.workplace) ? undefined : folder,
    isCopy,
    readable: command.readable ?? [],
    aliases: command.aliases ?? {},
    sizeBytes: canSizeFolders() ? command.limits.diskBytes : undefined,
  });
  return canFilterCalls() ? filtered(sandbox) : sandbox;
}

/** The command line that runs `command` in its place. None of the grader's environment is passed on. */
export function confine(command: Command, { folder, isolation, mark, silent }: Placement): Confined {
  const isolated = isolation === "bubblewrap";
  const home = isolated ? WORK : folder;
  const env = { ...BASE_ENV, HOME: home, ...(!isolated && { TMPDIR: folder }), ...command.env };
  if (isRoot && !isOnSystemPath("setpriv")) {
    throw new InputError("Student code must not run as root. Run fairmark as another user, or install util-linux.");
  }
  requireProgram(command.argv[0] ?? "", env.PATH);

  const unconfined = (): string[] => (works(DIE_WITH_PARENT) ? DIE_WITH_PARENT : []);
  const [file = "", ...args] = dropRoot([
    ...(isolated ? sandboxFor(command, folder) : unconfined()),
    ...(canFixAddresses() ? FIXED_ADDRESSES : []),
    ...starter(command, isolated, silent),
    ...command.argv,
  ]);
  return {
    file,
    args,
    cwd: folder,
    env: { ...env, FAIRMARK_PADDING: padding(command.argv, env, home), [MARK_VARIABLE]: mark },
    isolated,
    writesToDisk: !isolated || "folder" in command.workplace,
    wrappers: isolated ? BUBBLEWRAP_PROCESSES : 0,
    mark,
  };
}
