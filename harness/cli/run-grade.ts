import path from "node:path";
import { loadAssignment } from "../assignment/load.ts";
import { type ClassOptions, type ClassOutcome, gradeClass } from "../grading/grade-class.ts";
import { painterFor, renderClass } from "../report/terminal.ts";
import { visible } from "../report/visible.ts";
import { InputError } from "../result/errors.ts";
import type { Summary } from "../result/summary.ts";
import { counted, listed } from "../result/words.ts";
import { Progress } from "./progress.ts";

export interface GradeArguments {
  assignment: string;
  folder: string;
  out: string | undefined;
  course: string | false | undefined;
  extensions: string | false | undefined;
  times: string | false | undefined;
  groups: string | false | undefined;
  only: string[] | undefined;
  "allow-lower": boolean;
  "compare-with": (string | false)[] | undefined;
  "same-assignment": boolean;
  "forget-attempts": boolean;
  jobs: number | undefined;
  queue: string | undefined;
  sandbox: boolean;
  cache: boolean;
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

function regradeLines({ changes, falls }: ClassOutcome, allowLower: boolean): string[] {
  const up = changes.filter(({ before, after }) => after > before).length;
  const down = changes.filter(({ before, after }) => after < before).length;
  const moved =
    up + down === 0 ? [] : [`Since the previous grading, ${counted(up, "score")} went up and ${down} down.`];
  if (falls.length === 0) return moved;
  const heading = allowLower
    ? "These released marks were lowered:"
    : "These released marks would fall, and were left as they stand. Pass --allow-lower to lower them.";
  return [...moved, heading, ...falls.map(({ student, item, from, to }) => `  ${student}, ${item}: ${from} to ${to}`)];
}

function queueRunner(
  url: string,
  width: number | undefined,
  onRemark: (remark: string) => void,
): ClassOptions["runner"] {
  // The title takes the place of the command line, where any process could read the password.
  process.title = "fairmark grade";
  return async (spec, isolation) => {
    const { QueueRunner } = await import("../queue/runner.ts");
    return QueueRunner.open(url, { spec, isolation, width, onRemark });
  };
}

export async function runGrade(args: GradeArguments): Promise<void> {
  const assignment = await loadAssignment(args.assignment).catch(async (error: unknown) => {
    const isSwapped = await loadAssignment(args.folder).then(Boolean, () => false);
    if (!isSwapped || !(error instanceof InputError)) throw error;
    throw new InputError(`${args.folder} is an assignment, and comes first: fairmark grade <assignment> <folder>.`);
  });
  const { course, extensions, times, groups, queue, "allow-lower": allowLower } = args;

  const progress = new Progress();
  const onRemark = (remark: string): void => progress.say(remark);
  // With a queue, it is the workers that need a sandbox.
  const sandboxed = queue === undefined ? undefined : "bubblewrap";
  const outcome = await gradeClass(assignment, args.folder, {
    out: args.out ?? path.join("reports", assignment.id),
    files: { course, extensions, times, groups },
    isolation: args.sandbox ? sandboxed : "none",
    jobs: args.jobs,
    cache: args.cache,
    only: args.only,
    allowLower,
    compareWith: args["compare-with"]?.filter((folder) => folder !== false),
    sameAssignment: args["same-assignment"],
    forgetAttempts: args["forget-attempts"],
    runner: queue === undefined ? undefined : queueRunner(queue, args.jobs, onRemark),
    onRemark,
    onProgress: (done, total, student) => progress.advance(done, total, student),
  }).finally(() => progress.finish());

  const { summaries, similarity, checks, report } = outcome;
  if (checks.cached > 0)
    console.error(`Ran ${counted(checks.run, "check")}, and took ${checks.cached} from the cache.`);
  console.log(renderClass(summaries, similarity, painterFor(process.stdout)));
  for (const line of regradeLines(outcome, allowLower)) console.log(visible(line));
  if (reportErrors(summaries)) process.exitCode = 1;
  console.log(`The report is at ${path.resolve(report)}`);
}
