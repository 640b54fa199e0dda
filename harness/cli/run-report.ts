import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { applyMarks } from "../marks/index.ts";
import type { Gradebook } from "../report/gradebook/formats.ts";
import { gradebookOf, writeFeedbackZip } from "../report/gradebook/index.ts";
import {
  readResults,
  renderClassMarkdown,
  renderCsv,
  renderGradescope,
  renderJUnit,
  renderStudentMarkdown,
  renderStudentPage,
  type ViewOptions,
  writeClassReport,
  writeMarkerPages,
} from "../report/index.ts";
import { readResult, requireStudent, studentsIn } from "../report/results-folder.ts";
import { writeWhole } from "../report/write-whole.ts";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import { counted } from "../result/words.ts";
import type { ReportArguments } from "./report.ts";
import { onRemark, say } from "./say.ts";

interface StudentFormat {
  /** Where the files go, inside the grading's folder. */
  readonly folder: string;
  readonly extension: string;
  readonly render: (result: Result, options: ViewOptions) => string;
}

const STUDENT_FORMATS: Readonly<Record<string, StudentFormat>> = {
  html: { folder: "students", extension: "html", render: renderStudentPage },
  md: { folder: "students", extension: "md", render: renderStudentMarkdown },
  junit: {
    folder: "junit",
    extension: "xml",
    render: (result, options) => [...renderJUnit([result], options)].join(""),
  },
  gradescope: { folder: "gradescope", extension: "json", render: renderGradescope },
};
const CLASS_FORMATS: Readonly<Record<string, (results: Iterable<Result>, options: ViewOptions) => Iterable<string>>> = {
  md: renderClassMarkdown,
  csv: renderCsv,
  junit: renderJUnit,
};
/** What grade and mark keep in the folder. A report written over one of these would lose marks. */
const RECORDS =
  /^(results|releases|history|kept|cache)(\/|$)|^marks\.csv$|^(grading|aliases|marker-pages|similarity|changes|compared)\.json$/;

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

function refuseOverwritingRecords({ dir, out }: ReportArguments): void {
  if (out !== undefined && RECORDS.test(path.relative(dir, out))) {
    throw new InputError(`${out} is one of the grading's own records. Choose another name for --out.`);
  }
}

async function emit(pieces: Iterable<string>, out: string | undefined): Promise<void> {
  if (out !== undefined) return onRemark(`Wrote ${path.resolve(writeWhole(out, pieces))}`);
  await pipeline(Readable.from(pieces), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may hang up early, which is no fault.
    if (error.code !== "EPIPE") throw error;
  });
}

async function writeSplit({ dir, by, anonymous, out }: ReportArguments, markers: readonly string[]): Promise<void> {
  const pages = await writeMarkerPages(dir, markers, { by, anonymous, out, onRemark: say });
  for (const { marker, file, students, items } of pages) {
    say(`${marker}: ${counted(items, "item")} of ${counted(students, "student")}, in ${file}`);
  }
  if (anonymous) say(`Keep ${path.join(dir, "aliases.json")} from the markers: it says who is who.`);
  say(`When their files come back: fairmark mark ${dir} --import FILE...`);
}

async function writeEach(args: ReportArguments, { folder, extension, render }: StudentFormat): Promise<void> {
  const { dir, format, out, reveal } = args;
  const isSite = format === "html";
  // The class page is for staff, so it never lies among the pages that are sent out.
  const target = isSite ? path.join(out ?? dir, folder) : (out ?? path.join(dir, folder));
  if (isSite) say(`The class report is at ${path.resolve(await writeClassReport(dir, out))}`);
  const students = studentsIn(dir);
  for (const student of students) {
    writeWhole(path.join(target, `${student}.${extension}`), [render(readResult(dir, student), { reveal })]);
  }
  const revealed = reveal ? ", with hidden checks revealed" : "";
  say(`Wrote ${counted(students.length, "report")} for students in ${path.resolve(target)}${revealed}`);
}

async function writeGradebook(args: ReportArguments, results: Iterable<Result>): Promise<void> {
  const { roster, column, feedback, reveal, out } = args;
  const format = args.format as Gradebook;
  const { text, warnings } = gradebookOf(format, results, { roster, column });
  const pages = {
    html: (result: Result) => renderStudentPage(result, { reveal }),
    text: (result: Result) => renderStudentMarkdown(result, { reveal }),
  };
  const zipWarnings = feedback === undefined ? [] : await writeFeedbackZip(format, results, feedback, pages);
  await emit([text], out);
  for (const warning of [...warnings, ...zipWarnings]) onRemark(warning);
}

export async function runReport(args: ReportArguments): Promise<void> {
  const { dir, format, out, each, reveal, split } = args;
  refuseStrayOptions(args);
  refuseOverwritingRecords(args);
  const students = args.student === undefined ? studentsIn(dir) : [requireStudent(dir, args.student)];
  const [first] = students;
  if (first === undefined) throw new InputError(`${dir} has no results yet. Run fairmark grade first.`);
  // Reading everything first means that a damaged result stops the command before half a report is out.
  for (const student of students) readResult(dir, student);
  await applyMarks(dir, { onRemark });
  if (split !== undefined) return writeSplit(args, split);

  const [forStudent, forClass] = [STUDENT_FORMATS[format], CLASS_FORMATS[format]];
  const isOneFile = args.student !== undefined || (format === "gradescope" && students.length === 1 && !each);
  if (forStudent && isOneFile) return emit([forStudent.render(readResult(dir, first), { reveal })], out);
  if (forStudent && (each || forClass === undefined)) return writeEach(args, forStudent);
  const results = readResults(dir, students);
  return forClass ? emit(forClass(results, { reveal }), out) : writeGradebook(args, results);
}
