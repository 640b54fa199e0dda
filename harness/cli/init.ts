import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import { visible } from "../report/visible.ts";
import { lastGiven } from "./arguments.ts";
import { runVerify } from "./verify.ts";

interface InitArguments {
  folder: string;
  language: string | undefined;
  from: string[] | undefined;
}

/** A path as it must be typed into a shell. */
function quoted(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

function listing(heading: string, lines: readonly string[]): string[] {
  return [heading, ...lines.map((line) => `  ${visible(line)}`)];
}

async function runInit({ folder, language, from }: InitArguments): Promise<void> {
  const { builtInAssignments } = await import("../assignment/load.ts");
  // A bare name that is also a built-in id would mean the built-in assignment.
  const name = builtInAssignments().includes(folder) ? `./${folder}` : folder;
  const assignment = quoted(name);
  if (from !== undefined) {
    const { found, assumed } = (await import("../authoring/from/index.ts")).initFrom(folder, from, language);
    console.log(
      [`Made an assignment in ${folder}.`, ...listing("Found:", found), ...listing("Assumed:", assumed), ""].join("\n"),
    );
    return runVerify({ assignment: name });
  }
  const files = (await import("../authoring/init.ts")).initAssignment(folder, language ?? "typescript");
  const next = [
    `fairmark check ${assignment} ${quoted(path.join(folder, "reference"))}`,
    `fairmark record ${assignment}`,
    `fairmark verify ${assignment}`,
  ];
  const advice = listing("Try it, and then make spec.json and the model answer your own:", next);
  console.log([...listing(`Made an assignment in ${folder}:`, files), "", ...advice].join("\n"));
}

export const initCommand: CommandModule<object, InitArguments> = {
  command: "init <folder>",
  describe: "Start a new assignment that already works",
  builder: (yargs: Argv) =>
    yargs
      .positional("folder", { type: "string", demandOption: true, describe: "where to make it" })
      .option("language", {
        type: "string",
        defaultDescription: "typescript, or what --from holds",
        requiresArg: true,
        coerce: lastGiven<string>,
        describe: "of the model answer and the starter: c, cpp, java, python or typescript",
      })
      .option("from", {
        type: "string",
        requiresArg: true,
        coerce: (given: string | string[]) => [given].flat(),
        describe: "the tests that you have, with any model answer. It may be given again",
      })
      .example("$0 init lab-1 --from old/tests", "makes a spec from .in and .out files, and verifies it")
      .example("$0 init lab-1 --language python", "makes lab-1/spec.json, lab-1/reference and lab-1/starter"),
  handler: runInit,
};
