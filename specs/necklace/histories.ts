/** Finds mistakes that show only after other changes, such as a stale tail, and the change that is to blame for each. */
import { type CallStep, draw, shorterLists, shrink } from "fairmark";
import { ADDERS, type Bead, type Beads } from "./beads.ts";
import type { NecklaceFailure } from "./necklace.ts";
import { isRight, type Survey } from "./survey.ts";

export interface HistoryFailure {
  readonly mistake: "stale-tail" | "stale-link" | "fails-on-some-necklaces";
  /** The method whose item is charged. */
  readonly charged: string;
  /** The earlier change that left something stale. */
  readonly leftBy: string | undefined;
  readonly failure: NecklaceFailure;
}

const RANDOM = { runs: 20, length: 30 };
const MOST_SHRINKS = 60;

/** Every way to move the end of a short necklace, each followed by an addLastBead that needs to find it. */
function endMoves([a, b, c, d]: Beads): CallStep[][] {
  const last = (bead?: Bead): CallStep => ["addLastBead", bead];
  const remove = (bead?: Bead): CallStep => ["removeBead", bead];
  const adds: CallStep[] = [["addFirstBead", a], last(c), ["addBead", a], ["addBead", c]];
  return [
    ...ADDERS.flatMap((method): CallStep[][] => [[[method, b]], [[method, b], remove(b)]]),
    ...adds.flatMap((add) => [
      [last(b), add],
      [last(b), remove(b), add],
    ]),
    ...[
      [a, b],
      [a, b, c],
    ].flatMap((beads) => [a, beads.at(-1)].map((gone) => [...beads.map(last), remove(gone)])),
  ]
    .map((steps) => [...steps, last(d)])
    .sort((one, other) => one.length - other.length);
}

/** The latest change that brings the failure about even on a freshly built necklace. Undefined if it needs none. */
async function earlierCause({ fixture }: Survey, { moves }: NecklaceFailure): Promise<string | undefined> {
  const steps = moves.map(({ step }) => step);
  for (const [at, { before, step }] of [...moves.entries()].toReversed()) {
    const fails = at === 0 || (await fixture.play({ from: before, steps: steps.slice(at) })).kind === "failed";
    if (fails) return at === moves.length - 1 ? undefined : step[0];
  }
  return undefined;
}

async function blameFor(survey: Survey, failure: NecklaceFailure): Promise<HistoryFailure> {
  const { step, before } = failure.culprit;
  const leftBy = await earlierCause(survey, failure);
  if (step[0] === "addLastBead") return { mistake: "stale-tail", charged: step[0], leftBy, failure };
  if (leftBy === undefined) return { mistake: "fails-on-some-necklaces", charged: step[0], leftBy, failure };
  // Any method may lean on the tail. If addLastBead fails in its place, the tail is what is stale.
  const spare = survey.model.order.beads.find((bead) => !before.includes(bead));
  if (spare !== undefined && isRight(survey, "addLastBead", "end")) {
    const steps = failure.moves.map((move) => move.step).with(-1, ["addLastBead", spare]);
    const result = await survey.fixture.play({ steps });
    if (result.kind === "failed" && result.culprit.step[0] === "addLastBead") return blameFor(survey, result);
  }
  return { mistake: "stale-link", charged: leftBy, leftBy, failure };
}

async function search(survey: Survey): Promise<HistoryFailure[]> {
  const { fixture, model } = survey;
  const { anywhere, compare } = model.order;
  const found: HistoryFailure[] = [];
  // The beads stay in order for addBead. Two of one colour would leave removeBead a choice.
  const isTidy = (beads: Beads): boolean =>
    beads.every((bead, at) =>
      beads.slice(at + 1).every((later) => bead.rank !== later.rank && compare(bead, later) < 0),
    );
  // The methods blamed so far are left out, so one mistake neither hides another nor is found twice.
  const isAllowed = ([method]: CallStep): boolean =>
    !found.some(({ charged }) => charged === method) && !(anywhere && method === "addBead");
  const play = async (all: readonly CallStep[]): Promise<NecklaceFailure | undefined> => {
    let beads: Beads = [];
    const steps = all.filter(isAllowed).filter((step) => {
      const after = model.after(beads, step);
      const isSound = isRight(survey, step[0], model.situationOf(beads, step)) && isTidy(after);
      if (isSound) beads = after;
      return isSound;
    });
    const result = await fixture.play({ steps });
    return result.kind === "failed" ? result : undefined;
  };
  const smaller = ({ moves }: NecklaceFailure) => shorterLists(moves.map(({ step }) => step));
  const random = await draw(fixture.submission.seed, RANDOM.runs, (fc) => {
    const step = fc.tuple(fc.constantFrom(...ADDERS, "removeBead", "removeBead"), fc.constantFrom(...model.lineup));
    return fc.array(step, { minLength: RANDOM.length, maxLength: RANDOM.length });
  });
  for (const steps of [...endMoves(model.lineup), ...random]) {
    for (let failure = await play(steps); failure !== undefined; failure = await play(steps)) {
      found.push(await blameFor(survey, await shrink(failure, { smaller, play, mostPlays: MOST_SHRINKS })));
      // Other methods may lean on the tail too, so after that nothing more can be pinned on them.
      if (found.at(-1)?.mistake === "stale-tail") return found;
    }
  }
  return found;
}

export const historyFailures = (survey: Survey): Promise<HistoryFailure[]> =>
  survey.fixture.submission.once("histories", () => search(survey));
