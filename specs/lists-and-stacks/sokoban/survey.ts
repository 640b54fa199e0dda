/** Learns how a Sokoban is worked, and which parts of its undo and redo can be relied on. */
import {
  blocked,
  canvasEvidence,
  describeFault,
  faultEvidence,
  review,
  type Submission,
  type Verdict,
  type WindowSession,
} from "fairmark";
import { ASPECTS, type Aspect, type Puzzle } from "./aspects.ts";
import { type Controls, findControls } from "./controls.ts";
import { judgeable, type Skill } from "./game.ts";
import { HALL } from "./levels.ts";
import { type Failure, play } from "./player.ts";
import { compare, type Grid, learnGrid, look } from "./screen.ts";
import { PROGRAM, type Setup } from "./table.ts";
import { warehouseOf } from "./warehouse.ts";

/** The words of an exception about a file that was on the student's own machine. */
const MISSING_FILE = /file|path|ENOENT|IOException|resource|url|input == null/i;

export interface AspectReport {
  readonly passes: number;
  readonly failure?: Failure;
  readonly ghost?: Failure;
}

export interface Playable extends Controls {
  readonly kind: "playable";
  readonly aspects: Readonly<Partial<Record<Aspect, AspectReport>>>;
  readonly broken: readonly Skill[];
}

export type SokobanSurvey = Playable | { readonly kind: "unplayable"; readonly verdict: Verdict };

function readableGrid(window: WindowSession): Grid | undefined {
  const grid = learnGrid(window.shapes);
  const start = warehouseOf(HALL.lines);
  return grid && compare(look(window.shapes, grid, start), start) === "same" ? grid : undefined;
}

function verdictOnStart(submission: Submission, window: WindowSession): Verdict {
  const { fault } = window.opening;
  const evidence = [canvasEvidence(window), ...faultEvidence(submission, fault)];
  if (fault === undefined) {
    return review("The grader cannot read a warehouse from what Sokoban draws as it starts.", evidence);
  }
  const message = `As it starts, Sokoban ${describeFault(fault)}.`;
  const isOwnFault = fault.kind === "threw" ? !MISSING_FILE.test(fault.message) : fault.kind === "not-compiled";
  return isOwnFault ? blocked(message, evidence) : review(message, evidence);
}

/** Makes the trials that rely on nothing broken, and adds to `broken` what they show. */
async function examine(
  submission: Submission,
  setup: Setup,
  trials: readonly Puzzle[],
  broken: Skill[],
  isEmptyUndoForgiven: boolean,
): Promise<AspectReport> {
  let report: AspectReport = { passes: 0 };
  for (const trial of trials) {
    const { level, commands, shows } = trial;
    const avoided = broken.filter((skill) => !(isEmptyUndoForgiven && skill === "undo nothing"));
    const hasControls = commands.every((command) => setup.inputs[command] !== undefined);
    if (!hasControls || judgeable(warehouseOf(level.lines), commands, avoided).length < commands.length) continue;
    const outcome = await play(submission, setup, { ...trial, mayThrow: isEmptyUndoForgiven });
    const { breaks, command } = outcome.failure ?? {};
    // A direction in which the worker cannot even move has been charged for that.
    const isKnown = breaks !== undefined && broken.some((skill) => skill === `move ${command}`);
    if (breaks !== undefined) broken.push(breaks);
    if (isKnown) continue;
    report = { ...outcome, ...report, passes: report.passes + (outcome.failure ? 0 : 1) };
    if (outcome.failure === undefined) continue;
    if (shows === undefined) break;
    broken.push(shows);
  }
  return report;
}

export async function surveySokoban(submission: Submission): Promise<SokobanSurvey> {
  const build = await submission.windowBuild(PROGRAM);
  if (build.kind !== "built") return { kind: "unplayable", verdict: submission.verdictOn(build, PROGRAM) };
  const opened = await submission.window(
    PROGRAM,
    async (window) => {
      const buttons = window.controls.filter(({ kind }) => kind === "button");
      const grid = window.isOver || buttons.length === 0 ? undefined : readableGrid(window);
      return grid === undefined ? verdictOnStart(submission, window) : { grid, buttons };
    },
    { files: HALL.files },
  );
  if ("status" in opened) return { kind: "unplayable", verdict: opened };

  const controls = await findControls(submission, opened.grid, opened.buttons);
  const aspects: Partial<Record<Aspect, AspectReport>> = {};
  const broken: Skill[] = [];
  for (const [aspect, trials] of Object.entries(ASPECTS)) {
    // An Undo that throws on an empty history still shows whether a load has emptied it.
    const isLoad = aspect === "restart" || aspect === "newLevel";
    const forgives = isLoad && aspects.undoNothing?.failure?.fault?.kind === "threw";
    aspects[aspect as Aspect] = await examine(submission, controls.setup, trials, broken, forgives);
  }
  return { kind: "playable", ...controls, aspects, broken };
}
