/**
 * Knows, from /proc, that a program is blocked reading its terminal. It is waiting when one thread is in a system
 * call that watches the terminal, every thread is asleep, and a second look finds that none of them has run since.
 */
import fs from "node:fs";
import { childrenOf, idsIn, isAwake, readProc } from "../sandbox/proc.ts";
import { inspecting } from "../sandbox/user.ts";

type Blocking = "read" | "epoll" | "poll" | "select" | "sleep";

const SYSTEM_CALLS: Readonly<Record<string, Readonly<Record<Blocking, readonly number[]>>>> = {
  x64: { read: [0, 19], epoll: [232, 281, 441], poll: [7, 271], select: [23, 270], sleep: [35, 230] },
  arm64: { read: [63, 65], epoll: [22, 441], poll: [73], select: [72], sleep: [101, 115] },
};
const CONTROLLING_TERMINAL = 0x500;
const READABLE = 1;
const POLL_ENTRY_BYTES = 8;
const MOST_DESCRIPTORS = 1024;
const WAKE_UP_BYTES = 8;

/** The thread that waits, and how much it had read by then. */
export interface Reader {
  readonly pid: number;
  readonly thread: number;
  readonly bytesRead: number;
  readonly reads: number;
  /** A thread in a plain read reads nothing else. An event loop also reads its own wake-up signals. */
  readonly readsOnlyTerminal: boolean;
}

interface SleepingThread {
  readonly pid: number;
  readonly thread: number;
  readonly switches: string;
}

/** The thread that was last found awake. Most looks find that it still is, and need go no further. */
let lastAwake: { readonly root: number; readonly pid: number; readonly thread: number } | undefined;

function statusOf(pid: number, thread: number): { state: string | undefined; threads: number; switches: string } {
  const status = readProc(`${pid}/task/${thread}/status`) ?? "";
  const after = (label: string): string => status.slice(status.indexOf(label) + label.length);
  return {
    state: after("\nState:\t")[0],
    threads: Number.parseInt(after("\nThreads:\t"), 10),
    switches: after("\nvoluntary_ctxt_switches"),
  };
}

/** Every live thread, or undefined if any of them is awake. */
function sleepingThreads(root: number): SleepingThread[] | undefined {
  const sleeping: SleepingThread[] = [];
  const pids = new Set([root]);
  for (const pid of pids) {
    const threads = idsIn(`${pid}/task`);
    if (threads.length === 0) return undefined;
    for (const thread of threads) {
      const { state, threads: count, switches } = statusOf(pid, thread);
      if (state === "Z") continue;
      if (state !== "S" || count !== threads.length) {
        lastAwake = { root, pid, thread };
        return undefined;
      }
      sleeping.push({ pid, thread, switches });
      // This comes after the status, so a thread that has not run since then has no other children.
      for (const child of childrenOf(pid, thread)) pids.add(child);
    }
  }
  return sleeping;
}

function hasNotRun({ pid, thread, switches }: SleepingThread): boolean {
  const now = statusOf(pid, thread);
  return now.state === "S" && now.switches === switches;
}

function readMemory(pid: number, address: bigint, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const memory = fs.openSync(`/proc/${pid}/mem`, "r");
  try {
    fs.readSync(memory, bytes, 0, length, address);
    return bytes;
  } finally {
    fs.closeSync(memory);
  }
}

function watchedDescriptors(pid: number, call: Blocking, [first = 0n, second = 0n]: readonly bigint[]): number[] {
  switch (call) {
    case "read":
      return [Number(first)];
    case "epoll": {
      const entries = (readProc(`${pid}/fdinfo/${first}`) ?? "").matchAll(/^tfd:\s*(\d+)\s+events:\s*(\w+)/gm);
      const readable = [...entries].filter(([, , events = "0"]) => Number.parseInt(events, 16) & READABLE);
      return readable.map(([, descriptor]) => Number(descriptor));
    }
    case "poll": {
      const count = Math.min(Number(second), MOST_DESCRIPTORS);
      const entries = readMemory(pid, first, count * POLL_ENTRY_BYTES);
      const offsets = Array.from({ length: count }, (_, index) => index * POLL_ENTRY_BYTES);
      return offsets.filter((at) => entries.readInt16LE(at + 4) & READABLE).map((at) => entries.readInt32LE(at));
    }
    case "select": {
      const count = second === 0n ? 0 : Math.min(Number(first), MOST_DESCRIPTORS);
      const bits = readMemory(pid, second, Math.ceil(count / 8));
      const descriptors = Array.from({ length: count }, (_, descriptor) => descriptor);
      return descriptors.filter((descriptor) => bits.readUInt8(descriptor >> 3) & (1 << (descriptor & 7)));
    }
    case "sleep":
      return [];
  }
}

