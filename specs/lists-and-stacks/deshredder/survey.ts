/** Tries every feature once. The checks price what it found, and shred-robust leaves those faults out. */
import { blocked, Concluded, describeFault, type Evidence, review, type Submission, type Verdict } from "fairmark";
import { take } from "./arrange.ts";
import { attemptsIn } from "./attempts.ts";
import type { Button } from "./controls.ts";
import { type Desk, type Habits, LIFTS, REDRAWS, type Redraw } from "./desk.ts";
import { tryComplete, tryRotate, tryShuffle } from "./features/buttons.ts";
import {
  tryBack,
  tryFarDrop,
  tryInto,
  tryReopen,
  tryReopenOntoShreds,
  tryReorder,
  tryWithin,
} from "./features/drags.ts";
import { tryLoad, tryReload } from "./features/load.ts";
import { cellOf } from "./layout.ts";
import { LINES, makeLibraries, shredIn } from "./libraries.ts";
import { Rig } from "./rig.ts";
import { type SaveSurvey, surveySave } from "./save/index.ts";
import { surveySuggest } from "./suggest/index.ts";
import { rowsOf, sameTable } from "./table.ts";
import { type Failure, isBeyondUs, isFailure, type Outcome } from "./trial.ts";
import { blameUnaskedSuggestions } from "./unasked.ts";

type Trials = "load" | "reload" | "rotate" | "shuffle" | "complete" | "into" | "within" | "back" | "reorder" | "reopen";

export interface Findings extends Readonly<Record<Trials, readonly Outcome[]>> {
  readonly kind: "tried";
  readonly buttons: readonly Button[];
  readonly habits: Habits;
  readonly countsFromZero: boolean;
  /** Whether a shred can be got into the working strip by any means. */
  readonly canTake: boolean;
  /** An exception in drawing, after which the table cannot be read. */
  readonly blindedBy?: Failure;
  readonly farDrop: Outcome;
  readonly reopenOntoShreds: Outcome;
  readonly save: SaveSurvey;
  readonly suggest: Outcome;
}

/** Nothing can be tried. `load` is set where a load that shows no shreds is the cause. */
export interface Stopped {
  readonly kind: "stopped";
  readonly verdict: Verdict;
  readonly load?: readonly Outcome[];
}

export type DeShredderSurvey = Findings | Stopped;

function librariesOf(submission: Submission): ReturnType<typeof makeLibraries> {
  return submission.once("shred libraries", () => makeLibraries(submission.seed));
}

export async function rigFor(
  submission: Submission,
  { habits, countsFromZero }: Pick<Findings, "habits" | "countsFromZero">,
): Promise<Rig> {
  const { files, zeroFiles } = await librariesOf(submission);
  return new Rig(submission, countsFromZero ? [...files, ...zeroFiles] : files, habits);
}

function stop(
  verdict: (message: string, evidence: Evidence[]) => Verdict,
  message: string,
  evidence: Evidence[],
): never {
  throw new Concluded(verdict(message, evidence));
}

/** Ends the survey unless the program starts, has a button to load with, and lays shreds out where the starter does. */
async function firstLook(desk: Desk): Promise<{ buttons: readonly Button[]; countsFromZero: boolean }> {
  const { opening } = desk.window;
  if (desk.button("load") === undefined || desk.window.isOver) {
    const evidence = desk.evidence({}, opening);
    if (opening.fault !== undefined) {
      stop(
        isBeyondUs(opening.fault) ? review : blocked,
        `DeShredder's main ${describeFault(opening.fault)}.`,
        evidence,
      );
    }
    stop(desk.buttons.length > 0 ? review : blocked, "DeShredder has no Load library button.", evidence);
  }
  const step = await desk.load(LINES.folder);
  const evidence = desk.evidence({}, step);
  if (step.fault && isBeyondUs(step.fault)) stop(review, `Load library ${describeFault(step.fault)}.`, evidence);
  const images = desk.window.shapes.filter((shape) => shape.kind === "image");
  const isElsewhere = images.filter((image) => cellOf(image)?.row !== 0).length > desk.table.working.length + 1;
  const isPainted = rowsOf(desk.table).flat().length === 0 && (images.length > 1 || step.drawn.length > LINES.count);
  if (isElsewhere || isPainted) {
    stop(review, "The shreds are not drawn as the starter draws them, so the grader cannot read the table.", evidence);
  }
  return { buttons: desk.buttons, countsFromZero: desk.table.top.includes(shredIn(LINES.folder, 0)) };
}

