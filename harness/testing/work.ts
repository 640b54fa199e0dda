/** Helpers for the project's own tests. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readFolder } from "../intake/folder.ts";
import type { Result } from "../result/result.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { removeFolder } from "../sandbox/scratch.ts";

export type Tree = Record<string, string | Uint8Array>;

function writeTree(folder: string, files: Tree): void {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

/** A folder that holds `files` until the test ends. */
export function folderWith(files: Tree): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  onTestFinished(() => removeFolder(folder));
  writeTree(folder, files);
  return folder;
}

/** The text files in a folder of the project's, by path. */
export function projectFiles(folder: string): Record<string, string> {
  const { sources } = readFolder(path.join(packageRoot, folder)).files;
  return Object.fromEntries(sources.map((file) => [file.path, file.text]));
}

/** `files` with one piece of text replaced. It must occur exactly once, so that a test cannot go stale unnoticed. */
export function replacing(
  files: Record<string, string>,
  file: string,
  find: string,
  replacement: string,
): Record<string, string> {
  const parts = (files[file] ?? "").split(find);
  if (parts.length !== 2) throw new Error(`${file} holds the text to replace ${parts.length - 1} times`);
  return { ...files, [file]: parts.join(replacement) };
}

export function testSandbox(): Sandbox {
  const sandbox = new Sandbox("bubblewrap");
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

/** What each item lost, leaving out those with full marks. An item that waits for a person shows its status. */
export function lossesOf({ items }: Result): Record<string, number | string> {
  const imperfect = items.filter(({ status }) => status !== "passed");
  return Object.fromEntries(
    imperfect.map(({ id, status, earned, possible }) => [
      id,
      status === "review" || status === "error" ? status : possible - earned,
    ]),
  );
}

export const FAIRMARK = path.join(packageRoot, "bin", "fairmark.mjs");

/** Runs the command as a user would. */
export function fairmark(
  args: readonly string[],
  options: { cwd?: string; input?: string; env?: NodeJS.ProcessEnv } = {},
): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, [FAIRMARK, ...args], { cwd: packageRoot, encoding: "utf8", ...options });
}

/** Grades a class folder with the command, and gives each result by student. */
export function gradeFolder(assignment: string, folder: string, out: string): Record<string, Result> {
  const { status, stderr } = fairmark(["grade", assignment, folder, "--out", out]);
  if (status !== 0) throw new Error(`grade ended with status ${status}: ${stderr}`);
  const files = fs.readdirSync(path.join(out, "results")).map((name) => path.join(out, "results", name));
  const results = files.map((file): Result => JSON.parse(fs.readFileSync(file, "utf8")));
  return Object.fromEntries(results.map((result) => [result.student, result]));
}

/** Grades several submissions as one class, which uses every core. */
export function gradeTogether(assignment: string, submissions: Record<string, Tree>): Record<string, Result> {
  const work = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  try {
    for (const [student, files] of Object.entries(submissions)) writeTree(path.join(work, "class", student), files);
    return gradeFolder(assignment, path.join(work, "class"), path.join(work, "out"));
  } finally {
    removeFolder(work);
  }
}
