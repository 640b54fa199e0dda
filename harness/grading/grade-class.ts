/** Grades a class into an output folder. It can be cut short at any moment, and the same call carries on. */
import type { Assignment } from "../assignment/assignment.ts";
import { keysOf } from "../assignment/keys.ts";
import { type SpecFiles, specFilesOf } from "../assignment/spec-files.ts";
import type { Course } from "../course/course.ts";
import { intakeRules, Roll } from "../course/roll.ts";
import { withChoices } from "../course/rubric.ts";
import { type Download, type Entrant, openClass, openEarlierWork } from "../intake/index.ts";
import { enterMarks, readBook } from "../marks/book.ts";
import type { Fall } from "../marks/hold.ts";
import { CLASS_REPORT } from "../report/class-report.ts";
import { refreshReports } from "../report/refresh.ts";
import type { Changes, StudentChange } from "../result/changes.ts";
import { InputError } from "../result/errors.ts";
import { hashOfFiles } from "../result/hash.ts";
import type { Isolation } from "../result/result.ts";
import type { Similarity } from "../result/similarity.ts";
import type { Summary } from "../result/summary.ts";
import { listed } from "../result/words.ts";
import { bestIsolation, sandboxAdvice } from "../sandbox/confine.ts";
import { hideFromStudents } from "../sandbox/hidden.ts";
import { Store } from "../store/store.ts";
import { Copies } from "./copies.ts";
import { Examiner } from "./examiner.ts";
import { inTurns } from "./in-turns.ts";
import { acceptedBy, languagesOf } from "./materials.ts";
import { chosenEntrants, classOf, keepBasis, requireSameAssignment } from "./prepare.ts";
import { Recorder } from "./recorder.ts";
import { uniformRuns } from "./run-checks.ts";
import { LocalRunner, type Runner } from "./runner.ts";

export interface ClassOptions {
  readonly out: string;
  readonly course?: Course;
  /** The default is the sandbox, and a refusal if there is none. */
  readonly isolation?: Isolation;
  readonly jobs?: number;
  /** False runs every check again. */
  readonly cache?: boolean;
  /** Grades only these students' hand-ins, and leaves the other results as they are. */
  readonly only?: readonly string[];
  /** Lets a regrade lower marks that have been released. */
  readonly allowLower?: boolean;
  /** Earlier work to look for copies of. It is not graded. */
  readonly compareWith?: readonly string[];
  /** Files that may lie in the spec's folder, and whose changes are not the spec's. */
  readonly bystanders?: readonly string[];
  /** Makes what does the jobs, in place of processes on this machine. */
  runner?(spec: SpecFiles, isolation: Isolation): Promise<Runner>;
  /** A whole sentence for the instructor. */
  onRemark?(remark: string): void;
  onProgress?(done: number, total: number, student: string): void;
}

export interface ClassOutcome {
  /** In the order of the class list. The full results are in the output folder. */
  readonly summaries: readonly Summary[];
  readonly similarity: Similarity;
  readonly changes: readonly StudentChange[];
  /** Released marks that the checks now give less for. Without `allowLower`, each was left as it stood. */
  readonly falls: readonly Fall[];
  readonly checks: { readonly run: number; readonly cached: number };
  /** The path of the class report. */
  readonly report: string;
}

interface Grading {
  readonly assignment: Assignment;
  readonly options: ClassOptions;
  readonly isolation: Isolation;
  readonly store: Store;
  readonly spec: SpecFiles;
  readonly runner: Runner;
  readonly download: Download;
  readonly archives: readonly Download[];
}

const MOST_NAMES_TOLD = 20;

const byStudent = (a: { student: string }, b: { student: string }): number => a.student.localeCompare(b.student, "en");

export function requireSandbox(): Isolation {
  if (bestIsolation() !== "none") return bestIsolation();
  throw new InputError(
    `Student code needs a sandbox, and ${sandboxAdvice()} Or pass --no-sandbox, to run it unconfined.`,
  );
}

function remarksOnStore({ store, options, download }: Grading): string[] {
  const handedIn = new Set(download.entrants.flatMap(({ members }) => members.map(({ student }) => student)));
  const absent = options.only === undefined ? store.students().filter((student) => !handedIn.has(student)) : [];
  const remarks: string[] = [];
  if (absent.length > 0) {
    remarks.push(`Not in this download, so their earlier results stand: ${listed(absent, MOST_NAMES_TOLD)}.`);
  }
  return remarks;
}

