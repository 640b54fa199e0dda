/** Runs before a student's program. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { announceWaits } from "./announce.ts";
import { seedChance } from "./chance.ts";
import { installFixedClock, installVirtualClock } from "./clock.ts";
import { installHooks } from "./hooks.ts";
import { keepKeyboardBlocking } from "./keyboard.ts";
import { installLiveHeap } from "./live-heap.ts";

const STUB_STATUS = 70;
/** Nearly every program on a terminal needs these, so they are loaded before it is there. */
const USUAL_MODULES = ["node:readline", "node:readline/promises", "node:tty"];

function notCompiled(name: string): never {
  fs.writeSync(1, `\n[${name} does not compile]\n`);
  process.exit(STUB_STATUS);
}

// The grader puts the student's files in place meanwhile: see harness/sandbox/empty-start.ts.
if (process.env.FAIRMARK_PAUSE !== undefined) {
  delete process.env.FAIRMARK_PAUSE;
  for (const name of USUAL_MODULES) process.getBuiltinModule(name);
  process.kill(process.pid, "SIGSTOP");
}

// There is no entry in a child, which inherits --require, or under a spec's own command.
const entry = process.env.FAIRMARK_ENTRY;
if (entry !== undefined) {
  const entryPath = path.resolve(entry);
  installHooks(globalThis, { notCompiled }, createRequire(entryPath));
  keepKeyboardBlocking();
  if (process.env.FAIRMARK_ANNOUNCE !== undefined) announceWaits();
  if (process.env.FAIRMARK_CLOCK === "virtual") installVirtualClock(true);
  if (process.env.FAIRMARK_HEAP !== undefined) installLiveHeap(process.env.FAIRMARK_HEAP);
  delete process.env.FAIRMARK_HEAP;
  delete process.env.FAIRMARK_ENTRY;
  delete process.env.FAIRMARK_CLOCK;
  // Node has chosen what to run by now. A program that asks "was I started directly?" compares this with its own path.
  process.nextTick(() => {
    process.argv[1] = entryPath;
  });
} else if (process.env.FAIRMARK_NOW !== undefined) {
  installFixedClock();
}
if (process.env.FAIRMARK_SEED !== undefined) {
  seedChance(Number(process.env.FAIRMARK_SEED), entry === undefined || process.env.FAIRMARK_CRYPTO !== undefined);
}
