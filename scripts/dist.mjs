// Keeps dist/ in step with harness/, so that a fresh checkout or package works with no build step. There can be none:
// `npm install -g` from a git URL breaks on a project that has a prepare, prepack, build or install script.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const STAMP_FILE = "sources.sha256";
const TIMES_FILE = "sources.times";
/** The names of this build's files. Older builds' chunks may lie beside them. */
const OUTPUTS_FILE = "outputs.json";
const ENTRIES = {
  packages: "harness/cli/packages.ts",
  autograder: "harness/cli/autograder.ts",
  cli: "harness/cli/main.ts",
  index: "harness/index.ts",
  refresher: "harness/serve/refresher.ts",
  vitest: "harness/vitest.ts",
  worker: "harness/grading/worker.ts",
};
/** A package leaves these out, and must have the same stamp as the checkout that it was made from. */
const FOR_TESTS_ONLY = ["testing", "fixtures"];
/** A command that is still running may yet import a chunk of the build that it started with. */
const OLD_CHUNK_MS = 24 * 60 * 60 * 1000;

function sourcesIn(folder) {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return FOR_TESTS_ONLY.includes(entry.name) ? [] : sourcesIn(name);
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

/** Most commands load these, whose thirty files each take longer to find than to run. Other packages stay outside. */
const INSIDE = ["yargs", "diff"];
const somePackagesInside = {
  name: "some-packages-inside",
  setup(build) {
    build.onResolve({ filter: /^[@a-z]/ }, ({ path: name, importer }) => {
      if (importer === "") return undefined;
      const isDependency = path.relative(root, importer).split(path.sep).includes("node_modules");
      if (isDependency && name === "string-width") return { path: path.join(root, "harness/cli/help-width.ts") };
      return isDependency || INSIDE.includes(name) ? undefined : { external: true };
    });
    // yargs finds its messages by its own address.
    build.onLoad({ filter: /yargs.lib.platform-shims.esm\.mjs$/ }, ({ path: file }) => {
      const address = 'new URL("lib/platform-shims/esm.mjs", import.meta.resolve("yargs"))';
      return { contents: fs.readFileSync(file, "utf8").replaceAll("import.meta.url", address) };
    });
  },
};

function removeOldChunks(dist) {
  for (const name of fs.readdirSync(dist).filter((other) => other.endsWith(".js"))) {
    const file = path.join(dist, name);
    const writtenAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (Date.now() - writtenAt > OLD_CHUNK_MS) fs.rmSync(file, { force: true });
  }
}

async function buildDist(dist) {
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
    plugins: [somePackagesInside],
    write: false,
  });
  fs.mkdirSync(dist, { recursive: true });
  const isEntry = (file) => Number(path.basename(file.path, ".js") in ENTRIES);
  // Entries go last, when the chunks that they import are there.
  for (const file of outputFiles.sort((a, b) => isEntry(a) - isEntry(b))) writeWhole(file.path, file.contents);
  writeWhole(path.join(dist, OUTPUTS_FILE), JSON.stringify(outputFiles.map((file) => path.basename(file.path))));
  removeOldChunks(dist);
}

function isWritable(folder) {
  try {
    fs.accessSync(fs.existsSync(folder) ? folder : path.dirname(folder), fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Gives the folder that holds the build. */
export async function buildIfStale() {
  const names = ["scripts/dist.mjs", ...sourcesIn("harness").sort()];
  const times = timesOf(names);
  const own = path.join(root, "dist");
  if (holds(path.join(own, TIMES_FILE), times)) return own;
  const dist = isWritable(own) ? own : path.join((await import("./stand-in.mjs")).standInFor(root), "dist");
  if (holds(path.join(dist, TIMES_FILE), times)) return dist;
  const stamp = await stampOf(names);
  if (!holds(path.join(dist, STAMP_FILE), stamp)) {
    await buildDist(dist);
    writeWhole(path.join(dist, STAMP_FILE), stamp);
  }
  writeWhole(path.join(dist, TIMES_FILE), times);
  return dist;
}

export async function importBuilt(entry) {
  return import(pathToFileURL(path.join(await buildIfStale(), `${entry}.js`)).href);
}
