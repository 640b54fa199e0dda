import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderWith, testSandbox } from "../testing/work.ts";
import { RUN_LIMITS } from "./limits.ts";
import { prebuilt } from "./prebuilt.ts";
import { Sandbox } from "./sandbox.ts";

const MEGABYTE = 1024 * 1024;

function shell(script, limits = {}, sandbox = testSandbox()) {
  const workplace = { copyOf: { sources: [{ path: "notes/given.txt", text: "given" }] } };
  return sandbox.run({ argv: ["bash", "-c", script], workplace, limits: { ...RUN_LIMITS, ...limits } });
}

describe("what student code can reach", () => {
  test("it works on a copy of its files, which the next run does not see", async () => {
    const sandbox = testSandbox();
    expect((await shell("echo ' and more' >> notes/given.txt; cat notes/given.txt", {}, sandbox)).output).toBe(
      "given and more\n",
    );
    expect((await shell("cat notes/given.txt", {}, sandbox)).output).toBe("given");
  });

  test("it sees no other file, even one that anybody may read", async () => {
    const folder = folderWith({ "other.txt": "secret" });
    fs.chmodSync(folder, 0o755);
    expect((await shell(`cat ${folder}/other.txt`)).output).toContain("No such file");
  });

  test("it is not root, and has none of the grader's environment", async () => {
    process.env.INSTRUCTORS_TOKEN = "secret";
    onTestFinished(() => delete process.env.INSTRUCTORS_TOKEN);
    const { output } = await shell("echo user $(id -u); env; cat /proc/1/environ");
    expect(output).toMatch(/^user [1-9]/);
    expect(output).not.toContain("secret");
  });

  test("it cannot connect to a listener on this machine, as it can without the sandbox", async () => {
    const server = net.createServer((socket) => socket.end("hello"));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const unconfined = new Sandbox("none");
    onTestFinished(() => Promise.all([unconfined.dispose(), server.close()]));
    const connect = `cat < /dev/tcp/127.0.0.1/${server.address().port}`;
    expect((await shell(connect, {}, unconfined)).output).toBe("hello");
    expect((await shell(connect)).output).toContain("Connection refused");
  });
});

// Each program gives up by itself, so a guard that fails cannot run away.
describe("limits", () => {
  test.each([
    ["cpu", "while ((SECONDS < 60)); do :; done", { cpuMs: 200 }],
    ["memory", "text=$(head -c 200M /dev/zero | tr '\\0' x); sleep 5", { memoryBytes: 32 * MEGABYTE, cpuMs: 60_000 }],
    ["output", "yes | head -c 20M; sleep 5", {}],
    ["processes", "for i in {1..20}; do sleep 5 & done; wait", { processes: 10 }],
    ["stalled", "sleep 30", { idleMs: 200 }],
  ])("%s", async (limit, script, limits) => {
    expect((await shell(script, limits)).ending).toMatchObject({ kind: "limit", limit });
  });

  test("disk", async () => {
    const { output } = await shell("for i in {1..9}; do head -c 600K /dev/zero > file$i; done", {
      diskBytes: MEGABYTE,
    });
    expect(output).toContain("No space left");
  });

  test("a crash is told from an exit", async () => {
    expect((await shell("kill -SEGV $$")).ending).toEqual({ kind: "crash", signal: "SIGSEGV" });
    expect((await shell("exit 3")).ending).toEqual({ kind: "exit", code: 3 });
  });

  test("a child that is left behind ends with its parent", async () => {
    const { output } = await shell("setsid bash -c 'sleep 20; echo late' & echo early");
    expect(output).toBe("early\n");
  });
});

test("a toolchain part is built once, however many ask for it together, and not kept if its build fails", async () => {
  process.env.FAIRMARK_CACHE = folderWith({});
  onTestFinished(() => delete process.env.FAIRMARK_CACHE);
  await expect(prebuilt("part", ["1"], () => Promise.reject(new Error("no compiler")))).rejects.toThrow("no compiler");

  let builds = 0;
  const build = async (folder) => fs.writeFileSync(path.join(folder, "made"), String(++builds));
  const [first, second] = await Promise.all([prebuilt("part", ["1"], build), prebuilt("part", ["1"], build)]);
  expect([second, builds]).toEqual([first, 1]);
  expect(await prebuilt("part", ["2"], build)).not.toBe(first);
});
