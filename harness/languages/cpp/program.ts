import path from "node:path";
import type { Files, SourceFile } from "../../result/source.ts";
import { mustAnnounceWaits } from "../../sandbox/sight.ts";
import { withFiles } from "../files.ts";
import type { Build, ProgramOptions, Repair, Work } from "../language.ts";
import { surrounded } from "../surroundings.ts";
import { Compilation, type CompilerSetup } from "./compile.ts";
import { findCompiler } from "./compiler.ts";
import { withClosedEnds } from "./open-ends.ts";
import { openingIncludes } from "./opening-includes.ts";
import {
  cppSources,
  entryOf,
  hasMain,
  isTestFile,
  modulesWithMain,
  translationUnits,
  usesCatch,
  withMainRenamed,
} from "./sources.ts";
import { LIBRARY_HEADER, libraryPart, NEWER_DIALECTS, runtimePart } from "./toolchain.ts";
import { adviceOnUnset, zeroingFlags } from "./unset-variables.ts";

const OTHER_DIALECTS = [...NEWER_DIALECTS, ["-std=gnu++98"]];
const STARTER_ENTRY = "fairmark_main.cpp";

function starterEntry({ starter }: Work): SourceFile | undefined {
  const entry = entryOf(translationUnits(cppSources(starter.sources)));
  return entry && { path: STARTER_ENTRY, text: entry.text };
}

/**
 * The standard headers worth precompiling: those that the starter opens with, or else <iostream> alone. They come from
 * the spec, so a class of any size needs two precompiled headers at most.
 */
function usualIncludes({ starter }: Work): string[][] {
  const sources = cppSources(starter.sources);
  const entry = entryOf(translationUnits(sources));
  return [entry === undefined ? [] : openingIncludes(entry, sources), ["iostream"]].filter(({ length }) => length > 0);
}

/** A file gets a precompiled header only if it includes all of it anyway, so that it changes nothing of what builds. */
async function compilerSetup(work: Work, sources: readonly SourceFile[], runtime: string): Promise<CompilerSetup> {
  const { sandbox } = work;
  const usual = usualIncludes(work);
  const libraries = new Map<string, string>();
  for (const unit of translationUnits(sources)) {
    const included = openingIncludes(unit, sources);
    const headers = usual.find((candidate) => candidate.every((header) => included.includes(header)));
    if (headers !== undefined) libraries.set(unit.path, await libraryPart(sandbox, headers));
  }
  const firstHeader = (unit: string): string => {
    const library = libraries.get(unit);
    return library === undefined ? path.join(runtime, "hooks.h") : path.join(library, LIBRARY_HEADER);
  };
  const parts = [runtime, ...new Set(libraries.values())];
  const otherDialects = work.flags?.some((flag) => flag.startsWith("-std=")) ? [] : OTHER_DIALECTS;
  return {
    sandbox,
    parts,
    flags: zeroingFlags((await findCompiler(sandbox)).version),
    chosenFlags: work.flags,
    firstHeader,
    otherDialects,
  };
}

export async function buildProgram(work: Work, options: ProgramOptions): Promise<Build> {
  const { sandbox, files } = work;
  const given = options.entry === "starter" ? starterEntry(work) : undefined;
  const asWritten = cppSources(withFiles(files.sources, given ? [given] : []));
  const sources = await withClosedEnds(asWritten, work.api, "harmless");
  const candidates = translationUnits(sources).filter((file) => !usesCatch(file));
  const entry = options.entry === "starter" ? given : entryOf(candidates);
  if (entry === undefined) return { kind: "absent", lookedFor: "a .cpp file with a main function, such as main.cpp" };

  const runtime = await runtimePart(sandbox);
  const setup = await compilerSetup(work, sources, runtime);
  const modules = given ? [] : modulesWithMain(candidates, entry).map(withMainRenamed);
  const compilation = new Compilation({ ...setup, isSanitized: options.checksMemory }, withFiles(sources, modules));
  const helpers = candidates.filter((file) => !hasMain(file) && !(given && isTestFile(file)));
  const entryError = await compilation.compileRepairing(entry.path);
  if (entryError !== undefined) return { kind: "broken", diagnostic: entryError };
  const entryRepairs = [...compilation.copy.repairs];
  const sound: string[] = [];
  for (const helper of helpers) {
    const repairsBefore = compilation.copy.repairs.length;
    // A file that is beyond repair is left out, and costs only if the program calls into it.
    const diagnostic = await compilation.compileRepairing(helper.path);
    if (diagnostic !== undefined) compilation.copy.repairs.push({ kind: "declaration", diagnostic });
    if (compilation.copy.repairs.length === repairsBefore) sound.push(helper.path);
  }

  const watching =
    options.clock === "virtual" ? ["clock.o", "chance.o", ...(mustAnnounceWaits() ? ["announce.o"] : [])] : [];
  const objects = [...watching, "flush_input.o"].map((object) => path.join(runtime, object));
  const build = await linked(compilation, [entry.path, ...sound], modules, objects, files, entryRepairs);
  if (build.kind !== "built") return build;
  const notes = [...build.notes, ...adviceOnUnset(sources.filter((file) => !usesCatch(file)))];
  return { ...build, notes, command: await surrounded(build.command, options.clock) };
}

/** A file that the program can do without may be a draft, or another lab's, and its errors are not the program's. */
async function linked(
  compilation: Compilation,
  sound: readonly string[],
  withOwnMain: readonly SourceFile[],
  ours: readonly string[],
  files: Files,
  entryRepairs: readonly Repair[],
): Promise<Build> {
  for (const units of sound.length > 1 ? [sound, sound.slice(0, 1)] : [sound]) {
    const build = await compilation.linkOnly(units, ours, files);
    if (build?.kind === "built") return { ...build, repairs: entryRepairs };
  }
  for (const { path: unit } of withOwnMain) {
    const isSound = (await compilation.compile(unit)).length === 0;
    const build = isSound ? await compilation.linkOnly([...sound, unit], ours, files) : undefined;
    if (build?.kind === "built") return { ...build, repairs: entryRepairs };
    compilation.leaveOut(unit);
  }
  const diagnostic = compilation.copy.repairs.length === 0 ? await compilation.linkError(ours) : undefined;
  if (diagnostic !== undefined) compilation.copy.repairs.push({ kind: "declaration", diagnostic });
  return compilation.link(ours, files);
}
