/** Grades a class into an output folder. It can be cut short at any moment, and the same call carries on. */
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { keysOf } from "../assignment/keys.ts";
import { type SpecFiles, specFilesOf } from "../assignment/spec-files.ts";
import { intakeRules, Roll } from "../course/roll.ts";
import { withChoices } from "../course/rubric.ts";
import { type Download, type IncomingSubmission, openClass, openEarlierWork } from "../intake/index.ts";
import type { Seen } from "../intake/seen.ts";
import { enterMarks, readBook } from "../marks/book.ts";
import type { Fall } from "../marks/hold.ts";
import { CLASS_REPORT } from "../report/class-report.ts";
import { refreshReports } from "../report/refresh.ts";
import { WrittenFiles } from "../report/written-files.ts";
import { WrittenPages } from "../report/written-pages.ts";
import type { Changes, StudentChange } from "../result/changes.ts";
import { InputError } from "../result/errors.ts";
import { hashOf, hashOfFiles } from "../result/hash.ts";
import type { Isolation } from "../result/result.ts";
import type { Similarity } from "../result/similarity.ts";
import type { Summary } from "../result/summary.ts";
import { listed } from "../result/words.ts";
import { bestIsolation, sandboxAdvice } from "../sandbox/confine.ts";
import { hideFromStudents } from "../sandbox/hidden.ts";
import { keptZip } from "../store/kept.ts";
import { Store } from "../store/store.ts";
import { Copies } from "./copies.ts";
import { Examiner } from "./examiner.ts";
import { inTurns } from "./in-turns.ts";
import { acceptedBy, languagesOf } from "./materials.ts";
import { remember, seenBy } from "./memory.ts";
import {
  chosenSubmissions,
  classOf,
  formerWorthsIn,
  keepBasis,
  outlineOf,
  specLabel,
  strandedIn,
  studentsOf,
} from "./prepare.ts";
import { Recorder } from "./recorder.ts";
import {
  requireKnownWork,
  requireNobodyMadeLate,
  requireNothingOverwritten,
  requireOthersInStep,
  requireSameAssignment,
  requireSameDownload,
  requireSameId,
} from "./refusals.ts";
import { uniformRuns } from "./run-checks.ts";
import { LocalRunner, type Runner } from "./runner.ts";
import { type GivenSettings, type Settings, settingsFor } from "./settings.ts";

