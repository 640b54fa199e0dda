/** Names the process that made a temporary thing, so that a later run can tell whether it was abandoned. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import { readProc } from "./proc.ts";

const PID_DIGITS = 7;
const OWNER = /(?<place>[0-9a-f]{6})-(?<pid>\d{7})/;

/** A process id means something only on one machine and in one container, and a folder may be shared between several. */
function place(): string {
  const namespace = fs.statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino;
  return createHash("sha256").update(`${os.hostname()} ${namespace}`).digest("hex").slice(0, 6);
}

const here = place();

/** It always has the same length. */
export const OWNER_TAG = `${here}-${String(process.pid).padStart(PID_DIGITS, "0")}`;

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
  return !/^State:\s*Z/m.test(readProc(`${pid}/status`) ?? "");
}

/** Whether `name` holds the tag of a process that is known to have ended. */
export function isAbandoned(name: string): boolean {
  const owner = OWNER.exec(name)?.groups;
  return owner?.place === here && !isAlive(Number(owner.pid));
}
