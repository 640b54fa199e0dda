/** Runs the checks of single operations in turn, using only what has been found to work to try the next. */
import { describeValue } from "../../result/calls.ts";
import { isWritten } from "./code.ts";
import { askCount, type CountReport } from "./count.ts";
import type { CallStep, Failure, Fixture, Obstacle, OperationCheck, Trial, TrialResult } from "./description.ts";
import { shrinkFailure } from "./explain.ts";
import { isCostlyFailure, type StudentFixture } from "./fixture.ts";
import { sourceOf } from "./hand-over.ts";
import { changesState, operationOf, outcomesOf, statesAlong } from "./outcomes.ts";
import { randomTrials } from "./random.ts";

export interface CheckReport<State, Actual = unknown> {
  readonly check: OperationCheck<State>;
  /** The first failure, shrunk, and the mistake that its case names. */
  failed?: { readonly failure: Failure<State, Actual>; readonly mistake: string | undefined };
  /** Another operation, to which it handed the job in a trial that failed. */
  handedTo?: string | undefined;
  /** Another operation, without whose calls it passes. Either may be the one that is wrong. */
  shownOnlyBy?: string | undefined;
  /** @internal The nodes were not as expected, but the student's own operations all give the right answers. */
  mayBeLayout?: boolean;
  /** A failure was another operation's doing, so random trials would only show it again. */
  wasExcused?: boolean;
  /** The first of each minor mistake. */
  readonly minor: Map<string | undefined, Failure<State, Actual>>;
  /** Some trial passed. */
  passed?: boolean;
  /** Some trial passed, and nothing could tell whether it made its change. */
  isUnseen?: boolean;
  /** Some trial passed that a stub would have failed. */
  didItsJob?: boolean;
  /** Some trial failed that a stub would have failed too. */
  failedItsJob?: boolean;
  /** The different wrong answers that it gave. */
  readonly wrongAnswers: Set<unknown>;
  /** What kept a trial from being played. */
  obstacle?: Obstacle | undefined;
}

/** `idle`: it never does its job. A stub, a missing body and one that does not compile are all idle. */
export type Condition = "sound" | "faulty" | "idle";

/** What a contract's checks found in one submission. */
export interface OperationSurvey<State, Actual = unknown> {
  readonly fixture: Fixture<State, Actual>;
  readonly reports: readonly CheckReport<State, Actual>[];
  /** @internal */
  readonly count: CountReport<State, Actual> | undefined;
  /** The report of the check with this title. */
  report(title: string): CheckReport<State, Actual> | undefined;
  /** Whether that check was tried, and nothing failed. The `count` holds if it was seen to count at all. */
  holds(title: string): boolean;
  /** A minor mistake leaves an operation sound. */
  condition(operation: string): Condition;
  /** Whether one of its checks failed that is not about refusals, so that it may mislead what calls it. */
  failsOrdinaryWork(operation: string): boolean;
}

function holds<State>(report: CheckReport<State> | undefined): boolean {
  return report?.passed === true && (report.failed ?? report.handedTo) === undefined;
}

function isEmpty(value: unknown): boolean {
  return (
    !value || (typeof value === "object" && ("size" in value ? value.size === 0 : Object.keys(value).length === 0))
  );
}

/** Whether the operation has nothing to change in the trial, and nothing to give but what a stub would. */
function asksNothing<State>(
  { rules }: Fixture<State>,
  { from = rules.initial, steps }: Trial<State>,
  id: string,
): boolean {
  const states = statesAlong(rules, from, steps);
  return steps.every((step, at) => {
    if (step[0] !== id) return true;
    const [usual] = outcomesOf(rules, states[at] as State, step);
    return rules.operations[id]?.model && !changesState(states[at] as State, usual) && isEmpty(usual?.returns);
  });
}

/** Every crash counts as the same answer, and so does every refusal. */
function answerIn({ mismatches: [{ move }] }: Failure<unknown>): unknown {
  const outcome = move?.call.outcome;
  return outcome?.kind === "returned" ? describeValue(outcome.value) : outcome?.kind === "threw" && outcome.deliberate;
}

class CheckRun<State, Actual> {
  private readonly report: CheckReport<State, Actual>;

  constructor(
    private readonly fixture: StudentFixture<State, Actual>,
    private readonly check: OperationCheck<State>,
    private readonly hasFailed: (title: string) => boolean,
    private readonly ownRoute?: readonly CallStep[] | undefined,
  ) {
    this.report = { check, minor: new Map(), wrongAnswers: new Set() };
  }

