/** Starts a confined process whose descriptors are pipes. */
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import type { Readable } from "node:stream";
import type { Ending } from "../result/ending.ts";
import type { Confined } from "./confine.ts";
import { openMasters } from "./pty.ts";
import type { Unused } from "./spares.ts";
import { endingOf, type Supervision, Supervisor } from "./supervisor.ts";

export type Descriptors = readonly ("pipe" | "ignore" | number)[];

export interface Piped extends Unused {
  readonly child: ChildProcess;
}

export interface Supervised {
  readonly supervisor: Supervisor;
  readonly ended: Promise<Ending>;
}

const LINGER_MS = 1_000;

let nullDevice: number | undefined;

/** The master of an open terminal would be inherited by any child, so the null device is put in its place. */
function hidingTerminals(stdio: Descriptors): StdioOptions {
  const descriptors: ("pipe" | "ignore" | number)[] = [...stdio];
  for (const master of openMasters) {
    nullDevice ??= fs.openSync(os.devNull, "r");
    while (descriptors.length <= master) descriptors.push("ignore");
    descriptors[master] = nullDevice;
  }
  return descriptors;
}

/** Without a sandbox, a child that has both detached itself and dropped its mark could hold the pipes open for ever. */
function closePipesSoon(child: ChildProcess, others: readonly Readable[]): void {
  const close = (): void => {
    for (const stream of [...child.stdio, ...others]) stream?.destroy();
  };
  // The immediate comes after a round of reading, however late the timer is.
  setTimeout(() => setImmediate(close), LINGER_MS).unref();
}

export function spawnPiped({ file, args, cwd, env }: Confined, stdio: Descriptors): Piped {
  const child = spawn(file, args, { cwd, env, stdio: hidingTerminals(stdio), detached: true });
  if (child.pid === undefined) {
    child.on("error", () => undefined);
    throw new Error(`Could not start ${file}. The machine may be short of memory, processes or descriptors.`);
  }
  return { child, pid: child.pid, hasEnded: () => child.exitCode !== null || child.signalCode !== null };
}

/** `outputs` are streams of the process that Node did not make. It has not ended until they have. */
export function supervise(
  { child, pid }: Piped,
  supervision: Supervision,
  outputs: readonly Readable[] = [],
): Supervised {
  const closed = Promise.all(outputs.map((stream) => new Promise((resolve) => stream.on("close", resolve))));
  const supervisor = new Supervisor(pid, supervision);
  const ended = new Promise<Ending>((resolve) => {
    child.on("exit", () => {
      // Children that were left behind hold the pipes open, so they are ended before the pipes are read to their end.
      supervisor.endLeftovers();
      if (!supervision.confined.isolated) closePipesSoon(child, outputs);
    });
    child.on("close", async (code, signal) => {
      await closed;
      resolve(supervisor.finish(endingOf(code ?? 0, signal ? os.constants.signals[signal] : 0)));
    });
  });
  return { supervisor, ended };
}