function blockingCall({ pid, thread }: SleepingThread): { call: Blocking; args: bigint[] } | undefined {
  const [number, ...args] = (readProc(`${pid}/task/${thread}/syscall`) ?? "running").trim().split(" ");
  const calls = Object.entries(SYSTEM_CALLS[process.arch] ?? {});
  const call = calls.find(([, numbers]) => numbers.includes(Number(number)))?.[0] as Blocking | undefined;
  return call && { call, args: args.map(BigInt) };
}

function watchesTerminal(pid: number, call: Blocking, args: readonly bigint[], terminal: number): boolean {
  try {
    return watchedDescriptors(pid, call, args).some((descriptor) => {
      const device = fs.statSync(`/proc/${pid}/fd/${descriptor}`, { throwIfNoEntry: false })?.rdev;
      return device === terminal || device === CONTROLLING_TERMINAL;
    });
  } catch {
    return false; // The process moved on while it was being read.
  }
}

function readingBy(pid: number, thread: number): Pick<Reader, "bytesRead" | "reads"> | undefined {
  const counts = /^rchar: (\d+)\nwchar: \d+\nsyscr: (\d+)/.exec(readProc(`${pid}/task/${thread}/io`) ?? "");
  return counts === null ? undefined : { bytesRead: Number(counts[1]), reads: Number(counts[2]) };
}

function readerAmong(threads: readonly SleepingThread[], terminal: number): Reader | undefined {
  const blocked = threads.map((thread) => ({ ...thread, ...blockingCall(thread) }));
  const reader = blocked.find(({ pid, call, args = [] }) => call && watchesTerminal(pid, call, args, terminal));
  if (reader === undefined) return undefined;
  // A sleeping thread of the reader's own process will wake and print more. Another process's sleep is its own affair.
  if (blocked.some(({ pid, call }) => pid === reader.pid && call === "sleep")) return undefined;
  const { pid, thread, call } = reader;
  const reading = readingBy(pid, thread);
  return reading && { pid, thread, ...reading, readsOnlyTerminal: call === "read" };
}

/** The thread under `root` that waits on the terminal with device number `terminal`, if the whole tree is at rest. */
export function findReader(root: number, terminal: number): Reader | undefined {
  if (lastAwake?.root === root && isAwake(lastAwake.pid, lastAwake.thread)) return undefined;
  const threads = sleepingThreads(root);
  const reader = threads && inspecting(() => readerAmong(threads, terminal));
  return reader !== undefined && threads?.every(hasNotRun) ? reader : undefined;
}

/** Just after input is sent, the old read still looks blocked. This says whether the input has reached it. */
export function hasTakenInput(reader: Reader, bytesSent: number, awaitsEcho = false): boolean {
  const now = inspecting(() => readingBy(reader.pid, reader.thread));
  if (now === undefined) return true;
  const bytes = now.bytesRead - reader.bytesRead;
  // On a busy machine an event loop may read a wake-up of its own while the input is still on its way.
  const mayBeWakeUps = !reader.readsOnlyTerminal && bytes % WAKE_UP_BYTES === 0;
  if (awaitsEcho && mayBeWakeUps) return false;
  return bytes >= (reader.readsOnlyTerminal ? 1 : bytesSent);
}

/** The same for Ctrl-D, which arrives as a read of nothing or, where the program reads raw keys, of one byte. */
export function hasTakenEndOfInput(reader: Reader): boolean {
  const now = inspecting(() => readingBy(reader.pid, reader.thread));
  if (now === undefined) return true;
  return now.bytesRead - reader.bytesRead !== (now.reads - reader.reads) * WAKE_UP_BYTES;
}
