/** What the parts of a suite's check share. */
import type { FailedBuild, Language, Repair } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import type { TestLabel, TestOutcome } from "../../languages/test-runner.ts";
import type { Files, Place } from "../../result/source.ts";
import type { RunSetup } from "../transcript/setup.ts";

export interface Suite extends Pick<RunSetup, "limits" | "clock"> {
  /** The tests, their helpers and their data. */
  readonly files: Files;
  /** A shell command that runs them, for a framework that is none of ours. */
  readonly command?: string;
  /** The file of JUnit XML or TAP that the command writes. The default is its standard output. */
  readonly report?: string;
}

export interface SuiteTest extends TestLabel {
  /** The file that it is in. A command's tests have none. */
  readonly file: string;
}

/** How one test ended. With no `test`, it is about a whole file or class, and so about each test there that never ran. */
export interface Report {
  readonly file: string;
  readonly test?: TestLabel;
  readonly outcome: TestOutcome;
  readonly credit?: number;
  readonly reason: string;
  /** Innermost first. */
  readonly places: readonly Place[];
}

export function languageOfSuite({ sources }: Files): Language | undefined {
  return LANGUAGES.find(({ suite }) => sources.some((file) => suite?.isIn(file)));
}

export type SuiteRun =
  FailedBuild | { readonly kind: "ran"; readonly reports: readonly Report[]; readonly repairs: readonly Repair[] };
