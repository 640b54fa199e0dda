/** How the necklace holds its beads. */
import { blocked, type Check, fail, judge, review } from "fairmark";
import { ADDERS } from "./beads.ts";
import { commentFindings } from "./comments.ts";
import { storageOf } from "./storage.ts";
import { isRight, surveyOf } from "./survey.ts";

export const classCheck: Check = {
  id: "chain",
  title: "a new necklace holds its own chain of beads",
  async run(submission) {
    const survey = await surveyOf(submission);
    const { items, hasStray } = await storageOf(survey.fixture, survey.model);
    const adder = ADDERS.find((method) => isRight(survey, method, "empty"));
    if (!items && !adder) return blocked("No method puts a bead on the necklace, so there is no chain of beads.");
    const advice = await commentFindings(submission);
    if (hasStray)
      return fail({ mistake: "starts-with-a-bead", message: "A new necklace already has a bead on it." }, ...advice);
    const bead = { rank: 1, size: 25 };
    const sharing = adder && (await survey.fixture.findSharing([["size"], ["getBead", 0], [adder, bead]]));
    if (sharing) return fail({ ...sharing, mistake: "shared-beads" }, ...advice);
    if (items === undefined || items.kind === "collection") {
      const holder = items ? `the library collection ${items.path.join(".")}` : "an array or a library collection";
      return fail({ mistake: "library-list", message: `The beads are in ${holder}, and not in a chain.` }, ...advice);
    }
    if (items.kind === "single") return review("No method links one bead to another, so the chain could not be seen.");
    return judge(advice);
  },
};
