/** Runs a student's tests on correct code, and then on each of the spec's faults. */
import type { Fault } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import type { FailedBuild, Repair, TestSubject } from "../../languages/language.ts";
import { type SuiteRun, TestRunner, type TestUnit } from "../../languages/test-runner.ts";

export interface FaultReport {
  readonly kind: "ran";
  /** The test that caught each fault, by the fault's id. */
  readonly caughtBy: ReadonlyMap<string, string>;
  /** Every test, as it did on correct code. */
  readonly units: readonly TestUnit[];
  /** Tests and helpers that did not compile, and were stubbed out. */
  readonly repairs: readonly Repair[];
}

/**
 * The test that a fault has broken, if any. A test's own verdict counts. So does a crash, but only in a test that
 * asserts something: a fault that brings down any caller says nothing about how thorough the caller was.
 */
function catcher(
  passing: readonly TestUnit[],
  onCorrectCode: SuiteRun,
  onFault: readonly TestUnit[],
): string | undefined {
  const failedBefore = onCorrectCode.units.filter(({ outcome }) => outcome !== "passed").map(({ name }) => name);
  const newFailures = onFault.filter(({ name, outcome }) => outcome !== "passed" && !failedBefore.includes(name));
  for (const failure of newFailures) {
    // A failure in shared set-up carries the name of the whole suite, and stops the tests inside from starting.
    const same = passing.filter(({ name }) => name === failure.name);
    const broken = same.length > 0 ? same : passing.filter(({ name }) => !onFault.some((unit) => unit.name === name));
    const found = broken.find(
      ({ assertions }) => failure.outcome === "failed" || (failure.outcome === "crashed" && assertions > 0),
    );
    if (found !== undefined) return found.name;
  }
  return undefined;
}

async function findCatcher(
  runner: TestRunner,
  baseline: ReadonlyMap<string, SuiteRun>,
  fault: Fault,
): Promise<string | undefined> {
  for (const [suite, onCorrectCode] of baseline) {
    const passing = onCorrectCode.units.filter(({ outcome }) => outcome === "passed");
    const reachesFault = onCorrectCode.units.some(({ called }) => called.has(fault.operation));
    if (passing.length === 0 || !reachesFault) continue;

    const skipped = [...onCorrectCode.skipped];
    for (;;) {
      const { units, fatalPart } = await runner.runOnce(suite, fault.id, skipped);
      const name = catcher(passing, onCorrectCode, units);
      if (name !== undefined) return name;
      if (fatalPart === undefined || skipped.includes(fatalPart)) break;
      skipped.push(fatalPart);
    }
  }
  return undefined;
}

async function runOn(
  submission: Submission,
  subject: TestSubject,
  faults: readonly Fault[],
): Promise<FaultReport | FailedBuild> {
  const { language, work, materials } = submission;
  const build = await language.tests(work, { subject, faultCode: materials.faultCode });
  if (build.kind !== "built") return build;
  const runner = new TestRunner(work.sandbox, build.command);
  try {
    const suites = await runner.suites();
    if (suites === undefined) return { kind: "unsupported", reason: "they crash before the first test starts" };
    const baseline = new Map<string, SuiteRun>();
    for (const suite of suites) baseline.set(suite, await runner.runAll(suite));

    const caughtBy = new Map<string, string>();
    for (const fault of faults) {
      const name = await findCatcher(runner, baseline, fault);
      if (name !== undefined) caughtBy.set(fault.id, name);
    }
    const units = [...baseline.values()].flatMap((run) => run.units);
    return { kind: "ran", caughtBy, units, repairs: build.repairs };
  } finally {
    await runner.close();
  }
}

function merged(first: FaultReport, second: FaultReport): FaultReport {
  const passedFirst = first.units.filter(({ outcome }) => outcome === "passed");
  const others = second.units.filter(({ name }) => !passedFirst.some((unit) => unit.name === name));
  return { ...second, caughtBy: new Map([...second.caughtBy, ...first.caughtBy]), units: [...passedFirst, ...others] };
}

/**
 * Tries the reference first. Tests that lean on the student's own helpers or private names do not build or pass there,
 * so they are then run on the student's own class, with the spec's correct code in place of the `mended` operations.
 */
export async function runAgainstFaults(
  submission: Submission,
  mended: readonly string[],
): Promise<FaultReport | FailedBuild> {
  const { faults = [] } = submission.assignment;
  const onReference = await runOn(submission, { kind: "reference", reference: submission.materials.reference }, faults);
  if (onReference.kind === "absent") return onReference;
  if (onReference.kind !== "ran") return runOn(submission, { kind: "own", mended }, faults);

  const uncaught = faults.filter(({ id }) => !onReference.caughtBy.has(id));
  if (onReference.units.every(({ outcome }) => outcome === "passed")) return onReference;
  const onOwn = await runOn(submission, { kind: "own", mended }, uncaught);
  return onOwn.kind === "ran" ? merged(onReference, onOwn) : onReference;
}
