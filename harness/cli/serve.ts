import type { Argv, CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";
import { JOBS_OPTION, lastGiven, textOption, urlOption } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface ServeArguments {
  dirs: string[];
  port: number;
  host: string;
  url: string | undefined;
  roster: string | undefined;
  term: string | undefined;
  queue: string | undefined;
  jobs: number | undefined;
}

const HIGHEST_PORT = 65_535;

function portIn(given: string | string[]): number {
  const text = lastGiven(given);
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InputError(`--port takes a number from 0 to ${HIGHEST_PORT}, and not "${text}".`);
}

async function runServe({ dirs, port, host, url, queue, jobs, ...files }: ServeArguments): Promise<void> {
  // The title takes the place of the command line, where any process could read the password.
  if (queue !== undefined) process.title = "fairmark serve";
  const term =
    files.term === undefined ? undefined : await (await import("../term/settings.ts")).readTermSettings(files.term);
  const roster = files.roster ?? term?.roster;
  if (roster === undefined && (term ?? queue ?? jobs) !== undefined) {
    throw new InputError("--term, --queue and --jobs are for the students' pages, which need --roster.");
  }
  const students = roster === undefined ? undefined : { roster, term, queue, jobs, onRemark };
  const { serveDesk } = await import("../serve/index.ts");
  await serveDesk(dirs, { port, host, url, students, onRemark, onLink: say });
  onRemark("That is the staff link: whoever has it can change any mark. It lasts until you stop the desk with Ctrl-C.");
}

export const serveCommand: CommandModule<object, ServeArguments> = {
  command: "serve <dirs..>",
  describe: "Serve a marking desk, and students' self-checks and marks",
  builder: (yargs: Argv) =>
    yargs
      .positional("dirs", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "folders that grade or publish wrote",
      })
      .option("port", { ...textOption("0 takes any free port"), default: "4750", coerce: portIn })
      .option("host", { ...textOption("the name or address to listen on"), default: "127.0.0.1" })
      .option("url", urlOption("the address of a reverse proxy in front of it"))
      .option("roster", textOption("lets in the students who have links for this roster"))
      .option("term", textOption("a term's settings, for students' late days"))
      .option("queue", textOption("a Redis URL, to have workers run the self-checks"))
      .option("jobs", { ...JOBS_OPTION, describe: "how many self-checks to run at once" })
      .example("$0 serve marks", "prints a link to open")
      .example("$0 serve marks/* --roster roster.csv", "serves the students too"),
  handler: runServe,
};
