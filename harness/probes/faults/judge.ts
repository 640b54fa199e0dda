import type { Fault, Mistake } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import { fail, judge, review, type Verdict } from "../../assignment/verdict.ts";
import type { Repair } from "../../languages/language.ts";
import type { TestUnit } from "../../languages/test-runner.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { Observation } from "../../result/result.ts";
import { counted } from "../../result/words.ts";
import type { FaultReport } from "./report.ts";
import { type FaultOptions, runAgainstFaults } from "./run.ts";

const MOST_TESTS_SHOWN = 5;

/** The mistakes that `judgeTests` reports beside a spec's own. A spec that grades tests includes them. */
export const TEST_MISTAKES = {
  "no-tests": { cost: "item", hint: "Write a test that calls the operation and asserts what should then be true." },
  "tests-assert-nothing": {
    cost: "item",
    hint: "Calling it, or printing its result, checks nothing. Assert what the result must be.",
  },
  "tests-crash": { cost: "item", hint: "The crash is in the test itself. Run it in a debugger to find the line." },
  "tests-are-wrong": {
    cost: "item",
    hint: "The test expects something that correct code does not do. Read the handout again.",
  },
  "tests-do-not-compile": {
    cost: "item",
    hint: "Mend the compiler's first error, and run the tests before you hand in.",
  },
  "some-tests-are-wrong": {
    cost: 0,
    hint: "A test that fails on correct code catches nothing, so these were left out.",
  },
} as const satisfies Record<string, Mistake>;

export interface TestJudging extends FaultOptions {
  readonly operation: string;
  /** The operations that are wrong in the student's class. It must be the same in every call for one submission. */
  readonly mended: readonly string[];
  /** Matches the name of a test that is about the operation, for tests that fail before they reach it. */
  readonly named: RegExp;
}

function failingEvidence(failing: readonly TestUnit[]): Evidence {
  return { kind: "tests", failing: failing.slice(0, MOST_TESTS_SHOWN).map(({ name, reason }) => ({ name, reason })) };
}

/** For each test that ran into a stub, the repair that made it. A test may have the name of a method, and comes later. */
function stubsReached({ repairs }: FaultReport, failing: readonly TestUnit[]): Repair[] {
  return failing.flatMap(
    ({ reason }) => repairs.findLast(({ name }) => reason.endsWith(`${name} does not compile`)) ?? [],
  );
}

/** A test that needs more than the grader has may stop before it shows which operation it is about, so any counts. */
function whyNotAllRan({ units, partlyUnsupported }: FaultReport): string | undefined {
  const unit = units.find(({ outcome }) => outcome === "unsupported");
  return unit === undefined ? partlyUnsupported : `they need ${unit.reason}, which the grader does not have`;
}

/** Why no fault of an operation was caught at all. */
function explainNothingCaught(
  submission: Submission,
  report: FaultReport,
  { operation, named }: TestJudging,
  failing: readonly TestUnit[],
): Observation {
  const name = submission.nameOf(operation);
  const uncompiled = report.repairs.find(
    (repair) => repair.name !== name && named.test(repair.name ?? repair.diagnostic.message),
  );
  if (uncompiled !== undefined) {
    const evidence = [submission.quoteDiagnostic(uncompiled.diagnostic)];
    return { mistake: "tests-do-not-compile", message: `Your test of ${name} does not compile.`, evidence };
  }
  const stubs = stubsReached(report, failing);
  if (stubs[0] !== undefined && stubs.length === failing.length) {
    const message = `Your tests of ${name} need code that does not compile, so they catch nothing.`;
    return { mistake: "tests-do-not-compile", message, evidence: [submission.quoteDiagnostic(stubs[0].diagnostic)] };
  }
  if (failing.length > 0) {
    const crashes = failing.every(({ outcome }) => outcome === "crashed");
    const message = `Your tests of ${name} ${crashes ? "crash" : "fail"} on correct code, so they catch nothing.`;
    return { mistake: crashes ? "tests-crash" : "tests-are-wrong", message, evidence: [failingEvidence(failing)] };
  }
  if (report.units.some(({ called }) => called.has(operation))) {
    return { mistake: "tests-assert-nothing", message: `Your tests call ${name}, but pass however wrong it is.` };
  }
  const quoted = report.repairs.slice(0, 1).map(({ diagnostic }) => submission.quoteDiagnostic(diagnostic));
  const stoppedEarly = report.units.filter((unit) => unit.outcome !== "passed" && unit.called.size === 0);
  const evidence = [...quoted, ...(stoppedEarly.length > 0 ? [failingEvidence(stoppedEarly)] : [])];
  return { mistake: "no-tests", message: `None of the tests that ran calls ${name}.`, evidence };
}

