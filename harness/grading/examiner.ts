/** Gets what the checks see of a hand-in: from the cache where it holds, and from a runner where it does not. */
import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../assignment/assignment.ts";
import type { SpecKeys } from "../assignment/keys.ts";
import type { HandIn } from "../intake/hand-in.ts";
import type { Fingerprint } from "../probes/similarity/index.ts";
import { hashOf } from "../result/hash.ts";
import type { CheckRun, Isolation } from "../result/result.ts";
import type { Store } from "../store/store.ts";
import { type CacheEntry, readEntry, writeEntry } from "./cache.ts";
import { graderIdentity } from "./identity.ts";
import type { JobOutput } from "./job.ts";
import { type Runs, uniformRuns } from "./run-checks.ts";
import type { Runner } from "./runner.ts";

export interface Examined {
  readonly runs: Runs;
  /** Both are left out if the grader failed. */
  readonly fingerprint?: Fingerprint;
  readonly toolchain?: string;
}

export interface ExaminerParts {
  readonly assignment: Assignment;
  readonly keys: SpecKeys;
  readonly isolation: Isolation;
  readonly store: Store;
  readonly runner: Runner;
  readonly readsCache: boolean;
}

function hasExactly({ runs }: CacheEntry, { checks }: SpecKeys): boolean {
  return isDeepStrictEqual([...runs.keys()], [...checks.values()]);
}

export class Examiner {
  /** How many checks have been run, and how many were taken from the cache. */
  readonly counts = { run: 0, cached: 0 };

  constructor(private readonly parts: ExaminerParts) {}

  async examine(handIn: HandIn, submission: string): Promise<Examined> {
    const { keys, runner } = this.parts;
    const found = this.cached(handIn.language, submission);
    const isSound = found !== undefined && (await runner.toolchainsFor(handIn.language)).includes(found.toolchain);
    const entry = isSound && (!found.areEntangled || hasExactly(found, keys)) ? found : undefined;
    const missing = [...keys.checks].filter(([, key]) => !entry?.runs.has(key)).map(([name]) => name);
    this.counts.run += missing.length;
    this.counts.cached += keys.checks.size - missing.length;

    const whole =
      entry !== undefined && missing.length === 0 ? entry : await this.run(handIn, submission, missing, entry);
    if (typeof whole === "string") return { runs: uniformRuns(this.parts.assignment, "error", whole, handIn.language) };
    const checks = [...keys.checks.values()].flatMap((key) => whole.runs.get(key) ?? []);
    const runs = { language: handIn.language, checks, notes: [...handIn.notes, ...whole.notes] };
    return { runs, fingerprint: whole.fingerprint, toolchain: whole.toolchain };
  }

  /** For work that is only compared with the class. Undefined if the grader failed. */
  async fingerprint(handIn: HandIn, submission: string): Promise<Fingerprint | undefined> {
    const entry = this.cached(handIn.language, submission) ?? (await this.run(handIn, submission, [], undefined));
    return typeof entry === "string" ? undefined : entry.fingerprint;
  }

  private scopeOf(language: string, submission: string): string {
    return hashOf([submission, language, graderIdentity(), this.parts.isolation, this.parts.keys.common]);
  }

  private cached(language: string, submission: string): CacheEntry | undefined {
    const { store, readsCache } = this.parts;
    return readsCache ? readEntry(store, submission, this.scopeOf(language, submission)) : undefined;
  }

  /** Runs the named checks, and gives them with those of `earlier`. A failure of the grader's gives its message. */
  private async run(
    handIn: HandIn,
    submission: string,
    checks: readonly string[],
    earlier: CacheEntry | undefined,
  ): Promise<CacheEntry | string> {
    const { assignment, isolation, runner } = this.parts;
    const scope = this.scopeOf(handIn.language, submission);
    let outcome: CacheEntry | string = "The job was never done.";
    await runner.run({ spec: assignment.bundle, handIn: { ...handIn, notes: [] }, isolation, checks }, (reply) => {
      outcome = "output" in reply ? this.keep(submission, scope, reply.output, earlier) : reply.failure;
    });
    return outcome;
  }

  private keep(submission: string, scope: string, output: JobOutput, earlier: CacheEntry | undefined): CacheEntry {
    const fresh = new Map(output.runs.checks.map((run) => [`${run.item}/${run.check}`, run]));
    const runs = new Map<string, CheckRun>();
    for (const [name, key] of this.parts.keys.checks) {
      const run = fresh.get(name) ?? earlier?.runs.get(key);
      if (run !== undefined) runs.set(key, run);
    }
    const notes = [...new Set([...(earlier?.notes ?? []), ...output.runs.notes])];
    const areEntangled = output.runs.areEntangled === true;
    const entry = { scope, toolchain: output.toolchain, runs, notes, areEntangled, fingerprint: output.fingerprint };
    // Whatever stopped one check, such as a full disk, may have bent the others, so none of them is kept.
    const isClean = output.runs.checks.every(({ status }) => status !== "error");
    if (isClean) writeEntry(this.parts.store, submission, entry);
    return entry;
  }
}
