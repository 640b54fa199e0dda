// Lints or type-checks the project's own Python, with Debian's flake8 and mypy.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PYTHON = "/usr/bin/python3";
const RUNTIME = "harness/languages/python/runtime";

/** Students' work, real or invented, is material for the grader and is left as it is. */
function pythonFiles() {
  const files = ["bench", "examples", "harness", "reference", "specs"].flatMap((top) =>
    fs.readdirSync(path.join(ROOT, top), { recursive: true }).map((file) => `${top}/${file}`),
  );
  return files.filter((file) => file.endsWith(".py") && !file.includes("/fixtures/")).sort();
}

function passes(tool, args) {
  if (!fs.existsSync(`/usr/bin/${tool}`)) {
    console.error(`${tool} is not installed. Run: sudo apt-get install ${tool}`);
    process.exit(1);
  }
  const env = { ...process.env, MYPYPATH: RUNTIME };
  return spawnSync(PYTHON, ["-m", tool, ...args], { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}

/** Programs share module names, so each folder is checked by itself. Tests are linted only. */
function typesHold() {
  const sources = pythonFiles().filter((file) => !path.basename(file).startsWith("test_"));
  const folders = [...new Set(sources.map((file) => path.dirname(file)))];
  const filesIn = (folder) => sources.filter((file) => path.dirname(file) === folder);
  return folders.map((folder) => passes("mypy", ["--no-error-summary", ...filesIn(folder)])).every(Boolean);
}

const checks = { lint: () => passes("flake8", pythonFiles()), types: typesHold };
const check = checks[process.argv[2]];
if (check === undefined) console.error("Usage: node scripts/check-python.mjs lint|types");
process.exit(check?.() ? 0 : 1);
