import type { NamedOperation } from "../../api.ts";

/** What a process that runs tests is started with. */
export interface Settings {
  /** The file to load for each suite, by its name. */
  readonly suites: Readonly<Record<string, string>>;
  readonly operations: readonly NamedOperation[];
  readonly mended: readonly string[];
  readonly isInstructors?: boolean;
}

/** One run of a suite. */
export interface SuiteRequest extends Omit<Settings, "suites"> {
  readonly suite: string;
  readonly file: string;
  readonly fault: string;
  readonly skipped: readonly string[];
}
