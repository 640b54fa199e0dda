/** Nothing is lost or left behind when a grading is killed, meets another, or fills the disk. */
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readFolder } from "../../harness/intake/folder.ts";
import { LANGUAGES } from "../../harness/languages/registry.ts";
import type { Result } from "../../harness/result/result.ts";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { childrenOf, idsIn, readProc } from "../../harness/sandbox/proc.ts";
import { kill } from "../../harness/sandbox/strays.ts";
import { inspecting } from "../../harness/sandbox/user.ts";
import { type Claim, differing, type Grading, hasError, resultsIn, type Workshop } from "./workshop.ts";

const CLASS_SIZE = 12;
const CHECKS = 3;
/** How long a process that has been killed may take to go. */
const GRACE_MS = 3_000;
const LOOK_EVERY_MS = 100;
const SMALL_DISKS = ["4k", "16k", "40k", "64k", "128k"];

const BLOWS: readonly ((grading: Grading) => void)[] = [
  ({ pid }) => kill(pid),
  ({ pid }) => kill(-pid),
  ({ pid }) => process.kill(-pid, "SIGINT"),
  ({ pid }) => childrenOf(pid, pid).forEach(kill),
];

/** The grader and its workers have the folder in their environment, and each sandbox has it on its command line. */
function processesUsing(folder: string): number[] {
  const mentions = (pid: number, file: string): boolean => readProc(`${pid}/${file}`)?.includes(folder) ?? false;
  return idsIn("").filter(
    (pid) => mentions(pid, "cmdline") || mentions(pid, "environ") || inspecting(() => mentions(pid, "environ")),
  );
}

async function processesLeft(folder: string): Promise<number> {
  for (let waitedMs = 0; waitedMs < GRACE_MS && processesUsing(folder).length > 0; waitedMs += LOOK_EVERY_MS) {
    await sleep(LOOK_EVERY_MS);
  }
  return processesUsing(folder).length;
}

export async function* interruptions(workshop: Workshop, kills: number): AsyncGenerator<Claim> {
  const args = [workshop.greeter(CHECKS), workshop.greeters(CLASS_SIZE), "--jobs", "2"];
  const startedAt = performance.now();
  const expected = await workshop.resultsOf(args);
  const usualMs = performance.now() - startedAt;
  const seen = { struck: 0, partly: 0, failed: 0, differences: 0, processes: 0, folders: 0 };

  for (let round = 0; round < kills; round++) {
    const [out, temporary] = [workshop.folder(), workshop.folder()];
    const isConfined = Math.floor(round / BLOWS.length) % 2 === 0;
    const command = [...args, "--out", out, ...(isConfined ? [] : ["--no-sandbox"])];
    const setting = { env: { TMPDIR: temporary } };
    const grading = workshop.grade(command, setting);
    await sleep(workshop.random() * usualMs);
    if (grading.child.exitCode === null) {
      BLOWS[round % BLOWS.length]?.(grading);
      seen.struck++;
    }
    await grading.status;
    const written = resultsIn(out).size;
    if (written > 0 && written < CLASS_SIZE) seen.partly++;

    if ((await workshop.grade(command, setting).status) !== 0) seen.failed++;
    seen.differences += differing(expected, resultsIn(out)).length;
    seen.processes += await processesLeft(temporary);
    seen.folders += fs.readdirSync(temporary).length;
  }
  const { struck, partly, failed, differences, processes, folders } = seen;
  yield {
    holds: expected.size === CLASS_SIZE && failed + differences + processes + folders === 0,
    counts:
      `${struck} of ${kills} gradings struck, ${partly} with some results written; after the same command again: ` +
      `${failed} failures, ${differences} differences, ${processes} processes and ${folders} folders left`,
  };
}

export async function* twoAtOnce(workshop: Workshop, pairs: number): AsyncGenerator<Claim> {
  const args = [workshop.greeter(CHECKS), workshop.greeters(CLASS_SIZE), "--jobs", "1"];
  const expected = await workshop.resultsOf(args);
  let finished = 0;
  let differences = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const out = workshop.folder();
    const statuses = await Promise.all([0, 1].map(() => workshop.grade([...args, "--out", out]).status));
    finished += statuses.filter((status) => status === 0).length;
    differences += differing(expected, resultsIn(out)).length;
  }
  yield {
    holds: expected.size === CLASS_SIZE && differences === 0,
    counts: `${pairs} pairs on one folder: ${finished} runs finished, ${2 * pairs - finished} refused, ${differences} differences`,
  };
}

/** Correct programs, with scratch space on a disk of a few blocks, which is mounted for that one grading alone. */
export async function* fullDisk(workshop: Workshop): AsyncGenerator<Claim> {
  const spec = workshop.greeter(1);
  const greeters = LANGUAGES.flatMap(({ id }) =>
    readFolder(path.join(packageRoot, "harness", "languages", id, "template", "reference")).files.sources.map(
      (file) => [`${id}/${file.path}`, file.text],
    ),
  );
  const samples = workshop.folder(Object.fromEntries(greeters));
  const namespace = process.getuid?.() === 0 ? ["--mount"] : ["--mount", "--map-current-user", "--keep-caps"];
  const results: Result[] = [];
  for (const size of SMALL_DISKS) {
    const mount = `mount -t tmpfs -o size=${size} none "$TMPDIR" && exec "$@"`;
    const setting = { env: { TMPDIR: workshop.folder() }, wrapper: ["unshare", ...namespace, "sh", "-c", mount, "sh"] };
    results.push(...(await workshop.resultsOf([spec, samples, "--jobs", "1"], setting)).values());
  }
  const errors = results.filter(hasError).length;
  const deductions = results.filter(({ score, pending, possible }) => score + pending < possible).length;
  yield {
    holds: errors > 0 && deductions === 0,
    counts: `${results.length} results on ${SMALL_DISKS.length} small disks: ${errors} errors, ${deductions} deductions`,
  };
}
