import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";
import type { BuildFailure } from "esbuild";
import { InputError, messageOf } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import type { Assignment, Spec, SpecBundle } from "./assignment.ts";
import { validateSpec } from "./validate.ts";

const SPEC_FILE = "spec.ts";
const BUILT_IN_FOLDER = path.join(packageRoot, "specs");
const DEFAULT_SEED = 1;

export function builtInAssignments(): string[] {
  return fs.readdirSync(BUILT_IN_FOLDER).filter((id) => fs.existsSync(path.join(BUILT_IN_FOLDER, id, SPEC_FILE)));
}

/** A built-in id wins over a folder of the same name, which is far more likely to hold submissions than a spec. */
function findSpecFile(name: string): string {
  if (builtInAssignments().includes(name)) return path.join(BUILT_IN_FOLDER, name, SPEC_FILE);
  const inFolder = path.resolve(name, SPEC_FILE);
  if (fs.existsSync(inFolder)) return inFolder;
  if (name.endsWith(".ts") && fs.existsSync(name)) return path.resolve(name);
  throw new InputError(
    `There is no assignment "${name}". Looked for ${inFolder}, and among the built-in ones: ${listed(builtInAssignments())}.`,
  );
}

async function bundleSpec(file: string): Promise<SpecBundle> {
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({
      entryPoints: [file],
      bundle: true,
      write: false,
      platform: "node",
      format: "cjs",
      external: ["fairmark"],
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return { folder: path.dirname(file), code: outputFiles[0]?.text ?? "" };
  } catch (error) {
    const { location, text = messageOf(error) } = (error as BuildFailure).errors?.[0] ?? {};
    throw new InputError(`${location ? `${location.file}, line ${location.line}` : file}: ${text}`);
  }
}

async function evaluateSpec({ folder, code }: SpecBundle): Promise<unknown> {
  // The one import that goes against the layers: a spec gets this very library, wherever the spec lies.
  const library = await import("../index.ts");
  const filename = path.join(folder, SPEC_FILE);
  const require = (name: string): unknown => (name === "fairmark" ? library : createRequire(filename)(name));
  const module: { exports: { default?: unknown } } = { exports: {} };
  try {
    vm.compileFunction(code, ["module", "exports", "require"], { filename })(module, module.exports, require);
  } catch (error) {
    throw new InputError(`${filename} failed as it was loaded: ${messageOf(error)}`);
  }
  return module.exports.default;
}

function assignmentOf(spec: Spec, bundle: SpecBundle): Assignment {
  return { ...spec, seed: bundle.choices?.seed ?? spec.seed ?? DEFAULT_SEED, bundle };
}

/** Loads a built-in assignment by its id, or any other by the path of its folder or its spec.ts. */
export async function loadAssignment(name: string): Promise<Assignment> {
  const file = findSpecFile(name);
  const bundle = await bundleSpec(file);
  const spec = await evaluateSpec(bundle);
  await validateSpec(spec, file);
  return assignmentOf(spec as Spec, bundle);
}

/** The assignment again, in a worker, from a bundle that `loadAssignment` has checked. */
export async function reviveAssignment(bundle: SpecBundle): Promise<Assignment> {
  return assignmentOf((await evaluateSpec(bundle)) as Spec, bundle);
}
