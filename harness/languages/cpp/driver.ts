import path from "node:path";
import type { Diagnostic } from "../../result/calls.ts";
import type { SourceFile } from "../../result/source.ts";
import type { Build, DriverParts, Work } from "../language.ts";
import { MOST_REPAIR_ROUNDS } from "../repair.ts";
import { sanitized } from "../sanitizer.ts";
import { ADAPTER_FILE, type AdapterEntry, adapterFile } from "./adapter.ts";
import { findClass } from "./class-files.ts";
import { Compilation, type CompilerSetup, withBalancedBraces } from "./compile.ts";
import { findCompiler } from "./compiler.ts";
import { LINE_TABLES, withCrashLines } from "./crash-lines.ts";
import { type CompilerMessage, placed } from "./diagnostics.ts";
import { offerFunctions } from "./functions.ts";
import { memoryParts } from "./heap/index.ts";
import { offerClass } from "./methods.ts";
import { withClosedEnds } from "./open-ends.ts";
import { cppSources } from "./sources.ts";
import { DEFAULT_DIALECT, NEWER_DIALECTS, runtimePart } from "./toolchain.ts";

const OBJECTS = ["driver", "values", "wire", "crash", "visits", "steps", "snapshot", "clock", "chance"];
const C_ALLOCATORS = ["malloc", "calloc", "realloc", "free"];
const STEP_FLAGS = ["-fsanitize-coverage=trace-pc"];
/** For a header that relies on whichever file includes it to have said this. */
const USING_STD: SourceFile = { path: "fairmark_std.h", text: "using namespace std;\n" };
const OTHER_DIALECTS = [[DEFAULT_DIALECT, "-include", USING_STD.path], ...NEWER_DIALECTS];

/** Compiles the adapter, dropping each entry that the student's code cannot serve. */
class AdapterBuild {
  readonly refused = new Map<string, Diagnostic>();

  constructor(
    private readonly compilation: Compilation,
    private readonly entries: readonly AdapterEntry[],
    private readonly preamble: readonly string[],
  ) {}

  /** Gives the error that could not be got round, if there is one. */
  async compile(): Promise<Diagnostic | undefined> {
    const { compilation } = this;
    for (let round = 0; ; round++) {
      const kept = this.entries.map((entry) => (this.refused.has(entry.key) ? undefined : entry));
      const errors = await compilation.compile(ADAPTER_FILE, [USING_STD, adapterFile(kept, this.preamble)]);
      if (errors[0] === undefined) return undefined;
      const own = errors.filter((error) => this.isStudentsError(error));
      // Their errors come first, since an entry may fail only because of one.
      const progressed = own.length > 0 ? await compilation.repair(own) : this.refuseEntries(errors);
      if (!progressed || round === MOST_REPAIR_ROUNDS) return compilation.rootCause(own[0] ?? errors[0]);
    }
  }

  private entryOf({ trail }: CompilerMessage): AdapterEntry | undefined {
    const line = trail.findLast(({ file }) => file === ADAPTER_FILE)?.line;
    return line === undefined ? undefined : this.entries[line - 1];
  }

  /** A body that fails only for another item type still works for the usual one, so it must stay. */
  private isStudentsError(error: CompilerMessage): boolean {
    const isInTheirCode = placed(error, this.compilation.copy.sources).place !== undefined;
    return isInTheirCode && (this.entryOf(error)?.itemType ?? "string") === "string";
  }

  private refuseEntries(errors: readonly CompilerMessage[]): boolean {
    const before = this.refused.size;
    for (const error of errors) {
      const key = this.entryOf(error)?.key;
      if (key !== undefined && !this.refused.has(key)) {
        this.refused.set(key, placed(error, this.compilation.copy.sources));
      }
    }
    return this.refused.size > before;
  }
}

/** What a driver is made from, besides the spec's functions. */
export interface DriverSources {
  readonly sources: readonly SourceFile[];
  readonly includes?: readonly string[];
  readonly preamble?: readonly string[];
  readonly entries?: readonly AdapterEntry[];
  readonly setup: (runtime: string) => Omit<CompilerSetup, "sandbox" | "parts">;
}

