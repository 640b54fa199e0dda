// Keeps dist/ in step with harness/, so that the command works in a fresh checkout with no build step.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const dist = path.join(root, "dist");
const stampFile = path.join(dist, "sources.sha256");
const ENTRIES = { cli: "harness/cli/main.ts", index: "harness/index.ts", worker: "harness/grading/worker.ts" };

/** A hash of the contents, since copying or unpacking a package changes every file's time. */
function sourceStamp() {
  const harness = path.join(root, "harness");
  const names = fs.readdirSync(harness, { recursive: true }).filter((name) => /(?<!\.test)\.(ts|json)$/.test(name));
  const hash = createHash("sha256");
  for (const name of names.sort()) hash.update(name).update(fs.readFileSync(path.join(harness, name)));
  return hash.digest("hex");
}

/** Several commands may build at once, so no file is ever seen half written. */
function writeWhole(file, contents) {
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
}

export async function buildIfStale() {
  const stamp = sourceStamp();
  if (fs.existsSync(stampFile) && fs.readFileSync(stampFile, "utf8") === stamp) return;
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir: dist,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    write: false,
  });
  fs.mkdirSync(dist, { recursive: true });
  const isEntry = (file) => Number(path.basename(file.path, ".js") in ENTRIES);
  // Entries go last, when the chunks that they import are there.
  for (const file of outputFiles.sort((a, b) => isEntry(a) - isEntry(b))) writeWhole(file.path, file.contents);
  writeWhole(stampFile, stamp);
}
