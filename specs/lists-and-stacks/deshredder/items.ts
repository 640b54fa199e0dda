import {
  type Api,
  blocked,
  type Check,
  fail,
  type Item,
  judge,
  pass,
  review,
  type Submission,
  type Verdict,
} from "fairmark";
import type { Findings } from "./findings.ts";
import { Excuses } from "./robust/excuses.ts";
import { breakIt } from "./robust/index.ts";
import { type DeShredderSurvey, launcherFor } from "./survey.ts";
import { isFailure } from "./trial.ts";
import { observed, type Pricing, verdictOn } from "./verdicts.ts";

type Survey = { readonly deshredder: DeShredderSurvey };
type Judge = (found: Findings, submission: Submission) => Verdict | Promise<Verdict>;

const NEEDS_SHREDS = "too few shreds are loaded";
const NEEDS_DRAG = "shreds cannot be dragged into the working strip";
const NEEDS_STRIPS = "completed strips cannot be made";

function check(id: string, title: string, weight: number, run: Judge): Check<Api, Survey> {
  return {
    ...{ id, title, weight },
    run: (submission, { deshredder }) =>
      deshredder.kind === "stopped" ? deshredder.verdict : run(deshredder, submission),
  };
}

const loads: Check<Api, Survey> = {
  id: "every-shred",
  title: "loads every shred once",
  weight: 9,
  run(_, { deshredder }) {
    const pricing = { subject: "load", needs: NEEDS_SHREDS, partly: "shred-load-miscounts" } as const;
    if (deshredder.kind === "tried") {
      return verdictOn(deshredder.load, { ...pricing, unseen: "shred-not-shown", lesser: { wrong: pricing.partly } });
    }
    return deshredder.load === undefined ? deshredder.verdict : verdictOn(deshredder.load, pricing);
  },
};

const reloads = check("afresh", "a second load starts afresh", 3, ({ reload }) =>
  verdictOn(reload, { subject: "reload", needs: NEEDS_SHREDS, partly: "shred-wrong-result" }),
);

const rotates = check("left", "rotates one step to the left, and redisplays", 1, ({ rotate }) =>
  verdictOn(rotate, {
    subject: "rotate",
    needs: NEEDS_SHREDS,
    partly: "shred-rotate-partly",
    unseen: "shred-not-shown",
    lesser: { backwards: "shred-rotate-backwards" },
  }),
);

/** One slip with an index shows in every direction, so a shred in the wrong place is charged once for all three. */
function drags(way: "into" | "within" | "back", title: string, weight: number): Check<Api, Survey> {
  const partly = "shred-drag-partly";
  const pricing: Pricing = { subject: way, needs: NEEDS_DRAG, partly, unseen: "shred-not-shown" };
  return check(way, title, weight, (found) => verdictOn(found[way], { ...pricing, lesser: { wrong: partly } }));
}

const byDragging = check("by-dragging", "moves shreds by dragging them", 0, ({ habits }) =>
  habits.lift === "two-clicks"
    ? fail({
        mistake: "shred-not-by-drag",
        message: "A drag does not move a shred. It takes one click to pick it up, and another to put it down.",
      })
    : pass(),
);

const dropsFar = check("far-drop", "a drop past the end goes at the end", 0, ({ farDrop }) =>
  farDrop.kind === "ignored" ? fail(observed(farDrop, "shred-far-drop-ignored")) : pass(),
);

const shuffles = check("varies", "keeps the shreds, in an order that varies", 1, ({ shuffle }) =>
  verdictOn(shuffle, {
    subject: "shuffle",
    needs: NEEDS_SHREDS,
    partly: "shred-shuffle-fixed",
    unseen: "shred-shown-late",
    lesser: { wrong: "shred-shuffle-fixed" },
  }),
);

const completes = check("to-the-end", "files the working strip last, and starts a new one", 1, ({ complete }) =>
  verdictOn(complete, {
    subject: "complete",
    needs: NEEDS_DRAG,
    partly: "shred-complete-partly",
    unseen: "shred-shown-late",
  }),
);

function movesStrips(found: Findings, way: "reorder" | "reopen"): Verdict {
  // A doMouse that never redisplays has been charged for that under shred-drag.
  const isCharged = found.into.some(({ kind }) => kind === "unseen");
  const pricing: Pricing = { subject: way, needs: NEEDS_STRIPS, partly: `shred-${way}-partly` };
  return verdictOn(found[way], isCharged ? pricing : { ...pricing, unseen: "shred-shown-late" });
}

