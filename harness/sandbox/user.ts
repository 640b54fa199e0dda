import fs from "node:fs";
import { readProc } from "./proc.ts";

/** When the grader is root, student code runs as this user and group: nobody. */
export const STUDENT_ID = 65534;

export const isRoot = process.getuid?.() === 0;

/** Lets student code use a folder or terminal that the grader made. */
export function handToStudent(path: string): void {
  if (isRoot) fs.lchownSync(path, STUDENT_ID, STUDENT_ID);
}

export function dropRoot(argv: readonly string[]): string[] {
  if (!isRoot) return [...argv];
  return ["setpriv", `--reuid=${STUDENT_ID}`, `--regid=${STUDENT_ID}`, "--clear-groups", "--no-new-privs", ...argv];
}

function mayTraceOtherUsers(): boolean {
  const CAP_SYS_PTRACE = 19n;
  const effective = /^CapEff:\s*(\w+)/m.exec(readProc("self/status") ?? "")?.[1] ?? "0";
  return ((BigInt(`0x${effective}`) >> CAP_SYS_PTRACE) & 1n) === 1n;
}

/** Runs `act`, which must be synchronous, as the user that student code runs as. */
export function asStudent<T>(act: () => T): T {
  if (!isRoot) return act();
  process.setegid?.(STUDENT_ID);
  process.seteuid?.(STUDENT_ID);
  try {
    return act();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(0);
  }
}

let mustSwitchUser: boolean | undefined;

/**
 * Runs `read` with the right to look inside student processes. Root in a container usually lacks that right over
 * other users, so there it becomes the student's user for the length of the call, which must be synchronous.
 */
export function inspecting<T>(read: () => T): T {
  mustSwitchUser ??= isRoot && !mayTraceOtherUsers();
  return mustSwitchUser ? asStudent(read) : read();
}
