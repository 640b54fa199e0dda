/** Reads a grading's output folder, which is all that a report may read. */
import fs from "node:fs";
import path from "node:path";
import { closest } from "fastest-levenshtein";
import { InputError, messageOf } from "../result/errors.ts";
import { RESULT_FORMAT, type Result } from "../result/result.ts";
import { Store } from "../store/store.ts";

/** The type of each field that reports depend on. A list holds the shape of its members. */
export type Shape = "string" | "number" | readonly [Shape] | { readonly [field: string]: Shape };

// This runs after every grading, where compiling the JSON Schema would cost more than the whole of a small report.
const MARKS = { possible: "number", pending: "number" } as const;
const NAMED = { id: "string", title: "string", status: "string" } as const;
const RESULT_SHAPE: Shape = {
  assignment: "string",
  title: "string",
  student: "string",
  language: "string",
  score: "number",
  ...MARKS,
  items: [{ ...NAMED, ...MARKS, earned: "number", checks: [NAMED] }],
  findings: [{ id: "string", item: "string", message: "string", cost: "number", evidence: [{ kind: "string" }] }],
  notes: ["string"],
};
const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

function firstFlaw(value: unknown, shape: Shape, place: string): string | undefined {
  if (typeof shape === "string") return typeof value === shape ? undefined : `${place} should be a ${shape}`;
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return `${place} should be a list`;
    return value.map((member, index) => firstFlaw(member, shape[0], `${place}/${index}`)).find(Boolean);
  }
  if (typeof value !== "object" || value === null) return `${place || "it"} should be an object`;
  const fields = value as Record<string, unknown>;
  const flaws = Object.entries(shape).map(([field, inner]) => firstFlaw(fields[field], inner, `${place}/${field}`));
  return flaws.find(Boolean);
}

/** Reads one of the grader's JSON files. `remedy` says what to do about a damaged one. */
export function readChecked<T>(file: string, shape: Shape, remedy = "Grade the class again."): T {
  let value: { format?: unknown } | null;
  try {
    value = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${messageOf(error)}. ${remedy}`);
  }
  if (value?.format !== undefined && value.format !== RESULT_FORMAT) {
    const format = JSON.stringify(value.format);
    throw new InputError(`${file} is in format ${format}, and this fairmark reads only format ${RESULT_FORMAT}.`);
  }
  const flaw = firstFlaw(value, { format: "number" }, "") ?? firstFlaw(value, shape, "");
  if (flaw !== undefined) throw new InputError(`${file} is damaged: ${flaw}. ${remedy}`);
  return value as T;
}

export function readIfThere<T>(file: string, shape: Shape, remedy?: string): T | undefined {
  return fs.existsSync(file) ? readChecked<T>(file, shape, remedy) : undefined;
}

export function studentsIn(folder: string): string[] {
  const results = path.join(folder, "results");
  if (!fs.existsSync(results) || !fs.statSync(results).isDirectory()) {
    throw new InputError(`${folder} has no results folder. Name the folder that fairmark grade wrote.`);
  }
  // macOS leaves a "._" file beside each that it copies to a foreign disk.
  const names = fs.readdirSync(results).filter((name) => name.endsWith(".json") && !name.startsWith("._"));
  return names.map((name) => path.basename(name, ".json")).sort(NATURAL_ORDER.compare);
}

export function requireStudent(folder: string, student: string): string {
  const students = studentsIn(folder);
  if (students.includes(student)) return student;
  const suggestion = students.length === 0 ? "" : ` The nearest name is "${closest(student, students)}".`;
  throw new InputError(`${folder} has no result for "${student}".${suggestion}`);
}

export function readResult(folder: string, student: string): Result {
  return readChecked<Result>(path.join(folder, "results", `${student}.json`), RESULT_SHAPE);
}

function wholeClassIn(folder: string): string[] {
  const students = studentsIn(folder);
  new Store(folder).requireFinished();
  return students;
}

/** Results are read one at a time, each time that they are gone through, so memory does not grow with the class. */
export function readResults(folder: string, students: readonly string[] = wholeClassIn(folder)): Iterable<Result> {
  return {
    *[Symbol.iterator]() {
      for (const student of students) yield readResult(folder, student);
    },
  };
}
