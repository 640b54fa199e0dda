/** Looks for inputs on which work that has full marks differs from the reference. It changes no mark and no file. */
import os from "node:os";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import { requireSandbox } from "../../grading/grade-class.ts";
import { inTurns } from "../../grading/in-turns.ts";
import { acceptedBy } from "../../grading/materials.ts";
import { outcomeOf, withSubmission } from "../../grading/run-checks.ts";
import type { HandIn } from "../../intake/hand-in.ts";
import { openClass } from "../../intake/index.ts";
import { answered, type Input, type InputSubject, type Miss, shrunk } from "../../probes/inputs/subject.ts";
import { InputError } from "../../result/errors.ts";
import { hideFromStudents } from "../../sandbox/hidden.ts";
import type { SearchTarget } from "./targets.ts";

/** An input on which some students differ. */
export interface Disagreement {
  readonly subject: InputSubject;
  readonly input: Input;
  /** What the reference did. */
  readonly answer: string;
  /** What each of those students' work did. */
  readonly did: ReadonlyMap<string, string>;
  /** What most of the inputs on which they differ have in common, if anything. */
  readonly like: string | undefined;
}

export interface Findings {
  readonly students: number;
  readonly withFullMarks: number;
  /** The most widely shared first. */
  readonly differences: readonly Disagreement[];
}

export interface SearchOptions {
  /** For each function, method or program. */
  readonly runs?: number;
  readonly jobs?: number;
  onProgress?(done: number, total: number, student: string): void;
}

/** Work that has full marks, and differs somewhere. */
interface Suspect {
  readonly students: readonly string[];
  readonly handIn: HandIn;
  readonly missed: ReadonlySet<Input>;
}

const USUAL_RUNS = { function: 500, class: 150, program: 100 };
/** Not the seed of any check, since full marks have passed those. */
const SEED = 104_729;
const MOST_SHRUNK = 3;
/** How well a trait must fit the inputs that are missed, as the harmonic mean of precision and recall. */
const LEAST_FIT = 0.6;

async function hasFullMarks(submission: Submission): Promise<boolean> {
  submission.needsOnlyVerdict = true;
  for (const check of submission.assignment.items.flatMap(({ checks }) => checks)) {
    const outcome = await outcomeOf(check, submission, Promise.resolve());
    if (outcome?.status === "error") throw new InputError(`${check.title}: ${outcome.observations[0]?.message}`);
    if (outcome?.status !== "passed") return false;
  }
  return true;
}

/** The first miss of each symptom and leading trait is likely to be a mistake of its own. */
async function smallestOf(submission: Submission, subject: InputSubject, misses: readonly Miss[]): Promise<Input[]> {
  const kinds = misses.map(({ symptom, input }) => `${symptom} ${subject.domain.traitsOf(input)[0]}`);
  const smallest: Input[] = [];
  for (const miss of misses.filter((_, at) => kinds.indexOf(kinds[at] ?? "") === at).slice(0, MOST_SHRUNK)) {
    smallest.push(...[(await shrunk(submission, subject, miss))?.input].filter((it) => it !== undefined));
  }
  return smallest;
}

function commonTrait(
  subject: InputSubject,
  input: Input,
  pool: readonly Input[],
  suspects: readonly Suspect[],
): string | undefined {
  const missed = new Set(
    pool.filter((it) => suspects.filter((own) => own.missed.has(it)).length * 2 >= suspects.length),
  );
  const traits = pool.map((it) => subject.domain.traitsOf(it));
  const fits = subject.domain.traitsOf(input).map((trait) => {
    const having = pool.filter((_, at) => traits[at]?.includes(trait));
    return { trait, fit: (2 * having.filter((it) => missed.has(it)).length) / (having.length + missed.size) };
  });
  return fits.filter(({ fit }) => fit >= LEAST_FIT).sort((a, b) => b.fit - a.fit)[0]?.trait;
}

/** An input that shows nobody whom a more widely shared one does not is left for a later search. */
function withoutRepeats(differences: readonly Disagreement[]): Disagreement[] {
  const written = (it: Disagreement): string => it.subject.write(it.input);
  const ordered = differences.toSorted(
    (a, b) =>
      b.did.size - a.did.size || written(a).length - written(b).length || written(a).localeCompare(written(b), "en"),
  );
  const shown = new Set<string>();
  return ordered.filter(({ subject, did }) => {
    const before = shown.size;
    for (const student of did.keys()) shown.add(`${subject.name} ${student}`);
    return shown.size > before;
  });
}

export async function findDifferences(
  assignment: Assignment,
  targets: readonly SearchTarget[],
  source: string,
  { runs, jobs = os.availableParallelism(), onProgress }: SearchOptions,
): Promise<Findings> {
  const isolation = requireSandbox();
  hideFromStudents(assignment.bundle.folder, source);
  const lend = <T>(handIn: HandIn, use: (submission: Submission) => Promise<T>): Promise<T> =>
    withSubmission(assignment, handIn, isolation, (it) => use(it).finally(() => it.oracle.rest()));
  const searches = targets.map(({ subject }) => ({
    subject,
    pool: subject.domain.draw(SEED, runs ?? USUAL_RUNS[subject.kind]) as Input[],
    smallest: new Map<string, { input: Input; answer: string; by: Map<Suspect, string> }>(),
  }));

  const suspects: Suspect[] = [];
  const counts = { students: 0, withFullMarks: 0 };
  const examine = async (submission: Submission, students: readonly string[], handIn: HandIn): Promise<void> => {
    if (!(await hasFullMarks(submission))) return;
    counts.withFullMarks += students.length;
    const missed = new Set<Input>();
    for (const { subject, pool, smallest } of searches) {
      const misses = await subject.misses(submission, await answered(submission, subject, pool), pool.length);
      for (const { input } of misses) missed.add(input);
      for (const input of await smallestOf(submission, subject, misses)) {
        const answer = (await subject.answer(submission, input)) ?? "";
        smallest.set(subject.write(input), { input, answer, by: new Map() });
      }
    }
    if (missed.size > 0) suspects.push({ students, handIn, missed });
  };
  const download = await openClass(source, { ignoring: [assignment.bundle.folder] });
  let done = 0;
  await inTurns(download.submissions, jobs, async (incoming) => {
    const students = incoming.members.map(({ student }) => student);
    const handIn = await incoming.read(acceptedBy(assignment));
    counts.students += students.length;
    if (handIn.kind === "work") await lend(handIn, (submission) => examine(submission, students, handIn));
    onProgress?.(++done, download.submissions.length, students.join(", "));
  }).finally(() => download.close());

  // One mistake may shrink to several inputs, so everyone who differs anywhere is tried on them all.
  await inTurns(suspects, jobs, (suspect) =>
    lend(suspect.handIn, async (submission) => {
      for (const { subject, pool, smallest } of searches) {
        for (const { input, by } of pool.some((it) => suspect.missed.has(it)) ? smallest.values() : []) {
          for (const { did } of await subject.misses(submission, [input], 1)) by.set(suspect, did);
        }
      }
    }),
  );
  const differences = searches.flatMap(({ subject, pool, smallest }) =>
    [...smallest.values()].map(({ input, answer, by }): Disagreement => {
      const did = [...by].flatMap(([{ students }, what]) => students.map((student) => [student, what] as const));
      const like = commonTrait(subject, input, pool, [...by.keys()]);
      return { subject, input, answer, like, did: new Map(did.sort(([a], [b]) => a.localeCompare(b, "en"))) };
    }),
  );
  return { ...counts, differences: withoutRepeats(differences) };
}
