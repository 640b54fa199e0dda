import type { Argv, CommandModule } from "yargs";
import { InputError } from "../result/errors.ts";
import { lastGiven, textOption } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface ServeArguments {
  dirs: string[];
  port: number;
  host: string;
}

const HIGHEST_PORT = 65_535;

function portIn(given: string | string[]): number {
  const text = lastGiven(given);
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InputError(`--port takes a number from 0 to ${HIGHEST_PORT}, and not "${text}".`);
}

async function runServe({ dirs, port, host }: ServeArguments): Promise<void> {
  const { serveDesk } = await import("../serve/index.ts");
  await serveDesk(dirs, { port, host, onRemark, onLink: say });
  onRemark("That is the staff link: whoever has it can change any mark. It lasts until you stop the desk with Ctrl-C.");
}

export const serveCommand: CommandModule<object, ServeArguments> = {
  command: "serve <dirs..>",
  describe: "Open a marking desk in the browser",
  builder: (yargs: Argv) =>
    yargs
      .positional("dirs", { type: "string", array: true, demandOption: true, describe: "folders that grade wrote" })
      .option("port", { ...textOption("0 takes any free port"), default: "4750", coerce: portIn })
      .option("host", { ...textOption("the name or address to listen on"), default: "127.0.0.1" })
      .example("$0 serve marks", "prints a link to open"),
  handler: runServe,
};
