/** A copy of the grader with no assignment, reference or template in it, and what it needs installed. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { needsOf } from "../assignment/needs.ts";
import type { BinaryFile } from "../result/source.ts";
import { packageRoot } from "../sandbox/package-root.ts";

const NOT_RUN = /\.test\.ts$|(^|\/)(testing|fixtures|template|__pycache__|kit|serve)\//;
/** Only the queue, the staff's pages and a spec's author, need these. */
const UNUSED_PACKAGES = [
  "bullmq",
  "ioredis",
  "hono",
  "@hono/node-server",
  "rate-limiter-flexible",
  "zod",
  "highlight.js",
  "morphdom",
  "markdown-it",
  "@types/node",
];

export function textFile(name: string, text: string): BinaryFile {
  return { path: name, bytes: Buffer.from(text) };
}

export function jsonFile(name: string, value: unknown): BinaryFile {
  return textFile(name, `${JSON.stringify(value, null, 2)}\n`);
}

export function inFolder(folder: string, files: readonly BinaryFile[]): BinaryFile[] {
  return files.map((file) => ({ ...file, path: path.posix.join(folder, file.path) }));
}

/** A file below harness/kit/, with each `{{name}}` in it filled in. */
export function filledIn(template: string, values: Readonly<Record<string, string>> = {}): string {
  const text = fs.readFileSync(path.join(packageRoot, "harness", "kit", template), "utf8");
  return text.replaceAll(/\{\{(\w+)\}\}/g, (blank, name: string) => values[name] ?? blank);
}

/** As `apt-get install` takes them. */
export function debianPackagesFor(assignment: Assignment, languages?: readonly string[]): string {
  return Object.keys(needsOf(assignment, languages)).join(" ");
}

function ownFile(name: string): BinaryFile {
  return { path: name, bytes: fs.readFileSync(path.join(packageRoot, name)) };
}

function ownJson<T>(name: string): T {
  return JSON.parse(fs.readFileSync(path.join(packageRoot, name), "utf8"));
}

/** Many packages do not let their package.json be imported. */
function installedVersion(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const file = folders.map((folder) => path.join(folder, name, "package.json")).find((it) => fs.existsSync(it));
  return file && JSON.parse(fs.readFileSync(file, "utf8")).version;
}

/** The versions are those of this installation, so that a student's checks run on what the course's do. */
function packageFile(needsVitest: boolean): BinaryFile {
  type Package = { version: string; engines: object; dependencies: Record<string, string> };
  const { version, engines, dependencies } = ownJson<Package>("package.json");
  const unused = needsVitest ? UNUSED_PACKAGES : [...UNUSED_PACKAGES, "vitest"];
  const used = Object.entries(dependencies).filter(([name]) => !unused.includes(name));
  const pinned = Object.fromEntries(used.map(([name, range]) => [name, installedVersion(name) ?? range]));
  const described = { name: "fairmark-runtime", version, private: true, type: "module", engines };
  return jsonFile("package.json", { ...described, dependencies: pinned });
}

/**
 * Drivers and pages are built from harness/ as they are needed, so its sources go with the bundle. vitest is large, and
 * only tests in TypeScript need it.
 */
export function runtimeFiles(needsVitest: boolean): BinaryFile[] {
  const built = [...ownJson<string[]>("dist/outputs.json"), "sources.sha256"].map((name) => `dist/${name}`);
  const sources = fs
    .readdirSync(path.join(packageRoot, "harness"), { recursive: true, encoding: "utf8" })
    .map((name) => `harness/${name.replaceAll(path.sep, "/")}`)
    .filter((name) => !NOT_RUN.test(name) && fs.statSync(path.join(packageRoot, name)).isFile());
  return [packageFile(needsVitest), ...[...built, ...sources.sort()].map(ownFile)];
}
