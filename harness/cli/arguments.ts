import { InputError } from "../result/errors.ts";

const MOST_JOBS = 256;
const MOST_SECONDS = 86_400;

export const ASSIGNMENT_ARGUMENT = {
  type: "string",
  demandOption: true,
  describe: "a built-in assignment's id, or the path of a spec",
} as const;

export const KIT_ASSIGNMENT_ARGUMENT = {
  type: "string",
  describe: `${ASSIGNMENT_ARGUMENT.describe}; inside a kit, leave it out`,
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

interface ValueOption<T> {
  readonly type: "string";
  readonly requiresArg: true;
  readonly describe: string;
  coerce(given: string | string[]): T;
}

export function textOption(describe: string): ValueOption<string> {
  return { type: "string", requiresArg: true, coerce: lastGiven, describe };
}

export function wholeNumberOption(name: string, most: number, describe: string): ValueOption<number> {
  const coerce = (given: string | string[]): number => {
    const text = lastGiven(given);
    const value = Number(text);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new InputError(`--${name} takes a whole number from 1 to ${most}, and was given "${text}".`);
  };
  return { ...textOption(describe), coerce };
}

/** Gives the origin alone, since the server's pages start at the top of their host. */
export function urlOption(describe: string): ValueOption<string> {
  const coerce = (given: string | string[]): string => {
    const text = lastGiven(given);
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url !== undefined && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
    throw new InputError(`--url takes an address with no path, such as https://marks.example.edu, and not "${text}".`);
  };
  return { ...textOption(describe), coerce };
}

export const COURSE_OPTION = textOption("the course's settings: a course.json, or strict.json");

export const JOBS_OPTION = {
  ...wholeNumberOption("jobs", MOST_JOBS, "how many to grade at once"),
  defaultDescription: "one per core",
} as const;

export const SECONDS_OPTION = wholeNumberOption("seconds", MOST_SECONDS, "how long to go on for");

export const SANDBOX_OPTION = {
  type: "boolean",
  default: true,
  describe: "--no-sandbox runs student code unconfined",
} as const;
