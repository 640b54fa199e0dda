/** Finds processes that have lost their parent, by a mark in the environment that each run hands down. */
import { idsIn, readProc } from "./proc.ts";
import { ps } from "./ps.ts";
import { hasProc } from "./sight.ts";
import { inspecting } from "./user.ts";

export const MARK_VARIABLE = "FAIRMARK_RUN";
const MOST_SEARCHES = 20;

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** The processes whose mark starts with `mark`. */
export function markedProcesses(mark: string): number[] {
  const setting = `${MARK_VARIABLE}=${mark}`;
  if (hasProc()) return inspecting(() => idsIn("").filter((pid) => readProc(`${pid}/environ`)?.includes(setting)));
  const lines = ps(["axeww", "-o", "pid=", "-o", "command="]).filter((line) => line.includes(setting));
  return lines.map((line) => Number.parseInt(line, 10));
}

/** One may fork while it is being looked for, so each one's group goes with it, and the search is made again. */
export function endMarkedProcesses(mark: string): void {
  const ended = new Set<number>();
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const found = markedProcesses(mark).filter((pid) => !ended.has(pid));
    if (found.length === 0) return;
    for (const pid of found) {
      kill(-pid);
      kill(pid);
      ended.add(pid);
    }
  }
}
