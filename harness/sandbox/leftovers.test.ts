import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { Channel } from "../languages/channel.ts";
import { Session } from "../terminal/session.ts";
import { sandboxWith, shellCommand, withEnv } from "../testing/shell.ts";
import { folderWith } from "../testing/work.ts";
import { Sandbox } from "./sandbox.ts";
import { sweepAbandonedScratch } from "./scratch.ts";
import { markedProcesses } from "./strays.ts";

/** A grader of its own process, which prints its scratch folder's name once its student has left a child running. */
const GRADER = `
  import { Sandbox } from "./sandbox.ts";
  const [isolation, command] = process.argv.slice(2);
  process.on("SIGINT", () => process.exit());
  const sandbox = new Sandbox(isolation);
  sandbox.serve(JSON.parse(command)).answers.once("data", () => console.log(sandbox.scratch.root));`;

async function startGrader(isolation) {
  const folder = folderWith({});
  fs.chmodSync(folder, 0o755);
  withEnv({ TMPDIR: folder });
  const outfile = path.join(folderWith({ "package.json": "{}" }), "grader.mjs");
  const stdin = { contents: GRADER, resolveDir: import.meta.dirname };
  buildSync({ stdin, outfile, bundle: true, format: "esm", platform: "node", packages: "external" });
  const command = shellCommand("setsid bash -c 'echo up >&3; exec sleep 60' & exec sleep 60");
  const grader = spawn(process.execPath, [outfile, isolation, JSON.stringify(command)]);
  onTestFinished(() => grader.kill("SIGKILL"));
  const scratch = String(await once(grader.stdout, "data")).trim();
  return { grader, scratch, processes: () => markedProcesses(path.basename(scratch)) };
}

test.each([
  ["SIGINT", "bubblewrap"],
  ["SIGINT", "none"],
  ["SIGKILL", "bubblewrap"],
  ["SIGKILL", "none"],
])("after %s with isolation %s, no process or folder stays, but a live grader's do", async (signal, isolation) => {
  const { grader, scratch, processes } = await startGrader(isolation);
  sweepAbandonedScratch();
  expect([fs.existsSync(scratch), processes().length > 0]).toEqual([true, true]);

  grader.kill(signal);
  await once(grader, "exit");
  const noneLeft = () => expect.poll(processes, { timeout: 10_000 }).toEqual([]);
  if (isolation === "bubblewrap") await noneLeft();
  if (signal === "SIGKILL") sweepAbandonedScratch();
  await noneLeft();
  expect(fs.existsSync(scratch)).toBe(false);
});

test("runs, sessions and channels leave no descriptor open, however they end", async () => {
  const useEverything = async (sandbox) => {
    await sandbox.run(shellCommand("sleep 0.05; mkdir closed; touch closed/file; chmod 0 closed"));
    await sandbox.run({ ...shellCommand(""), readable: ["/tmp/fairmark/gone"] }).catch(() => undefined);
    await (await Session.start(sandbox, shellCommand("read"))).type("ends by itself");
    await Session.start(sandbox, shellCommand("read"));
    const channel = new Channel(sandbox, shellCommand("echo {} >&3; sleep 30"));
    channel.send(["begin"]);
    await channel.receive();
    await sandbox.dispose();
  };
  const open = () => fs.readdirSync("/proc/self/fd").length;
  await useEverything(sandboxWith("bubblewrap"));
  const before = open();
  for (const isolation of ["bubblewrap", "none", "bubblewrap"]) await useEverything(new Sandbox(isolation));
  await expect.poll(open).toBeLessThanOrEqual(before);
});
