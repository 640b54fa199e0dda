/** The runs that every carousel is put through: short planned ones, and then seeded ones against the model. */
import { checkAgainstModel, shorterLists, shrink } from "fairmark";
import { isCostly, type Problem, type Traced, traceCauses } from "./judge/causes.ts";
import { judgeLetterCase } from "./judge/letter-case.ts";
import type { Remark } from "./judge/remark.ts";
import { judgeRun } from "./judge/run.ts";
import { judgeTwins } from "./judge/twins.ts";
import { judgeLeftovers } from "./leftovers.ts";
import { opposite } from "./model.ts";
import type { Action, AddStep } from "./player.ts";
import { MOST_FRAMES_TRIED, type Playable, UNKNOWN_WORD } from "./survey.ts";

const SEEDED = { runs: 6, mostSteps: 30, mostShrinks: 0 };
/** Each play starts the program again. */
const MOST_SHRINKS = 60;
/** Each round of seeded runs can find one more fault. */
const MOST_ROUNDS = 3;
/** These are judged over all the planned runs together, and one turn proves nothing. */
const JUDGED_IN_BULK = /^(pacing|art\/transitions)/;

const LEFT: Action = { command: "left" };
const RIGHT: Action = { command: "right" };
const DEL: Action = { command: "del" };
const INFO: Action = { command: "info" };
const QUIT: Action = { command: "quit" };
const UNKNOWN: Action = { command: "nonsense", text: UNKNOWN_WORD };
const EMPTY_LINE: Action = { command: "nonsense", text: "" };

function times(count: number, step: Action): Action[] {
  return Array.from({ length: count }, () => step);
}

/** Each run needs as little as it can besides what it is about, so that one broken command hides no other. */
function plannedRuns({ safeSide, limit, catalogue, start }: Playable): Action[][] {
  const add: AddStep = { command: "add", side: safeSide };
  const addOpposite: AddStep = { command: "add", side: opposite(safeSide) };
  const fill = times(limit ?? MOST_FRAMES_TRIED, add);
  const upTo = (count: number): Action[] => fill.slice(0, count);
  const nearMiss = `${catalogue.plain[1]?.name}x`;
  return [
    [QUIT],
    [add, QUIT],
    [add, add, QUIT],
    [add, addOpposite, addOpposite, add, addOpposite],
    ...catalogue.tricky.map((emoji) => [{ ...add, emoji }, INFO]),
    [add, add, LEFT, LEFT, add, ...times(4, LEFT)],
    [add, add, RIGHT, RIGHT, add, ...times(4, RIGHT)],
    [add, DEL, add, add, DEL, DEL],
    [...upTo(3), DEL, DEL],
    [...upTo(4), LEFT, DEL, RIGHT, DEL, addOpposite, LEFT, RIGHT],
    [add, INFO, add, INFO, add, LEFT, INFO],
    ...(limit === undefined
      ? [fill]
      : [
          [...fill, add, add, DEL, add, add, QUIT],
          [...fill, DEL, add],
        ]),
    [UNKNOWN, EMPTY_LINE, add, add, UNKNOWN, EMPTY_LINE],
    [DEL, INFO, LEFT, RIGHT, add, LEFT, RIGHT],
    ...(start.length === 1 ? [[LEFT, RIGHT]] : []),
    [
      { ...add, badName: UNKNOWN_WORD },
      { ...add, badName: "" },
    ],
    [add, { ...add, badName: nearMiss }, { ...add, badName: UNKNOWN_WORD }],
    [add, add, { ...add, badSide: UNKNOWN_WORD }, { ...add, badSide: "" }],
  ];
}

interface FailingRun {
  /** They end at the fault. */
  readonly steps: readonly Action[];
  readonly fault: Problem;
}

async function failureOf(
  game: Playable,
  steps: readonly Action[],
  isWanted: (fault: Problem) => boolean,
): Promise<FailingRun | undefined> {
  const fault = (await judgeRun(game, steps)).filter(isCostly).find(isWanted);
  return fault && { steps: steps.slice(0, fault.steps), fault };
}

function shortened(game: Playable, failing: FailingRun): Promise<FailingRun> {
  return shrink(failing, {
    smaller: ({ steps }) => shorterLists(steps.slice(0, -1)).map((fewer) => [...fewer, ...steps.slice(-1)]),
    play: (steps) => failureOf(game, steps, ({ aspect }) => aspect === failing.fault.aspect),
    mostPlays: MOST_SHRINKS,
  });
}

/** In a carousel that has no limit, more ADDs than this would repeat an emoji. */
function withinSupply({ limit }: Playable, steps: readonly Action[]): readonly Action[] {
  const addsAt = steps.flatMap(({ command }, index) => (command === "add" ? [index] : []));
  return limit === undefined ? steps.slice(0, addsAt[MOST_FRAMES_TRIED]) : steps;
}

/** A fault in a check that has none yet, at the end of the shortest run that was found to show it. */
async function findNewFault(game: Playable, { remarks, explains }: Traced): Promise<Problem | undefined> {
  const faulted = new Set(remarks.filter(isCostly).map(({ aspect }) => aspect));
  const isNew = (fault: Problem): boolean =>
    !explains(fault) && !faulted.has(fault.aspect) && !JUDGED_IN_BULK.test(fault.aspect);
  const failures: FailingRun[] = [];
  await checkAgainstModel<Action>({
    ...SEEDED,
    seed: game.submission.seed,
    step: (fc) =>
      fc.oneof(
        {
          weight: 5,
          arbitrary: fc.constantFrom<Action>({ command: "add", side: "right" }, { command: "add", side: "left" }),
        },
        { weight: 4, arbitrary: fc.constantFrom<Action>(LEFT, RIGHT) },
        { weight: 3, arbitrary: fc.constant<Action>(DEL) },
        { weight: 1, arbitrary: fc.constantFrom<Action>(INFO, UNKNOWN) },
      ),
    async play(steps) {
      const failure = await failureOf(game, withinSupply(game, steps), isNew);
      if (failure !== undefined) failures.push(failure);
      return failure === undefined ? [] : [failure.fault.observation];
    },
  });
  const [shortest] = failures.toSorted((a, b) => a.steps.length - b.steps.length);
  return shortest && (await shortened(game, shortest)).fault;
}

async function playEverything(game: Playable): Promise<Remark[]> {
  const planned = [...(await judgeLeftovers(game)), ...(await judgeLetterCase(game))];
  for (const steps of plannedRuns(game)) planned.push(...(await judgeRun(game, steps)));
  const { remarks, explains } = traceCauses(planned);
  const isFaulted = (aspect: string): boolean => remarks.some((known) => isCostly(known) && known.aspect === aspect);
  remarks.push(...(await judgeTwins(game)).filter(({ aspect }) => !isFaulted(aspect)));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fault = await findNewFault(game, { remarks, explains });
    if (fault === undefined) break;
    remarks.push(fault);
  }
  return remarks;
}

export function remarksOn(game: Playable): Promise<Remark[]> {
  return game.submission.once("remarks", () => playEverything(game));
}
