/** How the necklace holds its beads. */
import { blocked, type Check, fail, judge, type Observation, review, unlessFailed } from "fairmark";
import { ADDERS } from "./beads.ts";
import { commentFindings } from "./comments.ts";
import { NAME } from "./subject.ts";
import { type Survey, surveyOf } from "./survey.ts";

/** Adds a bead to one necklace of two, and asks the other for it. */
function findSharing({ fixture, storage }: Survey, method: string): Promise<Observation | undefined> {
  return fixture.after([], async (run) => {
    const { script, subject } = run;
    const other = await script.construct("Necklace");
    const added = await run.call([[method, { rank: 1, size: 25 }]]);
    const [first, size] = [await script.attempt(other, "getBead", [0]), await script.attempt(other, "size", [])];
    const hasBead = first.kind === "returned" && (await subject.read?.(script.resultOf(first), ["getBead", 0]));
    const isCounted = size.call.outcome.kind === "returned" && size.call.outcome.value === 1 && !storage.counter;
    if (!hasBead && !isCounted) return undefined;
    const evidence = fixture.submission.evidenceOf([...added, first, size].map(({ call }) => call));
    return { mistake: "shared-beads", message: "A bead added to one necklace shows up in another.", evidence };
  });
}

export const classCheck: Check = {
  id: "chain",
  title: "a new necklace holds its own chain of beads",
  async run(submission) {
    const survey = await surveyOf(submission);
    const { layout, strays } = survey.storage;
    const adder = ADDERS.find((method) => survey.isRight(method, "empty"));
    if (!layout && !adder) return blocked("No method puts a bead on the necklace, so there is no chain of beads.");
    const advice = await commentFindings(submission);
    if (strays?.length)
      return fail({ mistake: "starts-with-a-bead", message: "A new necklace already has a bead on it." }, ...advice);
    const sharing = adder && (await unlessFailed(findSharing(survey, adder)));
    if (sharing) return fail(sharing, ...advice);
    if (layout === undefined || "collection" in layout) {
      const holder = layout
        ? `the library collection ${layout.collection.join(".")}`
        : "an array or a library collection";
      return fail({ mistake: "library-list", message: `The beads are in ${holder}, and not in a chain.` }, ...advice);
    }
    if (layout.link.includes(NAME))
      return review("No method links one bead to another, so the chain could not be seen.");
    return judge(advice);
  },
};
