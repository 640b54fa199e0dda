import type { Place } from "./source.ts";

export type Limit = "cpu" | "memory" | "output" | "disk" | "processes" | "stalled" | "visits" | "turns";

/** Why a process, or one call into it, is no longer running. */
export type Ending =
  | { readonly kind: "exit"; readonly code: number }
  | { readonly kind: "crash"; readonly signal: string; readonly place?: Place }
  /** An exception that nothing caught, or another error on which its runtime gave up. */
  | { readonly kind: "exception"; readonly message: string; readonly place?: Place }
  /**
   * `amount` is in milliseconds for cpu and stalled, in bytes for memory, output and disk, and otherwise a count.
   * `repeated`: the same code reached this limit earlier, and this time was not given all of it.
   */
  | { readonly kind: "limit"; readonly limit: Limit; readonly amount: number; readonly repeated?: true }
  /** The grader had seen enough, and ended it. */
  | { readonly kind: "stopped" };

const SIGNAL_MEANINGS: Readonly<Record<string, string>> = {
  SIGSEGV: "a segmentation fault: it followed a null or dangling pointer, or recursed without end",
  SIGBUS: "a bus error: it followed a dangling pointer",
  SIGABRT: "an abort: a failed assert, an uncaught exception, or memory deleted twice",
  SIGFPE: "an arithmetic fault, such as dividing by zero",
  SIGILL: "an illegal instruction, often from a function that ends without returning its value",
};

const BYTES_PER_MEGABYTE = 1024 * 1024;

function describeLimit(limit: Limit, amount: number): string {
  switch (limit) {
    case "cpu":
      return `was still running after ${amount / 1000} s of CPU time; it may loop for ever`;
    case "memory":
      return `used more than ${amount / BYTES_PER_MEGABYTE} MB of memory; it may loop for ever`;
    case "output":
      return `printed more than ${Number((amount / BYTES_PER_MEGABYTE).toPrecision(3))} MB; it may loop for ever`;
    case "disk":
      return `filled its ${amount / BYTES_PER_MEGABYTE} MB of space for files; it may loop for ever`;
    case "processes":
      return `started more than ${amount} processes`;
    case "stalled":
      return `neither ended nor asked for input within ${amount / 1000} s`;
    case "visits":
      return `was still going after reading fields ${amount.toLocaleString("en")} times; it may loop for ever`;
    case "turns":
      return `was still going after ${amount.toLocaleString("en")} turns of its loops; it may loop for ever`;
  }
}

/** The rest of a sentence that starts with what was running: "insertBefore …", "The program …". */
export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case "exit":
      return ending.code === 0 ? "exited" : `exited with status ${ending.code}`;
    case "crash":
      return `crashed with ${SIGNAL_MEANINGS[ending.signal] ?? ending.signal}`;
    case "exception":
      return `crashed with ${ending.message}`;
    case "limit":
      return `${ending.repeated ? "was stopped, since in an earlier run it " : ""}${describeLimit(ending.limit, ending.amount)}`;
    case "stopped":
      return "was stopped by the grader";
  }
}
