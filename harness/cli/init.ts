import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import { lastGiven } from "./arguments.ts";

interface InitArguments {
  folder: string;
  language: string;
}

/** A path as it must be typed into a shell. */
function quoted(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

async function runInit({ folder, language }: InitArguments): Promise<void> {
  const { initAssignment } = await import("../authoring/init.ts");
  const { builtInAssignments } = await import("../assignment/load.ts");
  const files = initAssignment(folder, language);
  // A bare name that is also a built-in id would mean the built-in assignment.
  const assignment = quoted(builtInAssignments().includes(folder) ? `./${folder}` : folder);
  const lines = [
    `Made an assignment in ${folder}:`,
    ...files.map((file) => `  ${file}`),
    "",
    "Try it, and then make spec.json and the model answer your own:",
    `  fairmark check ${assignment} ${quoted(path.join(folder, "reference"))}`,
    `  fairmark record ${assignment}`,
    `  fairmark verify ${assignment}`,
  ];
  console.log(lines.join("\n"));
}

export const initCommand: CommandModule<object, InitArguments> = {
  command: "init <folder>",
  describe: "Start a new assignment that already works",
  builder: (yargs: Argv) =>
    yargs
      .positional("folder", { type: "string", demandOption: true, describe: "where to make it" })
      .option("language", {
        type: "string",
        default: "typescript",
        requiresArg: true,
        coerce: lastGiven<string>,
        describe: "of the model answer and the starter: cpp, java, python or typescript",
      })
      .example("$0 init lab-1 --language python", "makes lab-1/spec.json, lab-1/reference and lab-1/starter"),
  handler: runInit,
};
