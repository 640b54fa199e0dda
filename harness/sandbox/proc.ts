import fs from "node:fs";

/** /proc gives a long file a page at a time, so a much shorter read has reached the end. */
const NEARLY_A_PAGE = 3_800;
/** These files are read thousands of times a second, so they share one buffer. */
const buffer = Buffer.allocUnsafe(16 * 1024);

/** Reads a file under /proc. A process can end at any moment, so a file that is gone reads as undefined. */
export function readProc(path: string): string | undefined {
  let file: number | undefined;
  try {
    file = fs.openSync(`/proc/${path}`, "r");
    let text = "";
    for (;;) {
      const length = fs.readSync(file, buffer, 0, buffer.length, null);
      text += buffer.toString("latin1", 0, length);
      if (length < NEARLY_A_PAGE) return text;
    }
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}

/** The numbered entries of a folder under /proc. */
export function idsIn(path: string): number[] {
  try {
    return fs.readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function childrenOf(pid: number, thread: number): number[] {
  return (readProc(`${pid}/task/${thread}/children`)?.match(/\d+/g) ?? []).map(Number);
}

/** The fields of a stat file from the state on. The command's name comes before, and may hold spaces and brackets. */
export function statFields(path: string): string[] | undefined {
  const stat = readProc(`${path}/stat`);
  return stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
}

/** Whether a thread is on a processor, waits its turn for one, or waits for the disk. */
export function isAwake(pid: number, thread: number): boolean {
  const state = statFields(`${pid}/task/${thread}`)?.[0];
  return state === "R" || state === "D";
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
    const threads = idsIn(`${pid}/task`);
    tree.push({ pid, threads });
    for (const child of threads.flatMap((thread) => childrenOf(pid, thread))) pids.add(child);
  }
  return tree;
}
