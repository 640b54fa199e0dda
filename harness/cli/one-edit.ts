import type { Argv, CommandModule } from "yargs";
import type { Search } from "../grading/one-edit/search.ts";
import { counted } from "../result/words.ts";
import { GRADED_FOLDER_ARGUMENT, JOBS_OPTION, SECONDS_OPTION, wholeNumberOption } from "./arguments.ts";
import { Progress } from "./progress.ts";
import { say } from "./say.ts";

interface OneEditArguments {
  dir: string;
  students: string[] | undefined;
  edits: number | undefined;
  seconds: number | undefined;
  jobs: number | undefined;
}

const USUAL_EDITS = 300;
const MOST_EDITS = 100_000;
const USUAL_SECONDS = 30;

function linesOf(student: string, search: Search): string[] {
  if (search.kind === "skipped") return [`${student}: not searched, as ${search.reason}`];
  if (search.kind === "none") {
    const more = search.tried < search.total ? "; --seconds and --edits allow more" : "";
    return [`${student}: none found in ${search.tried} of ${counted(search.total, "edit")}${more}`];
  }
  const { place, lines = [] } = search.edit;
  return [`${student}: ${place.file}, line ${place.line}`, ...lines.map((line) => `    ${line}`)];
}

async function runOneEdit({ dir, students = [], jobs, ...budget }: OneEditArguments): Promise<void> {
  const { findOneEdits } = await import("../grading/one-edit/in-folder.ts");
  const progress = new Progress();
  const searches = await findOneEdits(dir, {
    edits: budget.edits ?? USUAL_EDITS,
    seconds: budget.seconds ?? USUAL_SECONDS,
    students: students.length > 0 ? students : undefined,
    jobs,
    onRemark: (remark) => progress.say(remark),
    onSearched(student, search, done, total) {
      progress.finish();
      for (const line of linesOf(student, search)) say(line);
      if (process.stderr.isTTY) progress.advance(done, total, student);
    },
  }).finally(() => progress.finish());
  const found = [...searches.values()].filter(({ kind }) => kind === "found").length;
  if (searches.size === 0) say("No submission fails a check.");
  else say(`One edit from right: ${found} of ${counted(searches.size, "submission")}. No mark was changed.`);
}

export const oneEditCommand: CommandModule<object, OneEditArguments> = {
  command: "one-edit <dir> [students..]",
  describe: "Find the one small edit that would make failing work pass",
  builder: (yargs: Argv) =>
    yargs
      .positional("dir", GRADED_FOLDER_ARGUMENT)
      .positional("students", {
        type: "string",
        array: true,
        describe: "whose work to search",
        defaultDescription: "all who fail a check",
      })
      .option("edits", {
        ...wholeNumberOption("edits", MOST_EDITS, "the most edits to try on one submission"),
        defaultDescription: `${USUAL_EDITS}`,
      })
      .option("seconds", {
        ...SECONDS_OPTION,
        describe: "the time for one submission",
        defaultDescription: `${USUAL_SECONDS}`,
      })
      .option("jobs", { ...JOBS_OPTION, describe: "how many to search at once" })
      .example("$0 one-edit marks", "shows each edit here, in the class report and on the desk")
      .epilogue("It changes no mark. A student is told the line, and never the edit, if the spec sets showEditLine."),
  handler: runOneEdit,
};
