import type { WindowOptions, WindowSession } from "../canvas/session.ts";
import type { Api } from "../languages/api.ts";
import type { Build, FailedBuild, WindowParts } from "../languages/language.ts";
import type { Script } from "../languages/script.ts";
import type { Call, Diagnostic, Value } from "../result/calls.ts";
import type { DiagnosticEvidence, Evidence, SourceEvidence, VisitCount, VisitsEvidence } from "../result/evidence.ts";
import type { Files, Place, SourceFile } from "../result/source.ts";
import type { Command } from "../sandbox/command.ts";
import type { Session } from "../terminal/session.ts";
import type { Verdict } from "./verdict.ts";

export type OptionValue = string | number | boolean;

/** The spec's own files for the submission's language. */
export interface Materials {
  readonly reference: Files;
  readonly starter: Files;
  readonly faultCode: readonly SourceFile[];
  /** The code that the course supplies to every program. */
  readonly library: readonly SourceFile[];
  /** The files in a folder of the spec's, by its path from the spec's folder. */
  folder(path: string): Files;
  /** The paths of every file in a folder of the spec's, from that folder. */
  namesIn(path: string): string[];
  /** Reads a file of the spec's, by its path from the spec's folder. */
  text(path: string): string;
}

/** Ends a check that has to wait for the others. It is run again after them. */
export class Postponed extends Error {}

/** Other limits or files for a driver. Scripts with the same `key` share a process. */
export interface Surroundings {
  readonly key?: string;
  adapt?(command: Command): Command;
  /** For `script.steps`. */
  readonly countsSteps?: boolean;
}

/** One student's work, as a check sees it. Whatever needs a build ends the check if the work does not build. */
export interface Submission<Classes extends Api = Api> {
  readonly seed: number;
  /** All that was handed in. */
  readonly files: Files;
  /** Those of the files that are in the student's language. */
  readonly code: SourceFile[];
  readonly materials: Materials;
  /** The names of the operations that the student is asked to write. */
  readonly assignedNames: string[];
  /** One of the spec's options, as the course has set it. */
  option(name: string): OptionValue;
  /** What a declared operation is called in the student's language. */
  nameOf(operation: string): string;
  /** A value as the student's language writes it. */
  describe(value: Value): string;
  /** Works `compute` out once for this submission, however many checks ask. */
  once<T>(key: string, compute: () => Promise<T>): Promise<T>;
  /** Builds the program, and does not end the check. With `starter`, it starts from the starter's own entry file. */
  program(entry?: "own" | "starter"): Promise<Build>;
  /** Starts the program on a terminal, and lends the session to `talk`. */
  session<T>(talk: (session: Session) => Promise<T>, entry?: "own" | "starter"): Promise<T>;
  /** Runs `steps` on a fresh copy of the student's code. */
  script<T>(steps: (script: Script<Classes>) => Promise<T>): Promise<T>;
  /** Builds one of the programs that have a window, and does not end the check. */
  windowBuild(program: string): Promise<Build<WindowParts>>;
  /** Starts a program afresh, and lends its window to `use`. */
  window<T>(program: string, use: (window: WindowSession) => Promise<T>, options?: WindowOptions): Promise<T>;
  /** The verdict for a check that needs something which did not build. `what` starts its sentence. */
  verdictOn(build: FailedBuild, what: string): Verdict;
  describeAbsence(lookedFor: string): string;
  quote(place: Place): SourceEvidence;
  quoteDiagnostic(diagnostic: Diagnostic): DiagnosticEvidence;
  /** The student's definition of a declared operation, as evidence. Empty if there is none. */
  quoteOperation(operation: string): Promise<SourceEvidence[]>;
  /** An operation's visits beside the reference's. Call it whatever the verdict, so that `verify` sees a reference's own. */
  visitsEvidence(operation: string, length: number, counts: readonly VisitCount[]): VisitsEvidence;
  /** The calls that led to a failure, and the line or the compiler's message behind the last, where that is known. */
  evidenceOf(calls: readonly Call[]): Evidence[];
}
