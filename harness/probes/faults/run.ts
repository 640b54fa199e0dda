/** Runs a student's tests on correct code, and then on each of the spec's faults. */
import type { Fault } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import type { FailedBuild, TestSubject } from "../../languages/language.ts";
import { type SuiteRun, TestRunner, type TestUnit } from "../../languages/test-runner.ts";
import type { FaultReport } from "./report.ts";
import { withheld } from "./withhold.ts";

const NO_FAULT_CODE = "Your tests are marked by the faults that they catch, and the faults' code is not here.";

export interface FaultOptions {
  /** The correct behaviours that the spec allows, likeliest first. A test is right if it passes under any of them. */
  readonly readings?: readonly string[];
  /** For fault code that keeps the student's bugs from the tests by itself, so that the reference is the last resort. */
  readonly ownFirst?: boolean;
  /** For operations that refuse by throwing: a test that only lets such an exception through has given no verdict. */
  readonly refusalsAreCrashes?: boolean;
}

/** One suite on correct code, under one reading. */
interface Baseline extends SuiteRun {
  readonly suite: string;
  readonly reading: string;
}

function hasPassed({ outcome }: TestUnit): boolean {
  return outcome === "passed";
}

/** The tests that passed in `first`, and the others as they did in `second`. */
function bestOf(first: readonly TestUnit[], second: readonly TestUnit[]): TestUnit[] {
  const passedFirst = first.filter(hasPassed);
  return [...passedFirst, ...second.filter(({ name }) => !passedFirst.some((unit) => unit.name === name))];
}

/**
 * The test that a fault has broken, if any. A test's own verdict counts. So does a crash, but only in a test that
 * asserts something: a fault that brings down any caller says nothing about how thorough the caller was.
 */
function catcher(onCorrectCode: SuiteRun, onFault: readonly TestUnit[], options: FaultOptions): string | undefined {
  const passing = onCorrectCode.units.filter(hasPassed);
  const failedBefore = onCorrectCode.units.filter((unit) => !hasPassed(unit)).map(({ name }) => name);
  const newFailures = onFault.filter((unit) => !hasPassed(unit) && !failedBefore.includes(unit.name));
  for (const failure of newFailures) {
    // A failure in shared set-up carries the name of the whole suite, and stops the tests inside from starting.
    const same = passing.filter(({ name }) => name === failure.name);
    const broken = same.length > 0 ? same : passing.filter(({ name }) => !onFault.some((unit) => unit.name === name));
    const outcome = options.refusalsAreCrashes && failure.escaped ? "crashed" : failure.outcome;
    const found = broken.find(({ assertions }) => outcome === "failed" || (outcome === "crashed" && assertions > 0));
    if (found !== undefined) return found.name;
  }
  return undefined;
}

async function findCatcher(
  runner: TestRunner,
  baselines: readonly Baseline[],
  fault: Fault,
  options: FaultOptions,
): Promise<string | undefined> {
  for (const baseline of baselines) {
    const reachesFault = baseline.units.some(({ called }) => called.has(fault.operation));
    if (!baseline.units.some(hasPassed) || !reachesFault) continue;

    const skipped = [...baseline.skipped];
    for (;;) {
      const { units, fatalPart } = await runner.runOnce(baseline.suite, fault.id, skipped, baseline.reading);
      const name = catcher(baseline, units, options);
      if (name !== undefined) return name;
      if (fatalPart === undefined || skipped.includes(fatalPart)) break;
      skipped.push(fatalPart);
    }
  }
  return undefined;
}

/** Runs a suite under one reading after another, while a test is left that another might suit. */
async function runOnCorrectCode(
  runner: TestRunner,
  suite: string,
  readings: readonly string[],
): Promise<{ baselines: Baseline[]; units: readonly TestUnit[] }> {
  const baselines: Baseline[] = [];
  let units: readonly TestUnit[] = [];
  for (const reading of readings) {
    const run = await runner.runAll(suite, reading);
    const best = bestOf(units, run.units);
    if (baselines.length === 0 || best.filter(hasPassed).length > units.filter(hasPassed).length) {
      baselines.push({ ...run, suite, reading });
      units = best;
    }
    if (units.every((unit) => hasPassed(unit) || unit.called.size === 0)) break;
  }
  return { baselines, units };
}

