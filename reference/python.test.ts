import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { systemPython } from "../harness/languages/python/toolchain.ts";

const here = path.dirname(fileURLToPath(import.meta.url));
const assignments = fs.readdirSync(here).filter((name) => fs.existsSync(path.join(here, name, "python")));

test.each(assignments)("the Python reference for %s passes its own tests", (assignment) => {
  const cwd = path.join(here, assignment, "python");
  const { status, stderr } = spawnSync(systemPython(), ["-B", "-m", "unittest"], { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/^Ran [1-9]\d* tests/m);
});
