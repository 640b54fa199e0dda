import type { Argv, CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";
import { ASSIGNMENT_ARGUMENT, lastGiven } from "./arguments.ts";

export interface GradeArguments {
  assignment: string;
  folder: string;
  out: string | undefined;
  jobs: number | undefined;
  sandbox: boolean;
  "compare-with": string[] | undefined;
}

const MOST_JOBS = 256;

function jobCount(given: string | string[]): number {
  const text = lastGiven(given);
  const jobs = Number(text);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) return jobs;
  throw new InputError(`--jobs takes a whole number from 1 to ${MOST_JOBS}, and was given "${text}".`);
}

export const gradeCommand: CommandModule<object, GradeArguments> = {
  command: "grade <assignment> <folder>",
  describe: "Grade a class: a folder with a sub-folder for each student",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("folder", { type: "string", demandOption: true, describe: "the class's folder" })
      .option("out", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        describe: "where results go",
        defaultDescription: "reports/<assignment>",
      })
      .option("jobs", {
        type: "string",
        requiresArg: true,
        coerce: jobCount,
        describe: "how many to grade at once",
        defaultDescription: "one per core",
      })
      .option("compare-with", {
        type: "string",
        array: true,
        nargs: 1,
        describe: "a folder of earlier work to look for copies of; it is not graded",
      })
      .option("sandbox", { type: "boolean", default: true, describe: "--no-sandbox runs student code unconfined" })
      .option("cache", { type: "boolean", default: true, describe: "--no-cache reuses nothing from a submission" })
      .example("$0 grade <assignment> handins --out marks", "writes marks/index.html"),
  // Each command loads the library only when it runs, so that --help is quick.
  handler: async (args) => (await import("./run-grade.ts")).runGrade(args),
};
