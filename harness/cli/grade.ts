import type { Argv, CommandModule } from "yargs";
import { ASSIGNMENT_ARGUMENT, COURSE_OPTION, JOBS_OPTION, SANDBOX_OPTION, textOption } from "./arguments.ts";
import type { GradeArguments } from "./run-grade.ts";

const REPEATABLE = { type: "string", array: true, nargs: 1 } as const;

export const gradeCommand: CommandModule<object, GradeArguments> = {
  command: "grade <assignment> <folder>",
  describe: "Grade a class: a folder of submissions, or an LMS download",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("folder", { type: "string", demandOption: true, describe: "the class's folder or zip" })
      .option("out", { ...textOption("where results go"), defaultDescription: "reports/<assignment>" })
      .option("course", COURSE_OPTION)
      .option("extensions", textOption("a CSV of students and their own deadlines"))
      .option("times", textOption("a CSV of students and when they handed in"))
      .option("groups", textOption("a CSV of who works with whom"))
      .option("only", { ...REPEATABLE, describe: "regrade this student's hand-in, and leave the rest" })
      .option("allow-lower", { type: "boolean", default: false, describe: "let released marks fall" })
      .option("compare-with", { ...REPEATABLE, describe: "earlier work to look for copies of; it is not graded" })
      .option("same-assignment", {
        type: "boolean",
        default: false,
        describe: "the new spec or download is of this assignment",
      })
      .option("forget-attempts", {
        type: "boolean",
        default: false,
        describe: "go by this download, and not earlier ones",
      })
      .option("jobs", JOBS_OPTION)
      .option("queue", textOption("a redis:// URL; `fairmark worker` then does the grading"))
      .option("sandbox", SANDBOX_OPTION)
      .option("cache", { type: "boolean", default: true, describe: "--no-cache reuses nothing from a submission" })
      .example("$0 grade <assignment> handins --out marks", "writes marks/index.html")
      .example("$0 grade <assignment> download.zip --course course.json", "applies a deadline and prices")
      .epilogue(
        "The output folder remembers --course, --extensions, --times, --groups and --compare-with. " +
          "To drop one, put no- before its name, as in --no-course.",
      ),
  // Each command loads the library only when it runs, so that --help is quick.
  handler: async (args) => (await import("./run-grade.ts")).runGrade(args),
};
