/** Plays an instructor who does everything in any order, slips included, and holds the export to a model. */
import fs from "node:fs";
import path from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { runReport } from "../cli/run-report.ts";
import { readResults, renderStudentMarkdown } from "../index.ts";
import { seededRandom } from "../languages/typescript/runtime/chance.ts";
import { applyMarks, importMarks, releaseMarks, setMark } from "../marks/index.ts";
import { markOf } from "../report/gradebook/mark.ts";
import { Store } from "../store/store.ts";
import { DUE_DAY, ModelStudent } from "../testing/mark-model.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import { IS_THOROUGH } from "../testing/thorough.ts";
import { LocalRunner } from "./runner.ts";

const STEPS = 60;
const SEEDS = Array.from({ length: IS_THOROUGH ? 60 : 6 }, (_, index) => index + 1);
const NAMES = ["ada", "bo", "cy"];
const WORKS = ["right 1", "right 2", "wrong 1"];

// One worker serves every grading, and does each job once, since starting one costs more than all the rest.
const worker = new LocalRunner(1);
const replies = new Map();
const runner = {
  width: 1,
  toolchainsFor: (language) => worker.toolchainsFor(language),
  async run(job, keep) {
    const key = JSON.stringify([job.handIn, job.checks]);
    if (!replies.has(key)) await worker.run(job, (reply) => replies.set(key, reply));
    keep(replies.get(key));
  },
  stop: async () => undefined,
};
afterAll(() => worker.stop());

class Killed extends Error {}

class Instructor {
  course = new SmallCourse();
  students = NAMES.map((name) => new ModelStudent(name));
  handedIn = Object.fromEntries(NAMES.map((name) => [name, []]));
  downloads = [];
  sheets = [];
  log = [];
  /** What the files of settings say now, and what the folder was last graded with. */
  written = {};
  remembered = {};
  isCutShort = false;
  isReleased = false;

  constructor(seed) {
    this.random = seededRandom(seed);
    for (const step of ["editCourse", "editExtensions", "download"]) this[step]();
  }

  get graded() {
    return this.students.filter(({ isGraded }) => isGraded);
  }

