/** Turns a slip into an observation: a named mistake, a sentence, the calls, and the necklace drawn twice. */
import { type Call, describeOutcome, type Evidence, type Observation } from "fairmark";
import type { NecklaceSubmission } from "./api.ts";
import type { Contents } from "./layout.ts";
import type { MistakeId } from "./mistakes.ts";
import { areSame, type Bead, isSame, nameOf } from "./model.ts";
import type { Slip } from "./play.ts";

/** The mistake behind a call that did not return. */
export function mistakeOfCall({ name, outcome }: Call): MistakeId {
  const isItself = "name" in outcome && name.endsWith(outcome.name);
  if (outcome.kind === "missing") return isItself ? "not-written" : "crashes";
  if (outcome.kind === "not-compiled") return isItself ? "does-not-compile" : "crashes";
  return outcome.kind === "ended" && outcome.ending.kind === "limit" ? "never-ends" : "crashes";
}

function diagnose({ kind, step, before, expected, actual, calls }: Slip): [MistakeId, string] {
  const call = calls.at(-1) as Call;
  if (actual === undefined) return [mistakeOfCall(call), describeOutcome(call)];
  if (kind === "result") {
    const wanted = expected.result ? `[${nameOf(expected.result)}]` : "null or an exception";
    return ["wrong-bead-returned", `${describeOutcome(call)}, and not ${wanted}`];
  }
  if (step.method === "getBead") return ["changes-necklace", "changed the necklace"];
  if (actual.end.kind === "cycle") return ["makes-a-loop", "left the beads linked in a loop"];
  if (actual.end.kind === "dangling") return ["loses-beads", "broke the ring"];

  const isUnchanged = areSame(actual.beads, before);
  const gone = before.filter((bead) => !actual.beads.some((other) => isSame(bead, other)));
  if (step.method === "removeBead") {
    if (isUnchanged) return ["bead-not-removed", "left the bead on the necklace"];
    if (gone.length > 1 && gone.some(({ rank }) => rank !== step.bead.rank)) return ["loses-beads", "lost other beads"];
    return ["removes-wrong-bead", gone.length > 1 ? "took off more than one bead" : "took off the wrong bead"];
  }
  if (isUnchanged) return ["bead-not-added", "did not add the bead"];
  if (gone.length > 0) return ["loses-beads", "lost beads that were there"];
  return [
    "wrong-place",
    actual.beads.length > expected.beads.length ? "added too many beads" : "put the bead in the wrong place",
  ];
}

function describeNecklace({ length }: readonly Bead[]): string {
  return length === 0 ? "an empty necklace" : `a necklace of ${length} ${length === 1 ? "bead" : "beads"}`;
}

export function drawing(expected: readonly Bead[], actual: Contents | undefined): Evidence[] {
  if (actual === undefined) return [];
  const items = actual.beads.map((bead) => (bead === undefined ? null : nameOf(bead)));
  return [{ kind: "chain", expected: expected.map(nameOf), actual: { items, end: actual.end } }];
}

/** `quoted` is the method whose code is shown, where the failure does not point at a line itself. */
export async function explain(
  submission: NecklaceSubmission,
  slip: Slip,
  quoted: string = slip.step.method,
): Promise<Observation & { mistake: MistakeId }> {
  const [mistake, what] = diagnose(slip);
  const { method } = slip.step;
  const isAbsent = mistake === "not-written" || mistake === "does-not-compile";
  const beads = isAbsent ? [] : drawing(slip.expected.beads, slip.actual ?? slip.leftBehind);
  const evidence = [...submission.evidenceOf(slip.calls), ...beads];
  const saysWhere = evidence.some(({ kind }) => kind === "source" || kind === "diagnostic");
  if (!saysWhere || quoted !== method) evidence.push(...(await submission.quoteOperation(quoted)));
  const message = isAbsent ? `${method} ${what}.` : `On ${describeNecklace(slip.before)}, ${method} ${what}.`;
  return { mistake, message, evidence };
}