function faultsEvidence(faults: readonly Fault[], { caughtBy }: FaultReport): Evidence {
  return {
    kind: "faults",
    faults: faults.map(({ id, sentence }) => ({
      id,
      sentence,
      ...(caughtBy.has(id) && { caughtBy: caughtBy.get(id) }),
    })),
  };
}

/** Judges the student's tests of one operation by which of its faults they catch. */
export async function judgeTests(submission: Submission, judging: TestJudging): Promise<Verdict> {
  const { operation, mended, named } = judging;
  submission.beforeShowingReference();
  const report = await submission.once("faults", () => runAgainstFaults(submission, mended, judging));
  if (report.kind === "absent") {
    return fail({ mistake: "no-tests", subject: operation, message: submission.describeAbsence(report.lookedFor) });
  }
  if (report.kind === "unsupported") return submission.verdictOn(report, "Your tests");
  if (report.kind === "broken") {
    const message =
      submission.materials.reference.sources.length === 0
        ? "Your tests do not compile with your own class."
        : "Your tests compile neither with the reference nor with your own class.";
    return review(message, [submission.quoteDiagnostic(report.diagnostic)]);
  }

  const name = submission.nameOf(operation);
  const faults = (submission.assignment.faults ?? []).filter((fault) => fault.operation === operation);
  const missed = faults.filter(({ id }) => !report.caughtBy.has(id));
  const failing = report.units.filter(
    (unit) => unit.outcome !== "passed" && (unit.called.has(operation) || named.test(unit.name)),
  );
  const isCharged = missed.some(({ mistake }) => submission.assignment.mistakes[mistake]?.cost !== 0);
  const unsupported = whyNotAllRan(report);
  if (isCharged && unsupported !== undefined) {
    const evidence = missed.length < faults.length ? [faultsEvidence(faults, report)] : [];
    return review(`Not all of your tests could be run: ${unsupported}.`, evidence);
  }
  if (isCharged && failing.some(({ outcome }) => outcome === "unsure")) {
    const message = `Your tests of ${name} use helpers of your own, and could not all be run on correct code.`;
    return review(message, [faultsEvidence(faults, report)]);
  }
  if (missed.length === faults.length) {
    return fail({ ...explainNothingCaught(submission, report, judging, failing), subject: operation });
  }

  const observations = missed.map(({ id, mistake, sentence }, index): Observation => {
    const message = `Your tests still pass when ${name} ${sentence}.`;
    return {
      mistake,
      subject: id,
      message,
      evidence: index === 0 && isCharged ? [faultsEvidence(faults, report)] : [],
    };
  });
  // A name alone does not show that a test used the operation: it may be an earlier lab's.
  const using = failing.filter((unit) => unit.called.has(operation) || stubsReached(report, [unit]).length > 0);
  const wrong = using.filter(({ outcome }) => outcome === "failed" || outcome === "crashed");
  if (wrong.length > 0) {
    const message = `${counted(wrong.length, "test")} that used ${name} failed on correct code.`;
    const quoted = stubsReached(report, wrong).map(({ diagnostic }) => submission.quoteDiagnostic(diagnostic));
    const evidence = [failingEvidence(wrong), ...quoted.slice(0, 1)];
    observations.push({ mistake: "some-tests-are-wrong", message, evidence });
  }
  return judge(observations);
}