async function gradeEntrants(
  { assignment, options, runner }: Grading,
  entrants: readonly Entrant[],
  { examiner, recorder, copies }: { examiner: Examiner; recorder: Recorder; copies: Copies },
): Promise<void> {
  const total = entrants.reduce((sum, { members }) => sum + members.length, 0);
  const accepted = acceptedBy(assignment);
  await inTurns(entrants, runner.width, async (entrant) => {
    const handIn = await entrant.read(accepted);
    if (handIn.kind === "work") {
      const examined = await examiner.examine(handIn, hashOfFiles(handIn.files));
      await recorder.record(entrant, examined, handIn);
      copies.addGraded(entrant, examined.fingerprint);
    } else {
      const status = handIn.kind === "empty" ? "blocked" : "review";
      const students = listed(entrant.members.map(({ student }) => student));
      if (status === "review") options.onRemark?.(`The work of ${students} goes to review. ${handIn.reason}`);
      await recorder.record(entrant, { runs: uniformRuns(assignment, status, handIn.reason) });
    }
    options.onProgress?.(recorder.summaries.size, total, entrant.members[0].student);
  });
}

async function gradeInto(grading: Grading): Promise<ClassOutcome> {
  const { assignment, options, isolation, store, spec, runner, download, archives } = grading;
  const { course = {}, only, allowLower = false, cache = true } = options;
  requireSameAssignment(store, assignment);
  const everyone = classOf(store, assignment, course, download.entrants);
  const entrants = only === undefined ? download.entrants : chosenEntrants(download.entrants, only, everyone);
  const roll = new Roll(course, entrants, everyone.people);
  const book = readBook(store, everyone, options.onRemark);
  for (const remark of [...roll.remarks, ...remarksOnStore(grading)]) options.onRemark?.(remark);

  const number = store.state.finished + 1;
  const keys = await keysOf(assignment, spec);
  const basis = await keepBasis(store, assignment, spec, course);
  store.updateState({ assignment: assignment.id });
  const examiner = new Examiner({ assignment, keys, isolation, store, runner, readsCache: cache });
  const parts = { assignment, course, roll, isolation, store, basis, allowLower };
  const recorder = new Recorder({ ...parts, marks: book.marks, grading: number });
  const copies = new Copies(examiner, languagesOf(assignment));
  await gradeEntrants(grading, entrants, { examiner, recorder, copies });

  const standing = store.students().filter((student) => !recorder.summaries.has(student));
  if (book.hash !== store.state.marks) enterMarks(store, standing, book);
  await inTurns(standing, runner.width, (student) => copies.addStanding(store.readResult(student)));
  const archived = archives.flatMap((archive) => archive.entrants);
  await inTurns(archived, runner.width, (entrant) => copies.addArchived(entrant));
  await runner.stop();
  const similarity = await copies.write(store);

  const changes: Changes = { format: 1, students: recorder.changes.toSorted(byStudent) };
  if (number > 1 || changes.students.length > 0) store.writeJson("changes.json", changes);
  await refreshReports(store, options.onRemark);
  const report = store.pathOf(CLASS_REPORT);
  store.updateState({ finished: number, marks: book.hash });

  const members = entrants.flatMap((entrant) => entrant.members);
  const summaries = members.flatMap(({ student }) => recorder.summaries.get(student) ?? []);
  const falls = recorder.falls.toSorted(byStudent);
  return { summaries, similarity, changes: changes.students, falls, checks: examiner.counts, report };
}

/** `source` is a folder or a zip, in any layout that intake knows. */
export async function gradeClass(written: Assignment, source: string, options: ClassOptions): Promise<ClassOutcome> {
  const { out, course = {}, compareWith = [], bystanders = [], isolation = requireSandbox() } = options;
  const assignment = withChoices(written, course);
  hideFromStudents(source, out, assignment.bundle.folder, ...compareWith, ...bystanders);
  const spec = specFilesOf(assignment, [source, out, ...compareWith, ...bystanders]);
  const download = await openClass(source, { ignoring: out, isolation, ...intakeRules(course) });
  const archives: Download[] = [];
  let runner: Runner | undefined;
  try {
    for (const remark of download.remarks) options.onRemark?.(remark);
    for (const folder of compareWith) archives.push(await openEarlierWork(folder, languagesOf(assignment)));
    runner = (await options.runner?.(spec, isolation)) ?? new LocalRunner(options.jobs);
    const grading = { assignment, options, isolation, store: new Store(out), spec, runner, download, archives };
    return await grading.store.lockedAsItIs(() => gradeInto(grading), options.onRemark);
  } finally {
    await runner?.stop();
    for (const opened of [download, ...archives]) opened.close();
  }
}
