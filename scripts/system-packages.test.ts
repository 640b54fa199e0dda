import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../harness/testing/work.ts";

/** Asks for `packages` as an ordinary user who has no sudo. */
function installAsUser(packages) {
  const cwd = folderWith({ "system-packages.mjs": fs.readFileSync("scripts/system-packages.mjs") });
  fs.chmodSync(cwd, 0o755);
  const script = `import { installSystemPackages } from "./system-packages.mjs";
    if (process.getuid() === 0) process.setuid(65534);
    console.log(installSystemPackages(${JSON.stringify(packages)}));`;
  return spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd,
    env: { PATH: cwd },
    encoding: "utf8",
  });
}

test("with nothing missing it says nothing", () => {
  expect(installAsUser({ bash: "/bin/bash" })).toMatchObject({ stdout: "true\n", stderr: "" });
});

test("where it may not install, it gives the one command to run, and fails", () => {
  const { stdout, stderr } = installAsUser({ bash: "/bin/bash", first: "/no/first", second: "/no/second" });
  expect(stdout).toBe("false\n");
  expect(stderr).toContain("sudo apt-get install first second");
});
