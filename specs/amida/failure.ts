/** Words a failed trial: the calls that show it, and the board expected beside the student's. */
import { describeCall, describeOutcome, describeValue, type Evidence, type Ladder, type Observation } from "fairmark";
import type { AmidaSubmission } from "./api.ts";
import { shown } from "./calls.ts";
import { type Board, DONE, haveSameEdges, REFUSED } from "./model.ts";
import type { Failure, WrongAnswer } from "./trial.ts";

function ladderOf({ lines, edges }: Board): Ladder {
  return { rails: lines, rungs: edges.map(([rail, depth]) => ({ rail, depth })) };
}

function differingBoard({ expected, actual }: Failure): Board | undefined {
  return actual && (actual.lines !== expected.lines || !haveSameEdges(actual, expected)) ? actual : undefined;
}

function drawing(failure: Failure): Evidence {
  const { wrong } = failure;
  const expected = ladderOf(failure.expected);
  const actual = differingBoard(failure);
  if (wrong?.step[0] !== "exitLine") return { kind: "ladder", expected, ...(actual && { actual: ladderOf(actual) }) };

  const walking = (to: unknown): Ladder => ({ ...expected, walk: { from: wrong.step[1] ?? 0, to: Number(to) } });
  const hasAnswer = typeof wrong.answer === "number";
  return { kind: "ladder", expected: walking(wrong.expected), ...(hasAnswer && { actual: walking(wrong.answer) }) };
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
