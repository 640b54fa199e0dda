/** The checks of the six items about what the board does: one for each aspect that the survey tried. */
import {
  blocked,
  type Check,
  describeCall,
  describeOutcome,
  fail,
  judge,
  listed,
  type Observation,
  review,
  type Verdict,
} from "fairmark";
import { type AmidaApi, type AmidaSubmission, ITEM_OF, type Operation } from "./api.ts";
import { calleesOf, isWritten } from "./board-code.ts";
import { observationOf } from "./failure.ts";
import { changesBoard } from "./model.ts";
import { judgeSecondBoard } from "./second-board.ts";
import type { Aspect } from "./situations/aspect.ts";
import { ASPECTS } from "./situations/index.ts";
import { addsLines } from "./situations/lines.ts";
import { type AspectReport, type BoardSurvey, boardSurvey, type Survey } from "./survey.ts";
import type { Failure } from "./trial.ts";

function reportsOf({ reports }: BoardSurvey, operation: Operation): AspectReport[] {
  return reports.filter(({ aspect }) => aspect.operation === operation);
}

function failsOrdinaryWork(survey: BoardSurvey, operation: Operation): boolean {
  return reportsOf(survey, operation).some(({ aspect, failed }) => !aspect.isRefusal && failed !== undefined);
}

/** The verdict for a check that found no way to build the board that it needs. */
export function noWayIn(survey: BoardSurvey): Verdict {
  const builders: Operation[] = ["addLine", "addEdge", "numLines", "tooClose"];
  const cause = builders.find((operation) => failsOrdinaryWork(survey, operation)) ?? "addEdge";
  return blocked(`This needs a board with lines and edges, which cannot be built while ${cause} does not work.`);
}

/** The wrong operations of other items that this one's code calls. */
async function wrongCallees(
  submission: AmidaSubmission,
  survey: BoardSurvey,
  operation: Operation,
): Promise<Operation[]> {
  // What addEdge owes to tooClose, and anything to numLines, has been allowed for in the trials themselves.
  const allowedFor: Operation[] = operation === "addEdge" ? ["numLines", "tooClose"] : ["numLines"];
  return (await calleesOf(submission, operation)).filter(
    (other) => ITEM_OF[other] !== ITEM_OF[operation] && !allowedFor.includes(other) && failsOrdinaryWork(survey, other),
  );
}

/** An operation that is never right may still be a near miss, such as a count that is always one too high. */
async function isNearMiss(
  submission: AmidaSubmission,
  { aspect, failed, wrongAnswers }: AspectReport,
): Promise<boolean> {
  if (failed === undefined || idleMistake(failed.failure) !== "never-works") return false;
  return (changesBoard(aspect.operation) || wrongAnswers.size > 1) && isWritten(submission, aspect.operation);
}

function idleMistake({ culprit }: Failure): string {
  const { kind } = culprit.call.outcome;
  return kind === "missing" ? "not-written" : kind === "not-compiled" ? "does-not-compile" : "never-works";
}

function exceptionObservations({ otherException: call }: AspectReport): Observation[] {
  if (call === undefined) return [];
  const message = `${describeCall(call)} ${describeOutcome(call)}; it should throw an AmidaException.`;
  return [{ mistake: "wrong-exception", message, evidence: [{ kind: "calls", calls: [call] }] }];
}

async function judgeAspect(submission: AmidaSubmission, survey: BoardSurvey, aspect: Aspect): Promise<Verdict> {
  const reports = reportsOf(survey, aspect.operation);
  const report = reports.find((candidate) => candidate.aspect === aspect) as AspectReport;
  const first = reports.find(({ failedItsJob }) => failedItsJob);
  const isAttempted =
    reports.some(({ didItsJob }) => didItsJob) || (first !== undefined && (await isNearMiss(submission, first)));
  const failed = isAttempted ? report.failed : (first ?? report).failed;
  if (failed === undefined) {
    return isAttempted && report.passed ? judge(exceptionObservations(report)) : noWayIn(survey);
  }

  const observation = await observationOf(submission, failed.mistake, failed.failure);
  const callees = await wrongCallees(submission, survey, aspect.operation);
  if (callees.length > 0) {
    const doubt = `${aspect.operation} calls ${listed(callees)}, whose fault is charged already and may be the cause.`;
    return review(`${observation.message} But ${doubt}`, observation.evidence);
  }
  if (isAttempted) return fail(observation, ...exceptionObservations(report));
  // An operation that never does its job earns nothing, not even for the answers that a stub gives by luck.
  return fail({ ...observation, mistake: idleMistake(failed.failure), subject: aspect.id });
}

export function boardChecks(item: (typeof ITEM_OF)[Operation]): Check<AmidaApi, Survey>[] {
  return ASPECTS.filter(({ operation }) => ITEM_OF[operation] === item).map((aspect) => ({
    id: aspect.id,
    title: aspect.title,
    weight: aspect.marks,
    async run(submission, survey) {
      if ("noBoard" in survey && item === "lines") return survey.constructorFault ?? survey.noBoard;
      const verdict = await judgeAspect(submission, boardSurvey(survey), aspect);
      return aspect === addsLines && verdict.status === "passed" ? judgeSecondBoard(submission) : verdict;
    },
  }));
}
