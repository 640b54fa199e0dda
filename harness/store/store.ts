import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import { RESULT_FORMAT, type Result } from "../result/result.ts";
import { lockFolder } from "./lock.ts";

export const RESULTS_FOLDER = "results";

const DRAFT_PREFIX = ".draft-";
const STATE_FILE = "grading.json";

/** The content of grading.json. */
export interface GradingState {
  readonly format: 1;
  readonly assignment?: string;
  /** How many gradings have run to their end. One that was cut short is carried on under its number. */
  readonly finished: number;
  /** A hash of the marks.csv that the results reflect. Left out when there was none. */
  readonly marks?: string;
  /** Whether the latest grading had course settings. */
  readonly hadSettings?: boolean;
}

export function resultFile(student: string): string {
  return path.join(RESULTS_FOLDER, `${student}.json`);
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

  /** Runs `change` while no other command can change the folder. */
  async locked<T>(change: () => Promise<T>, onRemark?: (remark: string) => void): Promise<T> {
    const onWait = (pid: number): void => onRemark?.(`Waiting for process ${pid}, which is using ${this.folder}.`);
    this.attempt(() => fs.mkdirSync(this.folder, { recursive: true }));
    const unlock = await lockFolder(this.folder, onWait).catch((error) => this.refuse(error));
    try {
      const drafts = this.namesIn(".").filter((name) => name.startsWith(DRAFT_PREFIX));
      for (const draft of drafts) fs.rmSync(this.pathOf(draft), { recursive: true, force: true });
      return await change();
    } finally {
      unlock();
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

  get state(): GradingState {
    return this.readJson<GradingState>(STATE_FILE, 1) ?? { format: 1, finished: 0 };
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
    const draft = this.pathOf(`${DRAFT_PREFIX}${process.pid}`);
    this.attempt(() => {
      try {
        fs.mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
        make(draft);
        fs.renameSync(draft, this.pathOf(name));
      } finally {
        fs.rmSync(draft, { recursive: true, force: true });
      }
    });
  }

  remove(name: string): void {
    this.attempt(() => fs.rmSync(this.pathOf(name), { recursive: true, force: true }));
  }

  private attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.refuse(error);
    }
  }

  private refuse(error: unknown): never {
    throw error instanceof InputError ? error : new InputError(`Cannot write to ${this.folder}: ${messageOf(error)}`);
  }
}
