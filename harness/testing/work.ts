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

/** A folder that holds `files` until the test ends. */
export function folderWith(files: Tree): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-test-"));
  onTestFinished(() => removeFolder(folder));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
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
