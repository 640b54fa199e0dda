/** Counts the beads that each method visits on a long necklace. Nothing is timed. */
import {
  blocked,
  type CallStep,
  type Chain,
  type Check,
  judge,
  type Observation,
  pass,
  type Run,
  review,
  type Submission,
  type Verdict,
} from "fairmark";
import { ADDERS, areAlike, type Bead, type Beads, beadsOf, METHODS, nameOf, RANKS } from "./beads.ts";
import { TRUE_MODEL } from "./model.ts";
import { SIZE } from "./necklace.ts";
import { storageOf } from "./storage.ts";
import { isRight, surveyOf, trueNecklace } from "./survey.ts";

const LONG = beadsOf(RANKS, [40, 25, 12]);
/** Two methods need no walk, and one whole walk is fair for two more. The others must stop where they arrive. */
const ENOUGH: Record<string, number> = { size: 0, addFirstBead: 0, addLastBead: LONG.length, removeBead: LONG.length };

/** Near the front shows whether a method stops, and far along whether it walks twice. */
const PROBES: readonly CallStep[] = [
  ["size"],
  ["addFirstBead", { rank: 1, size: 45 }],
  ...[3, 30, 56].map((index): CallStep => ["getBead", index]),
  ["addLastBead", { rank: 20, size: 8 }],
  ...[...beadsOf([2, 10, 19], [20]), { rank: 20, size: 8 }].map((bead): CallStep => ["addBead", bead]),
  ...beadsOf([10, 19], [20]).map((bead): CallStep => ["removeBead", bead]),
];

/** By the same methods that build a short necklace rightly. */
async function routeToLong(submission: Submission): Promise<CallStep[] | undefined> {
  const { lineup } = TRUE_MODEL;
  const short = await (await trueNecklace.fixture(submission)).at(lineup, async ({ steps }) => steps);
  return TRUE_MODEL.routesTo(LONG)[TRUE_MODEL.routesTo(lineup).findIndex((route) => areAlike(route, short))];
}

async function position(step: CallStep, run: Run<Beads>): Promise<number> {
  const [method, bead] = step as [string, Bead];
  if (method === "removeBead") return Number(TRUE_MODEL.indexesOf(LONG, step).at(-1)) + 1;
  if (!ADDERS.includes(method)) return Number(step[1] ?? 0) + 1;
  // A wrong compareTo may have sent addBead somewhere unexpected.
  const chain = (await run.subject.inspect?.([...LONG, bead], run)) as Chain;
  return chain.items.indexOf(nameOf(bead)) + 1;
}

async function run(submission: Submission): Promise<Verdict> {
  const survey = await surveyOf(submission);
  const { items } = await storageOf(survey.fixture, survey.model);
  const route = await routeToLong(submission);
  const works = (step: CallStep): boolean =>
    step[0] === "size"
      ? survey.holds(SIZE)
      : isRight(survey, step[0], step[0] === "removeBead" ? "middle" : TRUE_MODEL.situationOf(LONG, step));
  const walks = [];
  for (const method of METHODS) {
    const steps = PROBES.filter((step) => step[0] === method && works(step));
    if (route === undefined || steps.length === 0) continue;
    const walk = await survey.measure({
      from: LONG,
      length: LONG.length,
      route,
      steps,
      position,
      enough: ENOUGH[method],
    });
    if (walk.counts.length > 0) walks.push({ method, ...walk });
  }
  if (walks.length <= METHODS.length / 2) {
    return blocked(`Efficiency is judged once most methods work, and ${walks.length} of the ${METHODS.length} do.`);
  }
  // A library's walks cannot be seen, and using one is charged to `class`.
  if (items?.kind === "collection") return pass();
  if (items && !walks.some(({ isPlausible }) => isPlausible)) {
    return review("No method was seen to walk along the necklace, so the visits that were counted say nothing.");
  }
  const found: Observation[] = [];
  for (const { method, waste } of walks) {
    const seen = await waste();
    if (seen) found.push({ ...seen, subject: method });
  }
  const isInherited = (method = ""): boolean =>
    found.some(({ subject = "" }) => survey.calls(method, subject) && !survey.calls(subject, method));
  return judge(found.filter(({ subject, mistake }) => mistake === "quadratic" || !isInherited(subject)));
}

export const efficiencyCheck: Check = {
  id: "visits",
  title: "no method walks further, or more often, than it must",
  run,
};
