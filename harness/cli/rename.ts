import type { Argv, CommandModule } from "yargs";
import { GRADED_FOLDER_ARGUMENT } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface RenameArguments {
  dir: string;
  student: string;
  key: string;
}

async function runRename({ dir, student, key }: RenameArguments): Promise<void> {
  const { renameStudent } = await import("../grading/class-list.ts");
  await renameStudent(dir, student, key, { onRemark });
  say(`${student} is now ${key}, with the same marks and history.`);
}

export const renameCommand: CommandModule<object, RenameArguments> = {
  command: "rename <dir> <student> <key>",
  describe: "Follow a student whose folder has a new name",
  builder: (yargs: Argv) =>
    yargs
      .positional("dir", GRADED_FOLDER_ARGUMENT)
      .positional("student", { type: "string", demandOption: true, describe: "a student's key or id" })
      .positional("key", { type: "string", demandOption: true, describe: "the folder's new name" })
      .example("$0 rename marks ada ada-okafor", "keeps Ada's marks under the new name"),
  handler: runRename,
};