  below(limit) {
    return Math.floor(this.random() * limit);
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  /** Runs a command, which one time in four dies at one of its writes. Gives the files that it got to write. */
  async run(command) {
    const dying = this.pick([false, false, false, true]) ? this.below(12) : Number.POSITIVE_INFINITY;
    const done = [];
    const spies = ["write", "writeJson"].map((method) => {
      const write = Store.prototype[method];
      return vi.spyOn(Store.prototype, method).mockImplementation(function (name, ...rest) {
        if (method === "write" && !/^(kept|cache)/.test(name) && done.length >= dying) throw new Killed();
        write.call(this, name, ...rest);
        if (!/^(kept|cache)/.test(name) && done.at(-1) !== name) done.push(name);
      });
    });
    try {
      return { outcome: await command(), done };
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      this.log.push(`killed after ${done}`);
      return { isKilled: true, done };
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  }

  async refused(command, message) {
    const before = this.course.snapshot();
    await expect(command()).rejects.toThrow(message);
    expect(this.course.snapshot()).toEqual(before);
    this.log.push("refused");
  }

  /** Some hand in again, perhaps the same work. The download holds all of a student's attempts, the last, or none. */
  download() {
    const held = {};
    for (const [name, attempts] of Object.entries(this.handedIn)) {
      const [day, work] = [(attempts.at(-1)?.day ?? DUE_DAY - 3) + this.pick([1, 1, 2]), this.pick(WORKS)];
      if (attempts.length < 4 && (attempts.length === 0 || this.pick([true, false]))) {
        attempts.push({ day, work, isRight: work.startsWith("right") });
      }
      held[name] = this.pick([
        [...attempts],
        attempts.slice(-1),
        attempts.slice(-1),
        name === "ada" ? [attempts[0]] : [],
      ]);
    }
    const source = `download-${this.downloads.push(held) - 1}`;
    for (const [name, attempts] of Object.entries(held)) {
      for (const { day, work, isRight } of attempts) {
        const file = `Lab_${name}_attempt_2026-11-${String(day).padStart(2, "0")}-12-00-00_main.py`;
        this.course.write(`${source}/${file}`, greeter(isRight ? "Hello" : "Oops", work));
      }
    }
    this.log.push(JSON.stringify(held));
  }

  /** What a released mark is worth under new prices is beyond the model, so prices rest after a release. */
  editCourse() {
    const { greets, design } = this.isReleased
      ? { greets: 6, design: 2, ...this.remembered.course }
      : { greets: this.pick([6, 12]), design: this.pick([2, 10]) };
    const [takesLateWork, excused] = [this.pick([true, false]), this.pick([[], [], ["cy"]])];
    this.written.course = { takesLateWork, greets, design, excused };
    const late = takesLateWork ? { percentPerDay: 10 } : { accepted: false };
    const settings = { due: `2026-11-${DUE_DAY}`, timeZone: "Europe/Oslo", late, marks: { greets, design }, excused };
    this.course.write("course.json", JSON.stringify(settings));
    this.log.push(JSON.stringify(settings));
  }

  editExtensions() {
    const [name, day] = [this.pick(NAMES), DUE_DAY + this.pick([1, 4])];
    this.written.extensions = { [name]: day };
    this.course.write("extensions.csv", `student,due\n${name},2026-11-${day}\n`);
    this.log.push(`${name} until ${day}`);
  }

  async grade() {
    const place = this.pick([this.downloads.length - 1, this.below(this.downloads.length)]);
    const flags = {
      course: this.pick(["course.json", "course.json", undefined, undefined, this.isReleased ? undefined : false]),
      extensions: this.pick(["extensions.csv", "extensions.csv", undefined, undefined, false]),
    };
    const allowLower = this.pick([false, false, true]);
    const only =
      this.graded.length > 0 && !this.isCutShort && this.pick([0, 0, 0, 1]) ? this.pick(this.graded) : undefined;
    this.log.push(JSON.stringify({ place, flags, allowLower, only: only?.name }));
    const files = Object.fromEntries(
      Object.entries(flags).map(([flag, file]) => [flag, file && this.course.pathOf(file)]),
    );
    const options = { files, allowLower, only: only && [only.name], runner: async () => runner };
    const command = () => this.course.grade(undefined, options, `download-${place}`);

    const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
    const settings = {};
    for (const [flag, file] of Object.entries(flags)) {
      const before = this.remembered[flag];
      if (file === undefined && before && differ(before, this.written[flag]))
        return this.refused(command, /has changed since/);
      settings[flag] = file === undefined ? before : (file && this.written[flag]) || undefined;
    }
    const termsFor = ({ name }, { course, extensions }) => [
      course && { ...course, excused: course.excused.includes(name) },
      extensions?.[name],
    ];
    const others = this.graded.filter((student) => only && student !== only);
    if (others.some((student) => differ(termsFor(student, settings), termsFor(student, this.remembered)))) {
      return this.refused(command, /Leave out --only/);
    }

    const { isKilled = false, done } = await this.run(command);
    if (!done.includes("grading.json")) return;
    [this.remembered, this.isCutShort] = [settings, isKilled];
    for (const student of only ? [only] : this.students) {
      if (done.includes("attempts.json")) student.see(this.downloads[place][student.name]);
      if (!isKilled && student.isSeen) expect(done).toContain(path.join("results", `${student.name}.json`));
      if (done.includes(path.join("results", `${student.name}.json`))) student.grade(settings, allowLower);
    }
  }

  /** Whether marks.csv took the change. One that was killed after that is finished by the next command. */
  async changeMarks(command) {
    if (this.isCutShort) return this.refused(command, /did not finish/);
    const { isKilled, done } = await this.run(command);
    return !isKilled || done.includes("marks.csv");
  }

  someMark() {
    const [student, item, share] = [
      this.pick(this.graded),
      this.pick(["design", "design", "greets"]),
      this.pick([0, 0.5, 1]),
    ];
    return { student, item, share, marks: share * student.worthOf(item), comment: `note ${this.log.length}` };
  }

  async mark() {
    const { student, item, share, marks, comment } = this.someMark();
    this.log.push(`${student.name} ${item} ${marks}`);
    const command = () => setMark(this.course.out, { student: student.name, item, marks, comment });
    if (await this.changeMarks(command)) student.mark(item, share);
  }

  async clear() {
    const { student, item } = this.someMark();
    if (this.isReleased || student.markFor(item) === undefined) return;
    this.log.push(`${student.name} ${item}`);
    const command = () => setMark(this.course.out, { student: student.name, item, marks: null });
    if (await this.changeMarks(command)) student.clear(item);
  }

  /** A marker's page saves a file, which is imported. */
  async importNew() {
    const { student, item, share, marks, comment } = this.someMark();
    const { submission } = this.course.resultOf(student.name);
    const row = [student.name, item, marks, comment, "kim", submission, student.worthOf(item), student.markFor(item)];
    const file = `sheet-${this.log.length}.csv`;
    this.course.write(file, `student,item,marks,comment,marker,submission,out of,was\n${row}\n`);
    this.log.push(String(row));
    if (!(await this.changeMarks(() => importMarks(this.course.out, [this.course.pathOf(file)])))) return;
    student.mark(item, share);
    this.sheets.push(file);
  }

  /** The slip of importing a file again, which must undo nothing. */
  async importOld() {
    if (this.sheets.length === 0) return;
    const file = this.pick(this.sheets);
    this.log.push(file);
    await this.changeMarks(() => importMarks(this.course.out, [this.course.pathOf(file)]));
  }

  async release() {
    if (this.isCutShort) return this.refused(() => releaseMarks(this.course.out), /did not finish/);
    await releaseMarks(this.course.out);
    for (const student of this.graded) student.release();
    this.isReleased = true;
    this.editCourse();
  }

  async writePages() {
    const command = () => runReport({ dir: this.course.out, format: "md", each: true });
    await (this.isCutShort ? this.refused(command, /did not finish/) : command());
  }

  /** Gives how many scores would go to the gradebook. */
  async check() {
    if (this.graded.length === 0) return 0;
    if (this.isCutShort) {
      expect(() => readResults(this.course.out)).toThrow(/did not finish/);
      return 0;
    }
    await applyMarks(this.course.out);
    const results = [...readResults(this.course.out)];
    const exported = results
      .map(markOf)
      .map(({ student, state, score }) => [student, state === "settled" ? score : state]);
    expect(exported).toEqual(this.graded.map((student) => [student.name, student.exported]));
    for (const result of results) {
      const page = `out/students/${result.student}.md`;
      if (fs.existsSync(this.course.pathOf(page))) expect(this.course.read(page)).toBe(renderStudentMarkdown(result));
    }
    return exported.filter(([, score]) => typeof score === "number").length;
  }
}

const WEIGHTS = {
  grade: 12,
  download: 4,
  editCourse: 1,
  editExtensions: 1,
  mark: 7,
  clear: 1,
  importNew: 4,
  importOld: 2,
  release: 1,
  writePages: 1,
};
const DECK = Object.entries(WEIGHTS).flatMap(([step, weight]) => Array(weight).fill(step));

test.each(SEEDS)("random steps give the marks that the model does: seed %i", async (seed) => {
  vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => vi.restoreAllMocks());
  const instructor = new Instructor(seed);
  let scores = 0;
  for (let count = 0; count < STEPS; count++) {
    const step = instructor.graded.length === 0 ? "grade" : instructor.pick(DECK);
    instructor.log.push(`- ${step}`);
    try {
      await instructor[step]();
      scores += await instructor.check();
    } catch (error) {
      throw new Error(`After these steps:\n${instructor.log.join("\n")}`, { cause: error });
    }
  }
  expect(scores).toBeGreaterThan(0);
});
