/** What the desk keeps in memory of a class. A result is read again only when its file has changed. */
import fs from "node:fs";
import { inBrief } from "../report/failure-words.ts";
import { readResult, studentsIn } from "../report/results-folder.ts";
import type { Result } from "../result/result.ts";
import { resultFile, type Store } from "../store/store.ts";
import { type Indexed, waysOf } from "./groups.ts";

function indexed(whole: Result): Indexed {
  const findings = whole.findings.map(inBrief);
  return { result: { ...whole, sources: undefined, findings }, ways: waysOf(whole) };
}

export class ClassIndex {
  private known = new Map<string, Indexed & { readonly stamp: string }>();

  constructor(private readonly store: Store) {}

  entries(): Indexed[] {
    const { store } = this;
    // An assignment may be served before anyone has been graded.
    const entries = (store.students().length === 0 ? [] : studentsIn(store.folder)).map((student) => {
      const { ino, mtimeMs, size } = fs.statSync(store.pathOf(resultFile(student)));
      const [stamp, known] = [`${ino} ${mtimeMs} ${size}`, this.known.get(student)];
      return [
        student,
        known?.stamp === stamp ? known : { ...indexed(readResult(store.folder, student)), stamp },
      ] as const;
    });
    this.known = new Map(entries);
    return [...this.known.values()];
  }

  results(): Result[] {
    return this.entries().map(({ result }) => result);
  }

  has(student: string): boolean {
    return (this.known.has(student) && this.store.has(resultFile(student))) || this.store.students().includes(student);
  }
}
