// Keeps dist/ in step with harness/, so that the command works in a fresh checkout with no build step.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const dist = path.join(root, "dist");
const stampFile = path.join(dist, "sources.sha256");
const timesFile = path.join(dist, "sources.times");
const ENTRIES = {
  cli: "harness/cli/main.ts",
  index: "harness/index.ts",
  worker: "harness/grading/worker.ts",
  vitest: "harness/vitest.ts",
};
/** A command that is still running may yet import a chunk of the build that it started with. */
const OLD_CHUNK_MS = 24 * 60 * 60 * 1000;

function sourcesIn(folder) {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesIn(name);
    return /(?<!\.test)\.(ts|json)$/.test(name) ? [name] : [];
  });
}

/** Quick to make, and enough to show that nothing has changed. */
function timesOf(names) {
  return names.map((name) => `${name} ${fs.statSync(`${root}/${name}`).ctimeMs}`).join("\n");
}

/** A hash of the contents, since copying or unpacking a package changes every file's time. */
async function stampOf(names) {
  const { createHash } = await import("node:crypto");
  const hash = createHash("sha256");
  for (const name of names) hash.update(name).update(fs.readFileSync(path.join(root, name)));
  return hash.digest("hex");
}

function holds(file, text) {
  return fs.existsSync(file) && fs.readFileSync(file, "utf8") === text;
}

/** Several commands may build at once, so no file is ever seen half written. */
function writeWhole(file, contents) {
  const draft = `${file}.${process.pid}`;
  fs.writeFileSync(draft, contents);
  fs.renameSync(draft, file);
}

/** Every command starts with yargs, whose thirty files take longer to find than to run. Other packages stay outside. */
const yargsInside = {
  name: "yargs-inside",
  setup(build) {
    build.onResolve({ filter: /^[@a-z]/ }, ({ path: name, importer }) => {
      if (importer === "") return undefined;
      const isDependency = path.relative(root, importer).split(path.sep).includes("node_modules");
      if (isDependency && name === "string-width") return { path: path.join(root, "harness/cli/help-width.ts") };
      return isDependency || name === "yargs" ? undefined : { external: true };
    });
    // It finds its messages by its own address.
    build.onLoad({ filter: /yargs.lib.platform-shims.esm\.mjs$/ }, ({ path: file }) => {
      const address = 'new URL("lib/platform-shims/esm.mjs", import.meta.resolve("yargs"))';
      return { contents: fs.readFileSync(file, "utf8").replaceAll("import.meta.url", address) };
    });
  },
};

function removeOldChunks() {
  for (const name of fs.readdirSync(dist).filter((other) => other.endsWith(".js"))) {
    const file = path.join(dist, name);
    const writtenAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - writtenAt > OLD_CHUNK_MS) fs.rmSync(file, { force: true });
  }
}

async function buildDist() {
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
    plugins: [yargsInside],
    write: false,
  });
  fs.mkdirSync(dist, { recursive: true });
  const isEntry = (file) => Number(path.basename(file.path, ".js") in ENTRIES);
  // Entries go last, when the chunks that they import are there.
  for (const file of outputFiles.sort((a, b) => isEntry(a) - isEntry(b))) writeWhole(file.path, file.contents);
  removeOldChunks();
}

export async function buildIfStale() {
  const names = ["scripts/dist.mjs", ...sourcesIn("harness").sort()];
  const times = timesOf(names);
  if (holds(timesFile, times)) return;
  const stamp = await stampOf(names);
  if (!holds(stampFile, stamp)) {
    await buildDist();
    writeWhole(stampFile, stamp);
  }
  try {
    writeWhole(timesFile, times);
  } catch {
    // An installed package may be read-only, and is then hashed at each start.
  }
}
