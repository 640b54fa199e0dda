// Each program gives up by itself, so a guard that fails cannot run away.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Channel } from "../languages/channel.ts";
import { describeEnding } from "../result/ending.ts";
import { Session } from "../terminal/session.ts";
import { sandboxWith, shell, shellCommand, withEnv } from "../testing/shell.ts";
import { RUN_LIMITS } from "./limits.ts";
import { Runaways } from "./runaways.ts";
import { markedProcesses } from "./strays.ts";

const MEGABYTE = 1024 * 1024;
const LOOP = "while ((SECONDS < 60)); do :; done";

describe.each([
  ["in the sandbox", "bubblewrap", "on"],
  ["without a sandbox", "none", "on"],
  ["without a sandbox or /proc", "none", "off"],
])("%s", (_, isolation, proc) => {
  const sandbox = () => {
    withEnv({ FAIRMARK_PROC: proc });
    return sandboxWith(isolation);
  };

  test.each([
    ["was still running after 0.2 s of CPU time; it may loop for ever", LOOP, { cpuMs: 200 }],
    ["used more than 16 MB of memory", "printf -v text %24000000s; sleep 30; :", { memoryBytes: 16 * MEGABYTE }],
    ["printed more than 1 MB", "yes | head -c 20M; sleep 30", {}],
    ["started more than 10 processes", "for i in {1..20}; do sleep 30 & done; wait", { processes: 10 }],
    ["neither ended nor asked for input within 0.3 s", "for i in {1..300}; do sleep 0.1; done", { idleMs: 300 }],
    [
      "filled its 1 MB of space for files",
      "for i in {1..9}; do head -c 600K /dev/zero > file$i; done; sleep 30",
      { diskBytes: MEGABYTE },
    ],
  ])("a program is told that it %s", async (message, script, limits) => {
    expect(describeEnding((await shell(script, limits, sandbox())).ending)).toContain(message);
  });

  test("a child that is left behind ends with its parent, even in a session of its own", async () => {
    const used = sandbox();
    const script = "setsid bash -c 'touch up; sleep 30; echo late' & until [ -e up ]; do sleep 0.01; done; echo early";
    expect((await shell(script, {}, used)).output).toBe("early\n");
    await expect.poll(() => markedProcesses(path.basename(used.scratch.root)), { timeout: 10_000 }).toEqual([]);
  });
});

test("output is cut at the very limit, so its evidence is the same in every run", async () => {
  expect((await shell("yes | head -c 1M", { outputBytes: 1001 })).output).toHaveLength(1001);
});

test("a build's folder has a limit too", async () => {
  const sandbox = sandboxWith("bubblewrap");
  const command = shellCommand("for i in {1..9}; do head -c 600K /dev/zero > file$i; done", { diskBytes: MEGABYTE });
  const { ending } = await sandbox.run({ ...command, workplace: { folder: sandbox.scratch.folder() } });
  expect(ending).toMatchObject({ limit: "disk" });
});

test("between samples, the kernel itself caps processes and space", async () => {
  const { output } = await shell("ulimit -H -u; df -k --output=size /work /tmp", {
    processes: 10,
    diskBytes: MEGABYTE,
  });
  expect(output.match(/^ *\d+$/gm).map(Number)).toEqual([40, 1024, 1024]);
});

test("memory that forked children share is counted once", async () => {
  const script = "printf -v text %24000000s; for i in {1..12}; do (sleep 0.4; :) & done; wait";
  expect((await shell(script, { memoryBytes: 200 * MEGABYTE })).ending).toEqual({ kind: "exit", code: 0 });
});

test("a crash is told from an exit", async () => {
  expect((await shell("kill -SEGV $$")).ending).toEqual({ kind: "crash", signal: "SIGSEGV" });
  expect((await shell("exit 3")).ending).toEqual({ kind: "exit", code: 3 });
});

