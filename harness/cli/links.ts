import type { Argv, CommandModule } from "yargs";
import type { LinksFormat } from "../serve/students/links-table.ts";
import { lastGiven, textOption, urlOption } from "./arguments.ts";
import { onRemark } from "./say.ts";

interface LinksArguments {
  roster: string;
  url: string | undefined;
  format: LinksFormat;
  withdraw: string[];
  renew: string[];
}

const FORMATS: readonly LinksFormat[] = ["csv", "blackboard", "brightspace"];

function studentsOption(describe: string): { type: "string"; array: true; nargs: 1; default: []; describe: string } {
  return { type: "string", array: true, nargs: 1, default: [], describe };
}

async function runLinks({ roster: file, url, format, withdraw, renew }: LinksArguments): Promise<void> {
  const [{ updateLinks }, { linksTable }] = await Promise.all([
    import("../serve/students/links.ts"),
    import("../serve/students/links-table.ts"),
  ]);
  const links = updateLinks(file, { url, withdraw, renew, onRemark });
  const shown = renew.length > 0 ? links.filter(({ isNew }) => isNew) : links;
  if (withdraw.length === 0 || renew.length > 0) process.stdout.write(linksTable(format, shown, onRemark));
}

export const linksCommand: CommandModule<object, LinksArguments> = {
  command: "links <roster>",
  describe: "Make, print or withdraw students' personal links",
  builder: (yargs: Argv) =>
    yargs
      .positional("roster", { type: "string", demandOption: true, describe: "an LMS's export, or a CSV of your own" })
      .option("url", urlOption("where students reach the server; it is remembered"))
      .option("format", {
        ...textOption("csv is for a mail merge, and for Moodle"),
        coerce: lastGiven<LinksFormat>,
        choices: FORMATS,
        default: "csv" as LinksFormat,
      })
      .option("withdraw", studentsOption("a student whose link is to stop working"))
      .option("renew", studentsOption("a student who is to get another link, which alone is printed"))
      .example("$0 links roster.csv --url https://marks.example.edu", "prints each student's name, address and link"),
  handler: runLinks,
};
