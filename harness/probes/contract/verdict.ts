/** From what the trials showed to a verdict: a stub earns nothing, and a mistake is charged once. */
import { blocked, fail, judge, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { describeOutcome } from "../../result/calls.ts";
import type { Observation } from "../../result/result.ts";
import { absenceIn, ifListed } from "../known-mistakes.ts";
import { calleesOf } from "./code.ts";
import type { CountReport } from "./count.ts";
import type { CallStep, Failure, Fixture, Obstacle, OperationCheck, Trial } from "./description.ts";
import { doubtAbout, unlessDoubted } from "./doubts.ts";
import { explainFailure, shrinkFailure } from "./explain.ts";
import { countIn } from "./outcomes.ts";
import { type CheckReport, type OperationSurvey, statesIn } from "./survey.ts";

function noWayIn<State>(survey: OperationSurvey<State>, obstacle: Obstacle | undefined): Verdict {
  const { submission, className } = survey.fixture;
  if (obstacle === undefined) return blocked("This could not be tried, since it needs operations that do not work.");
  const cause = obstacle.route.map(([id]) => id).find((id) => survey.failsOrdinaryWork(id));
  const why = cause === undefined ? `: ${obstacle.message}` : ` while ${submission.nameOf(cause)} does not work`;
  const evidence = cause === undefined ? submission.evidenceOf(obstacle.calls) : [];
  return blocked(`The ${className} that this needs cannot be built${why}.`, evidence);
}

/** These are named only in a spec that lists them. A share is charged for each check, and any other cost once. */
async function asIdle<State>(
  { submission }: Fixture<State>,
  seen: Observation,
  { culprit: { call, step } }: Failure<State>,
  id: string,
): Promise<Observation> {
  const { mistakes } = submission.assignment;
  const { kind } = call.outcome;
  const source = await submission.quoteOperation(step[0]);
  const isUncallable = absenceIn(call) === "not-written" && source.length > 0;
  const absent = isUncallable && "cannot-be-called" in mistakes ? "cannot-be-called" : "not-written";
  const mistake = kind === "missing" ? absent : kind === "not-compiled" ? "does-not-compile" : "never-works";
  const known = mistakes[mistake];
  const message = `${call.name} is written, but cannot be called as the handout calls it.`;
  return {
    ...seen,
    ...(isUncallable && { message, evidence: seen.evidence?.length ? seen.evidence : source }),
    mistake: known && mistake,
    ...(known?.cost === "share" && { subject: id }),
  };
}

export async function judgeCheck<State>(
  survey: OperationSurvey<State>,
  check: OperationCheck<State>,
  id: string,
): Promise<Verdict> {
  const { fixture } = survey;
  const { operation } = check;
  const reports = survey.reports.filter((report) => report.check.operation === operation);
  const report = reports.find((candidate) => candidate.check === check) as CheckReport<State>;
  const isIdle = survey.condition(operation) === "idle";
  // An operation that never does its job earns nothing, not even for the answers that a stub gives by luck.
  const { failed } = (isIdle && reports.find(({ failedItsJob }) => failedItsJob)) || report;
  const minor: Observation[] = [];
  for (const failure of report.minor.values()) minor.push(...(await explainFailure(fixture, failure)));

  if (failed === undefined) {
    const name = fixture.submission.nameOf(operation);
    const obstacle = report.obstacle ?? reports.find((other) => other.obstacle)?.obstacle;
    if (isIdle && reports.some(({ didItsJob }) => didItsJob)) {
      return fail({
        message: `${name} is not written yet.`,
        evidence: await fixture.submission.quoteOperation(operation),
      });
    }
    if (!isIdle && report.handedTo !== undefined) {
      const source = fixture.submission.nameOf(report.handedTo);
      const message = `${name} goes wrong where it calls ${source}. That is charged to ${source} alone.`;
      return fail({ mistake: "same-cause", message }, ...minor);
    }
    const callees = !isIdle && !report.passed && report.wasExcused ? await calleesOf(fixture, operation) : [];
    const cause = callees.find((callee) => survey.failsOrdinaryWork(callee));
    if (cause !== undefined)
      return review(`${name} leaves this to ${fixture.submission.nameOf(cause)}, whose mistake is charged already.`);
    if (isIdle || !report.passed) return unlessDoubted(fixture, operation, noWayIn(survey, obstacle));
    if (report.isUnseen)
      return review(`What ${name} changes could be seen neither in the nodes nor through another operation.`);
    return judge(minor);
  }
  const observations = await explainFailure(fixture, failed.failure);
  const [first] = observations as [Observation];
  const doubt = await doubtAbout(survey, operation, failed.failure);
  if (doubt !== undefined) return review(`${first.message} But ${doubt}`, first.evidence);
  if (report.mayBeLayout && !isIdle)
    return review(
      `${first.message} But its answers are right, so it may keep its items in another way.`,
      first.evidence,
    );
  if (report.shownOnlyBy !== undefined) {
    const [own, other] = [operation, report.shownOnlyBy].map((name) => fixture.submission.nameOf(name));
    return review(`${first.message} It shows only in ${other}, so either that or ${own} is wrong.`, first.evidence);
  }
  if (isIdle) return fail(await asIdle(fixture, first, failed.failure, id));
  return fail(...observations.map((seen) => ({ ...seen, mistake: seen.mistake ?? failed.mistake })), ...minor);
}

/** Each operation that leaves the count wrong is a subject of its own. */
export async function judgeCount<State>({ fixture, count }: OperationSurvey<State>): Promise<Verdict> {
  const { submission, rules } = fixture;
  const { check, failures, isCounting } = count as CountReport<State>;
  const name = submission.nameOf(check.operation);
  const unlisted = [check.stale, check.wrong].find((id) => id !== ifListed(submission, id));
  if (unlisted !== undefined)
    throw new Error(`\`count\` names the mistake "${unlisted}", which \`mistakes\` does not list`);
  if (failures.size === 0 && !isCounting)
    return unlessDoubted(
      fixture,
      check.operation,
      blocked(`No operation adds anything, so ${name} has nothing to count.`),
    );
  const observations: Observation[] = [];
  for (const [operation, failure] of failures) {
    const [seen] = (await explainFailure(fixture, failure)) as [Observation];
    const { call } = failure.culprit;
    if (operation === check.operation) {
      observations.push({ ...seen, mistake: ifListed(submission, absenceIn(call)) ?? check.wrong });
      continue;
    }
    const message = `After ${submission.nameOf(operation)}, ${name} ${describeOutcome(call)}, and not ${countIn(rules, failure.expected)}.`;
    const shown = seen.evidence?.filter(({ kind }) => kind !== "source") ?? [];
    const evidence = [...shown, ...(await submission.quoteOperation(operation))];
    // A count that was never right may be the doing of either.
    observations.push({
      message,
      evidence,
      ...(isCounting ? { mistake: check.stale, subject: operation } : { mistake: check.wrong }),
    });
  }
  return judge(observations);
}

/** Two objects that both do nothing are alike too, so the mark needs a change that works. */
export async function judgeSharing<State>(
  { fixture, reports, condition }: OperationSurvey<State>,
  steps: readonly CallStep[],
): Promise<Verdict> {
  const { submission, rules } = fixture;
  const lengthOf = (state: State): number => rules.build?.(state, fixture, undefined)[0]?.length ?? 0;
  const [fullest] = statesIn(reports.map(({ check }) => check)).toSorted((a, b) => lengthOf(b) - lengthOf(a));
  const counting: CallStep[] = rules.count ? [[rules.count.operation]] : [];
  const seen = await fixture.findSharing([...steps, ...counting], fullest);
  if (seen !== undefined) return fail({ ...seen, mistake: ifListed(submission, "shared-state") });
  const idle = steps.find(([id]) => !rules.operations[id]?.isQuery && condition(id) === "idle");
  if (idle === undefined) return pass();
  const [id] = idle;
  return unlessDoubted(fixture, id, blocked(`This could not be tried, since ${submission.nameOf(id)} does not work.`));
}

/** Every call is on trial, and the first failure is reported. `mistake` names one that nothing else names. */
export async function judgeSequences<State>(
  survey: OperationSurvey<State>,
  trials: Iterable<Trial<State>> | AsyncIterable<Trial<State>>,
  { shrinks, mistake }: { shrinks: boolean; mistake?: string | undefined },
): Promise<Verdict> {
  const { fixture } = survey;
  let minor: Failure<State> | undefined;
  let obstacle: Obstacle | undefined;
  let hasPassed = false;
  for await (const trial of trials) {
    const result = await fixture.play(trial);
    if (result.kind === "failed") {
      const observations = await explainFailure(fixture, shrinks ? await shrinkFailure(fixture, result) : result);
      return fail(...observations.map((seen) => ({ ...seen, mistake: seen.mistake ?? mistake })));
    }
    if (result.kind === "unreachable") obstacle ??= result.obstacle;
    else [hasPassed, minor] = [true, minor ?? result.minor[0]];
  }
  if (hasPassed) return judge(minor === undefined ? [] : await explainFailure(fixture, minor));
  if (obstacle === undefined) throw new Error("The model, or the reference, answers none of this check's calls.");
  return noWayIn(survey, obstacle);
}
