/**
 * Knows, from /proc, that a program is blocked reading its terminal. It is waiting when one thread is in a system
 * call that watches the terminal, every thread is asleep, and a second look finds that none of them has run since.
 */
import fs from "node:fs";
import { processTree, readProc } from "../sandbox/proc.ts";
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
  /** A thread in a plain read reads nothing else. An event loop also reads its own wake-up signals. */
  readonly readsOnlyTerminal: boolean;
}

interface SleepingThread {
  readonly pid: number;
  readonly thread: number;
  readonly switches: string;
}

export function canSeeWaiting(): boolean {
  return process.arch in SYSTEM_CALLS && readProc("self/syscall") !== undefined;
}

/** Every live thread, or undefined if any of them is awake. */
function sleepingThreads(root: number): SleepingThread[] | undefined {
  const sleeping: SleepingThread[] = [];
  for (const { pid, threads } of processTree(root)) {
    for (const thread of threads) {
      const status = readProc(`${pid}/task/${thread}/status`) ?? "";
      const state = /^State:\s*(\w)/m.exec(status)?.[1];
      if (state === "Z") continue;
      if (state !== "S") return undefined;
      sleeping.push({ pid, thread, switches: status.slice(status.indexOf("voluntary_ctxt_switches")) });
    }
  }
  return sleeping;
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

function bytesReadBy(pid: number, thread: number): number | undefined {
  const count = /^rchar:\s*(\d+)/m.exec(readProc(`${pid}/task/${thread}/io`) ?? "")?.[1];
  return count === undefined ? undefined : Number(count);
}

function findReaderNow(root: number, terminal: number): Reader | undefined {
  const threads = sleepingThreads(root);
  if (threads === undefined) return undefined;
  const blocked = threads.map((thread) => ({ ...thread, ...blockingCall(thread) }));
  const reader = blocked.find(({ pid, call, args = [] }) => call && watchesTerminal(pid, call, args, terminal));
  if (reader === undefined) return undefined;
  // A sleeping thread of the reader's own process will wake and print more. Another process's sleep is its own affair.
  if (blocked.some(({ pid, call }) => pid === reader.pid && call === "sleep")) return undefined;

  const { pid, thread, call } = reader;
  const bytesRead = bytesReadBy(pid, thread) ?? 0;
  const nothingRan = JSON.stringify(sleepingThreads(root)) === JSON.stringify(threads);
  return nothingRan ? { pid, thread, bytesRead, readsOnlyTerminal: call === "read" } : undefined;
}

/** The thread under `root` that waits on the terminal with device number `terminal`, if the whole tree is at rest. */
export function findReader(root: number, terminal: number): Reader | undefined {
  return inspecting(() => findReaderNow(root, terminal));
}

/** Just after input is sent, the old read still looks blocked. This says whether the input has reached it. */
export function hasTakenInput(reader: Reader, bytesSent: number, awaitsEcho = false): boolean {
  const bytesRead = inspecting(() => bytesReadBy(reader.pid, reader.thread));
  if (bytesRead === undefined) return true;
  // On a busy machine an event loop may read a wake-up of its own while the input is still on its way.
  const mayBeWakeUps = !reader.readsOnlyTerminal && (bytesRead - reader.bytesRead) % WAKE_UP_BYTES === 0;
  if (awaitsEcho && mayBeWakeUps) return false;
  return bytesRead - reader.bytesRead >= (reader.readsOnlyTerminal ? 1 : bytesSent);
}