export interface ClassOptions extends GivenSettings {
  readonly out: string;
  /** The default is the sandbox, and a refusal if there is none. */
  readonly isolation?: Isolation;
  readonly jobs?: number;
  /** False runs every check again. */
  readonly cache?: boolean;
  /** Grades only these students' hand-ins, and leaves the other results as they are. */
  readonly only?: readonly string[];
  /** Lets a regrade lower marks that have been released. */
  readonly allowLower?: boolean;
  /** Says that a spec or a download which looks like another's is still of the folder's assignment. */
  readonly sameAssignment?: boolean;
  /** Grades each student in the download on what it holds, and forgets the attempts that earlier ones held. */
  readonly forgetAttempts?: boolean;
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
  readonly source: string;
  readonly options: ClassOptions;
  readonly isolation: Isolation;
  readonly store: Store;
  readonly spec: SpecFiles;
  readonly runner: Runner;
  readonly settings: Settings;
  readonly seen: Seen;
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

/** Leaves out what is said of students who are not being graded. */
function remarksOnDownload({ submissions, remarks, senders }: Download, graded: ReadonlySet<string>): string[] {
  const others = submissions.filter(({ members }) => !graded.has(members[0].student));
  const aside = new Set(others.flatMap((submission) => submission.remarks ?? []));
  const forgotten = (senders?.forgotten ?? []).filter(({ student }) => graded.has(student));
  return [
    ...remarks.filter((remark) => !aside.has(remark)),
    ...forgotten.map(({ student, attempt }) => `${student}: Forgot ${attempt.label}, from an earlier download.`),
  ];
}

function remarksOnStore({ store, options, settings, download }: Grading): string[] {
  const present = studentsOf(download.submissions.filter(({ isPresent }) => isPresent));
  const absent = options.only === undefined ? store.students().filter((student) => !present.has(student)) : [];
  const remarks = [...settings.remarks];
  if (settings.recalled.length > 0) {
    const recalled = listed(settings.recalled, MOST_NAMES_TOLD);
    remarks.push(`${store.folder} remembers ${recalled}. To drop a flag, put no- before its name, as in --no-course.`);
  }
  if (absent.length > 0) {
    remarks.push(`Not in this download, so their earlier work stands: ${listed(absent, MOST_NAMES_TOLD)}.`);
    remarks.push(`To take one out of the class: fairmark remove ${store.folder} STUDENT`);
  }
  return remarks;
}

async function gradeSubmissions(
  { assignment, options, runner, seen }: Grading,
  submissions: readonly IncomingSubmission[],
  { examiner, recorder, copies }: { examiner: Examiner; recorder: Recorder; copies: Copies },
): Promise<void> {
  const total = submissions.reduce((sum, { members }) => sum + members.length, 0);
  await inTurns(submissions, runner.width, async (submission) => {
    const handIn = await submission.read(seen.languages);
    if (handIn.kind === "work") {
      const examined = await examiner.examine(handIn, hashOfFiles(handIn.files));
      await recorder.record(submission, examined, handIn);
      copies.addGraded(submission, examined.fingerprint);
    } else {
      const status = handIn.kind === "empty" ? "blocked" : "review";
      const students = listed(submission.members.map(({ student }) => student));
      if (status === "review") options.onRemark?.(`The work of ${students} goes to review. ${handIn.reason}`);
      await recorder.record(submission, { runs: uniformRuns(assignment, status, handIn.reason) });
    }
    options.onProgress?.(recorder.summaries.size, total, submission.members[0].student);
  });
}

async function gradeInto(grading: Grading): Promise<ClassOutcome> {
  const { assignment, source, options, isolation, store, spec, runner, settings, seen, download, archives } = grading;
  const { only, allowLower = false, cache = true } = options;
  const { course } = settings;
  const known = [...download.submissions, ...strandedIn(store, download.submissions)];
  const everyone = classOf(store, assignment, course, known);
  const submissions = only === undefined ? known : chosenSubmissions(known, only, everyone);
  const graded = studentsOf(submissions);
  const keys = await keysOf(assignment, spec);
  const checks = hashOf(keys.checks.values());
  const outline = outlineOf(store, assignment);
  if (!options.sameAssignment) {
    requireSameAssignment(store, assignment, checks, outline);
    requireSameDownload(store, download.titles);
  }
  if (only !== undefined) {
    requireOthersInStep(store, { graded, spec: keptZip(specLabel(assignment, spec)), course, people: everyone.people });
  }
  if (download.senders && !options.forgetAttempts) await requireKnownWork(store, download.senders, graded);
  const roll = new Roll(course, submissions, everyone.people);
  if (only === undefined)
    requireNobodyMadeLate(store, download.senders?.forgotten ?? [], { submissions, roll, course });
  for (const remark of [...remarksOnDownload(download, graded), ...roll.remarks, ...remarksOnStore(grading)]) {
    options.onRemark?.(remark);
  }
  const book = readBook(store, everyone, options.onRemark);

  const number = store.state.finished + 1;
  const remembered = settings.keep();
  const basis = await keepBasis(store, assignment, spec, remembered.whole);
  const unfinished = { source: path.relative(store.folder, source), only: only && [...graded] };
  const { id, title } = assignment;
  const gradedFrom =
    assignment.file === undefined
      ? undefined
      : { spec: path.relative(store.folder, assignment.file), source: unfinished.source, isolation };
  const rubric = { checks, spec: outline, formerWorths: formerWorthsIn(store, assignment, course) };
  store.updateState({ assignment: id, title, ...rubric, unfinished, remembered, gradedFrom, hadSettings: undefined });
  await remember(store, seen, download, submissions);
  const examiner = new Examiner({ assignment, keys, isolation, store, runner, readsCache: cache });
  const parts = { assignment, course, roll, isolation, store, basis, allowLower };
  const recorder = new Recorder({ ...parts, decisions: book, grading: number });
  const copies = new Copies(examiner, languagesOf(assignment));
  await gradeSubmissions(grading, submissions, { examiner, recorder, copies });

  if (recorder.shrunk.length > 0) {
    const students = listed(recorder.shrunk.toSorted(), MOST_NAMES_TOLD);
    options.onRemark?.(`A released mark keeps its share of an item that is worth less, so scores fell: ${students}.`);
  }

  const standing = store.students().filter((student) => !recorder.summaries.has(student));
  if (book.hash !== store.state.marks) enterMarks(store, standing, book);
  await inTurns(standing, runner.width, (student) => copies.addStanding(store.readResult(student)));
  const archived = archives.flatMap((archive) => archive.submissions);
  await inTurns(archived, runner.width, (submission) => copies.addArchived(submission));
  await runner.stop();
  const similarity = await copies.write(store);

  const changes: Changes = { format: 1, students: recorder.changes.toSorted(byStudent) };
  if (number > 1 || changes.students.length > 0) store.writeJson("changes.json", changes);
  await refreshReports(store, options.onRemark);
  const report = store.pathOf(CLASS_REPORT);
  store.updateState({ finished: number, unfinished: undefined, marks: book.hash });

  const members = submissions.flatMap((submission) => submission.members);
  const summaries = members.flatMap(({ student }) => recorder.summaries.get(student) ?? []);
  const falls = recorder.falls.toSorted(byStudent);
  return { summaries, similarity, changes: changes.students, falls, checks: examiner.counts, report };
}

/** The spec's files, apart from whatever else lies among them. All of these are hidden from students' code. */
export function specInUse(
  assignment: Assignment,
  source: string,
  store: Store,
  settings: Settings,
  others: readonly string[] = [],
): { spec: SpecFiles; reports: string[] } {
  const reports = [...new WrittenFiles(store).paths, ...new WrittenPages(store.folder).paths];
  const bystanders = [source, store.folder, ...settings.compareWith, ...settings.files, ...others];
  hideFromStudents(assignment.bundle.folder, ...bystanders);
  return { spec: specFilesOf(assignment, [...bystanders, ...reports]), reports };
}

async function openAndGrade(
  written: Assignment,
  source: string,
  store: Store,
  options: ClassOptions,
  isolation: Isolation,
): Promise<ClassOutcome> {
  requireNothingOverwritten(store);
  requireSameId(store, written);
  const settings = await settingsFor(store, written, options);
  const { course, compareWith } = settings;
  const assignment = withChoices(written, course);
  const { out, forgetAttempts = false } = options;
  const { spec, reports } = specInUse(assignment, source, store, settings, options.bystanders);
  const forgetsGroups = options.files?.groups === false;
  const seen = seenBy(store, {
    source,
    languages: acceptedBy(assignment),
    forgetsAttempts: forgetAttempts,
    forgetsGroups,
  });
  const ignoring = [assignment.bundle.folder, ...reports];
  const download = await openClass(source, { out, ignoring, isolation, seen, ...intakeRules(course) });
  const archives: Download[] = [];
  let runner: Runner | undefined;
  try {
    for (const folder of compareWith) archives.push(await openEarlierWork(folder, languagesOf(assignment)));
    runner = (await options.runner?.(spec, isolation)) ?? new LocalRunner(options.jobs);
    return await gradeInto({
      assignment,
      source,
      options,
      isolation,
      store,
      spec,
      runner,
      settings,
      seen,
      download,
      archives,
    });
  } finally {
    await runner?.stop();
    for (const opened of [download, ...archives]) opened.close();
  }
}

/** `source` is a folder or a zip, in any layout that intake knows. Settings that are left out are the output folder's. */
export async function gradeClass(assignment: Assignment, source: string, options: ClassOptions): Promise<ClassOutcome> {
  const { out, isolation = requireSandbox(), onRemark } = options;
  const store = new Store(out);
  return store.lockedAsItIs(() => openAndGrade(assignment, source, store, options, isolation), onRemark);
}
