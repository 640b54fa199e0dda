/** Reads a course.json, and holds it against the assignment that it is for. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { checkName } from "../assignment/keys.ts";
import type { JsonPath, JsonSource } from "../assignment/schema-errors.ts";
import { checkSchema, problemAt, readJsonFile, suggestion } from "../assignment/schema-errors.ts";
import { isoTimestamp, parseTimestamp } from "../intake/timestamps.ts";
import { InputError } from "../result/errors.ts";
import schema from "./course.schema.json" with { type: "json" };
import type { Course } from "./course.ts";
import { LATE_ITEM } from "./lateness.ts";
import { readTimestampTable } from "./timestamp-table.ts";

type Timestamps = string | Readonly<Record<string, string>>;

interface WrittenCourse extends Omit<Course, "extensions" | "times"> {
  readonly $schema?: string;
  readonly extensions?: Timestamps;
  readonly times?: Timestamps;
}

/** CSV files that take the place of the settings of the same names. */
export interface CourseTables {
  readonly extensions?: string;
  readonly times?: string;
  readonly groups?: string;
}

/** Gives the place from which to read a file. */
type Locate = (file: string) => string;

const SYNONYMS = {
  deadline: ["due"],
  zone: ["timeZone"],
  grace: ["graceMinutes"],
  cap: ["capPercent"],
  max: ["capPercent"],
  maxPercent: ["capPercent"],
  percent: ["percentPerDay"],
  allowed: ["accepted"],
  points: ["marks"],
  waivers: ["waive"],
};

function requireKnownNames(source: JsonSource, course: WrittenCourse, assignment: Assignment): void {
  const require = (place: JsonPath, what: string, name: string, known: readonly string[]): void => {
    if (known.includes(name)) return;
    throw problemAt(source, place, `${assignment.id} has no ${what} \`${name}\`${suggestion(name, known)}`);
  };
  const { items, mistakes, faults = [], options = {} } = assignment;
  const itemIds = items.map(({ id }) => id);
  const checks = items.flatMap((item) => item.checks.map((check) => checkName(item, check)));
  const waivable = [...itemIds, ...checks, ...faults.map(({ id }) => id)];

  for (const id of Object.keys(course.marks ?? {})) require(["marks", id], "item", id, itemIds);
  for (const id of Object.keys(course.costs ?? {})) require(["costs", id], "mistake", id, Object.keys(mistakes));
  for (const [index, name] of (course.waive ?? []).entries()) {
    require(["waive", index], "item, item/check or fault", name, waivable);
  }
  for (const [name, value] of Object.entries(course.options ?? {})) {
    require(["options", name], "option", name, Object.keys(options));
    const { default: usual, pattern, description } = options[name] ?? {};
    const refuse = (problem: string): InputError => problemAt(source, ["options", name], problem);
    if (typeof value !== typeof usual) throw refuse(`must be a ${typeof usual}, like ${JSON.stringify(usual)}`);
    if (pattern?.test(String(value)) === false) throw refuse(`cannot be ${JSON.stringify(value)}. ${description}`);
  }
  if (course.due !== undefined && itemIds.includes(LATE_ITEM)) {
    throw problemAt(source, ["due"], `needs the id \`${LATE_ITEM}\` for its deduction, and the spec has such an item`);
  }
}

function requireTimeZone(source: JsonSource, timeZone: string): void {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    const advice = suggestion(timeZone, Intl.supportedValuesOf("timeZone"));
    const mend = advice.endsWith("?") ? advice : "; name it like America/New_York";
    throw problemAt(source, ["timeZone"], `unknown time zone "${timeZone}"${mend}`);
  }
}

function resolved(source: JsonSource, written: WrittenCourse, tables: CourseTables, beside: Locate): Course {
  const { $schema, due, extensions, times, groups, ...settings } = written;
  const { timeZone } = settings;
  const timestampAt = (place: JsonPath, text: string): string => {
    try {
      return isoTimestamp(
        parseTimestamp(text, timeZone, { bareDate: place[0] === "times" ? "start" : "end" }),
        timeZone,
      );
    } catch (error) {
      throw error instanceof InputError ? problemAt(source, place, error.message) : error;
    }
  };
  const timestampsOf = (kind: "extensions" | "times", given: Timestamps | undefined): Course["times"] => {
    const table = tables[kind];
    if (typeof given === "string") return readTimestampTable(table ?? beside(given), kind, timeZone);
    const own = Object.entries(given ?? {}).map(([student, text]) => [student, timestampAt([kind, student], text)]);
    if (given === undefined && table === undefined) return undefined;
    return { ...Object.fromEntries(own), ...(table && readTimestampTable(table, kind, timeZone)) };
  };
  return {
    ...settings,
    due: due === undefined ? undefined : timestampAt(["due"], due),
    extensions: timestampsOf("extensions", extensions),
    times: timestampsOf("times", times),
    groups: tables.groups ?? (groups && beside(groups)),
  };
}

/** A name that is no file here, such as strict.json, is looked for in the spec's folder. */
export function findCourseFile({ bundle }: Assignment, file: string): string {
  const shipped = [file, `${file}.json`].map((name) => path.join(bundle.folder, name));
  const isFile = (candidate: string): boolean => fs.statSync(candidate, { throwIfNoEntry: false })?.isFile() ?? false;
  return fs.existsSync(file) || path.basename(file) !== file ? file : (shipped.find(isFile) ?? file);
}

/** Without a `file`, the settings are only those of `tables`. */
export function loadCourse(assignment: Assignment, file?: string, tables: CourseTables = {}): Promise<Course> {
  return readCourse(assignment, file && findCourseFile(assignment, file), tables);
}

/** `locate` is asked for `file`, and for each file that it names. */
export async function readCourse(
  assignment: Assignment,
  file: string | undefined,
  tables: CourseTables,
  locate: Locate = (place) => place,
): Promise<Course> {
  if (file === undefined) return resolved({ file: "", value: {} }, {}, tables, locate);
  const source = readJsonFile(locate(file));
  const written = await checkSchema<WrittenCourse>(schema, source, SYNONYMS);
  requireKnownNames(source, written, assignment);
  if (written.timeZone !== undefined) requireTimeZone(source, written.timeZone);
  if (written.commit === "before-deadline" && written.due === undefined) {
    throw problemAt(source, ["commit"], "needs a deadline; add `due`");
  }
  return resolved(source, written, tables, (name) => locate(path.resolve(path.dirname(file), name)));
}
