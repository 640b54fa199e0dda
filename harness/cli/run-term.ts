/** `fairmark report` on several folders, or with a term's settings. */
import fs from "node:fs";
import path from "node:path";
import { keyFrom } from "../intake/layouts/layout.ts";
import { applyMarks } from "../marks/index.ts";
import type { Gradebook } from "../report/gradebook/formats.ts";
import { isClassReport, requireNotUsers } from "../report/own-files.ts";
import { studentsIn } from "../report/results-folder.ts";
import { writeWhole } from "../report/write-whole.ts";
import { WrittenFiles } from "../report/written-files.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import { isRecord, Store } from "../store/store.ts";
import { renderTermCsv } from "../term/csv.ts";
import { termGradebook } from "../term/gradebook.ts";
import { renderStudentTermPage, renderTermPage } from "../term/pages.ts";
import { readRoster } from "../term/roster.ts";
import { readTermSettings } from "../term/settings.ts";
import type { Student } from "../term/student.ts";
import { openTerm, type Term } from "../term/term.ts";
import { print } from "./print.ts";
import type { ReportArguments } from "./report-arguments.ts";
import { onRemark, say } from "./say.ts";

const FOR_ONE_FOLDER = ["split", "by", "anonymous", "reveal", "feedback", "column"] as const;

function refuseStrayOptions(args: ReportArguments): void {
  const { format, each, student, out } = args;
  const stray = FOR_ONE_FOLDER.find((option) => args[option] !== undefined);
  const instead = stray === "column" ? " Use `columns` in the term's settings." : "";
  if (stray) throw new InputError(`--${stray} is for one assignment, and not for a term.${instead}`);
  if (["md", "junit", "gradescope"].includes(format)) {
    throw new InputError(
      `${format} is for one assignment. A term can be html, csv, canvas, blackboard or brightspace.`,
    );
  }
  if ((each || student !== undefined) && format !== "html")
    throw new InputError("A student's own term is written only as html.");
  if (each && (out === undefined || student !== undefined)) {
    throw new InputError("--each needs --out, with a folder for the students' pages, and takes no --student.");
  }
}

function studentCalled({ students }: Term, name: string): Student {
  const enrolled = students.filter(({ isStray }) => !isStray);
  const byKey = enrolled.filter(({ cells, name: own }) => own === name || cells.some(({ key }) => key === name));
  const found = enrolled.find(({ id }) => id === name) ?? (byKey.length === 1 ? byKey[0] : undefined);
  if (found !== undefined) return found;
  const ids = (byKey.length > 0 ? byKey : enrolled).map(({ id }) => id);
  throw new InputError(`The term has no one student "${name}". It has ${listed(ids)}.`);
}

/** The folders' own pages are kept up to date by them, so a term's must not take the place of one. */
function requireFree(file: string, stores: readonly Store[], records: readonly WrittenFiles[]): void {
  const isFolders = stores.some(({ folder }) => isRecord(path.relative(folder, file)));
  if (isFolders || isClassReport(file) || records.some((record) => record.isStudents(file))) {
    throw new InputError(`${file} is one of a grading's own files. Choose another --out.`);
  }
  if (!records.some((record) => record.isAsWritten(path.resolve(file)))) requireNotUsers(file);
}

function writeEach(term: Term, out: string, stores: readonly Store[]): void {
  const records = stores.map((store) => new WrittenFiles(store));
  const students = term.students.filter(({ isStray }) => !isStray);
  const fileOf = ({ id }: Student): string => path.join(out, `${keyFrom(id)}.html`);
  for (const student of students) requireFree(fileOf(student), stores, records);
  for (const student of students) writeWhole(fileOf(student), [renderStudentTermPage(term, student)]);
  say(`Wrote ${counted(students.length, "page")} for students in ${path.resolve(out)}`);
}

async function writeOne(text: string, out: string, stores: readonly Store[]): Promise<void> {
  requireFree(
    out,
    stores,
    stores.map((store) => new WrittenFiles(store)),
  );
  writeWhole(out, [text]);
  // A gradebook's file has no sign of who wrote it, so each folder notes it, for the next time.
  for (const store of stores.filter(({ isWritable }) => isWritable)) {
    await store.locked(async () => new WrittenFiles(store).add(out), onRemark);
  }
  onRemark(`Wrote ${path.resolve(out)}`);
}

/** No grading can change a folder as it is read. Locks are taken in one order, so two commands never wait on each other. */
function whileLocked<T>(folders: readonly string[], read: () => T): Promise<T> {
  const [first, ...others] = [...new Set(folders.map((folder) => fs.realpathSync(folder)))].sort();
  if (first === undefined) return Promise.resolve(read());
  const store = new Store(first);
  const rest = (): Promise<T> => whileLocked(others, read);
  return store.isWritable ? store.locked(rest, onRemark) : rest();
}

function render(term: Term, { format, student }: ReportArguments): { text: string; warnings: readonly string[] } {
  const { warnings } = term;
  if (format === "csv") return { text: [...renderTermCsv(term)].join(""), warnings };
  if (format !== "html") return termGradebook(format as Gradebook, term);
  const text = student === undefined ? renderTermPage(term) : renderStudentTermPage(term, studentCalled(term, student));
  return { text, warnings };
}

export async function runTerm(args: ReportArguments): Promise<void> {
  refuseStrayOptions(args);
  const { out } = args;
  const folders = [args.dir, ...args.more];
  const settings = args.term === undefined ? undefined : await readTermSettings(args.term);
  const roster = args.roster === undefined ? undefined : readRoster(args.roster);
  for (const folder of folders) studentsIn(folder);
  for (const folder of folders) await applyMarks(folder, { onRemark });
  const term = await whileLocked(folders, () => openTerm(folders, { roster, settings }));
  const stores = folders.map((folder) => new Store(folder));
  const { text, warnings } = args.each ? { ...term, text: "" } : render(term, args);
  for (const warning of warnings) onRemark(warning);
  if (out === undefined) await print([text]);
  else if (args.each) writeEach(term, out, stores);
  else await writeOne(text, out, stores);
}
