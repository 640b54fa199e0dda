import fs from "node:fs";
import { checkFolder, uncheckedFolder } from "../grading/grade.ts";
import { studentView } from "../report/student-view.ts";
import { painterFor, renderResult } from "../report/terminal.ts";
import { visible } from "../report/visible.ts";
import { InputError } from "../result/errors.ts";
import { isUnsettled, type Result } from "../result/result.ts";
import { type ChosenAssignment, subjectOf } from "./subject.ts";
import { nextSave, stateOf } from "./watch.ts";

export interface CheckArguments {
  assignment: string | undefined;
  folder: string | undefined;
  course: string | undefined;
  json: boolean;
  watch: boolean;
  sandbox: boolean;
}

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

function exitStatus(result: Pick<Result, "items">): number {
  const items = result.items.filter(({ manual }) => !manual);
  if (isUnsettled({ items })) return 2;
  return items.some(({ earned, possible }) => earned < possible) ? 1 : 0;
}

async function checkOnce(
  { assignment, course, folder = ".", caveat }: ChosenAssignment,
  args: CheckArguments,
): Promise<number> {
  const isolation = args.sandbox ? undefined : "none";
  const options = { course, isolation } as const;
  const result = await checkFolder(assignment, folder, options).catch((error: unknown) => {
    // A program that asked for JSON has no other way to learn why.
    if (!args.json || !(error instanceof InputError)) throw error;
    console.error(`fairmark: ${visible(error.message)}`);
    return uncheckedFolder(assignment, folder, error.message, options);
  });
  const view = studentView(result, { selfCheck: true });
  const lastWords = caveat === undefined ? [] : [caveat];
  if (args.json) {
    // Under --watch there are many, one to a line.
    console.log(JSON.stringify({ ...view, notes: [...view.notes, ...lastWords] }, null, args.watch ? 0 : 2));
  } else {
    process.stdout.write(renderResult(view, painterFor(process.stdout)));
    for (const words of lastWords) console.log(words);
  }
  return exitStatus(view);
}

/** Work that cannot be read, like a spec that cannot, is only a save away from being mended. */
async function checkOnEachSave(first: ChosenAssignment, args: CheckArguments): Promise<never> {
  const { folder = ".", assignment, caveat } = first;
  if (!fs.existsSync(folder)) throw new InputError(`There is no folder ${folder} to watch.`);
  const isKit = caveat !== undefined;
  const watched = isKit ? [folder] : [folder, assignment.bundle.folder];
  let state = stateOf(watched);
  for (let isFirst = true; ; isFirst = false) {
    if (process.stdout.isTTY && !args.json) process.stdout.write(CLEAR_SCREEN);
    try {
      await checkOnce(isKit || isFirst ? first : await subjectOf(args), args);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`fairmark: ${visible(error.message)}`);
    }
    console.error(`\nWatching ${visible(folder)} for your next save. Press Ctrl-C to stop.\n`);
    state = await nextSave(watched, state);
  }
}

export async function runCheck(args: CheckArguments): Promise<void> {
  const subject = await subjectOf(args);
  process.exitCode = await (args.watch ? checkOnEachSave : checkOnce)(subject, args);
}
