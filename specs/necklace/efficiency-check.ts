/** Counts the beads that each method visits on a long necklace. Nothing is timed. */
import {
  blocked,
  type CallStep,
  type Check,
  countVisits,
  describeVisits,
  findWalkFault,
  isPlausible,
  judge,
  measureVisits,
  type Observation,
  pass,
  review,
  type Submission,
  unlessFailed,
  type Verdict,
  type VisitCount,
} from "fairmark";
import { ADDERS, areAlike, type Bead, beadsOf, METHODS, nameOf, RANKS } from "./beads.ts";
import { TRUE_MODEL } from "./model.ts";
import { necklaceContract } from "./necklace.ts";
import { sizeOf } from "./size-check.ts";
import type { StudentNecklace } from "./subject.ts";
import { surveyOf } from "./survey.ts";

const { fixture: fixtureOf } = necklaceContract(TRUE_MODEL);
const LONG = beadsOf(RANKS, [40, 25, 12]);
/** A method that visits more than this on its way to nowhere has walked. */
const NO_WALK = 12;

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
  const short = await (await fixtureOf(submission)).at(lineup, async ({ steps }) => steps);
  return TRUE_MODEL.routesTo(LONG)[TRUE_MODEL.routesTo(lineup).findIndex((route) => areAlike(route, short))];
}

/** Building is most of the work, so the calls share a necklace, from its back to its front. One that fails is left out. */
async function measure(work: Submission, route: CallStep[], steps: CallStep[]): Promise<VisitCount[]> {
  const counts: VisitCount[] = [];
  const measuring = (await fixtureOf(work)).after(route, async (run, built) => {
    if (built.some(({ call }) => call.outcome.kind !== "returned")) return;
    const necklace = run.subject as StudentNecklace;
    const nodes = await necklace.nodes(LONG);
    necklace.mendCount(LONG.length);
    for (const step of steps.toReversed()) {
      const { answer, touched } = await run.count(step);
      if (answer.call.outcome.kind !== "returned") continue;
      const [method, argument = 0] = step;
      // A wrong compareTo may have sent addBead somewhere unexpected.
      const index = ADDERS.includes(method)
        ? (await necklace.inspect([...LONG, argument as Bead], run)).items.indexOf(nameOf(argument as Bead))
        : method === "removeBead"
          ? TRUE_MODEL.indexesOf(LONG, step).at(-1)
          : argument;
      const position = Math.min(Number(index) + 1, LONG.length);
      counts.unshift({ position, ...countVisits(touched, nodes), enough: position });
    }
  });
  await unlessFailed(measuring);
  return counts;
}

function findWaste(method: string, counts: readonly VisitCount[]): Observation | undefined {
  if (method === "size" || method === "addFirstBead") {
    const walk = counts.find(({ distinct }) => distinct > NO_WALK);
    const message = `On a necklace of ${LONG.length}, your ${method} visited ${walk?.visits} beads. It need not walk at all.`;
    return walk && { mistake: "needless-walk", message };
  }
  // One whole walk is fair for these two, as is a walk to the end when that is where the bead belongs.
  const mayWalkOn = method === "addLastBead" || method === "removeBead";
  const found = findWalkFault(mayWalkOn ? counts.map((count) => ({ ...count, enough: LONG.length })) : counts);
  return found && { mistake: found.fault, message: describeVisits(method, LONG.length, found.count) };
}

async function run(submission: Submission): Promise<Verdict> {
  const survey = await surveyOf(submission);
  const { layout } = survey.storage;
  const { countsBeads } = await sizeOf(survey);
  const route = await routeToLong(submission);
  const works = (step: CallStep): boolean =>
    step[0] === "size"
      ? countsBeads
      : survey.isRight(step[0], step[0] === "removeBead" ? "middle" : TRUE_MODEL.situationOf(LONG, step));
  const measured = [];
  for (const method of METHODS) {
    const steps = PROBES.filter((step) => step[0] === method && works(step));
    if (route === undefined || steps.length === 0) continue;
    const visits = await measureVisits(submission, method, LONG.length, (work) => measure(work, route, steps));
    if (visits.counts.length > 0) measured.push({ method, ...visits, waste: findWaste(method, visits.counts) });
  }
  if (measured.length <= METHODS.length / 2) {
    return blocked(`Efficiency is judged once most methods work, and ${measured.length} of the ${METHODS.length} do.`);
  }
  // A library's walks cannot be seen, and using one is charged to `class`.
  if (layout && "collection" in layout) return pass();
  if (layout && !isPlausible(measured.flatMap(({ counts }) => counts))) {
    return review("No method was seen to walk along the necklace, so the visits that were counted say nothing.");
  }
  const observations: Observation[] = [];
  for (const { method, waste, evidence } of measured) {
    const isInherited = measured.some((other) => other.waste && survey.handsOver(method, other.method));
    if (waste === undefined || (isInherited && waste.mistake !== "quadratic")) continue;
    const plot = waste.mistake === "needless-walk" ? [] : [await evidence()];
    observations.push({ ...waste, subject: method, evidence: [...plot, ...(await submission.quoteOperation(method))] });
  }
  return judge(observations);
}

export const efficiencyCheck: Check = {
  id: "visits",
  title: "no method walks further, or more often, than it must",
  run,
};
