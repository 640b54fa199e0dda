/** The two ways to run a test file on vitest, as parts that the sandbox can show. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { BuildOptions } from "esbuild";
import type { SourceFile } from "../../result/source.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { codeOnly } from "../braces.ts";
import { runtimeSources } from "../files.ts";

const TEST_RUNTIME = "test-runtime";
/** The members of `vi` that need no Vite. vitest.test.ts runs each both ways. */
const WITHOUT_VITE = [
  ...["fn", "spyOn", "mocked", "isMockFunction", "clearAllMocks", "resetAllMocks", "restoreAllMocks"],
  ...["useFakeTimers", "useRealTimers", "advanceTimersByTime", "runAllTimers", "setSystemTime"],
  ...["stubGlobal", "unstubAllGlobals"],
];
const OTHER_USE_OF_VI = new RegExp(`\\bvi\\b(?!\\s*\\.\\s*(${WITHOUT_VITE.join("|")})\\b)`);
const IMPORT_OF_VI = /(?<=\bimport\s*\{[^}]*)\bvi(?=\s*[,}])/g;
/** A bundle's modules cannot be spied on. */
const WHOLE_MODULE = /\bimport\s*(\*|\()/;

/** Whether a file may use more of vitest than works on a bundle, such as a mock of a module. */
export function needsVite({ text }: SourceFile): boolean {
  const code = codeOnly(text).replaceAll(IMPORT_OF_VI, "");
  return OTHER_USE_OF_VI.test(code) || (/\bspyOn\b/.test(code) && WHOLE_MODULE.test(code));
}

/** Where the package in `user` finds another. An optional one may be absent. */
function packageFolder(name: string, user: string): string | undefined {
  const places = createRequire(path.join(user, "package.json")).resolve.paths(name) ?? [];
  const found = places.map((place) => path.join(place, name)).find((it) => fs.existsSync(`${it}/package.json`));
  return found && fs.realpathSync(found);
}

/** Copies vitest and all that it needs. As with npm, a second version of a package goes below the one that uses it. */
function copyVitest(draft: string): void {
  const atTop = new Map<string, string>();
  const copy = (name: string, user: string, copyOfUser: string): void => {
    const original = packageFolder(name, user);
    if (original === undefined || atTop.get(name) === original) return;
    const place = path.join(atTop.has(name) ? copyOfUser : draft, "node_modules", name);
    if (!atTop.has(name)) atTop.set(name, original);
    const filter = (file: string): boolean => path.basename(file) !== "node_modules";
    fs.cpSync(original, place, { recursive: true, filter });
    const manifest = JSON.parse(fs.readFileSync(path.join(original, "package.json"), "utf8"));
    const needed = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
    for (const other of needed) copy(other, original, place);
  };
  copy("vitest", packageRoot, draft);
}

/** The script of a part that is made from the `entries` of test-runtime/, of which it is the first. */
async function part(
  entries: readonly string[],
  options: BuildOptions,
  furnish?: (draft: string) => void,
): Promise<string> {
  const sources = [runtimeSources("typescript"), runtimeSources("typescript", TEST_RUNTIME)];
  const require = createRequire(import.meta.url);
  const versions = ["esbuild", "vitest"].map((name) => String(require(`${name}/package.json`).version));
  const extension = options.format === "esm" ? ".mjs" : ".cjs";
  const folder = await prebuilt(`vitest-${entries[0]}`, [JSON.stringify(sources), ...versions], async (outdir) => {
    const { build } = await import("esbuild");
    const home = path.join(packageRoot, "harness", "languages", "typescript", TEST_RUNTIME);
    const entryPoints = entries.map((name) => path.join(home, `${name}.ts`));
    const output = { outdir, outExtension: { ".js": extension } };
    await build({ ...options, ...output, entryPoints, bundle: true, platform: "node", logLevel: "silent" });
    furnish?.(outdir);
  });
  return path.join(folder, `${entries[0]}${extension}`);
}

let withoutVite: Promise<string> | undefined;
let withVite: Promise<string> | undefined;

export function scriptWithoutVite(): Promise<string> {
  withoutVite ??= part(["without-vite"], { format: "cjs" });
  return withoutVite;
}

export function scriptWithVite(): Promise<string> {
  withVite ??= part(["with-vite", "with-vite-worker"], { format: "esm", packages: "external" }, copyVitest);
  return withVite;
}
