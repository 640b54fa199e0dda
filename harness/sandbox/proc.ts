import fs from "node:fs";

/** Reads a file under /proc. A process can end at any moment, so a file that is gone reads as undefined. */
export function readProc(path: string): string | undefined {
  try {
    return fs.readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return undefined;
  }
}

function threadsOf(pid: number): number[] {
  try {
    return fs.readdirSync(`/proc/${pid}/task`).map(Number);
  } catch {
    return [];
  }
}

export interface ProcessNode {
  readonly pid: number;
  readonly threads: readonly number[];
}

/** A process and all its descendants, parents first. */
export function processTree(root: number): ProcessNode[] {
  const tree: ProcessNode[] = [];
  const pids = new Set([root]);
  for (const pid of pids) {
    const threads = threadsOf(pid);
    tree.push({ pid, threads });
    for (const thread of threads) {
      const children = readProc(`${pid}/task/${thread}/children`)?.match(/\d+/g) ?? [];
      for (const child of children) pids.add(Number(child));
    }
  }
  return tree;
}

export interface Usage {
  readonly cpuMs: number;
  readonly memoryBytes: number;
  readonly processes: number;
  readonly running: boolean;
}

const MS_PER_TICK = 10;

export function usageOfTree(root: number): Usage {
  let ticks = 0;
  let memoryKilobytes = 0;
  let running = false;
  const tree = processTree(root);
  for (const { pid } of tree) {
    const stat = readProc(`${pid}/stat`);
    if (stat === undefined) continue;
    // The command's name comes first, and may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const ownAndChildrensTicks = fields.slice(11, 15);
    for (const field of ownAndChildrensTicks) ticks += Number(field);
    running ||= fields[0] === "R" || fields[0] === "D";
    memoryKilobytes += Number(/^VmRSS:\s*(\d+)/m.exec(readProc(`${pid}/status`) ?? "")?.[1] ?? 0);
  }
  return { cpuMs: ticks * MS_PER_TICK, memoryBytes: memoryKilobytes * 1024, processes: tree.length, running };
}
