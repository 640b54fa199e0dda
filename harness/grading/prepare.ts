/** Everything that a grading settles before it runs anything. Bad input is refused here, with no result changed. */
import type { Assignment } from "../assignment/assignment.ts";
import type { SpecFiles } from "../assignment/spec-files.ts";
import type { Course } from "../course/course.ts";
import { LATE_ITEM } from "../course/lateness.ts";
import { pricedItem } from "../course/rubric.ts";
import type { Entrant } from "../intake/entrant.ts";
import { markableIn } from "../marks/book.ts";
import type { Markable, MarkableItem } from "../marks/markable.ts";
import { InputError } from "../result/errors.ts";
import { hashOf } from "../result/hash.ts";
import { sumOfMarks } from "../result/hundredths.ts";
import type { Basis } from "../store/history.ts";
import { keepFiles, keepSettings } from "../store/kept.ts";
import type { Store } from "../store/store.ts";
import { graderIdentity } from "./identity.ts";

export function requireSameAssignment(store: Store, { id }: Assignment): void {
  const [student] = store.students();
  const held = student === undefined ? undefined : (store.state.assignment ?? store.findResult(student)?.assignment);
  if (held === undefined || held === id) return;
  throw new InputError(`${store.folder} holds the results of ${held}. Give ${id} another folder, with --out.`);
}

function rubricOf(assignment: Assignment, course: Course): MarkableItem[] {
  const priced = assignment.items.map((item) => pricedItem(assignment, item, course));
  const items = priced.map(({ id, title, marks, deducts }) => ({ id, title, possible: marks, deducts }));
  if (course.due === undefined) return items;
  const deducts = sumOfMarks(items.map(({ possible }) => possible));
  return [...items, { id: LATE_ITEM, title: "Lateness", possible: 0, deducts }];
}

/** Everyone in the download or the store, with the items that they will have. */
export function classOf(store: Store, assignment: Assignment, course: Course, entrants: readonly Entrant[]): Markable {
  const items = rubricOf(assignment, course);
  const members = entrants.flatMap((entrant) => entrant.members);
  return markableIn(
    store,
    members.map((member) => ({ ...member, items })),
  );
}

export function chosenEntrants(entrants: readonly Entrant[], only: readonly string[], everyone: Markable): Entrant[] {
  const chosen = only.map((name) => {
    const student = everyone.studentCalled(name);
    const entrant = entrants.find(({ members }) => members.some((member) => member.student === student));
    if (entrant === undefined) throw new InputError(`This download holds nothing from ${name}.`);
    return entrant;
  });
  return [...new Set(chosen)];
}

/** Keeps copies of the spec and the settings, and names them. */
export async function keepBasis(store: Store, assignment: Assignment, spec: SpecFiles, course: Course): Promise<Basis> {
  const { code, format } = assignment.bundle;
  const sources = [{ path: format === "json" ? "bundle.json" : "bundle.js", text: code }];
  // The bundle's comments are paths from the working folder, which must not make it another spec.
  const plainCode = code.replaceAll(/^\/\/ .*$/gm, "");
  const label = `spec-${hashOf([plainCode, ...spec.files.flatMap(({ path, bytes }) => [path, bytes])])}`;
  return {
    spec: await keepFiles(store, label, { sources, binaries: spec.files }),
    settings: keepSettings(store, course),
    seed: assignment.seed,
    grader: graderIdentity(),
  };
}
