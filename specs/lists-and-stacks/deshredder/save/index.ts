/** Finds how a program saves, and tries it on strips of one length and of several. */
import type { Button } from "../controls.ts";
import type { Launcher } from "../launcher.ts";
import { type Failure, isFailure, type ScenarioResult } from "../trial.ts";
import { type Plan, type Saving, trySaving } from "./saving.ts";

const EVEN = [3, 3];
/** The longest is neither the first nor the last. */
const UNEVEN = [2, 3, 1];

export interface SaveSurvey {
  readonly even: readonly ScenarioResult[];
  readonly uneven: readonly ScenarioResult[];
  /** Set where padding works, and the user cannot choose its side. */
  readonly padsOneSide: boolean;
  /** The ids of the buttons that were found to save, or to try to. */
  readonly buttons: readonly string[];
}

const NO_SAVING: Failure = { kind: "ignored", message: "There is no way to save the document.", evidence: [] };
const NOTHING_TO_SAVE: Failure = {
  kind: "unclear",
  message: "The code saves a picture, but completed strips cannot be made, so saving could not be tried.",
  evidence: [],
};

const isRight = ({ kind }: ScenarioResult): boolean => kind === "right";

function unclear(failure: Failure, why: string): Failure {
  return { ...failure, kind: "unclear", message: `${failure.message} ${why}` };
}

interface Route {
  readonly save: Button | undefined;
  readonly even: Saving;
}

/** The buttons that say that they save or, if there are none, whatever else turns out to write a file. */
async function findRoutes(launcher: Launcher, buttons: readonly Button[]): Promise<Route[]> {
  const labelled = buttons.filter(({ role }) => role === "save");
  const others = buttons.filter(({ role }) => role === "other" || role === "pad");
  const routes: Route[] = [];
  for (const save of labelled.length > 0 ? labelled : [undefined, ...others]) {
    routes.push({
      save,
      even: await launcher.loaded((operator) => trySaving(operator, { lengths: EVEN, side: "right", save })),
    });
  }
  const working = routes.filter(({ even }) => isRight(even));
  if (working.length > 0) return labelled.length > 0 ? working : working.slice(0, 1);
  const wroteSomething = routes.filter(({ even }) => even.kind === "wrong");
  return (wroteSomething.length > 0 ? wroteSomething : routes).slice(0, 1);
}

async function tryPlans(launcher: Launcher, plans: readonly Plan[]): Promise<Saving[]> {
  const savings: Saving[] = [];
  for (const plan of plans) savings.push(await launcher.loaded((operator) => trySaving(operator, plan)));
  return savings;
}

/** A program may leave the padding to its user, with a button for it. */
async function padByButton(
  launcher: Launcher,
  plan: Plan,
  pads: readonly Button[],
  failure: Failure,
): Promise<ScenarioResult> {
  const plans = pads.flatMap((button) =>
    (["working", "complete"] as const).map((when) => ({ ...plan, pad: { button, when } })),
  );
  const right = (await tryPlans(launcher, plans)).find(isRight);
  const labels = pads.map(({ label }) => label).join(", ");
  return right ?? unclear(failure, `The padding may be done with ${labels}, which the grader could not work.`);
}

function notFound(even: Failure, isAttempted: boolean): Failure {
  return isAttempted
    ? { ...even, kind: "unclear", message: "The code saves a picture, but no control was found that does it." }
    : { ...NO_SAVING, evidence: even.evidence };
}

export async function surveySave(
  launcher: Launcher,
  buttons: readonly Button[],
  isAttempted: boolean,
): Promise<SaveSurvey> {
  const routes = await findRoutes(launcher, buttons);
  const ids = routes.flatMap(({ save }) => save?.id ?? []);
  const only = (outcome: ScenarioResult): SaveSurvey => ({
    even: [outcome],
    uneven: [outcome],
    padsOneSide: false,
    buttons: ids,
  });
  const { save, even } = routes[0] as Route;
  if (even.kind === "untried" && isAttempted) return only(NOTHING_TO_SAVE);
  if (even.kind === "untried") return only(save === undefined ? NO_SAVING : even);
  if (isFailure(even) && even.kind !== "wrong") {
    if (save?.role !== "save") return only(notFound(even, isAttempted));
    if (even.kind === "ignored") return only(isAttempted ? unclear(even, "It may have gone to another folder.") : even);
  }

  const plans = routes.flatMap((route) =>
    (["right", "left"] as const).map((side): Plan => ({ lengths: UNEVEN, side, save: route.save })),
  );
  const uneven = await tryPlans(launcher, plans);
  const pads = buttons.filter(({ role }) => role === "pad");
  const found = { even: [even], buttons: ids, padsOneSide: false };
  const [first] = uneven;
  if (uneven.every(isRight)) {
    return { ...found, uneven, padsOneSide: pads.length === 0 && new Set(uneven.map((s) => s.padsLeft)).size === 1 };
  }
  if (first === undefined || !isFailure(first) || uneven.some(isRight) || !isRight(even)) return { ...found, uneven };
  if (pads.length > 0) return { ...found, uneven: [await padByButton(launcher, plans[0] as Plan, pads, first)] };
  const mayPadSomehow = buttons.some(({ role, id }) => role === "other" && !ids.includes(id)) || first.askedAnything;
  const isRefusal = first.kind === "ignored" && mayPadSomehow;
  return {
    ...found,
    uneven: isRefusal ? [unclear(first, "There may be a way to pad that the grader missed.")] : uneven,
  };
}
