#!/usr/bin/env node
// Checks your work: node fairmark.mjs check
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const NOT_CHECKED = 2;

const runtime = path.join(path.dirname(fileURLToPath(import.meta.url)), ".fairmark");
const stampFile = path.join(runtime, "node_modules", ".installed-for");

function stop(message) {
  console.error(`Not checked here: ${message}`);
  process.exit(NOT_CHECKED);
}

/** Some packages are native code, and one folder may be used both from a laptop and from its container. */
function installPackages() {
  const stamp = `${process.platform} ${process.arch} ${fs.readFileSync(path.join(runtime, "package.json"), "utf8")}`;
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, "utf8") === stamp) return;
  console.error("Installing the packages that the checks use. This happens once.");
  fs.rmSync(path.dirname(stampFile), { recursive: true, force: true });
  const flags = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--prefer-offline"];
  const { status, error } = spawnSync("npm", ["install", ...flags], { cwd: runtime, stdio: ["ignore", 2, 2] });
  if (error !== undefined) stop("npm could not be started. Install it, and try again.");
  if (status !== 0) stop("the packages could not be installed. See that you are online, and try again.");
  fs.writeFileSync(stampFile, stamp);
}

if (process.platform === "win32") stop("on Windows, use WSL or the dev container. README.md says how.");
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 23)) {
  stop(`this needs Node 22.12 or later, or Node 20 from 20.19 on, and yours is ${process.versions.node}.`);
}
if (!fs.existsSync(runtime))
  stop("the kit's folder .fairmark is missing. Copy the whole kit, with its hidden folders.");
installPackages();
if (process.argv.length === 2) process.argv.push("check");
// An older Node must get as far as its message, so nothing is awaited here.
import("./.fairmark/dist/cli.js");