/** Whether this way draws the shreds, and twice over leaves them as they were. */
async function isHarmless(desk: Desk, way: Redraw): Promise<boolean> {
  await desk.load(LINES.folder);
  const loaded = desk.table;
  if (!(await desk.redraw([way]))) return false;
  const once = desk.table;
  const isKept = rowsOf(loaded).flat().length === 0 || sameTable(loaded, once);
  return isKept && once.top.length > 0 && (await desk.redraw([way])) && sameTable(once, desk.table);
}

/** Undefined if no way gets a shred into the working strip. */
async function habitsThatTake(
  submission: Submission,
  ways: readonly Redraw[],
  countsFromZero: boolean,
): Promise<Habits | undefined> {
  for (const lift of LIFTS) {
    // There a click on a shred picks it up, though nothing shows that.
    const habits = { lift, redraws: ways.filter((way) => lift !== "two-clicks" || way !== "click-shred") };
    if (await (await rigFor(submission, { habits, countsFromZero })).loaded(take)) return habits;
  }
  return undefined;
}

async function tryEverything(submission: Submission): Promise<DeShredderSurvey> {
  const plain = await rigFor(submission, { habits: { redraws: [], lift: "drag" }, countsFromZero: false });
  const { buttons, countsFromZero } = await plain.start(firstLook);
  const redraws: Redraw[] = [];
  for (const way of REDRAWS) if (await plain.start((desk) => isHarmless(desk, way))) redraws.push(way);
  const working = await habitsThatTake(submission, redraws, countsFromZero);
  const habits = working ?? { redraws, lift: "drag" };
  const rig = await rigFor(submission, { habits, countsFromZero });

  const load = await tryLoad(rig);
  if (await rig.loaded(async ({ table }) => table.top.length === 0)) {
    const evidence = load.find(isFailure)?.evidence.filter(({ kind }) => kind !== "canvas");
    return { kind: "stopped", verdict: blocked("This could not be tried: no shreds are loaded.", evidence), load };
  }
  const attempts = await attemptsIn(submission);
  const { solution } = await librariesOf(submission);
  const save = await surveySave(rig, buttons, attempts.save);
  const notSaving = buttons.filter(({ id }) => !save.buttons.includes(id));
  const found: Findings = {
    kind: "tried",
    ...{ buttons, habits, countsFromZero, load, save },
    canTake: working !== undefined,
    reload: await tryReload(rig),
    rotate: await tryRotate(rig),
    shuffle: await tryShuffle(rig),
    complete: await tryComplete(rig),
    into: await tryInto(rig),
    within: await tryWithin(rig),
    back: await tryBack(rig),
    farDrop: await tryFarDrop(rig),
    reorder: await tryReorder(rig),
    reopen: await tryReopen(rig),
    reopenOntoShreds: await tryReopenOntoShreds(rig),
    suggest: await surveySuggest(rig, solution, notSaving, attempts.suggest),
  };
  return attempts.suggest ? blameUnaskedSuggestions(found) : found;
}

/** A DeShredder that is missing or broken must not cost Sokoban anything, so that is a finding and not an exception. */
export async function surveyDeShredder(submission: Submission): Promise<DeShredderSurvey> {
  try {
    return await tryEverything(submission);
  } catch (error) {
    if (error instanceof Concluded) return { kind: "stopped", verdict: error.verdict };
    throw error;
  }
}
