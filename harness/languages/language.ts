import type { Diagnostic } from "../result/calls.ts";
import type { HeapGraph } from "../result/heap.ts";
import type { Files, Place, SourceFile } from "../result/source.ts";
import type { Command } from "../sandbox/command.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Api, Naming } from "./api.ts";
import type { SuiteParts, SuiteSetup } from "./suite.ts";
import type { Syntax } from "./syntax.ts";
import type { Toolchain } from "./toolchain.ts";
import type { Functions, WrittenRecords } from "./types.ts";

/** One submission, with what is needed to build it. */
export interface Work {
  readonly files: Files;
  readonly starter: Files;
  /**
   * The starter's files that the student need not hand in. A file of the same base name, in any folder, is the student's
   * own copy and is used. Otherwise each build supplies this one, where the student's code will find it.
   */
  readonly given?: readonly SourceFile[];
  /** Those of `files` that are the course's, from the spec's `given` folder. */
  readonly supplied?: readonly SourceFile[];
  readonly api: Api;
  readonly functions?: Functions;
  readonly records?: WrittenRecords | undefined;
  readonly sandbox: Sandbox;
  /** The file names that the spec expects a program to start from, best first. */
  readonly entries?: readonly string[];
  /** The spec's own, for the compiler. */
  readonly flags?: readonly string[];
  /** In work that is watched for undefined behaviour: those of `flags` that do the watching. */
  readonly watching?: readonly string[];
  /** How the spec builds and starts a program in no language of ours. */
  readonly commands?: { readonly run: string; readonly build?: string };
}

/** Something that did not build, and was stubbed out or worked round in the scratch copy. */
export interface Repair {
  /** `function`: its body is a stub. `declaration`: it is removed. `corrected`: a slip was put right, and nothing is lost. */
  readonly kind: "function" | "declaration" | "corrected";
  readonly name?: string;
  readonly diagnostic: Diagnostic;
}

export type FailedBuild =
  | { readonly kind: "absent"; readonly lookedFor: string }
  | { readonly kind: "broken"; readonly diagnostic: Diagnostic }
  /** It may be right, but needs something that the grader does not have. A person must look. */
  | { readonly kind: "unsupported"; readonly reason: string };

export interface Built {
  readonly kind: "built";
  /** @internal */
  readonly command: Command;
  /** @internal Runs a native program again and again, for probes/piped/quick-run.ts. */
  readonly forkServer?: Command;
  readonly repairs: readonly Repair[];
  /** What the reader should know about how it was built. */
  readonly notes: readonly string[];
  /** @internal Finds the student's own line in the stack that comes with a crash. */
  locateCrash?(stack: string): Place | undefined;
}

export type Build<Extra = unknown> = (Built & Extra) | FailedBuild;

export interface ProgramOptions {
  /** `starter` starts the student's classes from the starter's own entry file. */
  readonly entry: "own" | "starter";
  /** On a virtual clock, pauses are skipped and recorded. */
  readonly clock: "virtual" | "real";
  /** Builds it with the sanitizer, where the language `checksMemory`. */
  readonly checksMemory?: boolean;
}

export interface ReadMemory {
  readonly graph: HeapGraph;
  /** The ids of the objects that lie at this place in a block. */
  objectsAt(block: number, offset: number): number[];
}

/** Where a field lies in its object. */
export interface FieldBytes {
  readonly offset: number;
  readonly size: number;
}

/** For a driver that knows its objects only as bytes. */
export interface MemoryParts {
  /** Gives a snapshot's bytes their types. */
  readMemory(memory: unknown): Promise<ReadMemory>;
  /** Of an object of `Class<item type>`. Undefined if the field cannot be written. */
  bytesOfField(made: string, fields: readonly string[]): FieldBytes | undefined;
}

export interface DriverParts extends Partial<MemoryParts> {
  /** Why the compiler refused a call, by `Class<item type>.operation` or by the function's name. */
  readonly refused?: ReadonlyMap<string, Diagnostic>;
  /** It forks for no script, so one script's `end` can travel with the next one's `begin`. */
  readonly isOneProcess?: boolean;
  /** Finds the student's own line in a stack trace from the driver. */
  locate?(stack: string): Place | undefined;
  /** Where steps are counted only by code that was built for it, makes that build. */
  countingSteps?(): Promise<Build<DriverParts>>;
}

export interface WindowSetup {
  /** The name of the class or module that starts it. */
  readonly program: string;
  /** The spec's stand-in for the library that the program draws with. */
  readonly library: readonly SourceFile[];
}

export interface WindowParts {
  /** @internal Finds the student's own line in a stack trace. */
  locate?(stack: string): Place | undefined;
  /** The folder of the submission that the program's file is in, or "." for the top. */
  readonly home: string;
}

/** What the student's tests are run on. Faults go round it either way. */
export type TestSubject =
  | { readonly kind: "reference"; readonly reference: Files }
  /** `mended` lists the operations that the spec's own code stands in for, since the student's are wrong. */
  | { readonly kind: "own"; readonly mended: readonly string[] };

export interface TestParts {
  /** Why some of the tests were stubbed out, though they may be right. */
  readonly partlyUnsupported?: string;
}

export interface TestSetup {
  readonly subject: TestSubject;
  /** The spec's faults/<language>/ folder. */
  readonly faultCode: readonly SourceFile[];
}

/** A language is a record of small parts. Each describes commands, and the sandbox runs them. What it cannot do is absent. */
export interface Language extends Naming {
  readonly title: string;
  readonly extensions: readonly string[];
  readonly syntax: Syntax;
  /** Files that the grader has its own copy of, such as a test framework. A student's copy is left out. */
  readonly supplied: readonly string[];
  /** The path that a file should have, if it holds code of this language under another ending, or none. */
  pathMeantFor?(file: SourceFile): string | undefined;
  readonly toolchain: Toolchain;
  /** Its compiler takes a spec's `flags`. */
  readonly takesFlags?: true;
  /** Its programs manage their own memory, and can be built to have that watched. */
  readonly checksMemory?: true;
  /** Its functions have no way to throw. */
  readonly lacksExceptions?: true;
  /** Its driver can load an edited file in place of the one that it was built with, so mutants can share a process. */
  readonly driverTakesEdits?: true;
  /** The work, changed so that undefined behaviour or an overflow ends it or alters its answer. */
  watched?(work: Work): Promise<Work>;
  program(work: Work, options: ProgramOptions): Promise<Build>;
  /** A process that speaks the protocol of driver.ts. */
  driver?(work: Work): Promise<Build<DriverParts>>;
  /** A process that speaks the protocol of test-runner.ts. */
  tests?(work: Work, setup: TestSetup): Promise<Build<TestParts>>;
  /** An instructor's tests, on the language's usual framework. The process speaks that protocol too. */
  readonly suite?: {
    /** Whether a file holds such tests. */
    isIn(file: SourceFile): boolean;
    build(work: Work, setup: SuiteSetup): Promise<Build<SuiteParts>>;
  };
  /** A process that speaks the protocol of canvas/host.ts. */
  window?(work: Work, setup: WindowSetup): Promise<Build<WindowParts>>;
}