describe.each([
  ["a run", (sandbox, command) => sandbox.run(command)],
  ["a session", (sandbox, command) => Session.start(sandbox, command)],
  [
    "a call",
    async (sandbox, command) => {
      const channel = new Channel(sandbox, command);
      channel.send(["begin"]);
      return channel.receive();
    },
  ],
])("the machine's fault in %s is an error, and no ending to hold against the student", (_, attempt) => {
  test.each([
    ["too busy", shellCommand(LOOP, { wallMs: 50 })],
    ["killed from outside", shellCommand("kill -KILL $$")],
    ["g\\+\\+\\+ is not installed", { ...shellCommand(""), argv: ["g+++"] }],
    ["could not be started .bwrap: .*/gone", { ...shellCommand("true"), readable: ["/tmp/fairmark/gone"] }],
  ])("%s", async (message, command) => {
    await expect(attempt(sandboxWith("bubblewrap"), command)).rejects.toThrow(new RegExp(message));
  });
});

test("a build that fails for want of disk is an error, but not one that only says so", async () => {
  const sandbox = sandboxWith("bubblewrap");
  const command = shellCommand("echo 'ld: final link failed: No space left on device'; exit 1", { diskBytes: 9e6 });
  const build = () => sandbox.run({ ...command, workplace: { folder: sandbox.scratch.folder() } });
  expect((await build()).ending).toEqual({ kind: "exit", code: 1 });
  const spy = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 500, bsize: 4096 });
  onTestFinished(() => spy.mockRestore());
  await expect(build()).rejects.toThrow("is full");
});

describe("an endless loop", () => {
  const looped = { kind: "limit", limit: "cpu", amount: 2000 };

  test("gets less time each time that it is met, and other work gets all of its own", () => {
    const runaways = new Runaways();
    const allowances = [1, 2, 3, 4].map(() => {
      const { cpuMs } = runaways.allowance({ work: "insert" }, RUN_LIMITS);
      runaways.noteRunaway({ work: "insert" }, looped);
      return cpuMs;
    });
    expect(allowances).toEqual([2000, 250, 250, 100]);
    expect(runaways.allowance({ work: "remove" }, RUN_LIMITS).cpuMs).toBe(2000);
  });

  test("on one input takes no time from another, until it has been met on several", () => {
    const runaways = new Runaways();
    const allowances = ["a", "a", "b", "c", "d"].map((occasion) => {
      const { cpuMs } = runaways.allowance({ work: "reply", occasion }, RUN_LIMITS);
      runaways.noteRunaway({ work: "reply", occasion }, looped);
      return cpuMs;
    });
    expect(allowances).toEqual([2000, 250, 2000, 2000, 250]);
  });

  test("never cuts short work that is known to be slow", () => {
    const runaways = new Runaways();
    runaways.noteFinished({ work: "reply" }, { cpuMs: 300, idleMs: 0 });
    for (let times = 0; times < 9; times++) runaways.noteRunaway({ work: "reply" }, looped);
    expect(runaways.allowance({ work: "reply" }, RUN_LIMITS).cpuMs).toBe(1200);
  });

  test("in one call is stopped early the next time, and told in full for another call", async () => {
    const channel = new Channel(sandboxWith("bubblewrap"), shellCommand(LOOP, { cpuMs: 200 }));
    const repeats = [];
    for (const work of ["insert", "insert", "remove"]) {
      channel.send([work]);
      repeats.push((await channel.receive(work)).ending.repeated);
    }
    expect(repeats).toEqual([undefined, true, undefined]);
  });

  test("in a compiler is stopped early in the submission's later builds", async () => {
    const sandbox = sandboxWith("bubblewrap");
    const build = () =>
      sandbox.run({ ...shellCommand(LOOP, { cpuMs: 200 }), workplace: { folder: sandbox.scratch.folder() } });
    expect([(await build()).ending.repeated, (await build()).ending.repeated]).toEqual([undefined, true]);
  });

  test("in one reply of a program is stopped early in later sessions, whose other replies still count", async () => {
    const sandbox = sandboxWith("bubblewrap");
    const command = shellCommand(`read word; [ $word = loop ] && ${LOOP}; echo fine`, { cpuMs: 800 });
    const say = async (word) => (await Session.start(sandbox, command)).type(word);
    expect(describeEnding((await say("loop")).ending)).toMatch(/^was still running after 0.8 s/);
    expect(describeEnding((await say("loop")).ending)).toMatch(/^was stopped, since in an earlier run it was still/);
    expect((await say("other")).text).toBe("fine\n");
  });
});
