import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { type Staged, staged } from "../../sandbox/staged.ts";
import { runtimeSources } from "../files.ts";

export interface NodeTools {
  readonly node: Staged;
  readonly esbuild: Staged;
  /** The folder of preload.cjs and driver.cjs. */
  readonly runtime: string;
}

const require = createRequire(import.meta.url);
const ENTRIES = ["preload", "driver"];

/** With this much memory, Node's default heap is well above the sandbox's limit. */
const AMPLE_MEMORY_BYTES = 4 * 1024 ** 3;
const hasAmpleMemory = Math.min(os.totalmem(), process.constrainedMemory() || Infinity) >= AMPLE_MEMORY_BYTES;
/**
 * The sandbox's limit on memory must come before Node's, so that it is the one that a student is told of. Any flag of
 * V8's makes Node compile its own modules afresh, at 20 ms a start, so the heap is raised only where it has to be.
 */
const HEAP_FLAGS = hasAmpleMemory ? [] : ["--max-old-space-size=2048"];

/** Each thread has to be looked at whenever a program may be waiting, so Node is given few. */
export const NODE_FLAGS = ["--no-warnings", "--v8-pool-size=1", ...HEAP_FLAGS];
export const FEW_THREADS = { UV_THREADPOOL_SIZE: "2" };

/** Bundled, because the checkout and its node_modules are not in the sandbox. */
function runtimePart(): Promise<string> {
  const version = String(require("esbuild/package.json").version);
  return prebuilt("typescript-runtime", [JSON.stringify(runtimeSources("typescript")), version], async (outdir) => {
    const { build } = await import("esbuild");
    const folder = path.join(packageRoot, "harness", "languages", "typescript", "runtime");
    await build({
      entryPoints: ENTRIES.map((name) => path.join(folder, `${name}.ts`)),
      outdir,
      outExtension: { ".js": ".cjs" },
      bundle: true,
      platform: "node",
      logLevel: "silent",
    });
  });
}

async function locate(): Promise<NodeTools> {
  const fromEsbuild = createRequire(require.resolve("esbuild"));
  const esbuild = fromEsbuild.resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
  return { node: await staged(process.execPath), esbuild: await staged(esbuild), runtime: await runtimePart() };
}

let located: Promise<NodeTools> | undefined;

export function toolchain(): Promise<NodeTools> {
  located ??= locate();
  return located;
}

let hasRun = false;

/** A Node with a loader of its own, as from Nix, cannot start in the sandbox. That must not look like a student's crash. */
export async function proveNodeRuns(sandbox: Sandbox): Promise<void> {
  if (hasRun) return;
  const { node } = await toolchain();
  const { ending, output } = await sandbox.run({
    argv: [node.file, "--version"],
    workplace: { copyOf: {} },
    readable: [node.readable],
    env: node.env,
    limits: RUN_LIMITS,
  });
  hasRun = succeeded({ ending });
  if (hasRun) return;
  const advice = "Run fairmark with a Node from nodejs.org or from the system's packages.";
  throw new InputError(`This Node cannot be started for student code (${output.trim()}). ${advice}`);
}

export function packageVersions(): string[] {
  const versionOf = (name: string): string => {
    try {
      return `${name} ${require(`${name}/package.json`).version}`;
    } catch {
      return `${name} bundled`;
    }
  };
  return [`node ${process.version}`, ...["esbuild", "vitest"].map(versionOf)];
}