async function runOn(
  submission: Submission,
  subject: TestSubject,
  faults: readonly Fault[],
  options: FaultOptions,
): Promise<FaultReport | FailedBuild> {
  const { language, work, materials } = submission;
  const build = (await language.tests?.(work, { subject, faultCode: materials.faultCode })) ?? {
    kind: "unsupported",
    reason: `the grader cannot run tests in ${language.title}`,
  };
  if (build.kind !== "built") return build;
  const runner = new TestRunner(work.sandbox, build.command);
  try {
    const suites = await runner.suites();
    if (suites === undefined) return { kind: "unsupported", reason: "they crash before the first test starts" };
    const runs = [];
    for (const suite of suites) runs.push(await runOnCorrectCode(runner, suite, options.readings ?? [""]));

    const baselines = runs.flatMap((run) => run.baselines);
    const caughtBy = new Map<string, string>();
    for (const fault of faults) {
      const name = await findCatcher(runner, baselines, fault, options);
      if (name !== undefined) caughtBy.set(fault.id, name);
    }
    const { repairs, partlyUnsupported } = build;
    return { kind: "ran", caughtBy, units: runs.flatMap((run) => run.units), repairs, partlyUnsupported };
  } finally {
    await runner.close();
  }
}

/** Whether a run on the other class could neither catch more, nor say more of what went wrong. */
function isEnough(first: FaultReport | FailedBuild, uncaught: readonly Fault[], { ownFirst }: FaultOptions): boolean {
  if (first.kind !== "ran") return first.kind === "absent";
  if (ownFirst) return first.units.every(hasPassed) || uncaught.length === 0;
  return first.units.every(hasPassed) && (first.repairs.length === 0 || uncaught.length === 0);
}

/**
 * Tries the reference first. Tests that lean on the student's own helpers or private names do not build or pass there,
 * so they are then run on the student's own class, with the spec's correct code in place of the `mended` operations.
 * A student's kit has no reference, and so only the second way.
 */
export async function runAgainstFaults(
  submission: Submission,
  mended: readonly string[],
  options: FaultOptions = {},
): Promise<FaultReport | FailedBuild> {
  const { faults = [] } = submission.assignment;
  if (submission.materials.faultCode.length === 0) throw new Error(NO_FAULT_CODE);
  const reference: TestSubject = { kind: "reference", reference: submission.materials.reference };
  const own: TestSubject = { kind: "own", mended };
  if (submission.materials.reference.sources.length === 0) return runOn(submission, own, faults, options);
  const [firstSubject, secondSubject] = options.ownFirst ? [own, reference] : [reference, own];
  // Without a sandbox, a run that follows the reference's could print a copy of it. So the student's own goes ahead.
  const goesAhead = !options.ownFirst && submission.work.sandbox.isolation === "none";
  const ahead = goesAhead ? await runOn(submission, own, faults, options) : undefined;
  const first = await runOn(submission, firstSubject, faults, options);
  const uncaught = faults.filter(({ id }) => first.kind !== "ran" || !first.caughtBy.has(id));
  const second = isEnough(first, uncaught, options)
    ? undefined
    : (ahead ?? (await runOn(submission, secondSubject, uncaught, options)));
  const [onOwn, onReference] = options.ownFirst ? [first, second] : [second, first];
  // Why a build with the reference failed is never told, since a compiler may quote it.
  if (onReference?.kind !== "ran") return onOwn ?? first;
  const { sources } = submission.work.files;
  if (onOwn?.kind !== "ran") return withheld(onReference, sources, []);

  const told = withheld(onReference, sources, onOwn.units);
  const [earlier, later] = options.ownFirst ? [onOwn, told] : [told, onOwn];
  return {
    kind: "ran",
    caughtBy: new Map([...later.caughtBy, ...earlier.caughtBy]),
    units: bestOf(earlier.units, later.units),
    repairs: onOwn.repairs,
    partlyUnsupported: earlier.partlyUnsupported ?? later.partlyUnsupported,
  };
}
