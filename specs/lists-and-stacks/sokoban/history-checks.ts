/** The checks of undo, undo-reset and redo. */
import { blocked, checkAgainstModel, fail, pass, review, type Submission, type Verdict } from "fairmark";
import { historyIsAStack, noStaleRedo } from "./advice.ts";
import type { Aspect } from "./aspects.ts";
import { type Judge, type SokobanCheck, sokobanCheck, verdictOn } from "./check.ts";
import { type Command, judgeable, type Skill } from "./game.ts";
import { LAST_BOX, YARD } from "./levels.ts";
import type { MistakeId } from "./mistakes.ts";
import { type Failure, play } from "./player.ts";
import type { Playable } from "./survey.ts";
import type { Setup } from "./table.ts";
import { DIRECTIONS, warehouseOf } from "./warehouse.ts";

type Feature = "undo" | "redo";

const NAMES = { undo: "Undo", redo: "Redo" };
const BASICS = { undo: ["undoMoves", "undoPushes"], redo: ["redoMoves", "redoPushes"] } as const;
const UNTRIED: Partial<Record<Aspect, string>> = {
  undoPushes: "Undo of a push",
  undoFar: "Going all the way back",
  undoBlocked: "Undo after a blocked step",
  undoNothing: "Undo with an empty history",
  redoMoves: "Redo of a move",
  redoPushes: "Redo of a push",
  redoFar: "Redo of several steps",
  undoRedone: "Undo after Redo",
  redoNothing: "Redo with nothing to redo",
};
const RANDOM_PLAY = { runs: 16, mostSteps: 20, mostShrinks: 120 };
const MOST_REPEATS = 3;
const WINNING: Command[] = ["right", "right", "right"];

export function works({ aspects }: Playable, feature: Feature): boolean {
  return BASICS[feature].some((aspect) => (aspects[aspect]?.passes ?? 0) > 0);
}

/** The verdict on every check of a feature that never works. So nothing is earned by an Undo that does nothing. */
function verdictOnAbsence(game: Playable, feature: Feature): Verdict {
  if (game.setup.inputs[feature] === undefined) {
    return fail({ mistake: "not-written", message: `Sokoban has no ${NAMES[feature]} button.` });
  }
  const failure = BASICS[feature].map((aspect) => game.aspects[aspect]?.failure).find(Boolean);
  if (failure === undefined) return blocked("Redo cannot be tried until Undo works.");
  if (!game.canBeSteered && failure.fault === undefined) {
    return review(
      "Neither the arrow keys nor the buttons move the worker as they did in the starter.",
      failure.evidence,
    );
  }
  const verdict = verdictOn(failure, "never-works");
  return verdict.status === "failed"
    ? fail({ mistake: "never-works", message: failure.message, evidence: failure.evidence })
    : verdict;
}

function ifItWorks(feature: Feature, judgeIt: Judge): Judge {
  return (submission, game) => (works(game, feature) ? judgeIt(submission, game) : verdictOnAbsence(game, feature));
}

function aspectVerdict({ aspects, broken }: Playable, aspect: Aspect, mistake: MistakeId): Verdict {
  const { passes = 0, failure } = aspects[aspect] ?? {};
  if (failure !== undefined) return verdictOn(failure, mistake, aspect);
  if (passes > 0) return pass();
  const culprit = broken.every((skill) => skill.startsWith("redo")) ? "Redo" : "Undo";
  return blocked(
    `${UNTRIED[aspect] ?? "This"} cannot be tried until the fault that was found in ${culprit} is mended.`,
  );
}

function aspectCheck(
  feature: Feature,
  aspect: Aspect,
  id: string,
  title: string,
  weight: number,
  mistake: MistakeId,
): SokobanCheck {
  return sokobanCheck(
    id,
    title,
    weight,
    ifItWorks(feature, (_, game) => aspectVerdict(game, aspect, mistake)),
  );
}

function buttonCheck(feature: Feature): SokobanCheck {
  return sokobanCheck("button", `has a button for ${NAMES[feature]}`, 0, (_, { setup }) => {
    const input = setup.inputs[feature];
    if (input === undefined || "button" in input) return pass();
    return fail({
      mistake: "no-button",
      message: `${NAMES[feature]} works by the key ${input.key}, and by no button.`,
    });
  });
}

function redrawCheck(feature: Feature): SokobanCheck {
  return sokobanCheck("redraws", "leaves no old picture of the worker", 0, (_, { aspects }) => {
    const ghost = Object.values(aspects).find((report) => report.ghost?.command === feature)?.ghost;
    return ghost === undefined ? pass() : verdictOn(ghost, "not-redrawn");
  });
}

/** The shortest seeded play that goes wrong, among those that rely on nothing that has been charged already. */
async function randomFailure(
  submission: Submission,
  { broken }: Playable,
  setup: Setup,
  choices: readonly Command[],
  runs: number,
): Promise<Failure | undefined> {
  const start = warehouseOf(YARD.lines);
  // A push that cannot be undone may itself be what is wrong, and show that only when the worker steps away.
  const pushes = DIRECTIONS.filter((way) => broken.includes(`undo push ${way}`)).map((way): Skill => `push ${way}`);
  const avoided = [...broken, ...pushes];
  const isSteerable = (command: Command): boolean => !broken.some((skill) => skill === `move ${command}`);
  let shortest: Failure | undefined;
  await checkAgainstModel<[Command, number]>({
    ...RANDOM_PLAY,
    runs,
    seed: submission.seed,
    step: (fc) => fc.tuple(fc.constantFrom(...choices), fc.integer({ min: 1, max: MOST_REPEATS })),
    async play(steps) {
      const wanted = steps.flatMap(([command, count]): Command[] => Array(count).fill(command)).filter(isSteerable);
      const { failure } = await play(submission, setup, { level: YARD, commands: judgeable(start, wanted, avoided) });
      shortest = failure ?? shortest;
      return failure === undefined ? [] : [failure];
    },
  });
  return shortest;
}

