import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import { visible } from "../report/visible.ts";
import { lastGiven, SECONDS_OPTION } from "./arguments.ts";
import { Progress } from "./progress.ts";
import { quoted } from "./say.ts";
import { runVerify } from "./verify.ts";

interface InitArguments {
  folder: string;
  language: string | undefined;
  from: string[] | undefined;
  seconds: number | undefined;
}

const USUAL_SECONDS = 30;

function listing(heading: string, lines: readonly string[]): string[] {
  return [heading, ...lines.map((line) => `  ${visible(line)}`)];
}

async function runInit({ folder, language, from, seconds = USUAL_SECONDS }: InitArguments): Promise<void> {
  const { builtInAssignments } = await import("../assignment/load.ts");
  // A bare name that is also a built-in id would mean the built-in assignment.
  const name = builtInAssignments().includes(folder) ? `./${folder}` : folder;
  const assignment = quoted(name);
  if (from !== undefined) {
    const { initFrom } = await import("../authoring/from/index.ts");
    const progress = new Progress(process.stderr, (done, total) => `Tried ${done} of ${total} mutants`);
    const onProgress = (done: number, total: number, share: number): void =>
      progress.advance(done, total, "mutants", share);
    const { found, assumed } = await initFrom(folder, from, language, { seconds, onProgress }).finally(() =>
      progress.finish(),
    );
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
        describe: "a model answer, sample inputs, or the tests that you have. It may be given again",
      })
      .option("seconds", {
        ...SECONDS_OPTION,
        describe: "the time for a model answer's mutants",
        defaultDescription: `${USUAL_SECONDS}`,
      })
      .example("$0 init lab-1 --from answer.py", "makes tests and a starter from the functions or the class in it")
      .example("$0 init lab-1 --from sum.c --from 1.in", "does the same for a program, from a sample of its input")
      .example("$0 init lab-1 --from old/tests", "makes a spec from .in and .out files, and verifies it")
      .example("$0 init lab-1 --language python", "makes lab-1/spec.json, lab-1/reference and lab-1/starter"),
  handler: runInit,
};
