import path from "node:path";
import { loadAssignment } from "../assignment/load.ts";
import { gradeClass } from "../grading/grade.ts";
import { languagesOf } from "../grading/materials.ts";
import { Store } from "../grading/store.ts";
import { listArchive, listClass } from "../intake/class-list.ts";
import { renderClassPage } from "../report/class-page.ts";
import { painterFor, renderClass } from "../report/terminal.ts";
import { visible } from "../report/visible.ts";
import { InputError } from "../result/errors.ts";
import type { Isolation, Result } from "../result/result.ts";
import type { Summary } from "../result/summary.ts";
import { listed } from "../result/words.ts";
import { bestIsolation, sandboxAdvice } from "../sandbox/confine.ts";
import type { GradeArguments } from "./grade.ts";
import { Progress } from "./progress.ts";

function chooseIsolation(wantsSandbox: boolean): Isolation {
  if (!wantsSandbox) return "none";
  if (bestIsolation() !== "none") return bestIsolation();
  throw new InputError(
    `Student code needs a sandbox, and ${sandboxAdvice()} Or pass --no-sandbox, to run it unconfined.`,
  );
}

function* resultsOf(store: Store, summaries: readonly Summary[]): Generator<Result> {
  for (const { student } of summaries) yield store.readResult(student);
}

/** Tells each failure of the grader's own once, with whom it affects. */
function reportErrors(summaries: readonly Summary[]): boolean {
  const messages = new Set(summaries.flatMap(({ errors }) => errors));
  for (const message of messages) {
    const students = summaries.filter(({ errors }) => errors.includes(message)).map(({ student }) => student);
    console.error(visible(`Not fully graded: ${listed(students)}. ${message}`));
  }
  return messages.size > 0;
}

export async function runGrade(args: GradeArguments): Promise<void> {
  const assignment = await loadAssignment(args.assignment);
  const out = args.out ?? path.join("reports", assignment.id);
  const { students, strays } = listClass(args.folder, out);
  const archive = (args["compare-with"] ?? []).flatMap((folder) => listArchive(folder, languagesOf(assignment)));
  const isolation = chooseIsolation(args.sandbox);
  const store = new Store(out);
  if (strays.length > 0) console.error(visible(`Not in any student's folder, so not graded: ${listed(strays, 20)}.`));

  const progress = new Progress(students.length);
  const onResult = ({ student }: Summary): void => progress.advance(student);
  const grading = gradeClass(assignment, students, store, { isolation, jobs: args.jobs, archive, onResult });
  const { summaries, similarity } = await grading.finally(() => progress.finish());

  const page = store.write("index.html", renderClassPage(resultsOf(store, summaries), similarity));
  console.log(renderClass(summaries, similarity, painterFor(process.stdout)));
  if (reportErrors(summaries)) process.exitCode = 1;
  console.log(`The report is at ${path.resolve(page)}`);
}