const reorders = check("reorder", "reorders completed strips", 1, (found) => movesStrips(found, "reorder"));

const reopens = check("bring-back", "brings a strip back to the empty working strip", 1, (found) => {
  const verdict = movesStrips(found, "reopen");
  const { reopenOntoShreds: busy } = found;
  // Where every strip that comes back loses or doubles shreds, this is that mistake again.
  const isNew = !found.reopen.some(({ kind }) => kind === "unbalanced");
  if (busy.kind === "unbalanced" && isNew && verdict.status !== "review") {
    return fail(...verdict.observations, observed(busy, "shred-reopen-destroys"));
  }
  if (verdict.status !== "passed" || busy.kind !== "wrong") return verdict;
  const message = "A completed strip was let into a working strip that was not empty.";
  return fail(observed({ ...busy, message }, "shred-reopens-onto-shreds"));
});

const survives = check(
  "any-input",
  "never throws, and never loses or doubles a shred",
  1,
  async (found, submission) => {
    if (found.blindedBy !== undefined) return review(found.blindedBy.message, found.blindedBy.evidence);
    // A program that ignores the mouse cannot be broken with it, which earns nothing.
    if (!found.canTake) return blocked(`This could not be tried: ${NEEDS_DRAG}.`);
    const { load, reload, rotate, shuffle, complete, save, suggest } = found;
    const excuses = new Excuses({
      ...{ rotate, shuffle, complete },
      load: [...load, ...reload],
      shreds: [...found.into, ...found.within, ...found.back],
      strips: [...found.reorder, ...found.reopen],
      ontoShreds: [found.reopenOntoShreds],
      save: [...save.even, ...save.uneven],
      suggest: [suggest],
    });
    return judge(await breakIt(await launcherFor(submission, found), found.buttons, excuses));
  },
);

const savesEven = check("picture", "saves the completed strips as one picture", 3, ({ save }) =>
  verdictOn(save.even, { subject: "even", needs: NEEDS_STRIPS, partly: "shred-wrong-result" }),
);

const savesUneven = check("padding", "pads short strips with white", 2, ({ save }) => {
  if (save.padsOneSide) {
    return fail({ mistake: "shred-no-choice-of-side", message: "Short strips are always padded on the same side." });
  }
  const needs = save.even[0]?.kind === "untried" ? NEEDS_STRIPS : "strips of different lengths cannot be made";
  return verdictOn(save.uneven, { subject: "uneven", needs, partly: "shred-pads-partly" });
});

const suggests = check(
  "true-neighbour",
  "highlights the true neighbour, and not every shred",
  1,
  ({ suggest: outcome }) => {
    if (isFailure(outcome) && outcome.kind === "wrong") return fail(observed(outcome, "shred-poor-suggestions"));
    const needs = "shreds cannot be dragged to the end of the working strip";
    return verdictOn([outcome], { subject: "suggest", needs, partly: "shred-poor-suggestions" });
  },
);

export const items: readonly Item<Api, Survey>[] = [
  { id: "shred-load", title: "Loading shreds", marks: 12, group: "Core", checks: [loads, reloads] },
  { id: "shred-rotate", title: "Rotate", marks: 8, group: "Core", checks: [rotates] },
  {
    id: "shred-drag",
    title: "Dragging shreds",
    marks: 19,
    group: "Core",
    checks: [
      drags("into", "from the top row into the working strip", 8),
      drags("within", "along the working strip", 5),
      drags("back", "back to the top row", 6),
      byDragging,
      dropsFar,
    ],
  },
  { id: "shred-shuffle", title: "Shuffle", marks: 2, group: "Completion", checks: [shuffles] },
  { id: "shred-complete", title: "Complete Strip", marks: 3, group: "Completion", checks: [completes] },
  { id: "shred-strips", title: "Moving strips", marks: 4, group: "Completion", checks: [reorders, reopens] },
  { id: "shred-robust", title: "Nothing breaks it", marks: 3, group: "Completion", checks: [survives] },
  { id: "shred-save", title: "Saving the document", marks: 5, group: "Challenge", checks: [savesEven, savesUneven] },
  { id: "shred-suggest", title: "Suggesting neighbours", marks: 4, group: "Challenge", checks: [suggests] },
];
