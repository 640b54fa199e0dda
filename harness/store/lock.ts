/**
 * Lets one command at a time change an output folder. Each leaves a claim, and goes ahead only if it then sees no
 * other. A claim names its process, so that a command which was killed holds nobody up.
 */
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hashOf } from "../result/hash.ts";

const CLAIM = /^\.lock-(\w+)-(\d+)-/;
const REFRESH_MS = 5_000;
/** A process on another machine cannot be asked after, and a process id can be used again. Age covers both. */
const ABANDONED_MS = 120_000;
const RETRY_MS = 200;

const machine = hashOf([os.hostname()]).slice(0, 8);

/** A killed process answers signals until its parent collects it. */
function isZombie(pid: number): boolean {
  try {
    return /\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The id of a process that has a live claim. Dead claims are cleared away. */
function rivalOf(own: string): number | undefined {
  const folder = path.dirname(own);
  for (const name of fs.readdirSync(folder)) {
    const [, host, pid] = CLAIM.exec(name) ?? [];
    const claim = path.join(folder, name);
    if (host === undefined || claim === own) continue;
    const age = Date.now() - (fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age < ABANDONED_MS && (host !== machine || isRunning(Number(pid)))) return Number(pid);
    fs.rmSync(claim, { force: true });
  }
  return undefined;
}

/** Waits for the folder, and gives the function that lets it go. `onWait` is called once, if there is a wait. */
export async function lockFolder(folder: string, onWait: (pid: number) => void): Promise<() => void> {
  const claim = path.join(folder, `.lock-${machine}-${process.pid}-${randomUUID()}`);
  const withdraw = (): void => fs.rmSync(claim, { force: true });
  for (let attempt = 0; ; attempt++) {
    fs.writeFileSync(claim, "");
    const rival = rivalOf(claim);
    if (rival === undefined) break;
    withdraw();
    if (attempt === 0) onWait(rival);
    // Two that back off together must not come back together.
    await sleep(RETRY_MS * (0.5 + Math.random()));
  }
  const refresh = setInterval(() => fs.utimes(claim, new Date(), new Date(), () => undefined), REFRESH_MS).unref();
  process.once("exit", withdraw);
  return () => {
    clearInterval(refresh);
    process.off("exit", withdraw);
    withdraw();
  };
}
