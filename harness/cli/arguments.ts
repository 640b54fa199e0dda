import { InputError } from "../result/errors.ts";

const MOST_JOBS = 256;

export const ASSIGNMENT_ARGUMENT = {
  type: "string",
  demandOption: true,
  describe: "a built-in assignment's id, or the path of a spec",
} as const;

export const GRADED_FOLDER_ARGUMENT = {
  type: "string",
  demandOption: true,
  describe: "the folder that `fairmark grade` wrote to",
} as const;

/** yargs makes a list of an option that is given twice. As in most commands, the last one counts. */
export function lastGiven<T>(value: T | T[]): T {
  return Array.isArray(value) ? (value.at(-1) as T) : value;
}

interface TextOption {
  readonly type: "string";
  readonly requiresArg: true;
  readonly describe: string;
  coerce(given: string | string[]): string;
}

export function textOption(describe: string): TextOption {
  return { type: "string", requiresArg: true, coerce: lastGiven, describe };
}

function jobCount(given: string | string[]): number {
  const text = lastGiven(given);
  const jobs = Number(text);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) return jobs;
  throw new InputError(`--jobs takes a whole number from 1 to ${MOST_JOBS}, and was given "${text}".`);
}

export const COURSE_OPTION = textOption("the course's settings: a course.json, or strict.json");

export const JOBS_OPTION = {
  ...textOption("how many to grade at once"),
  coerce: jobCount,
  defaultDescription: "one per core",
} as const;

export const SANDBOX_OPTION = {
  type: "boolean",
  default: true,
  describe: "--no-sandbox runs student code unconfined",
} as const;
