import { setImmediate as nextTurn } from "node:timers/promises";
import type { Assignment, SpecBundle } from "../assignment/assignment.ts";
import type { HandIn } from "../intake/hand-in.ts";
import { namedOperations } from "../languages/api.ts";
import { hasExtension } from "../languages/files.ts";
import { toolchainIdentity } from "../languages/registry.ts";
import { type Fingerprint, fingerprint, plainFingerprint } from "../probes/similarity/index.ts";
import type { CheckRun, Isolation } from "../result/result.ts";
import type { Files, SourceFile } from "../result/source.ts";
import { languageOf, materialsFor } from "./materials.ts";
import { type Runs, runChecks } from "./run-checks.ts";

/** One submission's work for a worker. It is plain data, so any transport can carry it. */
export interface Job {
  readonly spec: SpecBundle;
  readonly handIn: HandIn;
  readonly isolation: Isolation;
  /** The checks to run, each as `item/check`. With none, the work is only fingerprinted. */
  readonly checks: readonly string[];
  /** Present where a student is watching. The job then tells of each check as it ends, and is stopped at the limit. */
  readonly selfCheck?: { readonly limitMs: number };
}

export interface JobOutput {
  readonly runs: Runs;
  readonly toolchain: string;
  readonly fingerprint: Fingerprint;
}

async function fingerprintOf(assignment: Assignment, handIn: HandIn): Promise<Fingerprint> {
  const language = languageOf(assignment, handIn.language);
  const { starter, reference } = materialsFor(assignment, language);
  if (language.extensions.length === 0) return plainFingerprint(handIn.files.sources, starter.sources);
  const code = ({ sources }: Files): SourceFile[] => sources.filter((file) => hasExtension(file, language.extensions));
  const operations = namedOperations(language, assignment.api);
  const methods = operations.filter(({ id }) => assignment.assigned?.includes(id)).map(({ name }) => name);
  const assigned = [...methods, ...Object.keys(assignment.functions ?? {})];
  return fingerprint(language.syntax, code(handIn.files), {
    starter: code(starter),
    reference: code(reference),
    assigned,
  });
}

export async function doJob(
  assignment: Assignment,
  { handIn, isolation, checks }: Job,
  onCheck?: (run: CheckRun) => void,
): Promise<JobOutput> {
  const toolchain = toolchainIdentity(handIn.language);
  const nothing = { language: handIn.language, checks: [], notes: [] };
  const running = checks.length === 0 ? nothing : runChecks(assignment, handIn, isolation, new Set(checks), onCheck);
  // The fingerprint is taken while the first build runs. Both must have ended before the next job starts.
  const printing = nextTurn().then(() => fingerprintOf(assignment, handIn));
  await Promise.allSettled([running, printing]);
  return { runs: await running, toolchain, fingerprint: await printing };
}
