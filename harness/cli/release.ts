import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import { counted, listed } from "../result/words.ts";
import { GRADED_FOLDER_ARGUMENT } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface ReleaseArguments {
  dir: string;
}

async function runRelease({ dir }: ReleaseArguments): Promise<void> {
  const { releaseMarks } = await import("../marks/index.ts");
  const { releaseFolder } = await import("../store/releases.ts");
  const { number, students } = await releaseMarks(dir, { onRemark });
  const unsettled = students.filter((mark) => mark.unsettled).map(({ student }) => student);
  if (unsettled.length > 0) onRemark(`Still waiting for a person: ${listed(unsettled, 20)}.`);
  say(`Recorded ${counted(students.length, "result")} in ${path.resolve(dir, releaseFolder(number))}`);
  say("From now on a regrade lowers no mark unless you pass --allow-lower.");
}

export const releaseCommand: CommandModule<object, ReleaseArguments> = {
  command: "release <dir>",
  describe: "Record the marks that were sent out",
  builder: (yargs: Argv) =>
    yargs.positional("dir", GRADED_FOLDER_ARGUMENT).example("$0 release marks", "writes marks/releases/1"),
  handler: runRelease,
};
