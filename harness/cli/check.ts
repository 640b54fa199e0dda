import type { Argv, CommandModule } from "yargs";
import { COURSE_OPTION, KIT_ASSIGNMENT_ARGUMENT, SANDBOX_OPTION } from "./arguments.ts";
import type { CheckArguments } from "./run-check.ts";

export const checkCommand: CommandModule<object, CheckArguments> = {
  command: "check [assignment] [folder]",
  describe: "Check one student's work, and show the rubric",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", KIT_ASSIGNMENT_ARGUMENT)
      .positional("folder", {
        type: "string",
        describe: "the work to check",
        defaultDescription: "here, or a kit's work",
      })
      .option("course", COURSE_OPTION)
      .option("json", { type: "boolean", default: false, describe: "print the result as JSON, and nothing else" })
      .option("watch", { type: "boolean", default: false, describe: "check again on each save" })
      .option("sandbox", SANDBOX_OPTION)
      .example("$0 check <assignment>", "checks the current folder")
      .example("$0 check --watch", "inside a kit, checks your work on each save")
      .epilogue("Exits with 0 when no mark was lost, 1 when one was, and 2 when something could not be checked."),
  handler: async (args) => (await import("./run-check.ts")).runCheck(args),
};
