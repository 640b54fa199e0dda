/** Tries every feature once. The checks price what it found, and shred-robust leaves those faults out. */
import { blocked, Concluded, describeFault, type Evidence, review, type Submission, type Verdict } from "fairmark";
import { take } from "./arrange.ts";
import { attemptsIn } from "./attempts.ts";
import type { Button } from "./controls.ts";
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
import type { Findings } from "./findings.ts";
import { Launcher } from "./launcher.ts";
import { cellOf } from "./layout.ts";
import { LINES, makeLibraries, shredIn } from "./libraries.ts";
import { type Habits, LIFTS, type Operator, REDRAWS, type Redraw } from "./operator.ts";
import { surveySave } from "./save/index.ts";
import { surveySuggest } from "./suggest/index.ts";
import { rowsOf, sameTable } from "./table.ts";
import { isBeyondUs, isFailure, type ScenarioResult } from "./trial.ts";
import { blameUnaskedSuggestions } from "./unasked.ts";

/** Nothing can be tried. `load` is set where a load that shows no shreds is the cause. */
export interface Stopped {
  readonly kind: "stopped";
  readonly verdict: Verdict;
  readonly load?: readonly ScenarioResult[];
}

export type DeShredderSurvey = Findings | Stopped;

function librariesOf(submission: Submission): ReturnType<typeof makeLibraries> {
  return submission.once("shred libraries", () => makeLibraries(submission.seed));
}

export async function launcherFor(
  submission: Submission,
  { habits, countsFromZero }: Pick<Findings, "habits" | "countsFromZero">,
): Promise<Launcher> {
  const { files, zeroFiles } = await librariesOf(submission);
  return new Launcher(submission, countsFromZero ? [...files, ...zeroFiles] : files, habits);
}

function stop(
  verdict: (message: string, evidence: Evidence[]) => Verdict,
  message: string,
  evidence: Evidence[],
): never {
  throw new Concluded(verdict(message, evidence));
}

/** Ends the survey unless the program starts, has a button to load with, and lays shreds out where the starter does. */
async function firstLook(operator: Operator): Promise<{ buttons: readonly Button[]; countsFromZero: boolean }> {
  const { opening } = operator.window;
  if (operator.button("load") === undefined || operator.window.isOver) {
    const evidence = operator.evidence({}, opening);
    if (opening.fault !== undefined) {
      stop(
        isBeyondUs(opening.fault) ? review : blocked,
        `DeShredder's main ${describeFault(opening.fault)}.`,
        evidence,
      );
    }
    stop(operator.buttons.length > 0 ? review : blocked, "DeShredder has no Load library button.", evidence);
  }
  const step = await operator.load(LINES.folder);
  const evidence = operator.evidence({}, step);
  if (step.fault && isBeyondUs(step.fault)) stop(review, `Load library ${describeFault(step.fault)}.`, evidence);
  const images = operator.window.shapes.filter((shape) => shape.kind === "image");
  const isElsewhere = images.filter((image) => cellOf(image)?.row !== 0).length > operator.table.working.length + 1;
  const isPainted =
    rowsOf(operator.table).flat().length === 0 && (images.length > 1 || step.drawn.length > LINES.count);
  if (isElsewhere || isPainted) {
    stop(review, "The shreds are not drawn as the starter draws them, so the grader cannot read the table.", evidence);
  }
  return { buttons: operator.buttons, countsFromZero: operator.table.top.includes(shredIn(LINES.folder, 0)) };
}

/** Whether this way draws the shreds, and twice over leaves them as they were. */
async function isHarmless(operator: Operator, way: Redraw): Promise<boolean> {
  await operator.load(LINES.folder);
  const loaded = operator.table;
  if (!(await operator.redraw([way]))) return false;
  const once = operator.table;
  const isKept = rowsOf(loaded).flat().length === 0 || sameTable(loaded, once);
  return isKept && once.top.length > 0 && (await operator.redraw([way])) && sameTable(once, operator.table);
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
    if (await (await launcherFor(submission, { habits, countsFromZero })).loaded(take)) return habits;
  }
  return undefined;
}

async function tryEverything(submission: Submission): Promise<DeShredderSurvey> {
  const plain = await launcherFor(submission, { habits: { redraws: [], lift: "drag" }, countsFromZero: false });
  const { buttons, countsFromZero } = await plain.start(firstLook);
  const redraws: Redraw[] = [];
  for (const way of REDRAWS) if (await plain.start((operator) => isHarmless(operator, way))) redraws.push(way);
  const working = await habitsThatTake(submission, redraws, countsFromZero);
  const habits = working ?? { redraws, lift: "drag" };
  const launcher = await launcherFor(submission, { habits, countsFromZero });

  const load = await tryLoad(launcher);
  if (await launcher.loaded(async ({ table }) => table.top.length === 0)) {
    const evidence = load.find(isFailure)?.evidence.filter(({ kind }) => kind !== "canvas");
    return { kind: "stopped", verdict: blocked("This could not be tried: no shreds are loaded.", evidence), load };
  }
  const attempts = await attemptsIn(submission);
  const { solution } = await librariesOf(submission);
  const save = await surveySave(launcher, buttons, attempts.save);
  const notSaving = buttons.filter(({ id }) => !save.buttons.includes(id));
  const found: Findings = {
    kind: "tried",
    ...{ buttons, habits, countsFromZero, load, save },
    canTake: working !== undefined,
    reload: await tryReload(launcher),
    rotate: await tryRotate(launcher),
    shuffle: await tryShuffle(launcher),
    complete: await tryComplete(launcher),
    into: await tryInto(launcher),
    within: await tryWithin(launcher),
    back: await tryBack(launcher),
    farDrop: await tryFarDrop(launcher),
    reorder: await tryReorder(launcher),
    reopen: await tryReopen(launcher),
    reopenOntoShreds: await tryReopenOntoShreds(launcher),
    suggest: await surveySuggest(launcher, solution, notSaving, attempts.suggest),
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
