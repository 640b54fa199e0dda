/** What a process and its descendants use, from /proc or, where there is none, from ps. */
import { isAwake, processTree, readProc, statFields } from "./proc.ts";
import { ps } from "./ps.ts";
import { hasProc } from "./sight.ts";
import { inspecting } from "./user.ts";

export interface Usage {
  /** Parents first. */
  readonly pids: readonly number[];
  readonly cpuMs: number;
  /** How far the difference between two readings of `cpuMs` may be too high. */
  readonly cpuErrorMs: number;
  holdsMoreThan(bytes: number): boolean;
  /** Whether any thread runs or waits its turn to. */
  isRunning(): boolean;
}

const KILOBYTE = 1024;
const MS_PER_TICK = 10;
const FLAGS_FIELD = 6;
const OWN_AND_CHILDRENS_TICKS_FIELDS = [11, 12, 13, 14];
const RESIDENT_PAGES_FIELD = 21;
const FORKED_WITHOUT_EXEC = 0x40;

let pageBytes: number | undefined;

function bytesPerPage(): number {
  pageBytes ??= Number(/^KernelPageSize:\s*(\d+)/m.exec(readProc("self/smaps") ?? "")?.[1] ?? 4) * KILOBYTE;
  return pageBytes;
}

/** Counts a page that forked children share only once. That is slow, so it is only a second opinion. */
function sharedOutBytes(pids: readonly number[]): number {
  let kilobytes = 0;
  for (const pid of pids) {
    const share = /^Pss:\s*(\d+)/m.exec(inspecting(() => readProc(`${pid}/smaps_rollup`)) ?? "")?.[1];
    const residentPages = Number(statFields(String(pid))?.[RESIDENT_PAGES_FIELD] ?? 0);
    kilobytes += share === undefined ? (residentPages * bytesPerPage()) / KILOBYTE : Number(share);
  }
  return kilobytes * KILOBYTE;
}

function usageFromProc(root: number): Usage {
  const tree = processTree(root);
  let ticks = 0;
  let pages = 0;
  for (const { pid } of tree) {
    const fields = statFields(String(pid));
    if (fields === undefined) continue;
    // On a busy machine the first process may still be a copy of the grader, whose memory is not the student's.
    if (pid === root && Number(fields[FLAGS_FIELD]) & FORKED_WITHOUT_EXEC) continue;
    for (const field of OWN_AND_CHILDRENS_TICKS_FIELDS) ticks += Number(fields[field]);
    pages += Number(fields[RESIDENT_PAGES_FIELD]);
  }
  const pids = tree.map(({ pid }) => pid);
  return {
    pids,
    cpuMs: ticks * MS_PER_TICK,
    cpuErrorMs: MS_PER_TICK,
    holdsMoreThan: (bytes) => pages * bytesPerPage() > bytes && sharedOutBytes(pids) > bytes,
    isRunning: () => tree.some(({ pid, threads }) => threads.some((thread) => isAwake(pid, thread))),
  };
}

/** ps writes a time as minutes:seconds or hours:minutes:seconds. */
function millisecondsIn(time: string): number {
  return time.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}

function usageFromPs(root: number): Usage {
  // Linux gives the state of a process's first thread alone, unless it is asked for a row for each thread.
  const perThread = process.platform === "linux" ? ["-L"] : [];
  const columns = ["pid", "ppid", "pgid", "rss", "stat", "time"].flatMap((name) => ["-o", `${name}=`]);
  const rows = ps(["-A", ...perThread, ...columns]).map((line) => {
    const [pid, parent, group, kilobytes, state = "", time = "0"] = line.split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), group: Number(group), kilobytes, state, time };
  });
  const pids = new Set([root, ...rows.filter(({ group }) => group === root).map(({ pid }) => pid)]);
  for (const pid of pids) {
    for (const child of rows.filter(({ parent }) => parent === pid)) pids.add(child.pid);
  }
  const own = rows.filter(({ pid }) => pids.has(pid));
  const kilobytesByPid = new Map(own.map(({ pid, kilobytes }) => [pid, Number(kilobytes)]));
  return {
    pids: [...pids],
    cpuMs: own.reduce((sum, { time }) => sum + millisecondsIn(time), 0),
    cpuErrorMs: own.some(({ time }) => time.includes(".")) ? MS_PER_TICK : 1000,
    holdsMoreThan: (bytes) => [...kilobytesByPid.values()].reduce((sum, used) => sum + used, 0) * KILOBYTE > bytes,
    isRunning: () => own.some(({ state }) => /^[RDU]/.test(state)),
  };
}

export function usageOfTree(root: number): Usage {
  return hasProc() ? usageFromProc(root) : usageFromPs(root);
}
