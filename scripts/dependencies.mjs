import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { root } from "./dist.mjs";

function packagesIn(lockFile) {
  const file = path.join(root, lockFile);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")).packages : {};
}

/** npm keeps a lock file of what it installed. Optional packages are for other platforms, so they may be absent. */
function isUpToDate() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(([name, { optional }]) => name && !optional);
  return wanted.every(([name, { version }]) => installed[name]?.version === version);
}

/** Runs `npm ci` unless node_modules already matches the lock file. The process ends if that fails. */
export function installDependencies() {
  if (isUpToDate()) return;
  console.error("Installing the npm dependencies");
  const { status } = spawnSync("npm", ["ci", "--include=dev"], { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
