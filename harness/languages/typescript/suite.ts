/** An instructor's vitest files. */
import path from "node:path";
import { InputError } from "../../result/errors.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { hasExtension } from "../files.ts";
import type { Build, Work } from "../language.ts";
import { definerOf, isAmong, ownFiles, type SuiteParts, type SuiteSetup, together } from "../suite.ts";
import { ENTRY_FILE, importOf, otherFiles } from "./builds.ts";
import { type Bundle, bundle, locateInBundle } from "./bundle.ts";
import { withGuardedTop } from "./guard-top.ts";
import { EXTENSIONS, forBundling, isTestFile, relinked, sourcesOf, stemOf } from "./sources.ts";
import { testCommand } from "./tests.ts";
import { needsVite } from "./vitest.ts";

const CODE = [...EXTENSIONS, ".js", ".mjs"];
const GAPS_FOLDER = "fairmark_gaps";
const NAMED_IMPORT =
  /\bimport\s+(?!type\b)(?<first>\w+)?[\s,]*(?:\{(?<names>[^}]*)\}|\*\s*as\s+\w+)?\s*from\s*["'](?<target>\.[^"'\n]*)/g;
const MOCKED = /(\bvi\s*\.\s*\w*[mM]ock\s*\(\s*["'])(\.[^"'\n]*)/g;

export function holdsSuite(file: SourceFile): boolean {
  return hasExtension(file, CODE) && (isTestFile(file) || /\.(test|spec)\.m?js$/.test(file.path));
}

function withoutExtension(file: string): string {
  return file.replace(/\.[cm]?[jt]s$/, "");
}

function moduleAt(files: readonly SourceFile[], importer: SourceFile, target: string): SourceFile | undefined {
  const wanted = withoutExtension(path.posix.join(importer.path, "..", target));
  return files.find((file) => [wanted, `${wanted}/index`].includes(withoutExtension(file.path)));
}

function namesIn(imported: string): string[] {
  return imported.split(",").flatMap((entry) => /^\s*(?!type\s|default\s)([\w$]+)/.exec(entry)?.[1] ?? []);
}

/**
 * The tests may have been written beside the code, or a folder away from it. What they import is found by its name, or
 * else among the `written` files by what it exports.
 */
function linked(test: SourceFile, files: readonly SourceFile[], written: readonly SourceFile[]): SourceFile {
  const astray = [...test.text.matchAll(NAMED_IMPORT)]
    .map(({ groups: { first, names, target = "" } = {} }) => ({ first, names, target, stem: stemOf({ path: target }) }))
    .filter(({ target }) => moduleAt(files, test, target) === undefined);
  const placeOf = (stem: string): string | undefined => {
    const imports = astray.filter((it) => it.stem === stem);
    if (imports.length === 0) return undefined;
    const used = imports.flatMap(({ first = "", names }) =>
      first + (names ?? "") === "" ? (test.text.match(/(?<=\.)\w+/g) ?? []) : namesIn(`${first},${names ?? ""}`),
    );
    const found =
      files.find((file) => stemOf(file).toLowerCase() === stem.toLowerCase()) ??
      definerOf(
        used,
        written.filter((file) => !isTestFile(file)),
        (name) => `^export\\s+(\\{[^}]*|(\\w+\\*?\\s+)+)\\b${name}\\b`,
      );
    return found?.path ?? `${stem}.ts`;
  };
  const text = test.text.replaceAll(MOCKED, (whole, opening: string, target: string) => {
    const place = placeOf(stemOf({ path: target }));
    return place === undefined ? whole : `${opening}./${path.posix.relative(path.posix.dirname(test.path), place)}`;
  });
  return relinked({ ...test, text }, placeOf);
}

/**
 * Gives each module of the student's a stand-in for every name that the tests import from it. A module's own export
 * comes before one that it passes on with a star, so a stand-in is used only where there is a gap.
 */
function withStandIns(own: readonly SourceFile[], tests: readonly SourceFile[]): SourceFile[] {
  const modules = new Map(own.map((file) => [file.path, file]));
  const wanted = new Map<string, Set<string>>();
  for (const test of tests) {
    for (const { groups: { names = "", target = "" } = {} } of test.text.matchAll(NAMED_IMPORT)) {
      if (moduleAt(tests, test, target) !== undefined || target.endsWith(".json")) continue;
      const absent = {
        path: `${withoutExtension(path.posix.join(test.path, "..", target))}.ts`,
        text: "export default {};",
      };
      const module = moduleAt([...modules.values()], test, target) ?? absent;
      modules.set(module.path, module);
      wanted.set(module.path, new Set([...(wanted.get(module.path) ?? []), ...namesIn(names)]));
    }
  }
  const standIn = (name: string): string => `export function ${name}() { globalThis.fairmark.missing("${name}"); }\n`;
  return [...modules.values()].flatMap((file) => {
    const names = [...(wanted.get(file.path) ?? [])];
    if (names.length === 0 || /\bexport\s*\*|\bmodule\.exports\b|\bexport\s*=/.test(file.text)) return [file];
    const gaps = { path: `${GAPS_FOLDER}/${file.path}`, text: names.map(standIn).join("") };
    const from = importOf(path.posix.relative(path.posix.dirname(file.path), gaps.path));
    return [{ ...file, text: `${file.text}\n;export * from ${from};\n` }, gaps];
  });
}

/** A file that exports nothing is a script, and a test that imports it is a test of how it runs. */
async function forImporting(file: SourceFile): Promise<SourceFile> {
  const mayAsk = /\b(readline|stdin|prompts?|inquirer)\b/.test(file.text);
  return /^export\b/m.test(file.text) ? withGuardedTop(file, { mayAsk, prints: true }) : file;
}

export async function buildSuite(work: Work, { files: suite }: SuiteSetup): Promise<Build<SuiteParts>> {
  const files = ownFiles(work.files, suite, (file) => file.endsWith(".snap"));
  const written = sourcesOf({ ...work, files });
  const data = otherFiles({ ...work, files }, written);
  const code = suite.sources.filter((file) => hasExtension(file, CODE));
  const tests = code.map((file) => linked(file, [...suite.sources, ...written, ...data], written));
  const sources = withStandIns([...(await Promise.all(written.map(forImporting))), ...data], tests);
  const others = [
    ...suite.sources.filter((file) => !code.includes(file)),
    ...tests.map((file) => forBundling(file, sources, false)),
  ];

  const bundles = new Map<string, Bundle>();
  for (const test of tests.filter(holdsSuite)) {
    const bundled = await bundle(work.sandbox, {
      sources,
      others: [...others, { path: ENTRY_FILE, text: `import ${importOf(test.path)};\n` }],
      entry: ENTRY_FILE,
      prepare: (file) => forBundling(file, sources, false),
      provided: ["vitest"],
    });
    const lacked = bundled.kind === "unsupported" ? /imports (\S+?),? /.exec(bundled.reason)?.[1] : undefined;
    if (
      lacked !== undefined &&
      tests.some(({ text }) => text.includes(`"${lacked}"`) || text.includes(`'${lacked}'`))
    ) {
      throw new InputError(
        `${test.path} needs ${lacked}. A vitest suite can import only vitest and Node's own modules.`,
      );
    }
    if (bundled.kind !== "bundled") return bundled;
    bundles.set(test.path, bundled);
  }
  const settings = { operations: [], mended: [], isInstructors: true };
  const command = await testCommand(
    { ...work, files: together(files, suite) },
    bundles,
    settings,
    tests.some(needsVite),
  );
  const known = [...tests, ...written];
  const placeOf = (frame: string, suiteName: string): Place | undefined => {
    const bundled = bundles.get(suiteName);
    const [, file = "", line] = /\/\d{5}\/(.+?):(\d+):\d+/.exec(frame) ?? [];
    if (isAmong(known, file)) return { file, line: Number(line) };
    return bundled && locateInBundle(bundled, known, frame);
  };
  return {
    ...{ kind: "built", command, repairs: [...bundles.values()].flatMap(({ repairs }) => repairs), notes: [] },
    fileOf: (name) => name,
    explain: ({ account, stack }, suiteName) => ({
      reason: account,
      places: stack.split("\n").flatMap((frame) => placeOf(frame, suiteName) ?? []),
    }),
  };
}
