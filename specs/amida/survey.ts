/** Tries each aspect of each operation in turn, using only what has been found to work to try the next. */
import { blocked, type Call, CallFailed, Concluded, fail, type Verdict } from "fairmark";
import type { AmidaSubmission, Operation } from "./api.ts";
import { perform } from "./calls.ts";
import { DONE, type Edge, edgeText, REFUSED, type Step, topDown } from "./model.ts";
import { tryAtRandom } from "./random-trials.ts";
import { shrink } from "./shrink.ts";
import type { Aspect } from "./situations/aspect.ts";
import { ASPECTS } from "./situations/index.ts";
import { learnStorage, type Storage, storedEdges } from "./storage.ts";
import { type Bench, type Failure, isCostly, type Outcome, playTrial, type Trial } from "./trial.ts";

export interface AspectReport {
  readonly aspect: Aspect;
  readonly failed: { readonly mistake: string; readonly failure: Failure } | undefined;
  /** Some trial passed. */
  readonly passed: boolean;
  /** Some trial passed that a stub would have failed. */
  readonly didItsJob: boolean;
  /** A trial failed in which a stub would have failed too. */
  readonly failedItsJob: boolean;
  /** The different wrong answers that it gave. */
  readonly wrongAnswers: ReadonlySet<unknown>;
  readonly otherException: Call | undefined;
}

export interface BoardSurvey {
  readonly storage: Storage;
  readonly isRight: ReadonlyMap<Operation, boolean>;
  readonly reports: readonly AspectReport[];
}

/** A verdict stands in for the survey where no board can be made at all. */
export type Survey = BoardSurvey | { readonly noBoard: Verdict; readonly constructorFault?: Verdict };

/** The survey of a board that can be made. Where there is none, the check that asks ends here. */
export function boardSurvey(survey: Survey): BoardSurvey {
  if ("noBoard" in survey) throw new Concluded(survey.noBoard);
  return survey;
}

const USUAL_LINES = 5;

/** addEdge may rightly leave the distances to tooClose. If tooClose is wrong in the same way, that is the one mistake. */
async function echoesTooClose(bench: Bench, { culprit: { step, before }, wrong }: Failure): Promise<boolean> {
  const [operation, line = 0, position = 0] = step;
  if (operation !== "addEdge" || wrong?.step !== step || bench.isRight.get("tooClose") !== false) return false;
  if (line < 1 || line >= before.lines || position < 0) return false;
  const sameMistake = { [DONE]: false, [REFUSED]: true }[String(wrong.answer)];
  for (const asked of [line - 1, line, line + 1].filter((near) => near >= 1 && near < before.lines)) {
    const outcome = await playTrial(bench, "tooClose", { ...before, steps: [["tooClose", asked, position]] });
    if (outcome.kind === "failed" && outcome.wrong?.answer === sameMistake) return true;
  }
  return false;
}

function shortened(bench: Bench, operation: Operation, failure: Failure): Promise<Failure> {
  // What is learnt of the smaller boards is kept apart, so that the evidence of one failure can change no mark.
  const apart = { ...bench, canBuild: new Map(bench.canBuild) };
  return shrink(failure, bench.storage.startingLines, async (trial) => {
    const outcome = await playTrial(apart, operation, trial);
    return outcome.kind === "failed" && (await echoesTooClose(apart, outcome)) ? { kind: "unreachable" } : outcome;
  });
}

