/** written.json: what `report` has written, and where. Students' reports are kept up to date by it. */
import fs from "node:fs";
import path from "node:path";
import { hashOf } from "../result/hash.ts";
import { listed } from "../result/words.ts";
import type { Store } from "../store/store.ts";
import { isReport, isUsers, overwritingRefusal } from "./own-files.ts";
import { readResult } from "./results-folder.ts";
import { STUDENT_FORMATS } from "./student-files.ts";
import { writeWhole } from "./write-whole.ts";

const RECORD_FILE = "written.json";

/** What a student's report is made from. */
export interface StudentFile {
  readonly student: string;
  readonly format: string;
  readonly reveal?: boolean;
}

interface Written {
  /** Its hash. While it is being written again there are two, so that a kill leaves it known either way. */
  readonly hashes: readonly string[];
  readonly of?: StudentFile;
}

interface Listing {
  readonly format: 1;
  /** Where the output folder lay. */
  readonly folder: string;
  /** By their paths from the output folder. */
  readonly files: Readonly<Record<string, Written>>;
}

/** Undefined for anything but a plain file, or a link to one. */
export function hashOfFile(file: string): string | undefined {
  return fs.existsSync(file) && fs.statSync(file).isFile() ? hashOf([fs.readFileSync(file)]) : undefined;
}

/** Where a student's report belongs once they are renamed. */
function underKey(file: string, old: string, key: string): string {
  const { dir, name, ext } = path.parse(file);
  return name === old ? path.join(dir, key + ext) : file;
}

export class WrittenFiles {
  /** By their whole paths. */
  private readonly files: Map<string, Written>;

  constructor(private readonly store: Store) {
    const { folder, files = {} } = store.readJson<Listing>(RECORD_FILE, 1) ?? {};
    // A copy of the output folder, made to try something out, must not rewrite the pages that the original sends.
    const isCopy = folder && fs.existsSync(path.join(folder, RECORD_FILE)) && folder !== fs.realpathSync(store.folder);
    const own = Object.entries(files).filter(([file]) => !(isCopy && file.startsWith("../")));
    this.files = new Map(own.map(([file, written]) => [path.resolve(store.folder, file), written]));
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  holdsStudentFiles(folder: string): boolean {
    const places = [path.resolve(folder), path.resolve(folder, "students")];
    return [...this.files].some(([file, { of }]) => of && places.includes(path.dirname(file)) && fs.existsSync(file));
  }

  isStudents(file: string): boolean {
    return this.files.get(path.resolve(file))?.of !== undefined;
  }

  requireReplaceable(file: string): void {
    if (isUsers(file) && !this.isAsWritten(path.resolve(file))) throw overwritingRefusal(file);
  }

  /** Takes note of a file that has just been written, and is not one student's. */
  add(file: string): void {
    const hash = hashOfFile(file);
    if (hash === undefined) return;
    this.files.set(path.resolve(file), { hashes: [hash] });
    this.save();
  }

  /** Writes students' reports, given by their paths. If any would replace a file of the user's, none is written. */
  write(reports: ReadonlyMap<string, StudentFile>): void {
    for (const file of reports.keys()) this.requireReplaceable(file);
    const changed = new Map<string, Required<Written>>();
    for (const [file, of] of reports) {
      const [before, after] = [hashOfFile(file), hashOf([this.textOf(of)])];
      this.files.set(path.resolve(file), { of, hashes: [...new Set([before ?? after, after])] });
      if (before !== after) changed.set(path.resolve(file), { of, hashes: [after] });
    }
    this.save();
    for (const [file, written] of changed) {
      writeWhole(file, [this.textOf(written.of)]);
      this.files.set(file, written);
    }
    this.save();
  }

  /** Brings each student's report that still lies where it was written up to date, or removes it with its student. */
  refresh(onRemark?: (remark: string) => void): void {
    const students = new Set(this.store.students());
    this.adopt(students);
    if (this.files.size === 0) return;
    const [due, edited] = [new Map<string, StudentFile>(), [] as string[]];
    for (const [file, { of, hashes }] of this.files) {
      if (of === undefined) continue;
      const isAsWritten = this.isAsWritten(file);
      if (!students.has(of.student) || hashOfFile(file) === undefined) {
        const key = [...students].find((student) => this.store.keysOf(student).includes(of.student));
        if (isAsWritten && key !== undefined) due.set(underKey(file, of.student, key), { ...of, student: key });
        if (isAsWritten) fs.rmSync(file);
        this.files.delete(file);
      } else if (isAsWritten) {
        due.set(file, of);
      } else {
        const hash = hashOf([this.textOf(of)]);
        if (!hashes.includes(hash)) edited.push(file);
        this.files.set(file, { of, hashes: [hash] });
      }
    }
    this.write(due);
    if (edited.length > 0) onRemark?.(`Out of date, but changed since they were written, so left: ${listed(edited)}.`);
  }

  /** Reports that lie in their usual place are this folder's, even if they were written before it kept a record. */
  private adopt(students: ReadonlySet<string>): void {
    for (const [format, { folder, extension }] of Object.entries(STUDENT_FORMATS)) {
      for (const name of this.store.namesIn(folder).filter((it) => it.endsWith(`.${extension}`))) {
        const [file, student] = [path.resolve(this.store.folder, folder, name), path.basename(name, `.${extension}`)];
        if (this.files.has(file) || !students.has(student) || !isReport(file)) continue;
        this.files.set(file, { of: { student, format }, hashes: [hashOfFile(file) ?? ""] });
      }
    }
  }

  isAsWritten(file: string): boolean {
    return this.files.get(file)?.hashes.includes(hashOfFile(file) ?? "") ?? false;
  }

  private textOf({ student, format, reveal }: StudentFile): string {
    return STUDENT_FORMATS[format]?.render(readResult(this.store.folder, student), { reveal }) ?? "";
  }

  /** Results may be read from a folder that is somebody else's. */
  private save(): void {
    const { store } = this;
    if (!store.isWritable) return;
    const files = Object.fromEntries([...this.files].map(([file, it]) => [path.relative(store.folder, file), it]));
    store.writeJson(RECORD_FILE, { format: 1, folder: fs.realpathSync(store.folder), files } satisfies Listing);
  }
}
