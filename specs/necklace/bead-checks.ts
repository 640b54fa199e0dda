/** `comparable` asks whether compareTo is an order at all, and `bead-order` whether it points the handout's way. */
import {
  blocked,
  type Call,
  type Check,
  Concluded,
  describeCall,
  describeOutcome,
  fail,
  pass,
  type Submission,
  type Verdict,
} from "fairmark";
import { absenceIn, TRUE_ORDER } from "./beads.ts";
import { bothWays, type Comparison, comparisonOf, ORDERED_PAIRS, type Pair } from "./comparison.ts";
import type { MistakeId } from "./mistakes.ts";
import { PLACES } from "./model.ts";
import { surveyOf } from "./survey.ts";

/** A mistake, a sentence on it, and the comparisons that show it. */
type Flaw = readonly [MistakeId, string, ...Pair[]];
type FindFlaw = (comparison: Comparison, submission: Submission) => Promise<Flaw | undefined> | Flaw | undefined;

function whyUnwritten(comparison: Comparison): Flaw {
  const pair = ORDERED_PAIRS[0] as Pair;
  const call = comparison.callOf(...pair) as Call;
  const { outcome } = call;
  if (outcome.kind === "returned") {
    const problem = typeof outcome.value === "number" ? "gives the same answer for all beads" : "returns no number";
    return ["never-works", `compareTo ${problem}.`, ...bothWays(pair)];
  }
  const named = { ...call, name: "compareTo" };
  const absence = absenceIn(named);
  return [absence ?? "never-works", `${absence ? named.name : describeCall(call)} ${describeOutcome(named)}.`, pair];
}

const declaration: FindFlaw = async (_, submission) => {
  // A language that forgets interfaces when it runs has shown all that it can, by having the method.
  const interfaces = (await submission.script((script) => script.about("Bead")))?.interfaces;
  if (interfaces === undefined || interfaces.some((name) => /^Comparable<Bead\b/.test(name))) return undefined;
  const raw = interfaces.find((name) => /^Comparable\b/.test(name));
  if (raw === undefined) return ["not-comparable", "Bead has compareTo, but does not implement Comparable."];
  return ["raw-comparable", `Bead implements ${raw}, and not Comparable<Bead>.`];
};

const consistency: FindFlaw = (comparison) => {
  const [{ beads }, sign] = [TRUE_ORDER, comparison.sign.bind(comparison)];
  // A pair that gives no number sums to NaN, and is charged to bead-order.
  const lopsided = ORDERED_PAIRS.find(([a, b]) => Math.abs(sign(a, b) + sign(b, a)) > 0);
  if (lopsided)
    return ["inconsistent-order", "Swapping two beads does not swap the sign of compareTo.", ...bothWays(lopsided)];
  for (const [a, b] of beads.flatMap((a) => beads.filter((b) => a !== b && sign(a, b) <= 0).map((b): Pair => [a, b]))) {
    const c = beads.find((third) => third !== a && third !== b && sign(b, third) <= 0 && sign(a, third) > 0);
    if (c)
      return ["inconsistent-order", "No order of these three beads fits what compareTo says.", [a, b], [b, c], [a, c]];
  }
  const unequal = beads.find((bead) => comparison.callOf(bead, bead) && sign(bead, bead) !== 0);
  return unequal && ["equal-not-zero", "compareTo does not give 0 for equal beads.", [unequal, unequal]];
};

function direction(by: "colour" | "size"): FindFlaw {
  const first = by === "colour" ? "the bead of the lower colour rank" : "the larger of two beads of one colour";
  const pairs = ORDERED_PAIRS.filter(([a, b]) => (a.rank === b.rank) === (by === "size"));
  return (comparison) => {
    // Signs that point the right way without being opposite are charged to `comparable`.
    const wrong = pairs.find(([a, b]) => !(comparison.sign(a, b) < comparison.sign(b, a)));
    return wrong && [`wrong-${by}-order`, `compareTo does not put ${first} first.`, ...bothWays(wrong)];
  };
}

/** With no compareTo, the order may still be written out in addBead. The missing method is charged to `comparable`. */
async function throughAddBead(submission: Submission, [, absence]: Flaw): Promise<Verdict> {
  const survey = await surveyOf(submission).catch((error: unknown) => {
    if (!(error instanceof Concluded)) throw error;
  });
  const keepsOrder = survey?.model.order === TRUE_ORDER && PLACES.every((place) => survey.isRight("addBead", place));
  return keepsOrder ? pass() : blocked(`${absence} So the order of beads could not be checked.`);
}

function check(id: string, title: string, findFlaw: FindFlaw, ifUnwritten?: typeof throughAddBead): Check {
  const run = async (submission: Submission): Promise<Verdict> => {
    const comparison = await comparisonOf(submission);
    if (!comparison.isWritten && ifUnwritten) return ifUnwritten(submission, whyUnwritten(comparison));
    const flaw = comparison.isWritten ? await findFlaw(comparison, submission) : whyUnwritten(comparison);
    if (flaw === undefined) return pass();
    const [mistake, message, ...pairs] = flaw;
    const calls = submission.evidenceOf(pairs.flatMap((pair) => comparison.callOf(...pair) ?? []));
    return fail({ mistake, message, evidence: [...calls, ...(await submission.quoteOperation("compareTo"))] });
  };
  return { id, title, run };
}

export const comparableChecks = [
  check("declared", "Bead is comparable with other beads", declaration),
  check("consistent", "compareTo is a consistent order", consistency),
];

export const orderChecks = [
  check("colour", "puts the lower colour rank first", direction("colour"), throughAddBead),
  check("size", "puts the larger bead of a colour first", direction("size"), throughAddBead),
];
