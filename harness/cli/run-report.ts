import fs from "node:fs";
import path from "node:path";
import { applyMarks } from "../marks/index.ts";
import { CLASS_REPORT } from "../report/class-report.ts";
import type { Gradebook } from "../report/gradebook/formats.ts";
import { gradebookOf, writeFeedbackZip } from "../report/gradebook/index.ts";
import {
  readResults,
  renderClassMarkdown,
  renderCsv,
  renderJUnit,
  renderStudentMarkdown,
  renderStudentPage,
  type ViewOptions,
  writeClassReport,
  writeMarkerPages,
} from "../report/index.ts";
import { isClassReport, requireNotUsers } from "../report/own-files.ts";
import { readResult, requireStudent, studentsIn } from "../report/results-folder.ts";
import { STUDENT_FORMATS, type StudentFormat } from "../report/student-files.ts";
import { writeWhole } from "../report/write-whole.ts";
import { WrittenFiles } from "../report/written-files.ts";
import { WrittenPages } from "../report/written-pages.ts";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import { counted } from "../result/words.ts";
import { requireOneRubric } from "../store/one-rubric.ts";
import { isRecord, RESULTS_FOLDER, Store } from "../store/store.ts";
import { print } from "./print.ts";
import type { ReportArguments } from "./report-arguments.ts";
import { onRemark, say } from "./say.ts";

type Pieces = Iterable<string>;

const CLASS_FORMATS: Readonly<Record<string, (results: Iterable<Result>, options: ViewOptions) => Pieces>> = {
  md: renderClassMarkdown,
  csv: renderCsv,
  junit: renderJUnit,
};

/** An option that would be ignored is refused, since whoever gave it expects something else. */
function refuseStrayOptions(args: ReportArguments): void {
  const { format, split, student } = args;
  const isGradebook = !(format in STUDENT_FORMATS || format in CLASS_FORMATS);
  const rules: readonly (readonly [readonly (keyof ReportArguments)[], boolean, string])[] = [
    [["split"], format === "html", "makes pages, so it takes no other --format"],
    [["by", "anonymous"], split !== undefined, "goes with --split"],
    [["student", "each", "reveal"], split === undefined, "does not go with --split"],
    [["each"], format in STUDENT_FORMATS && student === undefined, "goes with md or junit, and without --student"],
    [["roster", "column"], isGradebook, "goes with canvas, moodle, blackboard or brightspace"],
    [["feedback"], format === "canvas" || format === "moodle", "goes with canvas or moodle"],
  ];
  for (const [options, isAllowed, reason] of rules) {
    const stray = options.find((option) => args[option] !== undefined);
    if (stray !== undefined && !isAllowed) throw new InputError(`--${stray} ${reason}.`);
  }
}

function refuseOverwritingRecords({ dir, out, feedback }: ReportArguments): void {
  for (const [option, file] of Object.entries({ out, feedback })) {
    if (file === undefined || !isRecord(path.relative(dir, file))) continue;
    throw new InputError(`${file} is one of the grading's own records. Choose another name for --${option}.`);
  }
}

function isElsewhere(out: string | undefined, dir: string): out is string {
  return out !== undefined && path.resolve(out) !== path.resolve(dir);
}

function mixingRefusal(out: string): InputError {
  return new InputError(
    `Markers' pages are for staff, and students' pages would lie with them in ${out}. Name another --out.`,
  );
}

/** Puts one file at `out`. With no `out` it is given back, for standard output. */
function emit(pieces: Pieces, out: string | undefined, written: WrittenFiles): Pieces | undefined {
  if (out === undefined) return pieces;
  written.requireReplaceable(out);
  written.add(writeWhole(out, pieces));
  onRemark(`Wrote ${path.resolve(out)}`);
  return undefined;
}

async function writeSplit(
  args: ReportArguments,
  markers: readonly string[],
  written: WrittenFiles,
): Promise<undefined> {
  const { dir, by, anonymous, out } = args;
  if (isElsewhere(out, dir) && written.holdsStudentFiles(out)) throw mixingRefusal(out);
  const pages = await writeMarkerPages(dir, markers, { by, anonymous, out, onRemark: say });
  for (const { marker, file, students, items } of pages) {
    say(`${marker}: ${counted(items, "item")} of ${counted(students, "student")}, in ${file}`);
  }
  if (anonymous) say(`Keep ${path.join(dir, "aliases.json")} from the markers: it says who is who.`);
  say(`When their files come back: fairmark mark ${dir} --import FILE...`);
}

