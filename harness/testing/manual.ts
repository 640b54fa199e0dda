/** Follows a page of the manual as its reader would, in a folder of its own where the package is installed. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { packageRoot } from "../sandbox/package-root.ts";
import { FAIRMARK, folderWith } from "./work.ts";

/** A block under a line that is only `a/file.name` is that file. A `console` block holds commands and their output. */
const BLOCK = /^(?:`(?<file>[^`\n]+)`\n\n```\w+|```console)\n(?<text>.*?)^```$/gms;
const ANY_LINES = "…";

function install(folder: string): void {
  const modules = path.join(folder, "node_modules");
  fs.mkdirSync(path.join(modules, ".bin"), { recursive: true });
  fs.symlinkSync(packageRoot, path.join(modules, "fairmark"));
  fs.symlinkSync(path.join(packageRoot, "node_modules", "vitest"), path.join(modules, "vitest"));
  fs.symlinkSync(path.join(modules, "vitest", "vitest.mjs"), path.join(modules, ".bin", "vitest"));
  fs.symlinkSync(path.join(packageRoot, "submissions"), path.join(folder, "submissions"));
  fs.symlinkSync(FAIRMARK, path.join(modules, ".bin", "fairmark"));
}

function runIn(folder: string, command: string, shown: string): void {
  const PATH = `${path.join(folder, "node_modules", ".bin")}:${process.env.PATH}`;
  const env = { PATH, HOME: process.env.HOME, NO_COLOR: "1" };
  const { stdout } = spawnSync("sh", ["-c", `exec 2>&1; ${command}`], { cwd: folder, env, encoding: "utf8" });
  const output = stdout.replaceAll(`${fs.realpathSync(folder)}/`, "");
  if (!/^fairmark: /m.test(shown)) expect(output, command).not.toMatch(/^fairmark: /m);
  if (!shown.includes(`${ANY_LINES}\n`)) expect(output, command).toBe(shown);
  else for (const piece of shown.split(`${ANY_LINES}\n`)) expect(output, command).toContain(piece);
}

/** Writes the page's files and runs its commands, in order. Gives the folder, and the commands that it ran. */
export function followPage(page: string): { folder: string; commands: string[] } {
  const folder = folderWith({});
  install(folder);
  const commands: string[] = [];
  for (const { groups = {} } of fs.readFileSync(path.join(packageRoot, page), "utf8").matchAll(BLOCK)) {
    const { file, text = "" } = groups;
    if (file !== undefined) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.writeFileSync(path.join(folder, file), text);
      continue;
    }
    for (const run of text.split(/^\$ /m).slice(1)) {
      const [command = "", ...shown] = run.split("\n");
      runIn(folder, command, shown.join("\n"));
      commands.push(command);
    }
  }
  return { folder, commands };
}
