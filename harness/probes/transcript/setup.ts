/** What one run of a program is given: arguments, files and limits. */
import type { Files } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { type Limits, RUN_LIMITS } from "../../sandbox/limits.ts";

const MEGABYTE = 1024 * 1024;
const MS_PER_SECOND = 1000;
/** The wall clock is a backstop, so it stays far above the CPU limit however busy the machine is. */
const WALL_PER_CPU = 20;
const SMALLEST_HEAP_MB = 16;
const RUNTIME_OWN_MB = 256;

export type Contents = string | Uint8Array;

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
  /** By path in the working folder. Each takes the place of a student's file at that path. */
  readonly filesGiven?: Readonly<Record<string, Contents>>;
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

function withGiven({ sources = [], binaries = [] }: Partial<Files>, given: Readonly<Record<string, Contents>>): Files {
  const isKept = ({ path }: { path: string }): boolean =>
    !Object.keys(given).some((name) => `${path}/`.startsWith(`${name}/`) || name.startsWith(`${path}/`));
  const added = Object.entries(given).map(([path, contents]) => ({ path, bytes: Buffer.from(contents) }));
  return { sources: sources.filter(isKept), binaries: [...binaries.filter(isKept), ...added] };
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

export function setUp(command: Command, { args = [], filesGiven = {}, limits = {} }: RunSetup): Command {
  const { argv, workplace } = command;
  return withHeapOf(limits.memoryMB, {
    ...command,
    argv: [...argv, ...args],
    workplace: "copyOf" in workplace ? { ...workplace, copyOf: withGiven(workplace.copyOf, filesGiven) } : workplace,
    limits: limitsOf(command.limits, limits),
  });
}
