import fs from "node:fs";
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { baseName, hasExtension, runtimeSources } from "../files.ts";
import type { Build, WindowParts, WindowSetup, Work } from "../language.ts";
import { bundle, locateInBundle } from "./bundle.ts";
import { countingTurns } from "./count-turns.ts";
import { findClass, forBundling, isTestFile, sourcesOf, stemOf } from "./sources.ts";
import { NODE_FLAGS, toolchain } from "./toolchain.ts";

const LIBRARY_FOLDER = "fairmark_library";
const ENTRY_FILE = "fairmark_entry.ts";
const HOST_FOLDER = path.join(packageRoot, "harness", "languages", "typescript", "window-runtime");
/** Working through pictures pixel by pixel is honest, and slower than anything that a driver is asked. */
const LIMITS = { ...RUN_LIMITS, cpuMs: 4_000 };
const PACKAGE_IMPORT = /((?:\bfrom|\bimport|\brequire)\s*\(?\s*["'])(?:\.{1,2}\/)*([\w-]+)(?:\.[jt]s)?(?=["'])/g;

/** Bundled, because the checkout and its node_modules are not in the sandbox. */
async function hostFile(): Promise<string> {
  const own = fs.readdirSync(HOST_FOLDER).map((name) => fs.readFileSync(path.join(HOST_FOLDER, name), "utf8"));
  const folder = await prebuilt(
    "typescript-window",
    [...own, JSON.stringify(runtimeSources("typescript"))],
    async (draft) => {
      const { build } = await import("esbuild");
      const [entry, outfile] = [path.join(HOST_FOLDER, "host.ts"), path.join(draft, "host.cjs")];
      await build({ entryPoints: [entry], outfile, bundle: true, platform: "node", logLevel: "silent" });
    },
  );
  return path.join(folder, "host.cjs");
}

/** The file that is named after the program. Of two, the longer is the work and the other the starter's copy. */
function findProgram(sources: readonly SourceFile[], program: string): SourceFile | undefined {
  const code = sources.filter((file) => !isTestFile(file)).toSorted((a, b) => b.text.length - a.text.length);
  return code.find((file) => stemOf(file).toLowerCase() === program.toLowerCase()) ?? findClass(code, program);
}

/** Points the imports of the library's modules at our copy, wherever the student's own copy was. */
function linkedTo(library: readonly SourceFile[], file: SourceFile): SourceFile {
  const text = file.text.replaceAll(PACKAGE_IMPORT, (whole, opening: string, name: string) => {
    const module = library.find((candidate) => candidate.path === `${LIBRARY_FOLDER}/${name}.ts`);
    return module ? `${opening}./${path.posix.relative(path.posix.dirname(file.path), module.path)}` : whole;
  });
  return { path: file.path, text };
}

export async function buildWindow(work: Work, setup: WindowSetup): Promise<Build<WindowParts>> {
  const sources = sourcesOf(work);
  const entry = findProgram(sources, setup.program);
  if (entry === undefined) return { kind: "absent", lookedFor: `${setup.program}.ts` };

  const library = setup.library.map((file) => ({ ...file, path: `${LIBRARY_FOLDER}/${file.path}` }));
  const data = work.files.sources.filter(
    (file) => hasExtension(file, [".json"]) && !/^(package|tsconfig)\.json$/.test(baseName(file)),
  );
  // The host runs the bundle as a function, so the program's own exports must not be the bundle's.
  const starter = { path: ENTRY_FILE, text: `import ${JSON.stringify(`./${entry.path}`)};\n` };
  const bundled = await bundle(work.sandbox, {
    sources,
    others: [...library, ...data, starter],
    entry: ENTRY_FILE,
    prepare: (file) => linkedTo(library, forBundling(file, sources, file.path === entry.path)),
  });
  if (bundled.kind !== "bundled") return bundled;
  fs.writeFileSync(bundled.file, await countingTurns(fs.readFileSync(bundled.file, "utf8")));

  const [{ node }, host] = await Promise.all([toolchain(), hostFile()]);
  const home = path.posix.dirname(entry.path);
  return {
    kind: "built",
    command: {
      argv: [node.file, ...NODE_FLAGS, host, bundled.file, home],
      workplace: { copyOf: {} },
      readable: [node.readable, path.dirname(host), path.dirname(bundled.file)],
      env: node.env,
      limits: LIMITS,
    },
    repairs: bundled.repairs,
    notes: [],
    home,
    locate: (stack) => locateInBundle(bundled, sources, stack),
  };
}
