/** The slips that would put wrong marks in an output folder. Each is refused before anything is written. */
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Assignment } from "../assignment/assignment.ts";
import type { Course } from "../course/course.ts";
import { isLate } from "../course/lateness.ts";
import type { People } from "../course/people.ts";
import type { Roll } from "../course/roll.ts";
import type { IncomingSubmission } from "../intake/incoming.ts";
import { groupBy } from "../intake/layouts/layout.ts";
import type { Forgotten, Senders } from "../intake/senders.ts";
import { CLASS_REPORT } from "../report/class-report.ts";
import { overwritingRefusal, requireNotUsers } from "../report/own-files.ts";
import { InputError } from "../result/errors.ts";
import { listed } from "../result/words.ts";
import { readHistory } from "../store/history.ts";
import { keptSettings } from "../store/kept.ts";
import type { SpecOutline } from "../store/state.ts";
import { isRecord, RESULTS_FOLDER, type Store } from "../store/store.ts";
import { readAttempts } from "./memory.ts";

/** A spec with no more checks than this may have them all mended at once, where it lies. */
const FEW_CHECKS = 3;
const UNLESS_SAME =
  "so it is taken for another assignment. Give it a folder of its own, with --out, or pass --same-assignment if it is not.";

/** A folder that is new to fairmark may hold the user's own files, under names that a grading writes. */
export function requireNothingOverwritten(store: Store): void {
  requireNotUsers(store.pathOf(CLASS_REPORT));
  if (store.state.assignment !== undefined || store.students().some((student) => store.findResult(student))) return;
  const inner = [RESULTS_FOLDER, "history"].flatMap((it) => store.namesIn(it).map((name) => path.join(it, name)));
  const names = [...store.namesIn("."), ...inner].filter((name) => isRecord(name) && name.endsWith(".json"));
  const foreign = names.find((name) => fs.statSync(store.pathOf(name)).isFile() && !store.readJson(name, 1));
  if (foreign !== undefined) throw overwritingRefusal(store.pathOf(foreign));
}

function heldIn(store: Store): { readonly assignment?: string; readonly title?: string; readonly checks?: string } {
  const [student] = store.students();
  const result = student === undefined ? undefined : store.findResult(student);
  const isUsed = student !== undefined || store.isCutShort;
  return isUsed ? { assignment: result?.assignment, title: result?.title, ...store.state } : {};
}

export function requireSameId(store: Store, { id }: Assignment): void {
  const { assignment = id } = heldIn(store);
  if (assignment === id) return;
  throw new InputError(`${store.folder} holds the results of ${assignment}. Give ${id} another folder, with --out.`);
}

/** A spec that was copied for another week often keeps its id. A new title alone, or some new checks, is a mend. */
export function requireSameAssignment(store: Store, { id, title }: Assignment, checks: string, now: SpecOutline): void {
  const held = heldIn(store);
  if (held.title === undefined || held.checks === checks) return;
  const holds = `${store.folder} holds the results of "${held.title}".`;
  if (held.title !== title) {
    throw new InputError(`${holds} "${title}" has the same id, ${id}, but other checks, ${UNLESS_SAME}`);
  }
  const before = store.state.spec ?? now;
  const isRelated = before.checks.length === 0 || before.checks.some((check) => now.checks.includes(check));
  if (isRelated || (before.folder === now.folder && before.checks.length <= FEW_CHECKS)) return;
  throw new InputError(`${holds} This spec has that title and id, but none of its checks, ${UNLESS_SAME}`);
}

/** `titles` are what the download calls the assignment. One may run on into a start that its usernames share. */
export function requireSameDownload(store: Store, titles: readonly string[] = []): void {
  const known = readAttempts(store).titles ?? [];
  const startsWith = (a: string, b: string): boolean => `${a}_`.startsWith(`${b}_`);
  const other = titles.find((title) => !known.some((it) => startsWith(it, title) || startsWith(title, it)));
  if (known.length === 0 || other === undefined) return;
  throw new InputError(
    `${store.folder} holds work for "${known[0]}". This download's files are named for "${other}", ${UNLESS_SAME}`,
  );
}

