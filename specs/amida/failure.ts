/** Words a failed trial: the calls that show it, and the board expected beside the student's. */
import { describeCall, describeOutcome, describeValue, type Evidence, type Ladder, type Observation } from "fairmark";
import type { AmidaSubmission } from "./api.ts";
import { shown } from "./calls.ts";
import { type Answer, type Board, DONE, REFUSED } from "./model.ts";
import type { Failure, WrongAnswer } from "./trial.ts";

function ladderOf({ lines, edges }: Board): Ladder {
  return { rails: lines, rungs: edges.map(([rail, depth]) => ({ rail, depth })) };
}

/** An answer as it is marked on the board. Undefined for one that has no place there. */
function markOf({ step }: WrongAnswer, answer: Answer | undefined, { lines }: Board): Partial<Ladder> | undefined {
  const [operation, line = 0, position = 0] = step;
  if (operation === "exitLine" && typeof answer === "number") return { walk: { from: line, to: answer } };
  if (operation !== "tooClose" || typeof answer !== "boolean" || line < 1 || line >= lines) return undefined;
  return { spot: { rail: line, depth: position, hasRoom: !answer } };
}

function drawing(failure: Failure): Evidence {
  const { wrong, expected: board } = failure;
  const expected = { ...ladderOf(board), ...(wrong && markOf(wrong, wrong.expected, board)) };
  const mark = wrong && markOf(wrong, wrong.answer, board);
  const actual = mark ? { ...ladderOf(board), ...mark } : failure.actual && ladderOf(failure.actual);
  return { kind: "ladder", expected, ...(actual && { actual }) };
}

function describeWrong({ call, answer, expected }: WrongAnswer): string {
  const did = answer === DONE ? "threw nothing" : describeOutcome(call);
  if (expected === DONE) return `${describeCall(call)} ${did}, though the call is allowed`;
  const should = expected === REFUSED ? `throw ${REFUSED}` : `return ${describeValue(shown(expected))}`;
  return `${describeCall(call)} ${did}; it should ${should}`;
}

function describeFailure(failure: Failure): string {
  const { culprit, wrong } = failure;
  if (wrong?.call === culprit.call) return `${describeWrong(wrong)}.`;
  const after = `After ${describeCall(culprit.call)},`;
  if (wrong !== undefined) return `${after} ${describeWrong(wrong)}.`;
  return failure.actual ? `${after} the board is not what it should be.` : `${after} a list runs in a circle.`;
}

export async function observationOf(
  submission: AmidaSubmission,
  mistake: string,
  failure: Failure,
): Promise<Observation> {
  const { call, step } = failure.culprit;
  const evidence = submission.evidenceOf(failure.calls);
  if (call.outcome.kind === "missing" || call.outcome.kind === "not-compiled") {
    return { mistake, message: `${call.name} ${describeOutcome(call)}.`, evidence };
  }
  const thrownAt = evidence.filter(({ kind }) => kind === "source");
  const source = thrownAt.length > 0 ? thrownAt : await submission.quoteOperation(step[0]);
  const calls: Evidence = { kind: "calls", calls: failure.calls };
  return { mistake, message: describeFailure(failure), evidence: [calls, drawing(failure), ...source] };
}
