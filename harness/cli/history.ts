import type { Argv, CommandModule } from "yargs";
import type { ItemMark } from "../result/changes.ts";
import type { HistoryEvent } from "../store/history.ts";
import { GRADED_FOLDER_ARGUMENT } from "./arguments.ts";
import { say } from "./say.ts";

interface HistoryArguments {
  dir: string;
  student: string;
  json: boolean;
}

function describeMark(mark: ItemMark | undefined): string {
  return mark === undefined ? "not in the rubric" : `${mark.earned} (${mark.status})`;
}

function linesOf({ at, before, after, items, causes }: HistoryEvent): string[] {
  const time = `${at.slice(0, "yyyy-mm-ddThh:mm".length).replace("T", " ")} UTC`;
  const score = before === undefined || before === after ? `${after}` : `${before} to ${after}`;
  const changes = items.map((it) => `    ${it.item}: ${describeMark(it.before)} to ${describeMark(it.after)}`);
  return [`${time}  score ${score}: ${causes.join("; ")}`, ...changes];
}

async function runHistory({ dir, student, json }: HistoryArguments): Promise<void> {
  const timeline = (await import("../marks/timeline.ts")).historyOf(dir, student);
  if (json) return console.log(JSON.stringify(timeline, null, 2));
  for (const line of [timeline.student, ...timeline.events.flatMap(linesOf)]) say(line);
}

export const historyCommand: CommandModule<object, HistoryArguments> = {
  command: "history <dir> <student>",
  describe: "Show each change to a student's marks, and its cause",
  builder: (yargs: Argv) =>
    yargs
      .positional("dir", GRADED_FOLDER_ARGUMENT)
      .positional("student", { type: "string", demandOption: true, describe: "a student's key or id" })
      .option("json", { type: "boolean", default: false, describe: "print it as JSON" })
      .example("$0 history marks ada", "lists Ada's gradings, marks and releases"),
  handler: runHistory,
};
