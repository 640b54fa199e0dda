import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { RESULT_FORMAT, type Result } from "../result/result.ts";
import { DRAFT_PREFIX, Draft } from "./draft.ts";
import { lockFolder } from "./lock.ts";
import { makeFolder } from "./make-folder.ts";
import type { GradingState } from "./state.ts";

export const RESULTS_FOLDER = "results";

export const STATE_FILE = "grading.json";
const RECORDS =
  /^(results|releases|history|kept|cache|published|tries|appeals)(\/|$)|^marks\.csv$|^(grading|attempts|written|aliases|marker-pages|similarity|changes|compared|comments|links|prices|verdicts)\.json$/;

/** Whether `name`, in an output folder, is something that `grade` and `mark` keep there. */
export function isRecord(name: string): boolean {
  return RECORDS.test(name);
}

export function resultFile(student: string): string {
  return path.join(RESULTS_FOLDER, `${student}.json`);
}

/** A command that was refused leaves none of the folders that it made, from `folder` up to `top`. */
function removeIfEmpty(folder: string, top: string): void {
  if (!fs.existsSync(folder) || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  if (folder !== top) removeIfEmpty(path.dirname(folder), top);
}

/** An output folder. Every file in it appears whole or not at all. */
export class Store {
  constructor(readonly folder: string) {}

  /** The output of an earlier grading. */
  static existing(folder: string): Store {
    const store = new Store(folder);
    if (store.students().length > 0) return store;
    throw new InputError(`There are no results in ${folder}. Name the folder that \`fairmark grade\` wrote to.`);
  }

  /** Runs `change` on a whole folder, while no other command can change it. */
  locked<T>(change: () => Promise<T>, onRemark?: (remark: string) => void): Promise<T> {
    return this.lockedAsItIs(() => {
      this.requireFinished();
      return change();
    }, onRemark);
  }

  /** For a grading, which alone may take up a folder that is new, or was left unfinished. */
  async lockedAsItIs<T>(change: () => Promise<T>, onRemark?: (remark: string) => void): Promise<T> {
    const onWait = (pid: number): void => onRemark?.(`Waiting for process ${pid}, which is using ${this.folder}.`);
    const made = this.attempt(() => makeFolder(this.folder));
    const unlock = await lockFolder(this.folder, onWait).catch((error) => this.refuse(error));
    try {
      const drafts = this.namesIn(".").filter((name) => name.startsWith(DRAFT_PREFIX));
      for (const draft of drafts) fs.rmSync(this.pathOf(draft), { recursive: true, force: true });
      return await change();
    } finally {
      unlock();
      if (made !== undefined) removeIfEmpty(path.resolve(this.folder), made);
    }
  }

  get isWritable(): boolean {
    try {
      fs.accessSync(this.folder, fs.constants.W_OK);
      return true;
    } catch {
      return false;
    }
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  has(name: string): boolean {
    return fs.existsSync(this.pathOf(name));
  }

  namesIn(folder: string): string[] {
    const isFolder = fs.existsSync(this.pathOf(folder)) && fs.statSync(this.pathOf(folder)).isDirectory();
    return isFolder ? fs.readdirSync(this.pathOf(folder)).sort() : [];
  }

  students(): string[] {
    const files = this.namesIn(RESULTS_FOLDER).filter((name) => name.endsWith(".json") && !name.startsWith("._"));
    return files.map((name) => name.slice(0, -".json".length));
  }

  read(name: string): Buffer | undefined {
    try {
      return fs.readFileSync(this.pathOf(name));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      throw new InputError(`Cannot read ${this.pathOf(name)}: ${messageOf(error)}`);
    }
  }

  /** Undefined if the file is absent or damaged. One from a later release is refused, so that it is not written over. */
  readJson<T extends { readonly format: number }>(name: string, format: T["format"]): T | undefined {
    const text = this.read(name)?.toString();
    let value: T | undefined;
    try {
      value = JSON.parse(text ?? "");
    } catch {
      return undefined;
    }
    if (value?.format === undefined || value.format === format) return value?.format === format ? value : undefined;
    throw new InputError(`${this.pathOf(name)} has format ${value.format}, which needs a later fairmark.`);
  }

  findResult(student: string): Result | undefined {
    const result = this.readJson<Result>(resultFile(student), RESULT_FORMAT);
    return Array.isArray(result?.items) && Array.isArray(result.findings) ? result : undefined;
  }

  readResult(student: string): Result {
    const result = this.findResult(student);
    if (result !== undefined) return result;
    throw new InputError(`${this.pathOf(resultFile(student))} is damaged. Grade that student again, or remove it.`);
  }

  /** They are read one at a time, so memory does not grow with the class. */
  *results(): Generator<Result> {
    for (const student of this.students()) yield this.readResult(student);
  }

  get state(): GradingState {
    return this.readJson<GradingState>(STATE_FILE, 1) ?? { format: 1, finished: 0 };
  }

  /** Whether a grading has begun and not ended. It may be running still. */
  get isCutShort(): boolean {
    const { assignment, finished, unfinished, remembered } = this.state;
    if (assignment === undefined || remembered !== undefined) return unfinished !== undefined;
    // An older folder shows it only by a change that bears the number of a grading which never finished.
    const events = (name: string): { grading?: number }[] =>
      this.readJson<{ format: 1; events: { grading?: number }[] }>(path.join("history", name), 1)?.events ?? [];
    return this.namesIn("history").some((name) => events(name).some(({ grading = 0 }) => grading > finished));
  }

  requireFinished(): void {
    if (!this.isCutShort) return;
    const { source } = this.state.unfinished ?? {};
    const grading = source === undefined ? "last grading" : `grading of ${path.resolve(this.folder, source)}`;
    throw new InputError(
      `The ${grading} did not finish, so results in ${this.folder} are missing or out of date. ` +
        "Run `fairmark grade` again: it carries on from where it stopped.",
    );
  }

  /** A student's key, and then any that they had before. */
  keysOf(student: string): string[] {
    return [student, ...(new Map(Object.entries(this.state.formerKeys ?? {})).get(student) ?? [])];
  }

  updateState(change: Partial<GradingState>): void {
    this.writeJson(STATE_FILE, { ...this.state, ...change });
  }

  /** `flush` is for what cannot be made again, and must survive a power cut too. */
  write(name: string, contents: string | Uint8Array, { flush = false } = {}): void {
    this.place(name, (draft) => fs.writeFileSync(draft, contents, { flush }));
  }

  /** Leaves a file alone if it already says the same, so that its time shows when it last changed. */
  writeJson(name: string, value: unknown): void {
    const text = `${JSON.stringify(value, null, 2)}\n`;
    if (this.read(name)?.toString() !== text) this.write(name, text);
  }

  /** Has `make` build a file or a folder under a draft's name, and then gives it its real one. */
  place(name: string, make: (draft: string) => void): void {
    const draft = new Draft(this.pathOf(name), this.folder);
    this.attempt(() => {
      try {
        fs.mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
        make(draft.path);
        draft.finish();
      } finally {
        draft.discard();
      }
    });
  }

  remove(name: string): void {
    this.attempt(() => fs.rmSync(this.pathOf(name), { recursive: true, force: true }));
  }

  private attempt<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      this.refuse(error);
    }
  }

  private refuse(error: unknown): never {
    throw error instanceof InputError ? error : new InputError(`Cannot write to ${this.folder}: ${messageOf(error)}`);
  }
}