/** Forgetting a wrong download must not take a good attempt with it, and leave its student late. */
export function requireNobodyMadeLate(
  store: Store,
  forgotten: readonly Forgotten[],
  { submissions, roll, course }: { submissions: readonly IncomingSubmission[]; roll: Roll; course: Course },
): void {
  const punctual = forgotten.filter(({ student, attempt: { submittedAt, markedLate = false } }) => {
    const submission = submissions.find(({ members }) => members.some((member) => member.student === student));
    const member = submission?.members.find((it) => it.student === student);
    if (submission === undefined || member === undefined || roll.statesTimeOf(submission)) return false;
    const now = roll.timingOf(submission, member);
    const time = submittedAt === undefined ? undefined : new Date(submittedAt).toISOString();
    return isLate(course, now) && !isLate(course, { extension: now.extension, submittedAt: time, markedLate });
  });
  if (punctual.length === 0) return;
  const students = [...new Set(punctual.map(({ student }) => student))];
  const sources = new Set(punctual.flatMap(({ attempt }) => attempt.sources.map((it) => path.join(store.folder, it))));
  throw new InputError(
    `--forget-attempts would forget work of ${listed(students)} that was in time, and leave only late work. ` +
      `${sources.size > 0 ? `It came in ${listed([...sources])}. ` : ""}Grade the first good download with ` +
      "--forget-attempts, and then the later ones without it. If that work is to go, name its students with --only.",
  );
}

function forWholeClass({ extensions, times, excused, groups, ...shared }: Course): unknown {
  return JSON.parse(JSON.stringify(shared));
}

/** The students whose extension, time or excuse is not the same in both. */
function treatedOtherwise(before: Course, now: Course, people: People): Set<string> {
  const termsIn = ({ extensions = {}, times = {}, excused = [] }: Course): [string, string][] => [
    ...Object.entries(extensions).map(([name, timestamp]): [string, string] => [name, `until ${timestamp}`]),
    ...Object.entries(times).map(([name, timestamp]): [string, string] => [name, `at ${timestamp}`]),
    ...excused.map((name): [string, string] => [name, "excused"]),
  ];
  const lacking = (a: Course, b: Course): string[] => {
    const others = new Set(termsIn(b).map(String));
    return termsIn(a).flatMap((term) => (others.has(String(term)) ? [] : term[0]));
  };
  const names = [...lacking(before, now), ...lacking(now, before)];
  return new Set(names.flatMap((name) => [...people.called(name), ...people.inGroup(name)]));
}

export interface PartGrading {
  readonly graded: ReadonlySet<string>;
  /** The name of the spec's copy in the output folder. */
  readonly spec: string;
  readonly course: Course;
  readonly people: People;
}

/** `--only` leaves the others' results as they are, so those must be what this grading would make of the same work. */
export function requireOthersInStep(store: Store, { graded, spec, course, people }: PartGrading): void {
  if (!store.state.unfinished?.only?.every((student) => graded.has(student))) store.requireFinished();
  const refusal = (what: string): InputError =>
    new InputError(
      `${what} changed since the rest of the class was graded, and --only would leave those marks out of step. ` +
        "Leave out --only: no check is run again unless it has changed.",
    );
  const others = store.students().flatMap((student) => {
    const basis = graded.has(student) ? undefined : readHistory(store, student)?.basis;
    return basis === undefined ? [] : [{ student, ...basis }];
  });
  if (others.some((other) => other.spec !== spec)) throw refusal("The spec has");
  for (const [name, alike] of groupBy(others, ({ settings }) => settings)) {
    const before = keptSettings<Course>(store, name) ?? course;
    if (!isDeepStrictEqual(forWholeClass(before), forWholeClass(course))) throw refusal("The course's settings have");
    const changed = treatedOtherwise(before, course, people);
    const students = alike.map(({ student }) => student).filter((student) => changed.has(student));
    if (students.length > 0) throw refusal(`The settings for ${listed(students)} have`);
  }
}

export async function requireKnownWork(store: Store, senders: Senders, graded: ReadonlySet<string>): Promise<void> {
  const doubtful = senders.inDoubt.filter((student) => graded.has(student));
  if (doubtful.length > 0) {
    throw new InputError(
      `This download has work of ${listed(doubtful)} that a later one replaced, and no times to go by. If it is an old ` +
        "download, grade the newer one. If it is the one to go by, pass --forget-attempts.",
    );
  }
  const { from, to } = (await senders.renamed()) ?? {};
  if (to === undefined || !graded.has(to)) return;
  throw new InputError(
    `${to} is new, ${from} is gone, and their work is the same. If they are one student, first run ` +
      `\`fairmark rename ${store.folder} ${from} ${to}\`. If they are two, pass --forget-attempts.`,
  );
}
