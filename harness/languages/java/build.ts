/** Compiles as much of a submission as can be compiled, and describes the JVM that runs it. */
import type { SourceFile } from "../../result/source.ts";
import type { Command } from "../../sandbox/command.ts";
import { type Limits, RUN_LIMITS } from "../../sandbox/limits.ts";
import type { FailedBuild, Repair, Work } from "../language.ts";
import { MOST_REPAIR_ROUNDS } from "../repair.ts";
import { compile, type Patching } from "./compiler.ts";
import { diagnosticOf, Mender } from "./mend.ts";
import { binaryNamePattern, type FoundClass } from "./project.ts";
import { javaWith, toolchain } from "./toolchain.ts";

/** Syntax errors are mended one at a time, but a round that only parses is cheap. */
const ROUNDS_PER_SYNTAX_ERROR = 0.25;

const HEAP_FLAG = "-Xmx";
const STUDENT_FLAGS = [
  // The heap fills before the sandbox's limit is reached, so running out of memory fails one call and not the JVM.
  ...["-Xms16m", `${HEAP_FLAG}256m`, "-Xss8m"],
  // Otherwise an exception that is thrown often loses its stack trace.
  "-XX:-OmitStackTraceInFastThrow",
  "-Djava.awt.headless=true",
];
/** A JVM's start, its JIT compiler and its collector all count as the student's time, so Java gets more. */
export const JVM_LIMITS: Limits = { ...RUN_LIMITS, cpuMs: 6_000 };

export interface Classes {
  readonly kind: "classes";
  readonly folder: string;
  /** The binary names. */
  readonly names: readonly string[];
  readonly repairs: readonly Repair[];
  /** The paths of the files that were beyond repair. */
  readonly leftOut: readonly string[];
}

/** Compiles `sources`, stubbing what does not compile. It fails only if one of the `essential` files is beyond repair. */
export async function compileRepairing(
  { sandbox }: Work,
  sources: readonly SourceFile[],
  essential: readonly SourceFile[],
  patching: Patching,
): Promise<Classes | FailedBuild> {
  const mender = new Mender(sources, essential);
  for (let rounds = 0; ; ) {
    const compiled = await compile(sandbox, mender.sources, patching);
    if (compiled.kind === "unsupported") return compiled;
    if (compiled.kind === "classes") {
      const folder = sandbox.scratch.folder({ binaries: [...compiled.classes.values()] });
      const kept = mender.sources.map(({ path }) => path);
      const leftOut = sources.map(({ path }) => path).filter((path) => !kept.includes(path));
      return { kind: "classes", folder, names: [...compiled.classes.keys()].sort(), repairs: mender.repairs, leftOut };
    }

    const { errors } = compiled;
    rounds += compiled.areSyntax ? ROUNDS_PER_SYNTAX_ERROR : 1;
    if (rounds <= MOST_REPAIR_ROUNDS ? await mender.mend(compiled) : mender.leaveOut(errors)) continue;
    return { kind: "broken", diagnostic: errors.map(diagnosticOf)[0] ?? { message: "the compiler gave no reason" } };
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
    limits: JVM_LIMITS,
    heapFlag: HEAP_FLAG,
  };
}
