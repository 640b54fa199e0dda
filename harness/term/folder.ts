/** Reads each output folder down to the little that a term needs, so that memory does not grow with the evidence. */
import fs from "node:fs";
import path from "node:path";
import type { Course } from "../course/course.ts";
import { daysLateIn, LATE_ITEM } from "../course/lateness.ts";
import { settingsInHistories } from "../grading/older-folder.ts";
import { type Mark, markOf } from "../report/gradebook/mark.ts";
import { readResults } from "../report/results-folder.ts";
import { InputError } from "../result/errors.ts";
import { unfloored } from "../result/floor.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import type { Result } from "../result/result.ts";
import { keptSettings } from "../store/kept.ts";
import { requireOneRubric } from "../store/one-rubric.ts";
import { Store } from "../store/store.ts";
import { type Claim, withBareKeys } from "./bare-keys.ts";
import { type Mistake, mistakesIn } from "./mistakes.ts";

export interface Lateness {
  /** Undefined while the work is known to be late, and a person has yet to say by how much. */
  readonly days: number | undefined;
  readonly cost: number;
  /** Whether a person set the cost. */
  readonly isRuled: boolean;
  /** The score without it, which other deductions may have taken below 0. */
  readonly rest: number;
}

/** One result. */
export interface TermEntry extends Mark, Claim {
  readonly lateness: Lateness | undefined;
  readonly hasWork: boolean;
  readonly mistakes: readonly Mistake[];
}

export interface GradedAssignment {
  readonly folder: string;
  /** What its column and the term's settings call it: its id, or else its title or folder, where two share an id. */
  readonly name: string;
  readonly id: string;
  readonly title: string;
  readonly possible: number;
  readonly course: Course;
  readonly entries: readonly TermEntry[];
}

function latenessIn(result: Result): Lateness | undefined {
  const { items } = unfloored(result);
  const item = items.find(({ id }) => id === LATE_ITEM);
  const days = item?.status === "review" ? undefined : daysLateIn(result);
  if (item === undefined || days === 0) return undefined;
  const rest = sumOfMarks(items.filter((other) => other !== item).map(({ earned }) => earned));
  return { days, cost: -item.earned, isRuled: item.marked?.source === "person", rest };
}

/** An excuse or a price of lateness that was passed over would make a total wrong. */
function courseOf(store: Store): Course {
  const { remembered, hadSettings } = store.state;
  const [name, other] = remembered ? [remembered.whole] : hadSettings === false ? [] : settingsInHistories(store);
  const course = name === undefined ? {} : keptSettings<Course>(store, name);
  if (course !== undefined && other === undefined) return course;
  throw new InputError(`${store.folder} has no one copy of the settings that it was graded with. Grade it again.`);
}

function readFolder(folder: string): GradedAssignment {
  const results = readResults(folder);
  const store = Store.existing(folder);
  const entries: Omit<TermEntry, "bareKey">[] = [];
  function* entered(): Generator<Result> {
    for (const result of results) {
      const hasWork = result.language !== "unknown" || result.score > 0;
      entries.push({
        ...markOf(result),
        comment: "",
        lateness: latenessIn(result),
        hasWork,
        mistakes: mistakesIn(result),
      });
      yield result;
    }
  }
  requireOneRubric(store, entered());
  const [{ assignment: id, title, possible }] = entries as [TermEntry];
  return { folder, name: id, id, title, possible, course: courseOf(store), entries: withBareKeys(entries) };
}

/** Two sections, or a folder and its backup, would count twice, and as missing for everyone who is not in both. */
function requireDifferent(a: GradedAssignment, b: GradedAssignment): void {
  if (fs.realpathSync(a.folder) === fs.realpathSync(b.folder)) throw new InputError(`${a.folder} is named twice.`);
  const [ours, theirs] = [a, b].map(({ folder, id, title }) => String([id, title, new Store(folder).state.checks]));
  if (ours !== theirs) return;
  throw new InputError(
    `${a.folder} and ${b.folder} both hold "${a.title}". Name one of them. If they are two sections, grade both ` +
      "into one folder; if they are two assignments, give each an id of its own.",
  );
}

function named(assignment: GradedAssignment, all: readonly GradedAssignment[]): GradedAssignment {
  const alike = all.filter(({ id }) => id === assignment.id);
  const ways: ((it: GradedAssignment) => string)[] = [
    ({ id }) => id,
    ({ title }) => title,
    ({ folder }) => path.basename(path.resolve(folder)),
  ];
  const way = ways.find((nameOf) => new Set(alike.map(nameOf)).size === alike.length);
  return { ...assignment, name: way?.(assignment) ?? assignment.folder };
}

/** Those that have deadlines are put in their order. Any other keeps its place. */
export function readFolders(folders: readonly string[]): GradedAssignment[] {
  const all = folders.map(readFolder);
  for (const [place, a] of all.entries()) for (const b of all.slice(place + 1)) requireDifferent(a, b);
  const dueAt = ({ course }: GradedAssignment): number => Date.parse(course.due ?? "");
  const dated = all.filter(({ course }) => course.due !== undefined).sort((a, b) => dueAt(a) - dueAt(b));
  return all.map((it) => named(it.course.due === undefined ? it : (dated.shift() ?? it), all));
}
