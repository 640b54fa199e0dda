/** Deals the review queue to a team of markers, as one page each. */
import path from "node:path";
import { InputError } from "../result/errors.ts";
import type { Result } from "../result/result.ts";
import { aliasesFor, anonymous } from "./anonymous.ts";
import { requireNotUsers } from "./own-files.ts";
import { readResult, readResults } from "./results-folder.ts";
import { needsPerson, queueReason } from "./review-queue.ts";
import { renderStaffPage } from "./staff-page.ts";
import type { StudentResult } from "./student-view.ts";
import { writeWhole } from "./write-whole.ts";
import { WrittenPages } from "./written-pages.ts";

/** A marker's name becomes the name of a file. */
const MARKER_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'@-]{0,59}$/u;

export interface SplitOptions {
  /** What one marker gets the whole of. The default is `student`. */
  readonly by?: "student" | "item";
  readonly anonymous?: boolean;
  /** The default is markers/, in the grading's folder. */
  readonly out?: string;
  /** Is told what became of each page of an earlier split that this one does not include. */
  readonly onRemark?: (remark: string) => void;
}

export interface MarkerPage {
  readonly marker: string;
  readonly file: string;
  readonly students: number;
  readonly items: number;
}

interface Task {
  readonly student: string;
  readonly item: string;
}

function checkNames(markers: readonly string[]): void {
  if (markers.length === 0) throw new InputError("Name at least one marker, as in --split ann,bob.");
  const unfit = markers.find((name) => !MARKER_NAME.test(name));
  if (unfit !== undefined) {
    throw new InputError(
      `"${unfit}" cannot name a marker's file. Use up to 60 letters, digits, spaces, dots and dashes.`,
    );
  }
  const folded = markers.map((name) => name.toLowerCase());
  const repeated = markers.find((name, place) => folded.indexOf(name.toLowerCase()) !== place);
  if (repeated !== undefined) throw new InputError(`The marker "${repeated}" is named twice.`);
}

function queueOf(results: Iterable<Result>): Task[] {
  const tasks: Task[] = [];
  for (const { student, items, excused } of results) {
    const waiting = excused ? [] : items.filter((item) => needsPerson(queueReason(item)));
    tasks.push(...waiting.map(({ id }) => ({ student, item: id })));
  }
  return tasks;
}

function groupedBy(tasks: readonly Task[], field: keyof Task): Map<string, Task[]> {
  const groups = new Map<string, Task[]>();
  for (const task of tasks) {
    if (!groups.has(task[field])) groups.set(task[field], []);
    groups.get(task[field])?.push(task);
  }
  return groups;
}

/** The largest bundle goes first, always to whoever has least. */
function deal(bundles: readonly Task[][], markers: number): Task[][] {
  const hands = Array.from({ length: markers }, (): Task[] => []);
  for (const bundle of bundles.toSorted((a, b) => b.length - a.length)) {
    const lightest = hands.reduce((least, hand) => (hand.length < least.length ? hand : least));
    lightest.push(...bundle);
  }
  return hands;
}

function narrowed(result: Result, tasks: readonly Task[]): Result {
  const isDealt = (item: string): boolean => tasks.some((task) => task.item === item);
  const items = result.items.filter(({ id }) => isDealt(id));
  return { ...result, items, findings: result.findings.filter(({ item }) => isDealt(item)) };
}

/** In the order of the names that the marker sees, so that an alias's place says nothing. */
function* shareOf(folder: string, hand: readonly Task[], aliases?: Map<string, string>): Generator<StudentResult> {
  const shownName = (student: string): string => aliases?.get(student) ?? student;
  const students = [...groupedBy(hand, "student")];
  students.sort(([a], [b]) => shownName(a).localeCompare(shownName(b), "en", { numeric: true }));
  for (const [student, tasks] of students) {
    const result = narrowed(readResult(folder, student), tasks);
    yield aliases === undefined ? result : anonymous(result, shownName(student));
  }
}

/** Everyone gets a page, even an empty one. The pages of earlier markers are removed, so that none is sent out by mistake. */
export async function writeMarkerPages(
  folder: string,
  markers: readonly string[],
  options: SplitOptions = {},
): Promise<MarkerPage[]> {
  const { by = "student", out = path.join(folder, "markers"), onRemark = () => undefined } = options;
  checkNames(markers);
  for (const marker of markers) requireNotUsers(path.join(out, `${marker}.html`));
  const written = new WrittenPages(folder);
  const queue = queueOf(readResults(folder));
  const aliases = options.anonymous ? aliasesFor(folder, [...groupedBy(queue, "student").keys()]) : undefined;
  const hands = deal([...groupedBy(queue, by).values()], markers.length);
  const pages: MarkerPage[] = [];
  for (const [place, marker] of markers.entries()) {
    const hand = hands[place] ?? [];
    const page = await renderStaffPage({ results: shareOf(folder, hand, aliases), marker });
    const file = writeWhole(path.join(out, `${marker}.html`), page);
    pages.push({ marker, file, students: groupedBy(hand, "student").size, items: hand.length });
  }
  const files = pages.map(({ file }) => file);
  written.replaceIn(out, files, onRemark);
  return pages;
}