/** Visits are not counted, since that sanitizer cannot be used with the one for memory. */
function watchedSetup(setup: CompilerSetup, watching: readonly string[]): CompilerSetup {
  const chosenFlags = [...(setup.chosenFlags ?? []), ...watching, "-fsanitize=address"];
  return { ...setup, flags: setup.flags.filter((flag) => flag !== "-fsanitize=thread"), chosenFlags };
}

/** C has this driver too. */
export async function compileDriver(
  work: Work,
  given: DriverSources,
  stepFlags: readonly string[] = [],
): Promise<Build<DriverParts>> {
  const { sandbox, files, functions = {}, flags = [], watching } = work;
  const runtime = await runtimePart(sandbox);
  // The standard and the warnings are for the student's code, and would be applied to the adapter too.
  const chosenFlags = flags.filter((flag) => /^-([Dl]|pthread)/.test(flag));
  const hasClasses = given.entries !== undefined && given.entries.length > 0;
  const debugFlags = hasClasses ? (await findCompiler(sandbox)).layoutFlags : LINE_TABLES;
  const own = given.setup(runtime);
  const usual = {
    ...own,
    sandbox,
    parts: [runtime],
    chosenFlags: [...chosenFlags, ...debugFlags],
    flags: [...own.flags, ...stepFlags],
  };
  const setup = watching === undefined ? usual : watchedSetup(usual, watching);
  const offered = await offerFunctions(withBalancedBraces(given.sources), functions, setup.language === "c");
  const includes = new Set([...(given.includes ?? []), ...offered.includes.map((file) => file.path)]);
  const declarations = new Set([...(given.preamble ?? []), ...offered.preamble]);
  const preamble = [...[...includes].map((file) => `#include "${file}"`), ...declarations];

  const compilation = new Compilation(setup, given.sources);
  const adapter = new AdapterBuild(compilation, [...(given.entries ?? []), ...offered.entries], preamble);
  const diagnostic = await adapter.compile();
  if (diagnostic !== undefined) return { kind: "broken", diagnostic };

  // The sanitizer for memory has allocators of its own.
  const seesHeap = hasClasses && watching === undefined;
  const objects = [...OBJECTS, ...(seesHeap ? ["c_heap"] : [])].map((name) => path.join(runtime, `${name}.o`));
  const wrapped = ["main", ...(seesHeap ? C_ALLOCATORS : [])].map((name) => `-Wl,--wrap=${name}`);
  const build = await compilation.link([...objects, ...wrapped], files);
  if (build.kind !== "built") return build;
  return {
    ...(watching ? { ...build, command: sanitized(build.command) } : withCrashLines(build, given.sources)),
    refused: adapter.refused,
    ...memoryParts(sandbox, compilation.folder, compilation.objectOf(ADAPTER_FILE)),
    countingSteps: () => compileDriver(work, given, STEP_FLAGS),
  };
}

export async function buildDriver(work: Work): Promise<Build<DriverParts>> {
  const { sandbox, files, api } = work;
  const sources = await withClosedEnds(cppSources(files.sources), api, "reported");
  const preamble: string[] = [];
  const includes = new Set<string>();
  const entries: AdapterEntry[] = [];
  for (const [className, declaration] of Object.entries(api)) {
    const found = await findClass(sources, className);
    if (found === undefined) {
      return { kind: "absent", lookedFor: `a class named ${className}, such as in ${className}.h` };
    }
    for (const file of [found.header, ...found.definitions]) includes.add(file.path);
    const offered = await offerClass(className, declaration, [found.header, ...found.definitions], work.records);
    preamble.push(...offered.preamble);
    entries.push(...offered.entries);
  }

  const { countingFlags: flags } = await findCompiler(sandbox);
  const header = entries.length > 0 ? "class_adapter.h" : "adapter.h";
  return compileDriver(work, {
    sources,
    includes: [...includes],
    preamble,
    entries,
    setup: (runtime) => ({ flags, firstHeader: () => path.join(runtime, header), otherDialects: OTHER_DIALECTS }),
  });
}
