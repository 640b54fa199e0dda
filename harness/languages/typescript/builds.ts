import fs from "node:fs";
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { classNameIn, namedOperations } from "../api.ts";
import { consoleCommands } from "../console-commands.ts";
import { baseName, hasExtension, withFiles } from "../files.ts";
import type { Build, DriverParts, ProgramOptions, TestSetup, Work } from "../language.ts";
import { type Bundle, bundle, locateInBundle } from "./bundle.ts";
import { exposeVariables } from "./expose-variables.ts";
import { registering } from "./register.ts";
import {
  type FoundClass,
  findDeclared,
  findEntry,
  forBundling,
  isTestFile,
  relinked,
  sourcesOf,
  stemOf,
  typescriptNaming,
  typescriptSources,
} from "./sources.ts";
import { FEW_THREADS, NODE_FLAGS, toolchain } from "./toolchain.ts";

const ENTRY_FILE = "fairmark_entry.ts";
const FAULTS_FOLDER = "fairmark_faults";
const REFERENCE_FOLDER = "fairmark_reference";

function importableData({ files }: Work): SourceFile[] {
  const isSettings = (file: SourceFile): boolean => /^(package|tsconfig)\.json$/.test(baseName(file));
  return files.sources.filter((file) => hasExtension(file, [".json", ".js", ".mjs", ".cjs"]) && !isSettings(file));
}

/** A stale List.js beside List.ts would be the one that `import "./List.js"` finds. */
function otherFiles(work: Work, sources: readonly SourceFile[]): SourceFile[] {
  const isBuiltCopy = (file: SourceFile): boolean =>
    sources.some((source) => source.path === file.path.replace(/js$/, "ts"));
  return importableData(work).filter((file) => !isBuiltCopy(file));
}

async function nodeCommand(
  work: Work,
  bundles: readonly Bundle[],
  args: (runtime: string) => string[],
): Promise<Command> {
  const { node, runtime } = await toolchain();
  return {
    argv: [node.file, ...NODE_FLAGS, ...args(runtime)],
    workplace: { copyOf: work.files },
    readable: [node.readable, runtime, ...bundles.map(({ file }) => path.dirname(file))],
    env: node.env,
    limits: RUN_LIMITS,
    startsEmpty: true,
  };
}

export async function buildProgram(work: Work, { entry: whose, clock }: ProgramOptions): Promise<Build> {
  const given = whose === "starter" ? findEntry(typescriptSources(work.starter.sources)) : undefined;
  const sources = typescriptSources(withFiles(sourcesOf(work), given ? [given] : []));
  const entry = whose === "starter" ? given : findEntry(sources, work.entries);
  if (entry === undefined) return { kind: "absent", lookedFor: "main.ts" };

  const bundled = await bundle(work.sandbox, {
    sources,
    others: otherFiles(work, sources),
    entry: entry.path,
    prepare: (file) => forBundling(file, sources, file.path === entry.path),
  });
  if (bundled.kind !== "bundled") return bundled;
  const command = await nodeCommand(work, [bundled], (runtime) => [
    ...["--enable-source-maps", "--require", path.join(runtime, "preload.cjs")],
    bundled.file,
  ]);
  const exposed = clock === "virtual" ? await exposeVariables(fs.readFileSync(bundled.file, "utf8")) : undefined;
  if (exposed !== undefined) fs.writeFileSync(bundled.file, exposed);
  const { folder, PATH } = await consoleCommands();
  const env = {
    ...command.env,
    ...FEW_THREADS,
    PATH,
    FAIRMARK_ENTRY: entry.path,
    FAIRMARK_CLOCK: clock,
    ...(exposed && { FAIRMARK_HEAP: bundled.file }),
  };
  const readable = [...(command.readable ?? []), folder];
  return { kind: "built", command: { ...command, env, readable }, repairs: bundled.repairs, notes: [] };
}

/** Each declared class that the code has, or the name of one that it must have and lacks. */
function declaredClasses({ api }: Work, sources: readonly SourceFile[]): FoundClass[] | string {
  const classes: FoundClass[] = [];
  for (const [id, declaration] of Object.entries(api)) {
    const found = findDeclared(sources, id, declaration);
    if (found !== undefined) classes.push(found);
    else if (!declaration.optional) return classNameIn(typescriptNaming, id, declaration);
  }
  return classes;
}

function preparing(
  classes: readonly FoundClass[],
  sources: readonly SourceFile[],
): (file: SourceFile) => Promise<SourceFile> {
  return (file) => {
    const held = classes.filter(({ path }) => path === file.path);
    return registering(forBundling(file, sources, false), held);
  };
}

function importOf(file: string): string {
  return JSON.stringify(`./${file}`);
}

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  const sources = sourcesOf(work);
  const classes = declaredClasses(work, sources);
  if (typeof classes === "string") {
    return { kind: "absent", lookedFor: `a class named ${classes}, such as in ${classes}.ts` };
  }

  const entry = { path: ENTRY_FILE, text: classes.map(({ path }) => `import ${importOf(path)};\n`).join("") };
  const others = [...otherFiles(work, sources), entry];
  const bundled = await bundle(work.sandbox, {
    sources,
    others,
    entry: ENTRY_FILE,
    prepare: preparing(classes, sources),
  });
  if (bundled.kind !== "bundled") return bundled;
  const command = await nodeCommand(work, [bundled], (runtime) => [path.join(runtime, "driver.cjs"), bundled.file]);
  const locate: DriverParts["locate"] = (stack) => locateInBundle(bundled, sources, stack);
  return { kind: "built", command, repairs: bundled.repairs, notes: [], locate, isOneProcess: true };
}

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

/** Each test file is a suite with a bundle of its own, so one that is beyond repair takes no other with it. */
export async function buildTests(work: Work, { subject, faultCode }: TestSetup): Promise<Build> {
  const own = sourcesOf(work);
  const testFiles = own
    .filter(isTestFile)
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
      text: [useFaults, ...givenClasses, testFile].map(({ path }) => `import ${importOf(path)};\n`).join(""),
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

  const settings = {
    suites: Object.fromEntries([...suites].map(([name, { file }]) => [name, file])),
    operations: namedOperations(typescriptNaming, work.api).filter(({ role }) => role !== "chained-text"),
    mended: subject.kind === "own" ? subject.mended : [],
  };
  const command = await nodeCommand(work, [...suites.values()], (runtime) => [
    path.join(runtime, "test-runner.cjs"),
    JSON.stringify(settings),
  ]);
  const repairs = [...suites.values()].flatMap((suite) => suite.repairs);
  if (failure?.kind === "broken") repairs.push({ kind: "declaration", diagnostic: failure.diagnostic });
  return { kind: "built", command, repairs, notes: [] };
}
