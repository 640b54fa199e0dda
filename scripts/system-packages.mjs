// The Debian packages that the tests need beyond those of grading, each with a path that shows it is installed.
import { spawnSync } from "node:child_process";
import fs from "node:fs";

export const TESTING_PACKAGES = {
  flake8: "/usr/bin/flake8",
  mypy: "/usr/bin/mypy",
  git: "/usr/bin/git",
  chromium: "/usr/bin/chromium",
  "redis-server": "/usr/bin/redis-server",
  openssl: "/usr/bin/openssl",
  procps: "/usr/bin/ps",
};

function succeeds([command, ...args], stdio = "inherit") {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio, env }).status === 0;
}

/** What to put before a command to run it as root without a question, or undefined if that cannot be done. */
function asRoot() {
  if (process.getuid?.() === 0) return [];
  return succeeds(["sudo", "-n", "true"], "ignore") ? ["sudo", "-n"] : undefined;
}

/** Installs what is missing, and says so. Where it may not, it prints the command to run and returns false. */
export function installSystemPackages(packages) {
  const missing = Object.keys(packages).filter((name) => !fs.existsSync(packages[name]));
  if (missing.length === 0) return true;

  const prefix = fs.existsSync("/usr/bin/apt-get") ? asRoot() : undefined;
  if (prefix !== undefined) {
    console.error(`Installing the system packages that are missing: ${missing.join(" ")}`);
    succeeds([...prefix, "apt-get", "update", "-qq"]);
    if (succeeds([...prefix, "apt-get", "install", "-y", "-qq", "--no-install-recommends", ...missing])) return true;
  }
  console.error(`Some system packages are missing, and could not be installed from here. Run:

    sudo apt-get update && sudo apt-get install ${missing.join(" ")}
`);
  return false;
}
