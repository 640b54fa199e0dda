import type { Argv, CommandModule } from "yargs";
import { GRADED_FOLDER_ARGUMENT, lastGiven, textOption } from "./arguments.ts";
import { FORMATS, type ReportArguments } from "./report-arguments.ts";

function markerNames(given: string | string[]): string[] {
  const names = [given].flat().flatMap((list) => list.split(","));
  return names.map((name) => name.trim()).filter((name) => name !== "");
}

export const reportCommand: CommandModule<object, ReportArguments> = {
  command: "report <dir> [more..]",
  describe: "Write results as pages, Markdown, CSV, JUnit or a gradebook",
  builder: (yargs: Argv) =>
    yargs
      .positional("dir", GRADED_FOLDER_ARGUMENT)
      .positional("more", {
        type: "string",
        array: true,
        default: [] as string[],
        defaultDescription: "none",
        describe: "other assignments' folders, for one gradebook of the term",
      })
      .option("format", {
        choices: FORMATS,
        default: "html",
        requiresArg: true,
        coerce: lastGiven<ReportArguments["format"]>,
        describe: "html and gradescope make a file for each student; the others make one",
      })
      .option("out", {
        ...textOption("the file, or the folder for several"),
        defaultDescription: "standard output, or inside <dir>",
      })
      .option("student", textOption("report on this student alone, in one file"))
      .option("each", { type: "boolean", describe: "with md, junit or a term: make a file for each student" })
      .option("reveal", { type: "boolean", describe: "show students the hidden checks" })
      .option("split", {
        ...textOption("deal the review queue to these markers, one page each"),
        coerce: markerNames,
      })
      .option("by", {
        choices: ["student", "item"] as const,
        requiresArg: true,
        coerce: lastGiven<"student" | "item">,
        describe: "with --split: what a marker gets the whole of",
        defaultDescription: "student",
      })
      .option("anonymous", { type: "boolean", describe: "with --split: show aliases in place of names" })
      .option(
        "roster",
        textOption("the LMS's own gradebook export (Moodle: the grading worksheet), whose keys and headers are kept"),
      )
      .option("term", textOption("the term's settings: weights, marks to drop and free late days"))
      .option("column", textOption("the gradebook's column, if its title is not the spec's"))
      .option(
        "feedback",
        textOption("with canvas or moodle: also write the students' reports, as the zip that the LMS takes back"),
      )
      .example("$0 report marks", "writes marks/students/<student>.html")
      .example("$0 report marks --format csv > totals.csv", "a row for each student")
      .example("$0 report marks --split ann,bob --anonymous", "a page for each marker")
      .example("$0 report marks --format canvas --roster grades.csv", "a file to upload")
      .example("$0 report lab1 lab2 --term term.json --out term.html", "the whole term"),
  handler: async (args) =>
    args.more.length > 0 || args.term !== undefined
      ? (await import("./run-term.ts")).runTerm(args)
      : (await import("./run-report.ts")).runReport(args),
};
