import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import type { Argv, CommandModule } from "yargs";
import type { Assignment } from "../assignment/assignment.ts";
import type { Person, Recording } from "../authoring/record.ts";
import { describeEnding } from "../result/ending.ts";
import { InputError } from "../result/errors.ts";
import { ASSIGNMENT_ARGUMENT, lastGiven } from "./arguments.ts";

interface RecordArguments {
  assignment: string;
  file: string | undefined;
  language: string | undefined;
  from: string | undefined;
  force: boolean;
}

/** A terminal edits and echoes each line by itself. Piped lines are echoed here. */
function personAt(keyboard: readline.Interface): Person {
  const lines = keyboard[Symbol.asyncIterator]();
  return {
    show: (output) => process.stdout.write(output),
    async nextLine() {
      const { value, done } = await lines.next();
      if (done || !process.stdin.isTTY) process.stdout.write(`${value ?? ""}\n`);
      return value;
    },
  };
}

function referenceFolder({ languages, bundle }: Assignment, language: string | undefined): string {
  const offered = Object.entries(languages).filter(([id]) => language === undefined || id === language);
  const [reference] = offered.flatMap(([, folders]) => folders.reference ?? []);
  if (reference !== undefined) return path.resolve(bundle.folder, reference);
  const where = path.join(bundle.folder, "reference");
  throw new InputError(
    `There is no model answer${language ? ` in ${language}` : ""}. Put one in ${where}, or use --from.`,
  );
}

/** What the check for this recording must say. */
function adviceOn({ ending }: Recording, file: string, { bundle }: Assignment, isNamed: boolean): string[] {
  if (bundle.format !== "json") return [];
  const waits = ending === undefined;
  if (isNamed) return waits ? ['It stops at a prompt, so its check needs "stillWaiting": true.'] : [];
  const transcriptFile = path.relative(bundle.folder, file);
  if (transcriptFile.startsWith("..")) return [`To use it in a check, move it into ${bundle.folder}.`];
  const check = {
    title: path.parse(file).name.replaceAll(/[-_]/g, " "),
    transcriptFile,
    ...(transcriptFile.startsWith("hidden/") && { audience: "staff" }),
    ...(waits && { stillWaiting: true }),
    ...(ending?.kind === "exit" && ending.code !== 0 && { exitStatus: ending.code }),
  };
  return [
    "To use it, add this to an item's checks in spec.json:",
    `  ${JSON.stringify(check, null, 1).replaceAll(/\n ?/g, " ")}`,
  ];
}

async function runRecord({ assignment: name, file: chosen, language, from, force }: RecordArguments): Promise<void> {
  const { loadAssignment } = await import("../assignment/load.ts");
  const { record, setupFor } = await import("../authoring/record.ts");
  const { freshTranscriptFile, requireWritable } = await import("../authoring/transcript-file.ts");
  const { requireHandIn } = await import("../grading/grade.ts");
  const assignment = await loadAssignment(name, { allowUnrecorded: true });
  const answer = await requireHandIn(assignment, from ?? referenceFolder(assignment, language));
  // A path as spec.json spells it counts from the spec's folder.
  const inSpec = chosen && path.relative(".", path.resolve(assignment.bundle.folder, chosen));
  const file =
    inSpec && setupFor(assignment, inSpec).isNamed ? inSpec : (chosen ?? freshTranscriptFile(assignment, name));
  requireWritable(file, force);

  if (process.stdin.isTTY) console.error("Recording. Ctrl-D ends the input, and Ctrl-C leaves without saving.\n");
  const keyboard = readline.createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  const setup = setupFor(assignment, file);
  const recording = await record(assignment, answer, setup, personAt(keyboard)).finally(() => {
    keyboard.close();
    process.stdin.destroy();
  });
  fs.writeFileSync(file, recording.text);
  const { ending } = recording;
  const wentWrong = ending !== undefined && ending.kind !== "exit";
  const advice = wentWrong
    ? [`The model answer ${describeEnding(ending)}, so no program could pass this transcript.`]
    : adviceOn(recording, file, assignment, setup.isNamed);
  console.error(["", `Saved ${file}.`, ...advice].join("\n"));
  if (wentWrong) process.exitCode = 1;
}

export const recordCommand: CommandModule<object, RecordArguments> = {
  command: "record <assignment> [file]",
  describe: "Save a session with a model answer as a transcript",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", ASSIGNMENT_ARGUMENT)
      .positional("file", {
        type: "string",
        describe: "the transcript to write. If a check names it, the run has that check's arguments and files",
        defaultDescription: "a new file in the spec's transcripts/",
      })
      .option("language", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        conflicts: "from",
        describe: "which reference to run",
      })
      .option("from", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        describe: "a folder to run in place of the reference",
      })
      .option("force", { type: "boolean", default: false, describe: "replace the file if it exists" })
      .example("$0 record lab-1 lab-1/two-names.txt", "runs the model answer while you type"),
  handler: runRecord,
};
