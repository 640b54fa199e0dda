import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../result/errors.ts";
import type { Result } from "../result/result.ts";

/** The output folder of one grading. */
export class Store {
  constructor(readonly folder: string) {
    this.attempt(() => fs.mkdirSync(path.join(folder, "results"), { recursive: true }));
  }

  /** Writes a file whole or not at all, and gives its path. */
  write(name: string, text: string): string {
    const file = path.join(this.folder, name);
    const draft = path.join(this.folder, `.draft-${process.pid}`);
    this.attempt(() => {
      fs.writeFileSync(draft, text);
      fs.renameSync(draft, file);
    });
    return file;
  }

  writeJson(name: string, value: unknown): void {
    this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }

  writeResult(result: Result): void {
    this.writeJson(path.join("results", `${result.student}.json`), result);
  }

  readResult(student: string): Result {
    return JSON.parse(fs.readFileSync(path.join(this.folder, "results", `${student}.json`), "utf8"));
  }

  private attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new InputError(`Cannot write to ${this.folder}: ${messageOf(error)}`);
    }
  }
}
