/**
 * Starts a runtime in an empty sandbox, and puts the submission in once it is up. Until then the process owes nothing
 * to any student, so it can be started ahead of need: see spares.ts.
 */
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";
import { messageOf } from "../result/errors.ts";
import type { Isolation } from "../result/result.ts";
import type { Files } from "../result/source.ts";
import { BUBBLEWRAP_PROCESSES, WORK } from "./bubblewrap.ts";
import type { Command } from "./command.ts";
import { canSizeFolders } from "./confine.ts";
import { childrenOf, statFields } from "./proc.ts";
import { BUILT_FOLDER, filesIn, folderName, writeFiles } from "./scratch.ts";
import { mustAnnounceWaits } from "./sight.ts";
import type { Supervisor } from "./supervisor.ts";
import { asStudent } from "./user.ts";

/** Asks a program's runtime to stop itself with SIGSTOP before it looks at any file of the student's. */
const PAUSE_VARIABLE = "FAIRMARK_PAUSE";
const LONGEST_GAP_MS = 8;
const LOOKS_PER_LONGER_GAP = 10;

export interface EmptyStart {
  /** It is the same for every submission that is started in the same way. */
  readonly command: Command;
  /** What to put in, by folder of the sandbox. */
  readonly contents: ReadonlyMap<string, Partial<Files>>;
  /** A server needs no pause, since it waits for its first request. */
  readonly pauses: boolean;
}

/** The files go in through /proc, as the student's user, which only the main thread can become. */
function isPossible(isolation: Isolation): boolean {
  return isolation === "bubblewrap" && isMainThread && !mustAnnounceWaits() && canSizeFolders();
}

/** Undefined if the command has to start with its files in place. `scratch` holds what was built for it. */
export function emptyStartOf(
  command: Command,
  { isolation, scratch, pauses }: { isolation: Isolation; scratch: string; pauses: boolean },
): EmptyStart | undefined {
  const { workplace, readable = [], startsEmpty } = command;
  if (!startsEmpty || !("copyOf" in workplace) || !isPossible(isolation)) return undefined;

  const built = readable.filter((place) => place.startsWith(`${scratch}/`));
  const folders = [...new Set(built.map((place) => place.slice(0, `${scratch}/${folderName(0)}`.length)))];
  const renamed = (text: string): string =>
    folders.reduce((sofar, folder, index) => sofar.replaceAll(folder, `${BUILT_FOLDER}/${folderName(index)}`), text);
  const env = Object.fromEntries(Object.entries(command.env ?? {}).map(([name, value]) => [name, renamed(value)]));
  const contents = new Map([[WORK, workplace.copyOf]]);
  for (const place of built) contents.set(renamed(place), { binaries: filesIn(place) });
  const empty = {
    ...command,
    argv: command.argv.map(renamed),
    env: pauses ? { ...env, [PAUSE_VARIABLE]: "1" } : env,
    workplace: { copyOf: {} },
    readable: readable.filter((place) => !built.includes(place)),
  };
  return { command: empty, contents, pauses };
}

/** The command's own process, once it can take its files. It is made only after the sandbox's folders are. */
function readyProcess(root: number, pauses: boolean): number | undefined {
  let pid: number | undefined = root;
  for (let depth = 0; depth < BUBBLEWRAP_PROCESSES && pid !== undefined; depth++) pid = childrenOf(pid, pid)[0];
  return pid === undefined || (pauses && statFields(String(pid))?.[0] !== "T") ? undefined : pid;
}

function putFiles(pid: number, contents: EmptyStart["contents"]): void {
  asStudent(() => {
    for (const [folder, files] of contents) {
      const inside = `/proc/${pid}/root${folder}`;
      fs.mkdirSync(inside, { recursive: true });
      writeFiles(inside, files);
    }
  });
}

/** Waits for the runtime, gives it its files, and lets it go on. If that fails, the supervisor has the reason. */
export async function furnish(root: number, supervisor: Supervisor, { contents, pauses }: EmptyStart): Promise<void> {
  supervisor.isEmpty = true;
  for (let looks = 0; !supervisor.isOver; looks++) {
    const pid = readyProcess(root, pauses);
    if (pid === undefined) {
      await sleep(Math.min(1 + looks / LOOKS_PER_LONGER_GAP, LONGEST_GAP_MS));
      continue;
    }
    try {
      putFiles(pid, contents);
      if (pauses) process.kill(pid, "SIGCONT");
      supervisor.isEmpty = false;
    } catch (error) {
      const isFull = (error as NodeJS.ErrnoException).code === "ENOSPC";
      supervisor.failToStart(isFull ? "the files do not fit in the working folder" : messageOf(error));
    }
    return;
  }
}
