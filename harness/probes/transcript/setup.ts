/** What one run of a program is given: arguments, files and limits. */
import { chanceAndTime } from "../../languages/surroundings.ts";
import type { Command } from "../../sandbox/command.ts";
import { type Limits, RUN_LIMITS } from "../../sandbox/limits.ts";
import type { NamedContents, WorkingFolder } from "./working-folder.ts";

const MEGABYTE = 1024 * 1024;
const MS_PER_SECOND = 1000;
/** The wall clock is a backstop, so it stays far above the CPU limit however busy the machine is. */
const WALL_PER_CPU = 20;
const SMALLEST_HEAP_MB = 16;
const RUNTIME_OWN_MB = 256;

/** Limits in the units that an author writes. */
export interface ChosenLimits {
  readonly cpuSeconds?: number;
  readonly idleSeconds?: number;
  readonly memoryMB?: number;
  readonly outputMB?: number;
  readonly diskMB?: number;
  readonly processes?: number;
}

export interface RunSetup {
  readonly args?: readonly string[];
  /** By path in the working folder. Each takes the place of the student's files of that name. */
  readonly filesGiven?: NamedContents;
  /** When the program's clock starts: a date, or a date and a time, in ISO 8601. */
  readonly clock?: string;
  readonly limits?: ChosenLimits;
}

/** A runtime that needs more than the usual limit for itself, as Java does to start, keeps that allowance. */
function limitsOf(usual: Limits, chosen: ChosenLimits): Limits {
  const limit = (name: keyof Limits, amount: number | undefined, unit: number): number =>
    amount === undefined ? usual[name] : amount * unit + Math.max(0, usual[name] - RUN_LIMITS[name]);
  const cpuMs = limit("cpuMs", chosen.cpuSeconds, MS_PER_SECOND);
  const idleMs = limit("idleMs", chosen.idleSeconds, MS_PER_SECOND);
  return {
    ...usual,
    cpuMs,
    idleMs,
    memoryBytes: limit("memoryBytes", chosen.memoryMB, MEGABYTE),
    outputBytes: limit("outputBytes", chosen.outputMB, MEGABYTE),
    diskBytes: Math.round(limit("diskBytes", chosen.diskMB, MEGABYTE)),
    processes: limit("processes", chosen.processes, 1),
    wallMs: Math.max(usual.wallMs, cpuMs * WALL_PER_CPU + idleMs),
  };
}

/** The heap gets what the spec allows, and the runtime keeps for itself what it has under the usual limit. */
function withHeapOf(megabytes: number | undefined, command: Command): Command {
  const { argv, heapFlag, limits } = command;
  if (megabytes === undefined || heapFlag === undefined) return command;
  const at = argv.findIndex((argument) => argument.startsWith(heapFlag));
  const heapMegabytes = Math.max(Math.ceil(megabytes), SMALLEST_HEAP_MB);
  return {
    ...command,
    argv: argv.with(at, `${heapFlag}${heapMegabytes}m`),
    limits: { ...limits, memoryBytes: limits.memoryBytes + RUNTIME_OWN_MB * MEGABYTE },
  };
}

/** A shell does what a command cannot say, and then becomes the program. */
function throughShell(script: string, command: Command): Command {
  return { ...command, argv: ["sh", "-c", script, "sh", ...command.argv], startsEmpty: false };
}

export function withoutStandardError(command: Command): Command {
  return throughShell('exec "$@" 2>/dev/null', command);
}

export function setUp(command: Command, start: WorkingFolder, setup: RunSetup, seed?: number): Command {
  const { args = [], limits = {}, clock } = setup;
  const chosen = withHeapOf(limits.memoryMB, {
    ...command,
    argv: [...command.argv, ...args],
    env: { ...command.env, ...chanceAndTime(seed, clock) },
    workplace: { copyOf: start.files },
    limits: limitsOf(command.limits, limits),
    ...(start.aliases.length > 0 && { aliases: Object.fromEntries(start.aliases.map((alias) => [alias, start.home])) }),
  });
  return start.home === "." ? chosen : throughShell(`cd ${start.home} && exec "$@"`, chosen);
}
