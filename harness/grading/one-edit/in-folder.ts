/** Searches the failing submissions of a graded folder, and adds what it finds to their results. It changes no mark. */
import os from "node:os";
import { withChoices } from "../../course/rubric.ts";
import { refreshReports } from "../../report/refresh.ts";
import { requireStudent } from "../../report/results-folder.ts";
import { InputError } from "../../result/errors.ts";
import type { OneEdit, Result } from "../../result/result.ts";
import { resultFile, Store } from "../../store/store.ts";
import { requireSandbox, specInUse } from "../grade-class.ts";
import { inTurns } from "../in-turns.ts";
import { filesOf } from "../memory.ts";
import { inputsOf } from "../regrade.ts";
import { settingsFor } from "../settings.ts";
import { type Budget, type Search, searchForEdit } from "./search.ts";

export interface OneEditOptions extends Budget {
  /** The default is everyone who lost a mark to a check. */
  readonly students?: readonly string[];
  readonly jobs?: number;
  onSearched?(student: string, search: Search, done: number, total: number): void;
  onRemark?(remark: string): void;
}

function hasFailure({ items }: Result): boolean {
  return items.some(({ checks }) => checks.some(({ status }) => status === "failed" || status === "blocked"));
}

/** The folder is locked only for a moment, so that marking can go on. A grading may have come between. */
async function keep(store: Store, searched: Result, oneEdit: OneEdit): Promise<void> {
  await store.locked(async () => {
    const result = store.findResult(searched.student);
    if (result === undefined || result.submission !== searched.submission) return;
    store.writeJson(resultFile(result.student), { ...result, oneEdit });
  });
}

export async function findOneEdits(folder: string, options: OneEditOptions): Promise<Map<string, Search>> {
  const { jobs = os.availableParallelism(), onSearched, onRemark } = options;
  const store = Store.existing(folder);
  const named = options.students?.map((student) => requireStudent(folder, student));
  const { assignment: written, source, isolation } = await inputsOf(store);
  if (isolation !== "none") requireSandbox();
  if (Object.values(written.languages).some(({ commands }) => commands !== undefined)) {
    throw new InputError('The grader cannot read the code of a spec that has `run`. Give it "languages" instead.');
  }
  const settings = await store.locked(() => settingsFor(store, written, {}), onRemark);
  const assignment = withChoices(written, settings.course);
  // This hides the class and the spec from the code that is run.
  specInUse(assignment, source, store, settings);

  const search = async ({ language, submission = "", oneEdit }: Result): Promise<Search> => {
    if (oneEdit !== undefined && named === undefined) return { kind: "found", edit: oneEdit };
    const files = await filesOf(store, submission);
    if (files === undefined) return { kind: "skipped", reason: "it has no files" };
    const handIn = { kind: "work", language, files, notes: [] } as const;
    return searchForEdit({ assignment, handIn, isolation, pricing: settings.course }, options);
  };
  const students = [...new Set(named ?? store.students().filter((student) => hasFailure(store.readResult(student))))];
  const searches = new Map<string, Search>();
  // Partners hand in the same files.
  const bySubmission = new Map<string | undefined, Promise<Search>>();
  await inTurns(students, jobs, async (student) => {
    const result = store.readResult(student);
    const searching = bySubmission.get(result.submission) ?? search(result);
    bySubmission.set(result.submission, searching);
    const outcome = await searching;
    if (outcome.kind === "found") await keep(store, result, outcome.edit);
    searches.set(student, outcome);
    onSearched?.(student, outcome, searches.size, students.length);
  });
  await store.locked(() => refreshReports(store, onRemark), onRemark);
  return searches;
}
