/** Runs a whole suite on one piece of work. Nothing is judged here. */
import type { Built, Language, Work } from "../../languages/language.ts";
import type { SuiteParts } from "../../languages/suite.ts";
import { TestRunner, type TestUnit } from "../../languages/test-runner.ts";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import type { Command } from "../../sandbox/command.ts";
import { setUp } from "../transcript/setup.ts";
import { runByCommand } from "./command.ts";
import type { Report, Suite, SuiteRun } from "./suite.ts";

/** For each test. A framework has no limit of its own, so tests are written with none in mind. */
const CPU_SECONDS = 10;
const LAST_CASE_NUMBER = /\[\d+\]$/;

export interface SuiteTarget {
  readonly language: Language;
  readonly work: Work;
  readonly libraries: readonly string[];
  /** Set when the tests are run to learn what they are: on the `reference`, or on work that has `gaps`. */
  readonly listing?: "reference" | "gaps";
}

/** When a test brings its suite down, the suite runs again without it, so that the others meet the state they expect. */
async function unitsOf(runner: TestRunner, name: string, listing = "", isOneTest = false): Promise<TestUnit[]> {
  const units: TestUnit[] = [];
  const skipped: string[] = [];
  for (;;) {
    const { units: more, fatalPart } = await runner.runOnce(name, listing, skipped);
    units.push(...more);
    // A runner that cannot leave out one case of a test is asked to leave out the test.
    const part = [fatalPart, fatalPart?.replace(LAST_CASE_NUMBER, "")].find((it) => it && !skipped.includes(it));
    if (part === undefined || isOneTest) return units;
    skipped.push(part);
  }
}

async function reportsOf(runner: TestRunner, build: Built & SuiteParts, listing?: string): Promise<Report[]> {
  const names = await runner.list();
  if (!Array.isArray(names)) {
    return [{ file: "", outcome: "crashed", reason: `it ${describeEnding(names)}`, places: [] }];
  }
  const reports: Report[] = [];
  for (const name of names) {
    const whole = build.suitesAreTests ? { id: name, title: name } : undefined;
    for (const unit of await unitsOf(runner, name, listing, build.suitesAreTests)) {
      reports.push({
        file: build.fileOf(name),
        test: whole ?? unit.label,
        outcome: unit.outcome,
        credit: unit.credit,
        ...build.explain(unit, name),
      });
    }
  }
  return [...reports, ...(build.unbuilt ?? []).map((it) => ({ ...it, outcome: "crashed" as const, places: [] }))];
}

function withSettings(command: Command, { limits: chosen, clock }: Suite): Command {
  const limits = { cpuSeconds: CPU_SECONDS, ...chosen };
  const start = { files: { sources: [], binaries: [] }, home: ".", aliases: [] };
  return { ...setUp(command, start, { limits, clock }), workplace: command.workplace };
}

export async function runWholeSuite(
  { language, work, libraries, listing }: SuiteTarget,
  suite: Suite,
): Promise<SuiteRun> {
  if (suite.command !== undefined) return runByCommand(work, suite, suite.command);
  const build = await language.suite?.build(work, {
    ...suite,
    libraries,
    cpuSeconds: suite.limits?.cpuSeconds ?? CPU_SECONDS,
  });
  if (build === undefined) throw new InputError(`A suite for ${language.title} needs a \`command\` that runs it.`);
  if (build.kind !== "built") return build;
  const runner = new TestRunner(work.sandbox, withSettings(build.command, suite), "instructor", build.locateCrash);
  try {
    return { kind: "ran", reports: await reportsOf(runner, build, listing), repairs: build.repairs };
  } finally {
    await runner.close();
  }
}
