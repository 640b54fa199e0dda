/** `comparable` asks whether compareTo is an order at all, and `bead-order` whether it points the handout's way. */
import { blocked, type Check, pass, unlessConcluded } from "fairmark";
import { PLACES, TRUE_MODEL } from "./model.ts";
import { beadOrder } from "./order.ts";
import { isRight, surveyOf } from "./survey.ts";

function orderCheck(id: "colour" | "size", title: string, first: string): Check {
  const mistake = `wrong-${id}-order`;
  const check = beadOrder.puts(title, { first, mistake, among: (a, b) => (a.rank === b.rank) === (id === "size") });
  const run: Check["run"] = async (submission) => {
    const verdict = await check.run(submission, undefined);
    if ((await beadOrder.comparison(submission)).isWritten) return verdict;
    // With no compareTo, the order may still be written out in addBead. The missing method is charged to `comparable`.
    const survey = await unlessConcluded(surveyOf(submission));
    const keepsOrder = survey?.model === TRUE_MODEL && PLACES.every((place) => isRight(survey, "addBead", place));
    return keepsOrder
      ? pass()
      : blocked(`${verdict.observations[0]?.message} So the order of beads could not be checked.`);
  };
  return { id, title, run };
}

export const comparableChecks = [
  { ...beadOrder.declared("Bead is comparable with other beads"), id: "declared" },
  { ...beadOrder.consistent("compareTo is a consistent order"), id: "consistent" },
];

export const orderChecks = [
  orderCheck("colour", "puts the lower colour rank first", "the bead of the lower colour rank"),
  orderCheck("size", "puts the larger bead of a colour first", "the larger of two beads of one colour"),
];
