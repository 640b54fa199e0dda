export const ASSIGNMENT_ARGUMENT = {
  type: "string",
  demandOption: true,
  describe: "a built-in assignment's id, or the path of a spec",
} as const;

/** yargs makes a list of an option that is given twice. As in most commands, the last one counts. */
export function lastGiven<T>(value: T | T[]): T {
  return Array.isArray(value) ? (value.at(-1) as T) : value;
}
