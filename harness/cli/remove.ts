import type { Argv, CommandModule } from "yargs";
import { listed } from "../result/words.ts";
import { GRADED_FOLDER_ARGUMENT } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface RemoveArguments {
  dir: string;
  students: string[];
}

async function runRemove({ dir, students }: RemoveArguments): Promise<void> {
  const { removeStudents } = await import("../grading/class-list.ts");
  const kept = await removeStudents(dir, students, { onRemark });
  say(`Removed ${listed(students, 20)}. What they had, with any marks given by hand, is in ${kept}.`);
  say("Anyone who is in a download that you grade later joins the class again.");
}

export const removeCommand: CommandModule<object, RemoveArguments> = {
  command: "remove <dir> <students..>",
  describe: "Take students out of a graded class",
  builder: (yargs: Argv) =>
    yargs
      .positional("dir", GRADED_FOLDER_ARGUMENT)
      .positional("students", { type: "string", array: true, demandOption: true, describe: "their keys or ids" })
      .example("$0 remove marks test-student", "leaves them out of every report"),
  handler: runRemove,
};
