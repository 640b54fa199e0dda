/**
 * Reads the objects of a running program. A language's runtime keeps a file named fairmark-heap open, which is empty
 * unless it holds a snapshot of this very moment. The runtime fills it on a signal or, where it could not answer one,
 * just before it blocks. Nothing passes through the terminal.
 */
import fs from "node:fs";
import type { HeapGraph } from "../result/heap.ts";
import { inspecting } from "../sandbox/user.ts";
import type { Reply, Session } from "./session.ts";

const HEAP_FILE = /[/:]fairmark-heap[^/]* \(deleted\)$/;
const LARGEST_BYTES = 16 * 1024 * 1024;

function openHeapFile(pid: number): number | undefined {
  try {
    const descriptors = fs.readdirSync(`/proc/${pid}/fd`).map((name) => `/proc/${pid}/fd/${name}`);
    const found = descriptors.find((link) => HEAP_FILE.test(fs.readlinkSync(link)) && fs.statSync(link).isFile());
    return found === undefined ? undefined : fs.openSync(found, fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
  } catch {
    return undefined; // The program has ended.
  }
}

function parseGraph(text: string): HeapGraph | undefined {
  try {
    const graph: HeapGraph = JSON.parse(text);
    return Array.isArray(graph.objects) ? graph : undefined;
  } catch {
    return undefined; // The runtime could not take a snapshot.
  }
}

async function takeSnapshot(session: Session): Promise<HeapGraph | undefined> {
  const pid = session.waitingPid;
  const file = pid === undefined ? undefined : inspecting(() => openHeapFile(pid));
  if (file === undefined) return undefined;
  try {
    if (fs.fstatSync(file).size === 0) await session.signal("SIGUSR2");
    const text = fs.fstatSync(file).size > LARGEST_BYTES ? "" : fs.readFileSync(file, "utf8");
    fs.ftruncateSync(file);
    return parseGraph(text);
  } finally {
    fs.closeSync(file);
  }
}

const snapshots = new WeakMap<Reply, Promise<HeapGraph | undefined>>();

/**
 * The program's own objects, as they are while it waits for input. The root's fields are its variables, named like
 * `main.items`. Undefined if the program has ended, or its language cannot show them.
 */
export function liveHeap(session: Session): Promise<HeapGraph | undefined> {
  const snapshot = snapshots.get(session.reply) ?? takeSnapshot(session);
  snapshots.set(session.reply, snapshot);
  return snapshot;
}
