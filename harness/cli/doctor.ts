import type { Argv, CommandModule } from "yargs";
import type { Diagnosis } from "../doctor/index.ts";
import { ownKit } from "../kit/places.ts";
import { visible } from "../report/visible.ts";
import { InputError } from "../result/errors.ts";
import { lastGiven } from "./arguments.ts";

interface DoctorArguments {
  readonly assignment: string | undefined;
  readonly language: string | undefined;
}

const STYLES = { works: "green", limited: "yellow", broken: "red" } as const;
const PART_WIDTH = 18;
const STATE_WIDTH = 9;

async function runDoctor({ assignment: name, language }: DoctorArguments): Promise<void> {
  const { examine, mendingCommand } = await import("../doctor/index.ts");
  const { LANGUAGES } = await import("../languages/registry.ts");
  const { painterFor } = await import("../report/terminal.ts");
  const ids = LANGUAGES.map(({ id }) => id);
  if (language !== undefined && !ids.includes(language)) {
    throw new InputError(`There is no language "${language}". Choose from ${ids.join(", ")}.`);
  }

  const { subjectOf } = await import("./subject.ts");
  const isAboutOne = name !== undefined || ownKit !== undefined;
  const assignment = isAboutOne ? (await subjectOf({ assignment: name, folder: undefined })).assignment : undefined;
  const paint = painterFor(process.stdout);
  const diagnoses: Diagnosis[] = [];
  for await (const diagnosis of examine({ language, assignment })) {
    const { part, state, detail } = diagnosis;
    console.log(part.padEnd(PART_WIDTH) + paint(STYLES[state], state.padEnd(STATE_WIDTH)) + visible(detail));
    diagnoses.push(diagnosis);
  }
  const command = mendingCommand(diagnoses);
  if (command !== undefined) console.log(`\nTo mend this, run:\n\n    ${command}`);
  if (diagnoses.some(({ state }) => state === "broken")) process.exitCode = 1;
  else console.log("\nThis machine is ready to grade.");
}

export const doctorCommand: CommandModule<object, DoctorArguments> = {
  command: "doctor [assignment]",
  describe: "Show which toolchains work, and how to mend the rest",
  builder: (yargs: Argv) =>
    yargs
      .positional("assignment", { type: "string", describe: "try only what this assignment needs" })
      .option("language", {
        type: "string",
        requiresArg: true,
        coerce: lastGiven<string>,
        describe: "try only this language",
      })
      .example("$0 doctor", "tries the sandbox and every language")
      .example("$0 doctor --language python", "tries the sandbox and Python"),
  handler: runDoctor,
};
