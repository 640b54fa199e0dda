/** The checks of the necklace as a whole: how it holds its beads, and its size. */
import {
  blocked,
  type Call,
  CallFailed,
  type Check,
  describeOutcome,
  fail,
  judge,
  type Observation,
  review,
  type Verdict,
} from "fairmark";
import type { NecklaceApi, NecklaceSubmission } from "./api.ts";
import { commentFindings } from "./comments.ts";
import { drawing, mistakeOfCall } from "./explain.ts";
import { ADDERS, type Adder } from "./model.ts";
import { attempt, necklaceCalls, Rig } from "./rig.ts";
import type { SizeFault } from "./size-trial.ts";
import { known, type NecklaceSurvey, type Survey } from "./survey.ts";

function workingAdder({ record }: NecklaceSurvey): Adder | undefined {
  return ADDERS.find((method) => record.isRight(method, "empty"));
}

/** Adds a bead to one necklace of two, and asks the other for it. */
function findSharing({ access }: NecklaceSurvey, method: Adder): Promise<Observation | undefined> {
  return Rig.use(access, async (rig) => {
    const other = await rig.script.construct("Necklace");
    await rig.take({ method, bead: { rank: 1, size: 25 } });
    const first = await attempt(other.getBead(0));
    const size = await attempt(other.size());
    const hasBead = !(first instanceof CallFailed) && (await rig.box.identify(first)) !== undefined;
    if (!hasBead && !(size === 1 && access.counter === undefined)) return undefined;
    const evidence = [{ kind: "calls" as const, calls: necklaceCalls(rig.script.calls) }];
    return { mistake: "shared-beads", message: "A bead added to one necklace shows up in another.", evidence };
  });
}

async function judgeClass(submission: NecklaceSubmission, survey: NecklaceSurvey): Promise<Verdict> {
  const { access } = survey;
  const { layout } = access;
  const adder = workingAdder(survey);
  if (layout === undefined && adder === undefined) {
    return blocked("No method puts a bead on the necklace, so there is no chain of beads.");
  }
  const advice = await commentFindings(submission);
  if (access.emptying !== undefined) {
    return fail({ mistake: "starts-with-a-bead", message: "A new necklace already has a bead on it." }, ...advice);
  }
  const sharing = adder && (await findSharing(survey, adder));
  if (sharing) return fail(sharing, ...advice);
  if (layout?.kind !== "chain") {
    const holder =
      layout === undefined ? "an array or a library collection" : `the library collection ${layout.path.join(".")}`;
    return fail({ mistake: "library-list", message: `The beads are in ${holder}, and not in a chain.` }, ...advice);
  }
  if (layout.link === undefined) return review("No method links one bead to another, so the chain could not be seen.");
  return judge(advice);
}

export const classChecks: Check<NecklaceApi, Survey>[] = [
  {
    id: "chain",
    title: "a new necklace holds its own chain of beads",
    run: (submission, survey) => judgeClass(submission, known(survey.necklace)),
  },
];

async function explainSize(
  submission: NecklaceSubmission,
  fault: SizeFault,
  countsBeads: boolean,
): Promise<Observation> {
  const { after, harmsBeads, beads, actual, calls } = fault;
  const expected = beads.length;
  const call = calls.at(-1) as Call;
  if (call.outcome.kind !== "returned") {
    const mistake = mistakeOfCall(call);
    const isAbsent = mistake === "not-written" || mistake === "does-not-compile";
    const message = `size ${describeOutcome(call)}.`;
    const evidence = submission.evidenceOf(calls);
    if (isAbsent) return { mistake, message, evidence };
    return { mistake: "size-wrong", message, evidence: [...evidence, ...drawing(beads, actual)] };
  }
  const isUpdate = after !== undefined && countsBeads;
  const evidence = [
    { kind: "calls" as const, calls, expected },
    ...drawing(beads, actual),
    // A size that was never right may be the fault of either.
    ...(isUpdate ? [] : await submission.quoteOperation("size")),
    ...(after === undefined ? [] : await submission.quoteOperation(after)),
  ];
  if (harmsBeads) {
    return { mistake: "size-wrong", message: "size takes beads off the necklace as it counts.", evidence };
  }
  const message = `${after ? `After ${after}` : "On a new necklace"}, size ${describeOutcome(call)}, and not ${expected}.`;
  return isUpdate
    ? { mistake: "size-not-updated", subject: after, message, evidence }
    : { mistake: "size-wrong", message, evidence };
}

export const sizeChecks: Check<NecklaceApi, Survey>[] = [
  {
    id: "tracks",
    title: "is right after every kind of change",
    async run(submission, survey) {
      const { faults, countsBeads } = known(survey.necklace).size;
      if (faults.length === 0 && !countsBeads) {
        return blocked("No method puts a bead on the necklace, so size has nothing to count.");
      }
      return judge(await Promise.all(faults.map((fault) => explainSize(submission, fault, countsBeads))));
    },
  },
];
