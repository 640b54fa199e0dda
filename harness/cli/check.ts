import type { Argv, CommandModule } from "yargs";
import { studentView } from "../report/student-view.ts";
import { painterFor, renderResult } from "../report/terminal.ts";
import { isUnsettled, type Result } from "../result/result.ts";
import { ASSIGNMENT_ARGUMENT, COURSE_OPTION } from "./arguments.ts";

interface CheckArguments {
  assignment: string;
  folder: string;
  course: string | undefined;
  json: boolean;
}

function exitStatus(result: Pick<Result, "items">): number {
  const items = result.items.filter(({ manual }) => !manual);
  if (isUnsettled({ items })) return 2;
  return items.some(({ earned, possible }) => earned < possible) ? 1 : 0;
}

async function runCheck({ folder, json, ...names }: CheckArguments): Promise<void> {
  const { checkFolder, loadAssignment, loadCourse } = await import("../index.ts");
  const assignment = await loadAssignment(names.assignment);
  const course = await loadCourse(assignment, names.course);
  const result = studentView(await checkFolder(assignment, folder, { course }), { selfCheck: true });
  process.stdout.write(
    json ? `${JSON.stringify(result, null, 2)}\n` : renderResult(result, painterFor(process.stdout)),
  );
  process.exitCode = exitStatus(result);
}

export const checkCommand: CommandModule<object, CheckArguments> = {
  command: "check <assignment> [folder]",
  describe: "Check one student's work, and show the rubric",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("folder", { type: "string", default: ".", describe: "the work to check" })
      .option("course", COURSE_OPTION)
      .option("json", { type: "boolean", default: false, describe: "print the result as JSON, and nothing else" })
      .example("$0 check <assignment>", "checks the current folder")
      .epilogue("Exits with 0 when no mark was lost, 1 when one was, and 2 when something could not be checked."),
  handler: runCheck,
};
