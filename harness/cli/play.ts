import path from "node:path";
import type { Argv, CommandModule } from "yargs";
import type { FailedBuild, Repair } from "../languages/language.ts";
import { evidenceLines } from "../report/evidence.ts";
import type { Diagnostic } from "../result/calls.ts";
import { describeEnding, type Ending } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import type { Files } from "../result/source.ts";
import { listed } from "../result/words.ts";
import { KIT_ASSIGNMENT_ARGUMENT, lastGiven, textOption } from "./arguments.ts";

interface PlayArguments {
  assignment: string | undefined;
  folder: string | undefined;
  language: string | undefined;
  port: number | undefined;
}

const HIGHEST_PORT = 65_535;

function portNumber(given: string | string[]): number {
  const text = lastGiven(given);
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InputError(`--port takes a whole number up to ${HIGHEST_PORT}, and was given "${text}".`);
}

/** The page is served until the command is interrupted. */
function announce(address: string): Promise<void> {
  console.log(address);
  console.error("Open that address in a browser on this machine. Press Ctrl-C here when you have finished.");
  return new Promise(() => undefined);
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
        `Looked for ${outcome.lookedFor}, and found only ${listed(sources.map((file) => file.path))}.`,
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

async function runPlay({ language, port, ...names }: PlayArguments): Promise<void> {
  const { subjectOf } = await import("./subject.ts");
  const { requireHandIn } = await import("../grading/grade.ts");
  const { play, referenceOf } = await import("../grading/play.ts");
  const { assignment, folder } = await subjectOf(names);
  const [usualLanguage = ""] = Object.keys(assignment.languages);
  const handIn =
    folder === undefined ? referenceOf(assignment, language ?? usualLanguage) : await requireHandIn(assignment, folder);
  const { bestIsolation, sandboxAdvice } = await import("../sandbox/confine.ts");
  if (folder !== undefined && bestIsolation() === "none")
    console.error(`This runs with no sandbox: ${sandboxAdvice()}`);
  if (assignment.windows !== undefined) {
    const { playWindows } = await import("../grading/play-windows.ts");
    const whose = folder === undefined ? "the reference" : path.basename(path.resolve(folder));
    await playWindows(assignment, handIn, { whose, port: port ?? 0, until: announce });
    return;
  }
  if (port !== undefined)
    throw new InputError(`--port is for programs that have a window, and ${assignment.id} has none.`);
  conclude(await play(assignment, handIn, warnOfRepair), handIn.files);
}

export const playCommand: CommandModule<object, PlayArguments> = {
  command: "play [assignment] [folder]",
  describe: "Run the reference, or a submission, for you to try",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", KIT_ASSIGNMENT_ARGUMENT)
      .positional("folder", { type: "string", describe: "a submission", defaultDescription: "the reference" })
      .option("language", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        conflicts: "folder",
        describe: "which reference to run",
      })
      .option("port", {
        ...textOption("for programs that have a window: the port that their page is served on"),
        coerce: portNumber,
        defaultDescription: "any free one",
      })
      .example("$0 play <assignment> --language cpp", "runs the C++ reference")
      .example(
        "$0 play <assignment> class/ada",
        "runs Ada's program, in this terminal or, if it has a window, in a browser",
      ),
  handler: runPlay,
};
