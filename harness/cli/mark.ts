import fs from "node:fs";
import type { ArgumentsCamelCase, Argv, CommandModule } from "yargs";
import type { MarkOutcome } from "../marks/index.ts";
import { InputError } from "../result/errors.ts";
import { counted, listed } from "../result/words.ts";
import { GRADED_FOLDER_ARGUMENT, lastGiven, textOption } from "./arguments.ts";
import { onRemark, say } from "./say.ts";

interface MarkArguments {
  dir: string | undefined;
  student: string | undefined;
  item: string | undefined;
  marks: string | undefined;
  comment: string | undefined;
  marker: string | undefined;
  clear: boolean;
  import: string[] | undefined;
  replace: boolean;
}

const USAGE =
  "Give a folder, a student, an item and the marks or --comment, or a folder and --import. See fairmark mark --help.";

/** It takes whatever word follows it, unless that is plainly the next option. */
function wordsOption(name: string, describe: string): ReturnType<typeof textOption> {
  const coerce = (given: string | string[]): string => {
    const text = lastGiven(given);
    if (/^--[a-z][\w-]*(=|$)/.test(text)) throw new InputError(`--${name} needs its text, and ${text} followed it.`);
    return text;
  };
  return { ...textOption(describe), coerce };
}

async function runImport({ dir, student, replace }: MarkArguments, given: readonly string[]): Promise<void> {
  // --import takes every word after it, so a folder that was named last is among them.
  const folder = dir ?? given.find((file) => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory());
  const files = given.filter((file) => file !== folder);
  if (folder === undefined || files.length === 0 || student !== undefined) throw new InputError(USAGE);
  const { importMarks } = await import("../marks/index.ts");
  const { describeConflict } = await import("../marks/merge.ts");
  const { describeChange } = await import("../marks/import.ts");
  const { imported, changes, stale, conflicts } = await importMarks(folder, files, { replace, onRemark });
  say(`Took ${counted(imported, "mark")} from ${counted(files.length, "file")}.`);
  say(changes.length === 0 ? "Nothing changed." : `${counted(changes.length, "change")}:`);
  for (const change of changes) say(`  ${describeChange(change)}`);
  const waiting = stale.map(({ student, item }) => `${student}'s ${item}`);
  if (stale.length > 0) say(`The work has changed since these were marked, so they wait: ${listed(waiting, 20)}.`);
  if (conflicts.length === 0) return;
  say(`${counted(conflicts.length, "conflict")}, left for you to settle with \`fairmark mark\`:`);
  for (const conflict of conflicts) say(`  ${describeConflict(conflict)}`);
  if (!replace) say("Or pass --replace, to let these files' marks take the place of those in marks.csv.");
  process.exitCode = 1;
}

function tell({ item, result, exceptions }: MarkOutcome, marks: string | null): void {
  if (result === undefined) {
    say(marks === null ? `${item} no longer has a mark for everyone.` : `Everyone has ${marks} for ${item}.`);
    if (exceptions.length > 0) say(`These keep a mark of their own: ${listed(exceptions, 20)}.`);
    return;
  }
  const { student, score, possible, pending, items, partners = [] } = result;
  const marked = items.find(({ id }) => id === item);
  const waiting = pending > 0 ? `, and ${pending} not yet marked` : "";
  say(`${student}, ${item}: ${marked?.earned} / ${marked?.possible}. Total: ${score} / ${possible}${waiting}.`);
  if (marked?.marked?.source === "release") say("That mark was released, so it stands. Give a lower one to lower it.");
  if (partners.length > 0 && !marked?.manual)
    say(`A mark is one person's, so nothing changed for ${listed(partners)}.`);
}

async function runMark(args: ArgumentsCamelCase<MarkArguments>): Promise<void> {
  if (args.import !== undefined) return runImport(args, args.import);
  const { comment, marker, clear } = args;
  // yargs leaves what follows "--" out of the positionals, and a student's key may start with a dash.
  const named = [args.dir, args.student, args.item, args.marks].filter((word) => word !== undefined);
  const [dir, student, item, marks] = [...named, ...args._.slice(1).map(String)];
  const isWhole = dir !== undefined && student !== undefined && item !== undefined;
  if (!isWhole || (clear ? marks !== undefined : (marks ?? comment) === undefined)) throw new InputError(USAGE);
  const { setMark } = await import("../marks/index.ts");
  const given = clear ? null : marks;
  const outcome = await setMark(dir, { student, item, marks: given, comment, marker, onRemark });
  if (given !== undefined) tell(outcome, given);
  else say(`The comment on ${outcome.item} was ${comment?.trim() ? "set" : "removed"}. No mark changed.`);
}

export const markCommand: CommandModule<object, MarkArguments> = {
  command: "mark [dir] [student] [item] [marks]",
  describe: "Give a person's mark, or merge markers' files",
  builder: (yargs: Argv) =>
    yargs
      // A comment may start with a dash, as a list's first line does.
      .parserConfiguration({ "nargs-eats-options": true })
      .positional("dir", { ...GRADED_FOLDER_ARGUMENT, demandOption: false })
      .positional("student", { type: "string", describe: "a student, or '*' for the whole column" })
      .positional("item", { type: "string", describe: "a rubric item's id" })
      .positional("marks", { type: "string", describe: "what the item earns; for a deduction, 0 or less" })
      .option("comment", wordsOption("comment", "shown to the student; an empty one removes it"))
      .option("marker", wordsOption("marker", "who gave the mark; shown to staff only"))
      .option("clear", { type: "boolean", default: false, describe: "go back to the automatic mark" })
      .option("import", { type: "string", array: true, describe: "merge these files into marks.csv" })
      .option("replace", { type: "boolean", default: false, describe: "let imported marks replace those in marks.csv" })
      .example('$0 mark marks ada style 1.5 --comment "Clear names"', "overrides one item")
      .example("$0 mark marks --import kim.csv lee.csv", "merges two markers' work")
      .epilogue("--import exits with 1 when it lists conflicts."),
  handler: runMark,
};
