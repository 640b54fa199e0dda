/** Shrinks a failure, and words it: a sentence, the calls that show it, the drawings and the student's code. */
import { isDeepStrictEqual } from "node:util";
import { describeCall, describeOutcome } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { Observation } from "../../result/result.ts";
import type { Failure, Fixture, Mismatch, ModelledCall, Trial } from "./description.ts";
import { isCostlyFailure } from "./fixture.ts";
import { shorterLists, shrink } from "./shrink.ts";

/** Numbers and texts change as a trial shrinks, so only their sort has to stay. */
function sortOf(value: unknown): unknown {
  return typeof value === "boolean" || value === null ? value : typeof value;
}

function diagnosed<State, Actual>(
  { rules }: Fixture<State, Actual>,
  failure: Failure<State, Actual>,
  mismatch: Mismatch<State>,
): Mismatch<State> {
  const found = mismatch.mistake ?? rules.diagnose?.(failure, mismatch);
  if (typeof found !== "object") return { ...mismatch, mistake: found };
  return { ...mismatch, mistake: found.mistake, ...(mismatch.move === undefined && { message: found.message }) };
}

function symptomOf<State, Actual>(fixture: Fixture<State, Actual>, failure: Failure<State, Actual>): unknown {
  const { culprit, mismatches } = failure;
  const { move } = mismatches[0];
  const expected = move && [sortOf(move.expected.returns), move.expected.throws !== undefined];
  const answer = move && [move.step[0], move.call.outcome.kind, sortOf(move.value), expected];
  const mistakes = mismatches.map((mismatch) => diagnosed(fixture, failure, mismatch).mistake);
  return [culprit.step[0], culprit.call.outcome.kind, answer, mistakes, fixture.rules.symptom?.(failure)];
}

/** `operation` is the one on trial. */
export function shrinkFailure<State, Actual>(
  fixture: Fixture<State, Actual>,
  failure: Failure<State, Actual>,
  operation?: string,
): Promise<Failure<State, Actual>> {
  return shrink<Trial<State>, Failure<State, Actual>>(failure, {
    smaller({ trial, moves }) {
      const made = { ...trial, steps: moves.map(({ step }) => step) };
      const shorter = shorterLists(made.steps).filter((steps) => steps.length > 0);
      return [...shorter.map((steps) => ({ ...trial, steps })), ...(fixture.rules.smaller?.(made) ?? [])];
    },
    async play(trial) {
      const result = await fixture.play(trial, operation);
      return result.kind === "failed" && !(await fixture.rules.excuses?.(result, fixture)) ? result : undefined;
    },
    symptom: (found) => symptomOf(fixture, found),
    isCostly: (found) => isCostlyFailure(found) || "name" in found.culprit.call.outcome,
  });
}

function sentenceOf<State, Actual>(
  { rules }: Fixture<State, Actual>,
  { culprit, moves }: Failure<State, Actual>,
  { move, message }: Mismatch<State>,
): string {
  const opening = rules.describe?.(culprit.before);
  if (move?.call === culprit.call) return opening === undefined ? `${message}.` : `${opening}, ${message}.`;
  // A fault may show only once another operation has built on it.
  const last = moves.at(-1) ?? culprit;
  const then = move === undefined && last !== culprit ? ` and then ${describeCall(last.call)}` : "";
  return `${opening === undefined ? "After" : `${opening}, after`} ${describeCall(culprit.call)}${then}, ${message}.`;
}

/** One observation for each mismatch. */
export async function explainFailure<State, Actual>(
  fixture: Fixture<State, Actual>,
  failure: Failure<State, Actual>,
): Promise<Observation[]> {
  const { submission, rules } = fixture;
  const { call, step } = failure.culprit;
  const changes = ({ before, expected }: ModelledCall<State>): boolean =>
    !isDeepStrictEqual(expected.state ?? before, before);
  // A query's wrong answer may as well be the fault of another operation's change before it, so neither is quoted.
  const followsChange = !changes(failure.culprit) && failure.moves.some((it) => it.step[0] !== step[0] && changes(it));
  const source = followsChange ? [] : await submission.quoteOperation(step[0]);
  return failure.mismatches.map((seen) => {
    const mismatch = diagnosed(fixture, failure, seen);
    const { mistake, move, expected } = mismatch;
    const calls = [...new Set([...failure.calls, move?.call ?? call])];
    const shown = submission.evidenceOf(calls);
    if ("name" in call.outcome) return { mistake, message: `${call.name} ${describeOutcome(call)}.`, evidence: shown };
    const place = shown.filter(({ kind }) => kind !== "calls");
    const evidence: Evidence[] = [
      { kind: "calls", calls, ...(expected !== undefined && { expected }) },
      ...(mismatch.evidence ?? []),
      ...(rules.draw?.(failure) ?? []),
      ...(place.length > 0 ? place : source),
    ];
    return { mistake, message: sentenceOf(fixture, failure, mismatch), evidence };
  });
}
