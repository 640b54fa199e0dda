// Grades the sample class with whatever this machine has. It installs no system package.
import { spawnSync } from "node:child_process";
import { installDependencies } from "./dependencies.mjs";
import { buildIfStale, root } from "./dist.mjs";

const SOME_NOT_GRADED = 1;

installDependencies();
await buildIfStale();
const { bestIsolation } = await import("../dist/index.js");

const args = ["bin/fairmark.mjs", "grade", "conga", "submissions/conga"];
if (bestIsolation() === "none") {
  console.error("There is no sandbox here. The samples are our own, so they run without one.");
  args.push("--no-sandbox");
}
const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
// `grade` has said which students need a compiler, and how to get it. That is no failure of the demo.
process.exitCode = status === SOME_NOT_GRADED ? 0 : (status ?? 1);
