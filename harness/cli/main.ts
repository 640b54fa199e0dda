import fs from "node:fs";
import path from "node:path";
import yargs, { type Argv, type CommandModule } from "yargs";
import { ownKit } from "../kit/places.ts";
import { visible } from "../report/visible.ts";
import { InputError } from "../result/errors.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { checkCommand } from "./check.ts";
import { withCompletion } from "./completion.ts";
import { doctorCommand } from "./doctor.ts";
import { exportCommand } from "./export.ts";
import { gradeCommand } from "./grade.ts";
import { historyCommand } from "./history.ts";
import { initCommand } from "./init.ts";
import { linksCommand } from "./links.ts";
import { markCommand } from "./mark.ts";
import { oneEditCommand } from "./one-edit.ts";
import { playCommand } from "./play.ts";
import { publishCommand } from "./publish.ts";
import { recordCommand } from "./record.ts";
import { releaseCommand } from "./release.ts";
import { removeCommand } from "./remove.ts";
import { renameCommand } from "./rename.ts";
import { reportCommand } from "./report.ts";
import { serveCommand } from "./serve.ts";
import { strengthenCommand } from "./strengthen.ts";
import { verifyCommand } from "./verify.ts";
import { workerCommand } from "./worker.ts";

const USAGE_STATUS = 2;
const INTERRUPTED_STATUS = 130;
const COMMANDS = [
  gradeCommand,
  checkCommand,
  reportCommand,
  markCommand,
  serveCommand,
  oneEditCommand,
  publishCommand,
  linksCommand,
  releaseCommand,
  historyCommand,
  renameCommand,
  removeCommand,
  playCommand,
  initCommand,
  recordCommand,
  verifyCommand,
  strengthenCommand,
  exportCommand,
  doctorCommand,
  workerCommand,
] as CommandModule[];
const KIT_COMMANDS = [checkCommand, playCommand, doctorCommand] as CommandModule[];

function withCommands(parser: Argv): Argv {
  return ownKit === undefined ? withCompletion(parser.command(COMMANDS), COMMANDS) : parser.command(KIT_COMMANDS);
}

const { version } = JSON.parse(fs.readFileSync(path.join(packageRoot, "package.json"), "utf8")) as { version: string };

// Exiting, and not dying by the signal, lets the sandbox end its processes and remove its folders.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(INTERRUPTED_STATUS));
// A reader such as `head` may hang up early, which is no fault.
process.stdout.on("error", () => undefined);

try {
  await withCommands(yargs(process.argv.slice(2)))
    .scriptName(ownKit === undefined ? "fairmark" : "node fairmark.mjs")
    .locale("en")
    .demandCommand(1, "Name a command, such as check")
    .strict()
    .version(version)
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message, error) => {
      throw error ?? new InputError(`${message.replaceAll(/\s*\n\s*/g, " ").replace(/\.$/, "")}. See fairmark --help.`);
    })
    .parseAsync();
} catch (error) {
  const isUsage = error instanceof InputError || (error as Error).name === "YError";
  if (!isUsage) throw error;
  // A mistyped command line is quoted back, and a queue's URL in it may hold a password.
  const message = (error as Error).message.replaceAll(/(rediss?:\/\/)(?!:password@)\S*@/g, "$1…@");
  console.error(`fairmark: ${visible(message)}`);
  process.exitCode = USAGE_STATUS;
}
