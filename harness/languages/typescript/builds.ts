import fs from "node:fs";
import path from "node:path";
import type { SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";

import { classNameIn } from "../api.ts";
import { baseName, hasExtension, withFiles } from "../files.ts";
import { findFunctions } from "../find-functions.ts";
import type { Build, Built, DriverParts, ProgramOptions, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import type { FunctionOutline } from "../syntax.ts";
import { type Bundle, bundle, locateInBundle } from "./bundle.ts";
import { countingSteps } from "./count-turns.ts";
import { exposeVariables } from "./expose-variables.ts";
import { offering } from "./functions.ts";
import { registering } from "./register.ts";
import {
  type FoundClass,
  findDeclared,
  findEntry,
  forBundling,
  sourcesOf,
  typescriptNaming,
  typescriptSources,
} from "./sources.ts";
import { typescriptSyntax } from "./syntax.ts";
import { FEW_THREADS, NODE_FLAGS, toolchain } from "./toolchain.ts";

export const ENTRY_FILE = "fairmark_entry.ts";

function importableData({ files }: Work): SourceFile[] {
  const isSettings = (file: SourceFile): boolean => /^(package|tsconfig)\.json$/.test(baseName(file));
  return files.sources.filter((file) => hasExtension(file, [".json", ".js", ".mjs", ".cjs"]) && !isSettings(file));
}

/** A stale List.js beside List.ts would be the one that `import "./List.js"` finds. */
export function otherFiles(work: Work, sources: readonly SourceFile[]): SourceFile[] {
  const isBuiltCopy = (file: SourceFile): boolean =>
    sources.some((source) => source.path === file.path.replace(/js$/, "ts"));
  return importableData(work).filter((file) => !isBuiltCopy(file));
}

export async function nodeCommand(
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
  const env = {
    ...command.env,
    ...FEW_THREADS,
    FAIRMARK_ENTRY: entry.path,
    FAIRMARK_CLOCK: clock,
    ...(sources.some(({ text }) => text.includes("crypto")) && { FAIRMARK_CRYPTO: "1" }),
    ...(exposed && { FAIRMARK_HEAP: bundled.file }),
  };
  return { kind: "built", command: await surrounded({ ...command, env }, clock), repairs: bundled.repairs, notes: [] };
}

/** Each declared class that the code has, or the name of one that it must have and lacks. */
export function declaredClasses({ api }: Work, sources: readonly SourceFile[]): FoundClass[] | string {
  const classes: FoundClass[] = [];
  for (const [id, declaration] of Object.entries(api)) {
    const found = findDeclared(sources, id, declaration);
    if (found !== undefined) classes.push(found);
    else if (!declaration.optional) return classNameIn(typescriptNaming, id, declaration);
  }
  return classes;
}

export function preparing(
  classes: readonly FoundClass[],
  sources: readonly SourceFile[],
): (file: SourceFile) => Promise<SourceFile> {
  return (file) => {
    const held = classes.filter(({ path }) => path === file.path);
    return registering(forBundling(file, sources, false), held);
  };
}

export function importOf(file: string): string {
  return JSON.stringify(`./${file}`);
}

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  const sources = sourcesOf(work);
  const classes = declaredClasses(work, sources);
  if (typeof classes === "string") {
    return { kind: "absent", lookedFor: `a class named ${classes}, such as in ${classes}.ts` };
  }

  const found = await findFunctions(typescriptSyntax, sources, work.functions);
  const functions = [...found].map(([id, [definition]]): [string, FunctionOutline] => [id, definition]);
  const homes = [...classes.map(({ path }) => path), ...functions.map(([, { file }]) => file)];
  const prepare = async (file: SourceFile): Promise<SourceFile> => {
    const prepared = await preparing(classes, sources)(file);
    const offered = functions.filter(([, definition]) => definition.file === file.path);
    return offered.length === 0 ? prepared : offering(prepared, offered);
  };

  const entry = { path: ENTRY_FILE, text: homes.map((home) => `import ${importOf(home)};\n`).join("") };
  const others = [...otherFiles(work, sources), entry];
  const bundled = await bundle(work.sandbox, {
    sources,
    others,
    entry: ENTRY_FILE,
    prepare,
  });
  if (bundled.kind !== "bundled") return bundled;
  const locate: DriverParts["locate"] = (stack) => locateInBundle(bundled, sources, stack);
  const driverOf = async (file: string): Promise<Built & DriverParts> => {
    const command = await nodeCommand(work, [bundled], (runtime) => [path.join(runtime, "driver.cjs"), file]);
    return { kind: "built", command, repairs: bundled.repairs, notes: [], isOneProcess: true };
  };
  const counting = async (): Promise<Build<DriverParts>> => {
    const file = `${bundled.file}.counting`;
    fs.writeFileSync(file, await countingSteps(fs.readFileSync(bundled.file, "utf8")));
    return driverOf(file);
  };
  return { ...(await driverOf(bundled.file)), locate, countingSteps: counting };
}
