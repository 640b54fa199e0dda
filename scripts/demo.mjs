// Installs what the sample class needs, and grades it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { installDependencies } from "./dependencies.mjs";
import { importBuilt, root } from "./dist.mjs";
import { installSystemPackages } from "./system-packages.mjs";

const SOME_NOT_GRADED = 1;

installDependencies();
const { bestIsolation, GRADING_PACKAGES } = await importBuilt("packages");
// Where that is not allowed, the demo goes on with what there is.
installSystemPackages(GRADING_PACKAGES);

const args = ["bin/fairmark.mjs", "grade", "conga", "submissions/conga"];
if (bestIsolation() === "none") {
  console.error("There is no sandbox here. The samples are our own, so they run without one.");
  args.push("--no-sandbox");
}
const page = path.join(root, "reports", "conga", "index.html");
fs.rmSync(page, { force: true });
const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
// `grade` has said which students need a compiler, and how to get it. With a report to show, the demo has still worked.
process.exitCode = status === SOME_NOT_GRADED && fs.existsSync(page) ? 0 : (status ?? 1);