  async run(): Promise<CheckReport<State, Actual>> {
    const { fixture, check, report } = this;
    const { operation, cases = [], random } = check;
    for (const { trials, mistake, passedByStub } of cases) {
      for (const trial of typeof trials === "function" ? trials(fixture.rules.initial, this.hasFailed) : trials) {
        await this.take(trial, mistake, passedByStub ?? asksNothing(fixture, trial, operation));
      }
    }
    if (this.ownRoute && holds(report) && !report.wasExcused)
      await this.take({ steps: this.ownRoute }, undefined, true);
    const isMarred = this.report.wasExcused || fixture.rules.unreliable?.includes(operation);
    if (random !== undefined && report.failed === undefined && !isMarred && (report.passed || cases.length === 0)) {
      for await (const trial of randomTrials(fixture, random, operation)) {
        await this.take(trial, random.mistake, cases.length > 0 || asksNothing(fixture, trial, operation));
        if (this.isSettled(cases.length > 0)) break;
      }
    }
    // What is learnt of smaller trials is kept apart, so that the evidence of one failure can change no mark.
    const { failed } = report;
    if (failed?.failure.mismatches[0].mayBeLayout)
      report.mayBeLayout = await this.passesWithoutHeap(failed.failure.trial);
    if (failed) report.failed = { ...failed, failure: await shrinkFailure(fixture.copy(), failed.failure, operation) };
    return report;
  }

  /** The other operation that a random failure needs. It has passed its own checks, but perhaps never in this state. */
  async soleWitness({ failed }: CheckReport<State, Actual>): Promise<string | undefined> {
    const { fixture, check } = this;
    const { rules } = fixture;
    const witness = failed?.failure.mismatches[0].move?.step[0] ?? check.operation;
    if (witness === check.operation || check.cases?.length || rules.mayInherit?.(check.operation, witness) === false)
      return undefined;
    const without = fixture.copy();
    without.results.set(witness, false);
    const again = await new CheckRun(without, check, this.hasFailed).run();
    // A change that nothing else can see has only the witness's word, unless the operation's own results bear it out.
    const givesItems = !/^(void|None|bool|boolean)$/.test(operationOf(rules, check.operation).returns);
    return again.didItsJob && !again.failed && (givesItems || !again.isUnseen) ? witness : undefined;
  }

  private async passesWithoutHeap(trial: Trial<State>): Promise<boolean> {
    const { fixture, check } = this;
    if (fixture.rules.operations[check.operation]?.isQuery) return false;
    const result = await fixture.withoutHeap().play(trial, check.operation);
    return result.kind === "passed" && !result.isUnseen;
  }

  /** After a failure, all that is left to learn is whether the operation ever works. */
  private isSettled(passedByStub: boolean): boolean {
    const { failed, didItsJob } = this.report;
    return failed !== undefined && (didItsJob || passedByStub || isCostlyFailure(failed.failure));
  }

  private async play(trial: Trial<State>): Promise<TrialResult<State, Actual>> {
    const result = await this.fixture.play(trial, this.check.operation);
    if (result.kind !== "failed" || !(await this.fixture.rules.excuses?.(result, this.fixture))) return result;
    this.report.wasExcused = true;
    return { kind: "unreachable" };
  }

  private async take(trial: Trial<State>, mistake: string | undefined, passedByStub: boolean): Promise<void> {
    if (this.isSettled(passedByStub)) return;
    const { fixture, report } = this;
    const result = await this.play(trial);
    if (result.kind === "unreachable") {
      report.obstacle ??= result.obstacle;
    } else if (result.kind === "failed") {
      const source =
        "same-cause" in fixture.submission.assignment.mistakes ? await sourceOf(fixture, result) : undefined;
      if (source !== undefined) {
        report.handedTo ??= source;
        report.didItsJob ||= !passedByStub;
        this.report.wasExcused = true;
        return;
      }
      report.failed ??= { mistake, failure: result };
      report.failedItsJob ||= !passedByStub;
      report.wrongAnswers.add(answerIn(result));
    } else {
      report.passed = true;
      report.isUnseen ||= result.isUnseen;
      report.didItsJob ||= !passedByStub;
      for (const failure of result.minor) {
        const named = failure.mismatches[0].mistake;
        if (!report.minor.has(named)) report.minor.set(named, failure);
      }
    }
  }
}

