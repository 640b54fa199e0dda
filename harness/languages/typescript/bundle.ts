import fs from "node:fs";
import { isBuiltin, SourceMap } from "node:module";
import path from "node:path";
import type { Diagnostic } from "../../result/calls.ts";
import { describeEnding } from "../../result/ending.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import { type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import type { FailedBuild, Repair } from "../language.ts";
import { MOST_REPAIR_ROUNDS, RepairableSources, type RepairRules } from "../repair.ts";
import { typescriptSyntax } from "./syntax.ts";
import { proveNodeRuns, toolchain } from "./toolchain.ts";

const OUTPUT_FOLDER = "fairmark_out";
const FLAGS = [
  ...["--bundle", "--platform=node", "--format=esm", "--packages=external", "--sourcemap"],
  // ES2021 turns #private fields into WeakMaps, which snapshots and visit counts can see.
  ...["--target=es2021", "--supported:top-level-await=true", "--keep-names", "--tsconfig-raw={}"],
  // The driver runs a bundle as a function, where these two have no meaning.
  ...["--supported:import-meta=false", "--supported:dynamic-import=false"],
  ...["--log-level=error", "--color=false", "--out-extension:.js=.mjs", `--outdir=${OUTPUT_FOLDER}`],
];

const RULES: RepairRules = {
  syntax: typescriptSyntax,
  containers: ["program", "class_body"],
  stub: (name) => `{ return globalThis.fairmark.notCompiled(${JSON.stringify(name)}); }`,
};

export interface BundleRequest {
  readonly sources: readonly SourceFile[];
  /** Files that may be imported but are never repaired: data, and our own code. */
  readonly others: readonly SourceFile[];
  readonly entry: string;
  /** The last change to the student's files, made after any repair. */
  readonly prepare: (file: SourceFile) => Promise<SourceFile> | SourceFile;
  /** Packages that the runtime supplies. */
  readonly provided?: readonly string[];
  readonly repairing?: boolean;
}

export interface Bundle {
  readonly kind: "bundled";
  readonly file: string;
  /** Holds the files that it was made from, as they were repaired and prepared. */
  readonly folder: string;
  readonly repairs: readonly Repair[];
}

function parseErrors(output: string): Diagnostic[] {
  const errors = output.matchAll(/\[ERROR\] (?<message>.*)\n(?:\n {4}(?<file>.+?):(?<line>\d+):\d+:)?/g);
  return [...errors].map(({ groups: { message = "", file, line } = {} }) => ({
    message,
    ...(file !== undefined && { place: { file, line: Number(line) } }),
  }));
}

function foreignPackages(bundle: string, provided: readonly string[]): string[] {
  const imports = fs
    .readFileSync(bundle, "utf8")
    .matchAll(/^(?:import .*|\} from )"([^"]+)";$|__require\("([^"]+)"\)/gm);
  const names = [...imports].map(([, imported, required]) => imported ?? required ?? "");
  return [...new Set(names)].filter((name) => !isBuiltin(name) && !provided.includes(name));
}

/** Bundles in the sandbox. Types are only stripped, so a type error costs nothing; a syntax error is stubbed out. */
export async function bundle(sandbox: Sandbox, request: BundleRequest): Promise<Bundle | FailedBuild> {
  const { esbuild } = await toolchain();
  await proveNodeRuns(sandbox);
  const folder = sandbox.scratch.folder({ sources: request.others });
  const copy = new RepairableSources(request.sources, RULES);
  const argv = [esbuild.file, `bundle=./${request.entry}`, ...FLAGS];

  for (let round = 0; ; round++) {
    writeFiles(folder, { sources: await Promise.all(copy.sources.map(request.prepare)) });
    const { ending, output } = await sandbox.run({
      argv,
      workplace: { folder },
      readable: [esbuild.readable],
      limits: BUILD_LIMITS,
    });
    if (succeeded({ ending })) break;
    const errors = parseErrors(output);
    if (errors[0]?.place === undefined) throw new Error(`esbuild ${describeEnding(ending)}: ${output.trim()}`);
    const mayRepair = request.repairing !== false && round < MOST_REPAIR_ROUNDS;
    if (!mayRepair || !(await copy.repair(errors))) {
      return { kind: "broken", diagnostic: copy.repairs[0]?.diagnostic ?? errors[0] };
    }
  }

  const file = path.join(folder, OUTPUT_FOLDER, "bundle.mjs");
  const foreign = foreignPackages(file, request.provided ?? []);
  if (foreign.length > 0) {
    return { kind: "unsupported", reason: `it imports ${listed(foreign)}, and the grader installs no packages` };
  }
  return { kind: "bundled", file, folder, repairs: copy.repairs };
}

/** The innermost place in a stack trace that is in one of `sources`. */
export function locateInBundle({ file }: Bundle, sources: readonly SourceFile[], stack: string): Place | undefined {
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${file}.map`, "utf8")));
  for (const [, line, column] of stack.matchAll(/bundle\.mjs:(\d+):(\d+)/g)) {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!("originalSource" in entry)) continue;
    const original = path.posix.join(OUTPUT_FOLDER, decodeURIComponent(entry.originalSource));
    if (sources.some((source) => source.path === original)) return { file: original, line: entry.originalLine + 1 };
  }
  return undefined;
}
