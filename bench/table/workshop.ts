/** Makes the classes that are measured, and grades them with the command. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Result } from "../../harness/result/result.ts";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { type RunOptions, timed } from "./timing.ts";

export const FAIRMARK = [process.execPath, path.join(packageRoot, "bin", "fairmark.mjs")];

export interface Workload {
  /** A built-in id, or a spec's folder. */
  readonly assignment: string;
  /** The folder, in the project, of the right answer that each submission is made from. */
  readonly model: string;
  edit?(text: string): string;
}

export interface Class {
  readonly workload: Workload;
  readonly folder: string;
  /** The folder of each submission. */
  readonly students: readonly string[];
}

export interface GradeOptions extends RunOptions {
  readonly jobs?: number;
  /** A grading into a folder that is given may use the cache there. Any other runs with --no-cache. */
  readonly out?: string;
}

/** A grading that skipped its work, or stopped early, must not pass for a fast one. */
function requireFullMarks(out: string, { students }: Class): void {
  for (const student of students.map((folder) => path.basename(folder))) {
    const result: Result = JSON.parse(fs.readFileSync(path.join(out, "results", `${student}.json`), "utf8"));
    const lost = result.items.find(({ status, manual }) => status !== "passed" && !manual);
    if (lost !== undefined) throw new Error(`${student} should pass "${lost.title}", and it is ${lost.status}`);
    if (result.isolation === "none") throw new Error(`${student} was graded with no sandbox`);
  }
}

export class Workshop {
  private readonly root = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-bench-"));
  private readonly warmedUp = new Set<Workload>();
  private studentsMade = 0;

  constructor(private readonly scale: number) {}

  /** A number of submissions or runs, scaled down if that was asked for. */
  sized(full: number, least = 1): number {
    return Math.max(Math.round(full * this.scale), least);
  }

  folder(): string {
    return fs.mkdtempSync(path.join(this.root, "work-"));
  }

  /** Each file starts with a line that names its student, so no file is the same in any two submissions. */
  makeClass(workload: Workload, size: number): Class {
    const folder = this.folder();
    const model = path.join(packageRoot, workload.model);
    const files = fs.readdirSync(model, { withFileTypes: true }).filter((entry) => entry.isFile());
    const students = Array.from({ length: size }, () => path.join(folder, `student-${++this.studentsMade}`));
    for (const student of students) {
      fs.mkdirSync(student);
      for (const { name } of files) {
        const text = fs.readFileSync(path.join(model, name), "utf8");
        const heading = `${name.endsWith(".py") ? "#" : "//"} Written by ${path.basename(student)}.\n`;
        fs.writeFileSync(path.join(student, name), heading + (workload.edit?.(text) ?? text));
      }
    }
    return { workload, folder, students };
  }

  /** The milliseconds that the whole command takes: its start, the search for copies and the reports are all in it. */
  async grade(graded: Class, options: GradeOptions = {}): Promise<number> {
    if (!this.warmedUp.has(graded.workload)) {
      // Toolchain parts are built once on a machine, by whichever grading first needs them.
      this.warmedUp.add(graded.workload);
      await this.grade(this.makeClass(graded.workload, 1));
    }
    const { jobs = 1, out = path.join(this.folder(), "out") } = options;
    const flags = ["--jobs", String(jobs), "--out", out, ...(options.out === undefined ? ["--no-cache"] : [])];
    const { ms } = await timed([...FAIRMARK, "grade", graded.workload.assignment, graded.folder, ...flags], options);
    requireFullMarks(out, graded);
    return ms;
  }

  dispose(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}