async function tryAspect(bench: Bench, aspect: Aspect): Promise<AspectReport> {
  let isMarredByTooClose = false;
  const play = async (trial: Trial): Promise<Outcome> => {
    const outcome = await playTrial(bench, aspect.operation, trial);
    if (outcome.kind !== "failed" || !(await echoesTooClose(bench, outcome))) return outcome;
    isMarredByTooClose = true;
    return { kind: "unreachable" };
  };
  let failed: AspectReport["failed"];
  let otherException: Call | undefined;
  const wrongAnswers = new Set<unknown>();
  let [passed, didItsJob, failedItsJob] = [false, false, false];

  for (const { mistake, passedByStub, trials } of aspect.situations) {
    for (const trial of trials(Math.max(USUAL_LINES, bench.storage.startingLines))) {
      // After a failure, all that is left to learn is whether the operation ever works.
      if (failed !== undefined && (didItsJob || passedByStub || isCostly(failed.failure))) break;
      const outcome = await play(trial);
      if (outcome.kind === "failed") {
        failed ??= { mistake, failure: outcome };
        failedItsJob ||= !passedByStub;
        wrongAnswers.add(outcome.wrong?.answer);
      } else if (outcome.kind === "passed") {
        passed = true;
        didItsJob ||= !passedByStub;
        otherException ??= outcome.otherException;
      }
    }
  }
  // Random additions would show again a fault that belongs to tooClose, or to the order of the lists.
  const isMarred = isMarredByTooClose || (aspect.operation === "addEdge" && bench.onlyOrder !== undefined);
  if (failed === undefined && passed && aspect.random !== undefined && !isMarred) {
    const failure = await tryAtRandom(bench, aspect.operation, play);
    failed = failure && { mistake: aspect.random.mistake, failure };
  }
  failed &&= { ...failed, failure: await shortened(bench, aspect.operation, failed.failure) };
  return { aspect, failed, passed, didItsJob, failedItsJob, wrongAnswers, otherException };
}

const SHUFFLED: readonly Edge[] = [
  [1, 60],
  [1, 80],
  [1, 40],
];

/** Whether edges that are added in this order come out from the top down, by the heap or by getEdge. */
function comeOutSorted({ submission, storage }: Bench, edges: readonly Edge[]): Promise<boolean> {
  const sorted = topDown(edges).map(edgeText).join();
  const lines = Array.from({ length: USUAL_LINES }, (): Step => ["addLine"]);
  return submission
    .script(async (script) => {
      const board = await script.construct("AmidaBoard");
      for (const step of lines) await perform(script, board, step);
      for (const edge of edges) await perform(script, board, ["addEdge", ...edge]);
      const stored = storedEdges(await script.snapshot(board), storage);
      const given: unknown[] = [];
      for (const num of [1, 2, 3]) given.push((await perform(script, board, ["getEdge", 1, num])).answer);
      return stored?.map(edgeText).join() === sorted || given.join() === sorted;
    })
    .catch((error: unknown) => {
      if (error instanceof CallFailed) return false;
      throw error;
    });
}

/** Lists that are not kept in order are charged to getEdge. The other operations then get lists that happen to be. */
async function findOnlyOrder(bench: Bench): Promise<Bench["onlyOrder"]> {
  if (await comeOutSorted(bench, SHUFFLED)) return undefined;
  for (const order of [topDown, (edges: readonly Edge[]) => topDown(edges).toReversed()]) {
    if (await comeOutSorted(bench, order(SHUFFLED))) return order;
  }
  return undefined;
}

async function surveyBoard(submission: AmidaSubmission): Promise<BoardSurvey> {
  const storage = await learnStorage(submission);
  const isRight = new Map<Operation, boolean>();
  const bench: Bench = { submission, storage, isRight, canBuild: new Map() };
  const onlyOrder = await findOnlyOrder(bench);
  const reports: AspectReport[] = [];
  for (const aspect of ASPECTS) {
    const { operation, isRefusal } = aspect;
    const report = await tryAspect(operation === "getEdge" ? bench : { ...bench, onlyOrder }, aspect);
    reports.push(report);
    const works = report.failed === undefined && report.didItsJob;
    if (!isRefusal) isRight.set(operation, works && isRight.get(operation) !== false);
    // Edges that are added out of order would upset the operations that count on the order.
    if (operation === "addEdge" && onlyOrder !== undefined) isRight.delete(operation);
  }
  return { storage, isRight, reports };
}

export async function survey(submission: AmidaSubmission): Promise<Survey> {
  try {
    await submission.script((script) => script.construct("AmidaBoard"));
  } catch (error) {
    if (error instanceof Concluded) return { noBoard: error.verdict };
    if (!(error instanceof CallFailed)) throw error;
    const evidence = submission.evidenceOf(error.calls);
    return {
      noBoard: blocked("No board can be made with a constructor that takes no arguments.", evidence),
      constructorFault: fail({ mistake: "no-constructor", message: error.message, evidence }),
    };
  }
  return surveyBoard(submission);
}
