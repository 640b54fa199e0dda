/** grading.json: what an output folder knows of how it was graded, and of whether it is whole. */
import type { Isolation } from "../result/result.ts";

/** A file of settings that a grading was given. */
export interface SettingsFile {
  /** Where it lay, from the output folder. */
  readonly path: string;
  /** The name of its copy in the output folder. */
  readonly copy: string;
}

export type SettingsFlag = "course" | "extensions" | "times" | "groups";

/** What the next grading takes in place of each flag that it is not given. */
export interface Remembered {
  /** The file that each flag named, followed by any that it names in turn. */
  readonly files: Readonly<Partial<Record<SettingsFlag, readonly SettingsFile[]>>>;
  /** The name in the output folder of settings that came from no known file. They stand in for `--course`. */
  readonly base?: string;
  /** The name in the output folder of all the settings together. */
  readonly whole: string;
  /** From the output folder. */
  readonly compareWith: readonly string[];
}

/** Enough of a spec to tell a mend of it from another assignment. */
export interface SpecOutline {
  /** From the output folder. */
  readonly folder: string;
  /** A hash of each check by itself. */
  readonly checks: readonly string[];
}

export interface GradingState {
  readonly format: 1;
  readonly assignment?: string;
  readonly title?: string;
  /** A hash of the assignment's checks. */
  readonly checks?: string;
  readonly spec?: SpecOutline;
  /** What each item was worth before its worth was changed. */
  readonly formerWorths?: Readonly<Record<string, readonly number[]>>;
  /** How many gradings have run to their end. One that was cut short is carried on under its number. */
  readonly finished: number;
  /** Present from a grading's first change to its last. `only` has its students, unless it is for the whole class. */
  readonly unfinished?: { readonly source: string; readonly only?: readonly string[] };
  /** A hash of the marks.csv that the results reflect. Left out when there was none. */
  readonly marks?: string;
  /** The same, of comments.json. */
  readonly comments?: string;
  /** Present from a change of marks until the reports show it. */
  readonly reportsDue?: true;
  /** What the last grading was given, so that the desk can regrade. Paths are from the output folder. */
  readonly gradedFrom?: { readonly spec: string; readonly source: string; readonly isolation: Isolation };
  /** The keys that each renamed student had before, which earlier releases know them by. */
  readonly formerKeys?: Readonly<Record<string, readonly string[]>>;
  /** Left out by fairmark 0.1, whose folders have this only in each student's history. */
  readonly remembered?: Remembered;
  /** Written only by fairmark 0.1: whether the latest grading had course settings. */
  readonly hadSettings?: boolean;
}
