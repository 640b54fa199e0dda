import os from "node:os";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { ClassList } from "../intake/class-list.ts";
import { type HandIn, type NoWork, readHandIn } from "../intake/hand-in.ts";
import { type Entry, findCopies } from "../probes/similarity/index.ts";
import { InputError } from "../result/errors.ts";
import type { Isolation, Result } from "../result/result.ts";
import type { Similarity } from "../result/similarity.ts";
import { type Summary, summaryOf } from "../result/summary.ts";
import { bestIsolation } from "../sandbox/confine.ts";
import { languagesOf } from "./materials.ts";
import { type Runs, runChecks, uniformRuns } from "./run-checks.ts";
import { score } from "./score.ts";
import type { Store } from "./store.ts";
import { WorkerProcess } from "./worker-process.ts";

/** Reads one folder of work for a command that is about that folder alone, and so cannot go on without it. */
export function requireHandIn(assignment: Assignment, folder: string): HandIn {
  const handIn = readHandIn(folder, languagesOf(assignment));
  if (handIn.kind !== "work") throw new InputError(handIn.reason);
  return handIn;
}

/** Grades one folder in this process, in the sandbox if there is one. */
export async function checkFolder(
  assignment: Assignment,
  folder: string,
  isolation: Isolation = bestIsolation(),
): Promise<Result> {
  const runs = await runChecks(assignment, requireHandIn(assignment, folder), isolation);
  return score(assignment, path.basename(path.resolve(folder)), isolation, runs);
}

export interface ClassOptions {
  readonly isolation: Isolation;
  readonly jobs?: number;
  /** Earlier work to look for copies of. It is not graded. */
  readonly archive?: ClassList["students"];
  onResult?(summary: Summary): void;
}

export interface ClassOutcome {
  /** In the order of the class list. The full results are in the store. */
  readonly summaries: readonly Summary[];
  readonly similarity: Similarity;
}

function runsWithoutWork(assignment: Assignment, { kind, reason }: NoWork): Runs {
  return uniformRuns(assignment, kind === "empty" ? "blocked" : "review", reason);
}

/** Grades every student in worker processes, and writes each result as it comes, and then similarity.json. */
export async function gradeClass(
  assignment: Assignment,
  students: ClassList["students"],
  store: Store,
  options: ClassOptions,
): Promise<ClassOutcome> {
  const { isolation, jobs = os.availableParallelism(), archive = [] } = options;
  const summaries = new Map<string, Summary>();
  const entries: Entry[] = [];

  const keep = (student: string, runs: Runs): void => {
    const result = score(assignment, student, isolation, runs);
    store.writeResult(result);
    summaries.set(student, summaryOf(result));
    options.onResult?.(summaryOf(result));
  };
  const handle = async (worker: WorkerProcess, student: string, folder: string, graded: boolean): Promise<void> => {
    const handIn = readHandIn(folder, languagesOf(assignment));
    if (handIn.kind !== "work") return graded ? keep(student, runsWithoutWork(assignment, handIn)) : undefined;
    const reply = await worker.run({ spec: assignment.bundle, handIn, isolation, graded });
    if ("output" in reply) entries.push({ name: student, archived: !graded, fingerprint: reply.output.fingerprint });
    const runs =
      "output" in reply ? reply.output.runs : uniformRuns(assignment, "error", reply.failure, handIn.language);
    if (graded && runs !== undefined) keep(student, runs);
  };

  // The workers share one iterator, so each takes the next student as soon as it is free.
  const queue = [...students, ...archive].entries();
  const workers = Array.from({ length: Math.min(jobs, students.length + archive.length) }, () => new WorkerProcess());
  try {
    await Promise.all(
      workers.map(async (worker) => {
        for (const [index, { student, folder }] of queue) {
          await handle(worker, student, folder, index < students.length);
        }
      }),
    );
  } finally {
    for (const worker of workers) worker.stop();
  }

  const similarity = findCopies(entries);
  store.writeJson("similarity.json", similarity);
  return { summaries: students.flatMap(({ student }) => summaries.get(student) ?? []), similarity };
}
