import type { Argv, CommandModule } from "yargs";
import type { FailedBuild, Repair } from "../languages/language.ts";
import { evidenceLines } from "../report/evidence.ts";
import type { Diagnostic } from "../result/calls.ts";
import { describeEnding, type Ending } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import type { Files } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { ASSIGNMENT_ARGUMENT, lastGiven } from "./arguments.ts";

interface PlayArguments {
  assignment: string;
  folder: string | undefined;
  language: string | undefined;
}

function worded(diagnostic: Diagnostic): string {
  return evidenceLines({ kind: "diagnostic", ...diagnostic }).join(" ");
}

function warnOfRepair({ name, diagnostic }: Repair): void {
  console.error(`Left out ${name ?? "a part"}, which does not compile: ${worded(diagnostic)}`);
}

function conclude(outcome: Ending | FailedBuild, { sources }: Files): void {
  switch (outcome.kind) {
    case "absent":
      throw new InputError(
        `Looked for ${outcome.lookedFor}, and found only ${listed(sources.map(({ path }) => path))}.`,
      );
    case "broken":
      throw new InputError(`The program does not compile: ${worded(outcome.diagnostic)}`);
    case "unsupported":
      throw new InputError(`The program cannot be run: ${outcome.reason}.`);
    default: {
      const endedWell = outcome.kind === "exit" && outcome.code === 0;
      const wasInterrupted = outcome.kind === "crash" && outcome.signal === "SIGINT";
      if (endedWell || wasInterrupted) return;
      console.error(`\nThe program ${describeEnding(outcome)}.`);
      process.exitCode = 1;
    }
  }
}

async function runPlay({ assignment: name, folder, language }: PlayArguments): Promise<void> {
  const { loadAssignment } = await import("../assignment/load.ts");
  const { requireHandIn } = await import("../grading/grade.ts");
  const { play, referenceOf } = await import("../grading/play.ts");
  const assignment = await loadAssignment(name);
  const [usualLanguage = ""] = Object.keys(assignment.languages);
  const handIn =
    folder === undefined ? referenceOf(assignment, language ?? usualLanguage) : await requireHandIn(assignment, folder);
  conclude(await play(assignment, handIn, warnOfRepair), handIn.files);
}

export const playCommand: CommandModule<object, PlayArguments> = {
  command: "play <assignment> [folder]",
  describe: "Run the reference, or a submission, for you to try",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("folder", { type: "string", describe: "a submission", defaultDescription: "the reference" })
      .option("language", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        conflicts: "folder",
        describe: "which reference to run",
      })
      .example("$0 play <assignment> --language cpp", "runs the C++ reference"),
  handler: runPlay,
};