/** The class page is for staff, so it stays in the grading's folder, and never lies among the pages that are sent out. */
async function placeClassReport({ dir, out }: ReportArguments, store: Store): Promise<void> {
  if (store.isWritable) say(`The class report, for staff, is at ${path.resolve(await writeClassReport(dir))}`);
  if (!isElsewhere(out, dir) || fs.existsSync(path.join(out, RESULTS_FOLDER))) return;
  const stray = path.join(out, CLASS_REPORT);
  if (!isClassReport(stray)) return;
  fs.rmSync(stray);
  say(`Removed ${stray}, a class report that lay among the students' pages.`);
}

async function writeEach(
  args: ReportArguments,
  { folder, extension }: StudentFormat,
  store: Store,
): Promise<undefined> {
  const { dir, format, out, reveal } = args;
  const isSite = format === "html";
  const target = isSite ? path.join(out ?? dir, folder) : (out ?? path.join(dir, folder));
  if (isElsewhere(out, dir) && new WrittenPages(dir).holdsPages(out)) throw mixingRefusal(out);
  if (isSite) requireNotUsers(store.pathOf(CLASS_REPORT));
  const students = studentsIn(dir);
  const fileOf = (student: string): string => path.join(target, `${student}.${extension}`);
  new WrittenFiles(store).write(new Map(students.map((student) => [fileOf(student), { student, format, reveal }])));
  if (isSite) await placeClassReport(args, store);
  const revealed = reveal ? ", with hidden checks revealed" : "";
  say(`Wrote ${counted(students.length, "report")} for students in ${path.resolve(target)}${revealed}`);
}

async function writeGradebook(
  args: ReportArguments,
  results: Iterable<Result>,
  written: WrittenFiles,
): Promise<Pieces | undefined> {
  const { roster, column, feedback, reveal, out } = args;
  const format = args.format as Gradebook;
  for (const file of [out, feedback]) if (file !== undefined) written.requireReplaceable(file);
  const { text, warnings } = gradebookOf(format, results, { roster, column });
  const pages = {
    html: (result: Result) => renderStudentPage(result, { reveal }),
    text: (result: Result) => renderStudentMarkdown(result, { reveal }),
  };
  const zipWarnings = feedback === undefined ? [] : await writeFeedbackZip(format, results, feedback, pages);
  if (feedback !== undefined) written.add(feedback);
  for (const warning of [...warnings, ...zipWarnings]) onRemark(warning);
  return emit([text], out, written);
}

function studentsFor({ dir, student }: ReportArguments): [string, ...string[]] {
  const [first, ...others] = student === undefined ? studentsIn(dir) : [requireStudent(dir, student)];
  if (first === undefined) throw new InputError(`${dir} has no results yet. Run fairmark grade first.`);
  return [first, ...others];
}

/** Gives whatever is for standard output. */
async function writeReport(args: ReportArguments, store: Store): Promise<Pieces | undefined> {
  const { dir, format, out, each, reveal, split } = args;
  const students = studentsFor(args);
  const [student] = students;
  // Reading everything first means that a damaged result stops the command before half a report is out.
  for (const name of students) readResult(dir, name);
  const written = new WrittenFiles(store);
  if (split !== undefined) return writeSplit(args, split, written);

  const [forStudent, forClass] = [STUDENT_FORMATS[format], CLASS_FORMATS[format]];
  const isOneFile = args.student !== undefined || (format === "gradescope" && students.length === 1 && !each);
  if (forStudent && isOneFile) {
    if (out === undefined) return emit([forStudent.render(readResult(dir, student), { reveal })], out, written);
    written.write(new Map([[out, { student, format, reveal }]]));
    onRemark(`Wrote ${path.resolve(out)}`);
    return undefined;
  }
  if (forStudent && (each || forClass === undefined)) return writeEach(args, forStudent, store);
  const results = readResults(dir, students);
  if (forStudent === undefined) requireOneRubric(store, results);
  return forClass ? emit(forClass(results, { reveal }), out, written) : writeGradebook(args, results, written);
}

export async function runReport(args: ReportArguments): Promise<void> {
  refuseStrayOptions(args);
  refuseOverwritingRecords(args);
  studentsFor({ ...args, student: undefined });
  await applyMarks(args.dir, { onRemark });
  const store = new Store(args.dir);
  if (!store.isWritable) store.requireFinished();
  const write = (): Promise<Pieces | undefined> => writeReport(args, store);
  const output = await (store.isWritable ? store.locked(write, onRemark) : write());
  // The lock is let go first, since a reader such as `less` may take its time.
  if (output !== undefined) await print(output);
}
