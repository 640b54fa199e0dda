import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { namedOperations } from "../api.ts";
import { baseName, withFiles } from "../files.ts";
import type { Build, TestSetup, Work } from "../language.ts";
import { declaredClasses, ENTRY_FILE, importOf, nodeCommand, otherFiles, preparing } from "./builds.ts";
import { type Bundle, bundle } from "./bundle.ts";
import {
  type FoundClass,
  findDeclared,
  isTestFile,
  relinked,
  sourcesOf,
  stemOf,
  typescriptNaming,
  typescriptSources,
} from "./sources.ts";
import type { Settings } from "./test-runtime/settings.ts";
import { needsVite, scriptWithoutVite, scriptWithVite } from "./vitest.ts";

const FAULTS_FOLDER = "fairmark_faults";
const REFERENCE_FOLDER = "fairmark_reference";
const VITEST_SETTINGS = /^vite(st)?\.config\.[cm]?[jt]s$/;
/** Vite's start counts as the student's time and memory, and it would make threads for every core. */
const VITE_LIMITS = { cpuMs: 8_000, memoryBytes: 1024 ** 3 };
const VITE_THREADS = { RAYON_NUM_THREADS: "1", ROLLDOWN_WORKER_THREADS: "1" };

/**
 * Puts the reference's classes in place of the student's. Its helpers get a folder of their own, so that the student's
 * helpers of the same names stay as they are. Given files are shared, so that `instanceof` holds between the two.
 */
function withReference(
  work: Work,
  sources: readonly SourceFile[],
  classes: readonly FoundClass[],
  reference: readonly SourceFile[],
): SourceFile[] {
  const models = typescriptSources(reference).filter((file) => !isTestFile(file));
  const givenStems = (work.given ?? []).map(stemOf);
  const places = new Map(models.map((file) => [stemOf(file), `${REFERENCE_FOLDER}/${file.path}`]));
  for (const file of sources.toReversed()) if (givenStems.includes(stemOf(file))) places.set(stemOf(file), file.path);

  const replacements = new Map<string, SourceFile>();
  for (const { id, name, path } of classes) {
    const found = findDeclared(models, id, work.api[id] ?? { operations: {} });
    const model = models.find((file) => file.path === found?.path);
    if (found === undefined || model === undefined) throw new Error(`the reference has no class ${id}`);
    if (givenStems.includes(stemOf(model))) continue;
    const text = `${model.text.replaceAll(new RegExp(`\\b${found.name}\\b`, "g"), name)}\nexport default ${name};\n`;
    replacements.set(model.path, { path, text });
    places.set(stemOf(model), path);
  }
  const helpers = models
    .filter((file) => !replacements.has(file.path) && !givenStems.includes(stemOf(file)))
    .map((file) => ({ ...file, path: `${REFERENCE_FOLDER}/${file.path}` }));
  const placed = [...replacements.values(), ...helpers].map((file) => relinked(file, (stem) => places.get(stem)));
  return withFiles(sources, placed);
}

/** The files that the student's settings have vitest load before each test file, as for matchers of their own. */
function setupFiles({ files }: Work, sources: readonly SourceFile[]): SourceFile[] {
  return files.sources
    .filter((file) => VITEST_SETTINGS.test(baseName(file)))
    .flatMap((file) => {
      const listed = /\bsetupFiles\s*:\s*(\[[^\]]*\]|\S+)/.exec(file.text)?.[1] ?? "";
      return [...listed.matchAll(/["'`](.+?)["'`]/g)].map(([, name = ""]) => path.posix.join(file.path, "..", name));
    })
    .flatMap((name) => sources.find((file) => file.path === name) ?? []);
}

export async function testCommand(
  work: Work,
  bundles: ReadonlyMap<string, Bundle>,
  wrapping: Omit<Settings, "suites">,
  usesVite: boolean,
): Promise<Command> {
  const script = await (usesVite ? scriptWithVite() : scriptWithoutVite());
  // Vite takes the sources that the bundle was made from.
  const fileOf = ({ file, folder }: Bundle): string => (usesVite ? path.join(folder, ENTRY_FILE) : file);
  const suites = Object.fromEntries([...bundles].map(([name, bundled]) => [name, fileOf(bundled)]));
  const command = await nodeCommand(work, [], () => [script, JSON.stringify({ suites, ...wrapping })]);
  const readable = [...(command.readable ?? []), ...[script, ...Object.values(suites)].map(path.dirname)];
  if (!usesVite) return { ...command, readable };
  const limits = { ...command.limits, ...VITE_LIMITS };
  return { ...command, readable, limits, env: { ...command.env, ...VITE_THREADS }, startsEmpty: false };
}

/** Each test file is a suite with a bundle of its own, so one that is beyond repair takes no other with it. */
export async function buildTests(work: Work, { subject, faultCode }: TestSetup): Promise<Build> {
  const own = sourcesOf(work);
  const setup = setupFiles(work, own);
  const testFiles = own
    .filter((file) => isTestFile(file) && !setup.includes(file))
    .filter((file, index, all) => all.map(baseName).indexOf(baseName(file)) === index);
  if (testFiles.length === 0) return { kind: "absent", lookedFor: "a file named like *.test.ts" };
  const classes = declaredClasses(work, own);
  if (typeof classes === "string") return { kind: "unsupported", reason: `there is no class named ${classes} to test` };

  const sources = subject.kind === "reference" ? withReference(work, own, classes, subject.reference.sources) : own;
  const faults = faultCode.map((file) => ({ ...file, path: `${FAULTS_FOLDER}/${file.path}` }));
  const useFaults = {
    path: `${FAULTS_FOLDER}/use.ts`,
    text: 'import code from "./faults.ts";\nglobalThis.fairmark.useFaults(code);\n',
  };
  // Fault code may make objects of these, even where nothing else imports them.
  const givenClasses = classes.filter((found) => work.given?.some((file) => stemOf(file) === stemOf(found)));
  const suites = new Map<string, Bundle>();
  let failure: Build | undefined;
  for (const testFile of testFiles) {
    const entry = {
      path: ENTRY_FILE,
      text: [useFaults, ...setup, ...givenClasses, testFile].map(({ path }) => `import ${importOf(path)};\n`).join(""),
    };
    const bundled = await bundle(work.sandbox, {
      sources,
      others: [...otherFiles(work, own), ...faults, useFaults, entry],
      entry: ENTRY_FILE,
      prepare: preparing(classes, sources),
      provided: ["vitest"],
      repairing: subject.kind === "own",
    });
    if (bundled.kind === "bundled") suites.set(testFile.path, bundled);
    else failure ??= bundled;
  }
  if (failure !== undefined && (suites.size === 0 || subject.kind === "reference")) return failure;

  const wrapping = {
    operations: namedOperations(typescriptNaming, work.api).filter(({ role }) => role !== "chained-text"),
    mended: subject.kind === "own" ? subject.mended : [],
  };
  const command = await testCommand(work, suites, wrapping, [...setup, ...testFiles].some(needsVite));
  const repairs = [...suites.values()].flatMap((suite) => suite.repairs);
  if (failure?.kind === "broken") repairs.push({ kind: "declaration", diagnostic: failure.diagnostic });
  return { kind: "built", command, repairs, notes: [] };
}
