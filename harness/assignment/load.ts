import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import type { BuildFailure, BuildOptions } from "esbuild";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import type { Assignment, SpecBundle, WrittenSpec } from "./assignment.ts";
import { completeSpec } from "./complete.ts";
import { compileJsonSpec } from "./json/compile.ts";
import { resolveJsonSpec } from "./json/resolve.ts";
import { isHidden, requireMarkedHidden } from "./secrets.ts";
import { bundledFiles } from "./spec-files.ts";
import { requireConsistent, validateSpec } from "./validate.ts";

const SPEC_FILE = "spec.ts";
const SPEC_FILES = [SPEC_FILE, "spec.json"];
const BUILT_IN_FOLDER = path.join(packageRoot, "specs");
const DEFAULT_SEED = 1;

export const BUNDLING = {
  bundle: true,
  write: false,
  platform: "node",
  format: "cjs",
  external: ["fairmark"],
  tsconfigRaw: {},
  logLevel: "silent",
} satisfies BuildOptions;

export function builtInAssignments(): string[] {
  return fs.readdirSync(BUILT_IN_FOLDER).filter((id) => fs.existsSync(path.join(BUILT_IN_FOLDER, id, SPEC_FILE)));
}

/** A built-in id wins over a folder of the same name, which is far more likely to hold submissions than a spec. */
function findSpecFile(name: string): string {
  if (builtInAssignments().includes(name)) return path.join(BUILT_IN_FOLDER, name, SPEC_FILE);
  const [found, rival] = SPEC_FILES.map((file) => path.resolve(name, file)).filter((file) => fs.existsSync(file));
  if (rival !== undefined) throw new InputError(`${name} has both ${listed(SPEC_FILES)}. Name the one to use.`);
  if (found !== undefined) return found;
  if (/\.(ts|json)$/.test(name) && fs.existsSync(name)) return path.resolve(name);
  throw new InputError(
    `There is no assignment "${name}". Looked for ${path.resolve(name, SPEC_FILE)} or spec.json, ` +
      `and among the built-in ones: ${listed(builtInAssignments())}.`,
  );
}

async function bundleSpec(file: string): Promise<SpecBundle> {
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({ ...BUNDLING, entryPoints: [file] });
    return { folder: path.dirname(file), code: outputFiles[0]?.text ?? "" };
  } catch (error) {
    const { location, text = messageOf(error) } = (error as BuildFailure).errors?.[0] ?? {};
    throw new InputError(`${location ? `${location.file}, line ${location.line}` : file}: ${text}`);
  }
}

async function evaluateSpec({ folder, code }: SpecBundle, filename = path.join(folder, SPEC_FILE)): Promise<unknown> {
  // A spec is handed the running library, so it can lie anywhere and be sent to a worker as a string.
  const library = await import("./spec-library.ts");
  const require = (name: string): unknown => (name === "fairmark" ? library : createRequire(filename)(name));
  const module: { exports: { default?: unknown } } = { exports: {} };
  try {
    vm.compileFunction(code, ["module", "exports", "require"], { filename })(module, module.exports, require);
  } catch (error) {
    throw new InputError(`${filename}, or a file that it imports, failed as it was loaded: ${messageOf(error)}`);
  }
  return module.exports.default;
}

/** What one of a spec's own modules exports. */
export async function exportsOf(file: string, folder: string): Promise<object> {
  const { build } = await import("esbuild");
  const contents = `import * as all from ${JSON.stringify(file)}; export default all;`;
  const { outputFiles } = await build({ ...BUNDLING, stdin: { contents, resolveDir: folder } });
  return (await evaluateSpec({ folder, code: outputFiles[0]?.text ?? "" }, file)) as object;
}

function assignmentOf(written: WrittenSpec, bundle: SpecBundle): Assignment {
  const spec = completeSpec(written, bundle.folder);
  return { ...spec, seed: bundle.choices?.seed ?? spec.seed ?? DEFAULT_SEED, bundle };
}

export interface LoadOptions {
  /** Takes a transcript file that does not exist yet for an empty one, so that it can be recorded. */
  readonly allowUnrecorded?: boolean;
}

async function loadJsonSpec(file: string, { allowUnrecorded = false }: LoadOptions): Promise<Assignment> {
  const { source, resolved } = await resolveJsonSpec(file, allowUnrecorded);
  const folder = path.dirname(file);
  const assignment = await reviveAssignment({ folder, code: JSON.stringify(resolved), format: "json" });
  requireConsistent(assignment, source);
  return assignment;
}

async function loadCodeSpec(file: string): Promise<Assignment> {
  const bundle = await bundleSpec(file);
  const source = { file, value: await evaluateSpec(bundle, file) };
  const assignment = assignmentOf(await validateSpec(source), bundle);
  requireConsistent(assignment, source);
  for (const part of new Set(bundledFiles(assignment))) {
    if (!isHidden(assignment, part) || !fs.existsSync(part)) continue;
    requireMarkedHidden(assignment, part, await exportsOf(part, bundle.folder));
  }
  return assignment;
}

/** Loads a built-in assignment by its id, or any other by the path of its folder, its spec.ts or its spec.json. */
export async function loadAssignment(name: string, options: LoadOptions = {}): Promise<Assignment> {
  const file = findSpecFile(name);
  return { ...(await (file.endsWith(".json") ? loadJsonSpec(file, options) : loadCodeSpec(file))), file };
}

/** The assignment again, in a worker, from a bundle that `loadAssignment` has checked. */
export async function reviveAssignment(bundle: SpecBundle): Promise<Assignment> {
  if (bundle.format === "json") return assignmentOf(compileJsonSpec(JSON.parse(bundle.code), bundle.folder), bundle);
  return assignmentOf((await evaluateSpec(bundle)) as WrittenSpec, bundle);
}
