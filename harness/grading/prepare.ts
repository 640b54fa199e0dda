/** Everything that a grading settles before it runs anything. Bad input is refused here, with no result changed. */
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import type { SpecFiles } from "../assignment/spec-files.ts";
import type { Course } from "../course/course.ts";
import { LATE_ITEM } from "../course/lateness.ts";
import { pricedItem } from "../course/rubric.ts";
import type { IncomingSubmission } from "../intake/incoming.ts";
import { memberOf } from "../intake/layouts/layout.ts";
import { markableIn } from "../marks/book.ts";
import type { Markable, MarkableItem } from "../marks/markable.ts";
import { worthOf } from "../marks/worth.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import type { Basis } from "../store/history.ts";
import { keepFiles } from "../store/kept.ts";
import type { GradingState, SpecOutline } from "../store/state.ts";
import type { Store } from "../store/store.ts";
import { graderIdentity } from "./identity.ts";

function rubricOf(assignment: Assignment, course: Course): MarkableItem[] {
  const priced = assignment.items.map((item) => pricedItem(assignment, item, course));
  const items = priced.map(({ id, title, marks, deducts }) => ({ id, title, possible: marks, deducts }));
  if (course.due === undefined) return items;
  const deducts = sumOfMarks(items.map(({ possible }) => possible));
  return [...items, { id: LATE_ITEM, title: "Lateness", possible: 0, deducts }];
}

/** Those that the folder knows, and any that this grading is about to change. */
export function formerWorthsIn(store: Store, assignment: Assignment, course: Course): GradingState["formerWorths"] {
  const [student] = store.students();
  const shown = (student === undefined ? undefined : store.findResult(student))?.items ?? [];
  const worths = { ...store.state.formerWorths };
  for (const item of rubricOf(assignment, course)) {
    const before = worthOf(shown.find(({ id }) => id === item.id) ?? item);
    if (before && before !== worthOf(item)) worths[item.id] = [...new Set([...(worths[item.id] ?? []), before])];
  }
  return worths;
}

export function outlineOf(store: Store, { bundle, items }: Assignment): SpecOutline {
  // Every item that a person marks has the same check, which says nothing of the assignment.
  const checks = items.flatMap((item) => (item.manual ? [] : item.checks));
  return {
    folder: path.relative(store.folder, bundle.folder),
    checks: checks.map(({ source, title, run }) => hashOf(source === undefined ? [title, run.toString()] : [source])),
  };
}

/** Everyone in the download or the store, with the items that they will have. */
export function classOf(
  store: Store,
  assignment: Assignment,
  course: Course,
  submissions: readonly IncomingSubmission[],
): Markable {
  const items = rubricOf(assignment, course);
  const members = submissions.flatMap((submission) => submission.members);
  return markableIn(
    store,
    members.map((member) => ({ ...member, items })),
  );
}

export function chosenSubmissions(
  submissions: readonly IncomingSubmission[],
  only: readonly string[],
  everyone: Markable,
): IncomingSubmission[] {
  const chosen = only.map((name) => {
    const student = everyone.studentCalled(name);
    const submission = submissions.find(({ members }) => members.some((member) => member.student === student));
    if (submission === undefined) throw new InputError(`This download holds nothing from ${name}.`);
    return submission;
  });
  return [...new Set(chosen)];
}

/** Those who had a result only as members of a group, and are now in none. A person decides what they get. */
export function strandedIn(store: Store, submissions: readonly IncomingSubmission[]): IncomingSubmission[] {
  const placed = studentsOf(submissions);
  const results = store.students().flatMap((student) => (placed.has(student) ? [] : store.readResult(student)));
  const reason = "This student was graded with a group, is now in none, and has handed in nothing of their own.";
  return results
    .filter(({ partners, submission }) => partners !== undefined || submission === undefined)
    .map(({ student, origin }) => ({
      members: [memberOf(origin?.layout ?? "folders", student, origin?.ids ?? {}, origin?.name)],
      markedLate: false,
      isPresent: false,
      read: async () => ({ kind: "unreadable", reason }),
    }));
}

export function studentsOf(submissions: readonly IncomingSubmission[]): Set<string> {
  return new Set(submissions.flatMap(({ members }) => members.map(({ student }) => student)));
}

/** Names the spec by its content. */
export function specLabel({ bundle }: Assignment, spec: SpecFiles): string {
  // The bundle's comments are paths from the working folder, which must not make it another spec.
  const plainCode = bundle.code.replaceAll(/^\/\/ .*$/gm, "");
  return `spec-${hashOf([plainCode, ...spec.files.flatMap(({ path, bytes }) => [path, bytes])])}`;
}

/** Keeps a copy of the spec, and names it with the kept `settings`. */
export async function keepBasis(
  store: Store,
  assignment: Assignment,
  spec: SpecFiles,
  settings: string,
): Promise<Basis> {
  const { code, format } = assignment.bundle;
  const sources = [{ path: format === "json" ? "bundle.json" : "bundle.js", text: code }];
  return {
    spec: await keepFiles(store, specLabel(assignment, spec), { sources, binaries: spec.files }),
    settings,
    seed: assignment.seed,
    grader: graderIdentity(),
  };
}
