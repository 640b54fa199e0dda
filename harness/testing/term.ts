/** Invented terms, whose folders are laid out as a grading leaves them, with no code run. */
import path from "node:path";
import type { Course } from "../course/course.ts";
import { withLateness } from "../course/lateness.ts";
import { item, result, waiting, writeGrading } from "../report/fixtures/invented-results.ts";
import { floored } from "../result/floor.ts";
import type { Result } from "../result/result.ts";
import { readRoster } from "../term/roster.ts";
import type { TermSettings } from "../term/settings.ts";
import { openTerm, type Term } from "../term/term.ts";
import { folderWith } from "./work.ts";

const DAY_MS = 86_400_000;

export interface InventedResult extends Partial<Result> {
  /** Left out, the work waits for a person. */
  readonly score?: number;
  /** `unknown` is late by the download's word, with no time. */
  readonly daysLate?: number | "unknown";
}

export interface Lab {
  readonly work: Readonly<Record<string, number | InventedResult>>;
  readonly possible?: number;
  readonly course?: Course;
}

/** Due on a day of October 2020, at 10% a day. */
export function dueOn(day: number, more: Course = {}): Course {
  return { due: new Date(Date.UTC(2020, 9, day)).toISOString(), timeZone: "UTC", late: { percentPerDay: 10 }, ...more };
}

function resultOf(id: string, student: string, work: InventedResult, { possible = 10, course = {} }: Lab): Result {
  const { score, daysLate = 0, ...more } = work;
  const items = [score === undefined ? waiting("all", possible) : item("all", score, possible)];
  const at = course.due && daysLate !== "unknown" && new Date(Date.parse(course.due) + daysLate * DAY_MS).toISOString();
  const timing = { submittedAt: at || undefined, markedLate: daysLate === "unknown" };
  return floored(withLateness(result(student, items, { assignment: id, title: `Lab ${id}`, ...more }), course, timing));
}

/** Gives the folder that holds a folder for each lab, and any `files`. */
export function writeTerm(labs: Readonly<Record<string, Lab>>, files: Readonly<Record<string, string>> = {}): string {
  const settings = Object.entries(labs).map(([id, { course = {} }]) => [`${id}/kept/s.json`, JSON.stringify(course)]);
  const root = folderWith({ ...Object.fromEntries(settings), ...files });
  for (const [id, lab] of Object.entries(labs)) {
    const results = Object.entries(lab.work).map(([student, work]) =>
      resultOf(id, student, typeof work === "number" ? { score: work } : work, lab),
    );
    const remembered = { files: {}, whole: "kept/s.json", compareWith: [] };
    writeGrading(path.join(root, id), results, { "grading.json": { assignment: id, finished: 1, remembered } });
  }
  return root;
}

export function termOf(labs: Readonly<Record<string, Lab>>, settings: TermSettings = {}, roster?: string): Term {
  const root = writeTerm(labs, roster === undefined ? {} : { "roster.csv": roster });
  const folders = Object.keys(labs).map((id) => path.join(root, id));
  return openTerm(folders, {
    settings,
    roster: roster === undefined ? undefined : readRoster(path.join(root, "roster.csv")),
  });
}

/** Each student's cells, and then their percentage. */
export function rowsOf({ students }: Term): Record<string, (string | number | undefined)[]> {
  return Object.fromEntries(
    students.map(({ id, cells, total }) => [id, [...cells.map(({ score, state }) => score ?? state), total?.percent]]),
  );
}

export function fromCanvas(score: number, userId: string, name: string): InventedResult {
  return { score, origin: { layout: "canvas", name, ids: { userId } } };
}

export function fromMoodle(score: number, participantId: string, name: string): InventedResult {
  return { score, origin: { layout: "moodle", name, ids: { participantId } } };
}
