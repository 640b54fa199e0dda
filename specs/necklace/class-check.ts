/** How the necklace holds its beads. */
import { blocked, type Check, fail, judge, type Observation, review, type Submission, type Verdict } from "fairmark";
import { ADDERS } from "./beads.ts";
import { commentFindings } from "./comments.ts";
import { lend } from "./storage.ts";
import { NAME, type Storage } from "./subject.ts";
import { surveyOf } from "./survey.ts";

/** Adds a bead to one necklace of two, and asks the other for it. */
function findSharing(submission: Submission, storage: Storage, method: string): Promise<Observation | undefined> {
  return lend(submission, storage, [], async ({ script }, necklace) => {
    const other = await script.construct("Necklace");
    const added = await script.attempt(
      necklace.instance,
      method,
      (await necklace.send([method, { rank: 1, size: 25 }])) ?? [],
    );
    const [first, size] = [await script.attempt(other, "getBead", [0]), await script.attempt(other, "size", [])];
    const hasBead = first.kind === "returned" && (await necklace.read(script.resultOf(first))) !== undefined;
    const isCounted = size.call.outcome.kind === "returned" && size.call.outcome.value === 1 && !storage.counter;
    if (!hasBead && !isCounted) return undefined;
    const evidence = submission.evidenceOf([added.call, first.call, size.call]);
    return { mistake: "shared-beads", message: "A bead added to one necklace shows up in another.", evidence };
  });
}

async function run(submission: Submission): Promise<Verdict> {
  const survey = await surveyOf(submission);
  const { layout, strays } = survey.storage;
  const adder = ADDERS.find((method) => survey.isRight(method, "empty"));
  if (!layout && !adder) return blocked("No method puts a bead on the necklace, so there is no chain of beads.");
  const advice = await commentFindings(submission);
  if (strays?.length)
    return fail({ mistake: "starts-with-a-bead", message: "A new necklace already has a bead on it." }, ...advice);
  const sharing = adder && (await findSharing(submission, survey.storage, adder));
  if (sharing) return fail(sharing, ...advice);
  if (layout === undefined || "collection" in layout) {
    const holder = layout
      ? `the library collection ${layout.collection.join(".")}`
      : "an array or a library collection";
    return fail({ mistake: "library-list", message: `The beads are in ${holder}, and not in a chain.` }, ...advice);
  }
  if (layout.link.includes(NAME)) return review("No method links one bead to another, so the chain could not be seen.");
  return judge(advice);
}

export const classCheck: Check = { id: "chain", title: "a new necklace holds its own chain of beads", run };
