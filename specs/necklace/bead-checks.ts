/** `comparable` asks whether compareTo is an order at all, and `bead-order` whether it points the handout's way. */
import {
  blocked,
  type Call,
  type Check,
  describeCall,
  describeOutcome,
  fail,
  type Observation,
  pass,
  type Verdict,
} from "fairmark";
import type { NecklaceApi, NecklaceSubmission } from "./api.ts";
import { type Comparison, ORDERED_PAIRS, type Pair } from "./comparison.ts";
import { mistakeOfCall } from "./explain.ts";
import type { MistakeId } from "./mistakes.ts";
import { TRUE_ORDER } from "./model.ts";
import { known, type Survey } from "./survey.ts";

const bothWays = ([a, b]: Pair): Pair[] => [
  [a, b],
  [b, a],
];

function callsOf(comparison: Comparison, pairs: readonly Pair[]): Call[] {
  return pairs.flatMap(([a, b]) => comparison.callOf(a, b) ?? []);
}

async function observe(
  submission: NecklaceSubmission,
  mistake: MistakeId,
  message: string,
  calls: readonly Call[],
): Promise<Observation> {
  return {
    mistake,
    message,
    evidence: [...submission.evidenceOf(calls), ...(await submission.quoteOperation("compareTo"))],
  };
}

/** Why compareTo never tells beads apart. */
function explainUnwritten(submission: NecklaceSubmission, comparison: Comparison): Promise<Observation> {
  const calls = callsOf(comparison, ORDERED_PAIRS.slice(0, 1).flatMap(bothWays));
  const [call] = calls as [Call];
  if (call.outcome.kind === "returned") {
    const problem =
      typeof call.outcome.value === "number" ? "gives the same answer for all beads" : "returns no number";
    return observe(submission, "never-works", `compareTo ${problem}.`, calls);
  }
  const mistake = mistakeOfCall(call);
  const isAbsent = mistake === "not-written" || mistake === "does-not-compile";
  const message = `${isAbsent ? "compareTo" : describeCall(call)} ${describeOutcome({ ...call, name: "compareTo" })}.`;
  return observe(submission, isAbsent ? mistake : "never-works", message, [call]);
}

async function judgeDeclaration(submission: NecklaceSubmission, comparison: Comparison): Promise<Verdict> {
  if (!comparison.isWritten) return fail(await explainUnwritten(submission, comparison));
  // A language that forgets interfaces when it runs has shown all that it can, by having the method.
  const interfaces = comparison.facts?.interfaces;
  if (interfaces === undefined || interfaces.some((name) => /^Comparable<Bead\b/.test(name))) return pass();
  const raw = interfaces.find((name) => /^Comparable\b/.test(name));
  return fail(
    raw === undefined
      ? await observe(submission, "not-comparable", "Bead has compareTo, but does not implement Comparable.", [])
      : await observe(submission, "raw-comparable", `Bead implements ${raw}, and not Comparable<Bead>.`, []),
  );
}

/** Three comparisons that cannot all be true of one order. */
function findCircle(comparison: Comparison): Pair[] | undefined {
  const { beads } = TRUE_ORDER;
  for (const [a, b] of beads.flatMap((first) => beads.map((second): Pair => [first, second]))) {
    if (a === b || !(comparison.sign(a, b) <= 0)) continue;
    const c = beads.find(
      (third) => third !== a && third !== b && comparison.sign(b, third) <= 0 && comparison.sign(a, third) > 0,
    );
    if (c !== undefined) {
      return [
        [a, b],
        [b, c],
        [a, c],
      ];
    }
  }
  return undefined;
}

async function judgeConsistency(submission: NecklaceSubmission, comparison: Comparison): Promise<Verdict> {
  if (!comparison.isWritten) return fail(await explainUnwritten(submission, comparison));
  const failing = async (mistake: MistakeId, message: string, pairs: readonly Pair[]): Promise<Verdict> =>
    fail(await observe(submission, mistake, message, callsOf(comparison, pairs)));

  // A pair that gives no number sums to NaN, and is charged to bead-order.
  const lopsided = ORDERED_PAIRS.find(([a, b]) => Math.abs(comparison.sign(a, b) + comparison.sign(b, a)) > 0);
  if (lopsided) {
    return failing("inconsistent-order", "Swapping two beads does not swap the sign of compareTo.", bothWays(lopsided));
  }
  const circle = findCircle(comparison);
  if (circle) return failing("inconsistent-order", "No order of these three beads fits what compareTo says.", circle);
  const unequal = TRUE_ORDER.beads.find((bead) => comparison.callOf(bead, bead) && comparison.sign(bead, bead) !== 0);
  return unequal
    ? failing("equal-not-zero", "compareTo does not give 0 for equal beads.", [[unequal, unequal]])
    : pass();
}

/** With no compareTo, the order may still be written out in addBead. The missing method is charged to `comparable`. */
function judgeThroughAddBead(survey: Survey, absence: Observation): Verdict {
  const record = "value" in survey.necklace ? survey.necklace.value.record : undefined;
  const keepsOrder =
    record?.bench.order === TRUE_ORDER &&
    (["front", "middle", "end"] as const).every((place) => record.isRight("addBead", place));
  return keepsOrder ? pass() : blocked(`${absence.message} So the order of beads could not be checked.`);
}

async function judgeOrder(submission: NecklaceSubmission, survey: Survey, by: "colour" | "size"): Promise<Verdict> {
  const comparison = known(survey.comparison);
  if (!comparison.isWritten) return judgeThroughAddBead(survey, await explainUnwritten(submission, comparison));
  const pairs = ORDERED_PAIRS.filter(([a, b]) => (a.rank === b.rank) === (by === "size"));
  // Signs that point the right way without being opposite are charged to `comparable`.
  const wrong = pairs.find(([a, b]) => !(comparison.sign(a, b) < comparison.sign(b, a)));
  if (wrong === undefined) return pass();
  const calls = callsOf(comparison, bothWays(wrong));
  const first = by === "size" ? "the larger of two beads of one colour" : "the bead of the lower colour rank";
  return fail(await observe(submission, `wrong-${by}-order`, `compareTo does not put ${first} first.`, calls));
}

export const comparableChecks: Check<NecklaceApi, Survey>[] = [
  {
    id: "declared",
    title: "Bead is comparable with other beads",
    run: (submission, survey) => judgeDeclaration(submission, known(survey.comparison)),
  },
  {
    id: "consistent",
    title: "compareTo is a consistent order",
    run: (submission, survey) => judgeConsistency(submission, known(survey.comparison)),
  },
];

export const orderChecks: Check<NecklaceApi, Survey>[] = [
  {
    id: "colour",
    title: "puts the lower colour rank first",
    run: (submission, survey) => judgeOrder(submission, survey, "colour"),
  },
  {
    id: "size",
    title: "puts the larger bead of a colour first",
    run: (submission, survey) => judgeOrder(submission, survey, "size"),
  },
];