/** Undoes a won game. The winning push is not judged: a program may celebrate as it likes, or go to the next level. */
async function failureAfterWin(
  submission: Submission,
  { setup, broken }: Playable,
  after: Command[],
): Promise<Failure | undefined> {
  const commands = judgeable(warehouseOf(LAST_BOX.lines), [...WINNING, ...after], broken);
  const { failure } = await play(submission, setup, { level: LAST_BOX, commands });
  return failure?.command === "undo" ? failure : undefined;
}

async function findUndoFailure(submission: Submission, game: Playable): Promise<Failure | undefined> {
  const choices: Command[] = [...DIRECTIONS, "undo", "undo"];
  const { setup, otherSteering } = game;
  return (
    (await randomFailure(submission, game, setup, choices, RANDOM_PLAY.runs)) ??
    (otherSteering && (await randomFailure(submission, game, otherSteering, choices, RANDOM_PLAY.runs / 4))) ??
    (await failureAfterWin(submission, game, ["undo", "undo", "undo"]))
  );
}

function undoFailure(submission: Submission, game: Playable): Promise<Failure | undefined> {
  return submission.once("sokoban undo", () => findUndoFailure(submission, game));
}

const undoesAllTheWay: Judge = (_, game) =>
  game.aspects.undoInOrder?.failure === undefined
    ? aspectVerdict(game, "undoFar", "undo-stops-short")
    : aspectVerdict(game, "undoInOrder", "undo-out-of-order");

const undoAtRandom: Judge = async (submission, game) => {
  const failure = await undoFailure(submission, game);
  return failure === undefined ? pass() : verdictOn(failure, "undo-goes-wrong");
};

const redoAtRandom: Judge = async (submission, game) => {
  // Random play would find Undo's own fault again.
  if ((await undoFailure(submission, game)) !== undefined) return pass();
  const choices: Command[] = [...DIRECTIONS, "undo", "undo", "redo", "redo"];
  const failure = await randomFailure(submission, game, game.setup, choices, RANDOM_PLAY.runs);
  return failure === undefined ? pass() : verdictOn(failure, "redo-goes-wrong");
};

function loadCheck(aspect: "restart" | "newLevel", id: string, label: string): SokobanCheck {
  return sokobanCheck(id, `${label} empties the history`, 1, (_, game) => {
    if (game.setup.inputs.undo === undefined) return verdictOnAbsence(game, "undo");
    if (!works(game, "undo")) {
      const isWaiting = verdictOnAbsence(game, "undo").status === "review";
      return (isWaiting ? review : blocked)("The history cannot be seen until Undo works.");
    }
    if (game.setup.inputs[aspect] === undefined) return review(`The grader found no ${label} button.`);
    const { failure } = game.aspects[aspect] ?? {};
    if (failure?.command === aspect && failure.fault === undefined) {
      return review(`${label} does not show a level from its start, so the grader cannot judge it.`, failure.evidence);
    }
    return aspectVerdict(game, aspect, "history-kept");
  });
}

export const undoChecks: SokobanCheck[] = [
  aspectCheck("undo", "undoMoves", "moves", "takes back a move in each direction", 4, "move-not-undone"),
  aspectCheck("undo", "undoPushes", "pushes", "takes back a push, with its box", 4, "push-not-undone"),
  sokobanCheck("all-the-way", "goes all the way back to the start", 3, ifItWorks("undo", undoesAllTheWay)),
  aspectCheck("undo", "undoBlocked", "blocked", "does not record a blocked step", 2, "blocked-step-recorded"),
  aspectCheck("undo", "undoNothing", "empty", "does nothing when the history is empty", 1.5, "empty-history"),
  sokobanCheck("random", "agrees with a model over random play", 1.5, ifItWorks("undo", undoAtRandom)),
  buttonCheck("undo"),
  redrawCheck("undo"),
  sokobanCheck("stack", "keeps a stack of ActionRecord", 0, (submission, game) =>
    works(game, "undo") ? historyIsAStack(submission) : pass(),
  ),
];

export const resetChecks: SokobanCheck[] = [
  loadCheck("restart", "restart", "Restart"),
  loadCheck("newLevel", "new-level", "New Level"),
];

export const redoChecks: SokobanCheck[] = [
  aspectCheck("redo", "redoMoves", "moves", "replays a move", 1.5, "move-not-redone"),
  aspectCheck("redo", "redoPushes", "pushes", "replays a push", 1.5, "push-not-redone"),
  aspectCheck("redo", "redoFar", "all-the-way", "replays everything that was undone", 1, "redo-stops-short"),
  aspectCheck("redo", "undoRedone", "undone-again", "can be undone again", 1, "redo-not-recorded"),
  aspectCheck("redo", "redoNothing", "empty", "does nothing when nothing was undone", 0.5, "empty-redo-stack"),
  sokobanCheck("random", "agrees with a model over random play", 0.5, ifItWorks("redo", redoAtRandom)),
  buttonCheck("redo"),
  redrawCheck("redo"),
  sokobanCheck("stale", "cannot break the warehouse after a fresh move or a load", 0, (submission, game) =>
    works(game, "redo") ? noStaleRedo(submission, game) : pass(),
  ),
];
