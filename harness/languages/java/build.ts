/** Compiles as much of a submission as can be compiled, and describes the JVM that runs it. */
import type { SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { edited } from "../files.ts";
import type { FailedBuild, Repair, Work } from "../language.ts";
import { MOST_REPAIR_ROUNDS, RepairableSources, type RepairRules } from "../repair.ts";
import { type CompileError, compile, type LackingMethod, type Patching } from "./compiler.ts";
import { binaryNamePattern, type FoundClass } from "./project.ts";
import { BODY_TYPES, javaSyntax } from "./syntax.ts";
import { javaWith, toolchain } from "./toolchain.ts";

const REPAIR_RULES: RepairRules = {
  syntax: javaSyntax,
  containers: ["program", ...BODY_TYPES],
  stub: (name) => `{ throw fairmark.Guard.notCompiled(${JSON.stringify(name)}); }`,
};
const LACKS_METHOD = "compiler.err.does.not.override.abstract";

const STUDENT_FLAGS = [
  // The heap fills before the sandbox's limit is reached, so running out of memory fails one call and not the JVM.
  ...["-Xms16m", "-Xmx256m", "-Xss8m"],
  // Otherwise an exception that is thrown often loses its stack trace.
  "-XX:-OmitStackTraceInFastThrow",
  "-Djava.awt.headless=true",
];
/** A JVM's start, its JIT compiler and its collector all count as the student's time, so Java gets more. */
const STUDENT_LIMITS = { ...RUN_LIMITS, cpuMs: 6_000 };

export interface Classes {
  readonly kind: "classes";
  readonly folder: string;
  /** The binary names. */
  readonly names: readonly string[];
  readonly repairs: readonly Repair[];
  /** The paths of the files that were beyond repair. */
  readonly leftOut: readonly string[];
}

function withStubs(file: SourceFile, lacking: readonly LackingMethod[]): SourceFile {
  const methods = lacking.filter((method) => method.file === file.path);
  const edits = methods.map(({ offset, name, signature }) => ({
    start: offset,
    end: offset,
    text: `${signature} { throw fairmark.Guard.missing("${name}"); } `,
  }));
  return edited(file, edits);
}

/** Leaves out each file with an error, unless it is essential. What uses such a file is stubbed in the next round. */
function leaveOut(copy: RepairableSources, errors: readonly CompileError[], essential: readonly SourceFile[]): boolean {
  const before = copy.sources.length;
  for (const { path } of copy.sources) {
    const error = errors.find(({ place }) => place?.file === path);
    if (error === undefined || essential.some((file) => file.path === path)) continue;
    copy.sources = copy.sources.filter((file) => file.path !== path);
    copy.repairs.push({ kind: "declaration", diagnostic: diagnosticOf(error) });
  }
  return copy.sources.length < before;
}

function diagnosticOf({ message, place }: CompileError): Repair["diagnostic"] {
  return { message, ...(place && { place }) };
}

/** Compiles `sources`, stubbing what does not compile. It fails only if one of the `essential` files is beyond repair. */
export async function compileRepairing(
  { sandbox }: Work,
  sources: readonly SourceFile[],
  essential: readonly SourceFile[],
  patching: Patching,
): Promise<Classes | FailedBuild> {
  const copy = new RepairableSources(sources, REPAIR_RULES);
  const stubbed = new Set<string>();
  for (let round = 0; ; round++) {
    const compiled = await compile(sandbox, copy.sources, patching);
    if (compiled.kind === "unsupported") return compiled;
    if (compiled.kind === "classes") {
      const folder = sandbox.scratch.folder({ binaries: [...compiled.classes.values()] });
      const leftOut = sources
        .map(({ path }) => path)
        .filter((path) => !copy.sources.some((file) => file.path === path));
      return { kind: "classes", folder, names: [...compiled.classes.keys()].sort(), repairs: copy.repairs, leftOut };
    }

    const { errors } = compiled;
    const key = ({ file, signature }: LackingMethod): string => `${file} ${signature}`;
    const lacking = compiled.lacking.filter((method) => !stubbed.has(key(method)));
    // Other repairs go first, since they move the offsets and may be why a method seems to be lacking.
    const others = errors.filter(({ code }) => code !== LACKS_METHOD).map(diagnosticOf);
    if (round < MOST_REPAIR_ROUNDS && (await copy.repair(others))) continue;
    if (lacking.length > 0) {
      for (const method of lacking) stubbed.add(key(method));
      copy.sources = copy.sources.map((file) => withStubs(file, lacking));
    } else if (!leaveOut(copy, errors, essential)) {
      return { kind: "broken", diagnostic: others[0] ?? { message: errors[0]?.message ?? "" } };
    }
  }
}

export function binaryNameIn({ names }: Classes, found: FoundClass): string | undefined {
  const pattern = new RegExp(binaryNamePattern(found));
  return names.find((name) => pattern.test(name));
}

export interface Launch {
  readonly flags: readonly string[];
  readonly classPath: readonly string[];
  /** The class to start, and its arguments. */
  readonly main: readonly string[];
}

/** A JVM for this one submission, in a copy of its folder. */
export async function studentJvm(work: Work, { folder }: Classes, launch: Launch): Promise<Command> {
  const tools = await toolchain(work.sandbox);
  return {
    argv: [...javaWith(tools, [...STUDENT_FLAGS, ...launch.flags], launch.classPath), ...launch.main],
    workplace: { copyOf: work.files },
    readable: [...tools.readable, tools.runtime, folder],
    limits: STUDENT_LIMITS,
  };
}
