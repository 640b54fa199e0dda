import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { readResults } from "../harness/report/index.ts";

const STUDENTS = 3000;

/** A new temporary folder of 3,000 results, copied from those of a graded one. */
export function largeClassFrom(graded: string | undefined): string {
  if (graded === undefined) throw new Error("Name a folder that fairmark grade wrote.");
  const samples = [...readResults(graded)];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "fairmark-bench-"));
  fs.mkdirSync(path.join(folder, "results"));
  for (let number = 0; number < STUDENTS; number++) {
    const result = { ...samples[number % samples.length], student: `student-${number}` };
    fs.writeFileSync(path.join(folder, "results", `${result.student}.json`), JSON.stringify(result, null, 2));
  }
  return folder;
}