/** An operation that is never right may still be a near miss, such as a count that is always one too high. */
async function isAttempted<State, Actual>(
  fixture: Fixture<State, Actual>,
  operation: string,
  reports: readonly CheckReport<State, Actual>[],
): Promise<boolean> {
  const first = reports.find(({ failedItsJob }) => failedItsJob);
  if (reports.some(({ didItsJob }) => didItsJob)) {
    // A constant is right by luck, now and then. An author who says which cases a stub passes has allowed for that.
    const isStated = reports.some(({ check }) => check.cases?.some(({ passedByStub }) => passedByStub !== undefined));
    const isDoubtful = reports.some(({ failed, isUnseen }) => failed !== undefined || isUnseen);
    return isStated || !isDoubtful || isWritten(fixture, operation);
  }
  if (first?.failed === undefined) return reports.every(({ obstacle }) => obstacle === undefined);
  if ("name" in first.failed.failure.culprit.call.outcome) return false;
  if (fixture.rules.isNearMiss !== undefined) return fixture.rules.isNearMiss(operation, fixture);
  return (
    (!fixture.rules.operations[operation]?.isQuery || first.wrongAnswers.size > 1) && isWritten(fixture, operation)
  );
}

/** The states that the checks' cases start from. */
export function statesIn<State>(checks: readonly OperationCheck<State>[]): State[] {
  const trials = checks.flatMap(({ cases = [] }) => cases.flatMap((it) => (Array.isArray(it.trials) ? it.trials : [])));
  return [...new Set(trials.flatMap(({ from }: Trial<State>) => (from === undefined ? [] : [from])))];
}

/** The longest route to one of `states` that takes this operation alone. If it goes astray, no other is to blame. */
function ownRouteOf<State>(
  fixture: StudentFixture<State, unknown>,
  states: readonly State[],
  operation: string,
): readonly CallStep[] | undefined {
  return states
    .flatMap((state) => fixture.routesTo(state, operation))
    .filter((route) => route.length > 1 && route.every(([id]) => id === operation))
    .toSorted((a, b) => b.length - a.length)[0];
}

export async function surveyOf<State, Actual>(
  fixture: StudentFixture<State, Actual>,
  checks: readonly OperationCheck<State>[],
): Promise<OperationSurvey<State, Actual>> {
  const witnesses = fixture.rules.observers?.flatMap(({ uses = [] }) => uses) ?? [];
  const isWitness = ({ operation }: OperationCheck<State>): number => Number(witnesses.includes(operation));
  const reports: CheckReport<State, Actual>[] = [];
  const reportsOf = (operation: string): CheckReport<State, Actual>[] =>
    reports.filter(({ check }) => check.operation === operation);
  const hasFailed = (title: string): boolean =>
    reports.some(({ check, failed, handedTo }) => check.title === title && (failed ?? handedTo) !== undefined);

  const states = statesIn(checks);
  for (const check of checks.toSorted((a, b) => isWitness(b) - isWitness(a))) {
    const { operation } = check;
    const isLast = check === checks.findLast((it) => it.operation === operation && !it.isRefusal);
    const isUnblemished = isLast && reportsOf(operation).every(holds);
    const ownRoute = isUnblemished ? ownRouteOf(fixture, states, operation) : undefined;
    const run = new CheckRun(fixture, check, hasFailed, ownRoute);
    const report = await run.run();
    reports.push({ ...report, shownOnlyBy: await run.soleWitness(report) });
    if (check.isRefusal) continue;
    const ordinary = reportsOf(check.operation).filter((report) => !report.check.isRefusal);
    fixture.results.set(check.operation, ordinary.every(holds) && ordinary.some(({ didItsJob }) => didItsJob));
  }
  // Without the heap, an item that a wrong operation leaves behind would be taken for a wrong count.
  const isTelling = ({ check, passed }: CheckReport<State, Actual>): boolean =>
    passed === true && (fixture.seesHeap || fixture.works(check.operation) === true);
  const passed = reports.filter(isTelling).map(({ check }) => check);
  const count = await askCount(fixture, passed);
  if (count) fixture.results.set(count.check.operation, count.isCounting && count.failures.size === 0);

  const conditions = new Map<string, Condition>();
  for (const operation of new Set(checks.map((check) => check.operation))) {
    const own = reportsOf(operation);
    const condition = own.some(({ failed }) => failed !== undefined) ? "faulty" : "sound";
    conditions.set(operation, (await isAttempted(fixture, operation, own)) ? condition : "idle");
  }
  const report = (title: string): CheckReport<State, Actual> | undefined =>
    reports.find(({ check }) => check.title === title);
  return {
    fixture,
    reports,
    count,
    report,
    holds: (title) => (count?.check.title === title ? count.isCounting : holds(report(title))),
    condition: (operation) => conditions.get(operation) ?? "sound",
    failsOrdinaryWork: (operation) =>
      count?.check.operation === operation
        ? count.misleads
        : reportsOf(operation).some(({ check, failed }) => !check.isRefusal && failed),
  };
}
