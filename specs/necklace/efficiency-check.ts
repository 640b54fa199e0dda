/** Counts the beads that each method visits on a long necklace. Nothing is timed. */
import {
  blocked,
  CallFailed,
  type Check,
  countVisits,
  describeVisits,
  findWalkFault,
  isPlausible,
  judge,
  type Observation,
  pass,
  review,
  type Verdict,
  type VisitCount,
} from "fairmark";
import { METHODS, type Method, type NecklaceApi, type NecklaceSubmission } from "./api.ts";
import { waysTo } from "./bench.ts";
import { type Bead, beadsOf, type Change, COLOURS, isSame, type Step, TRUE_ORDER } from "./model.ts";
import { Rig } from "./rig.ts";
import type { Situation } from "./situations.ts";
import { known, type NecklaceSurvey, type Survey } from "./survey.ts";

const RANKS = Array.from({ length: COLOURS }, (_, index) => index + 1);
const LONG = beadsOf(RANKS, [40, 25, 12]);
/** A method that visits more than this on its way to nowhere has walked. */
const NO_WALK = 12;

const bead = (rank: number, size = 20): Bead => ({ rank, size });

/** A call to measure, which is made only if the method is right in that situation. size() has no step. */
type Probe = readonly [Situation, Step | undefined];

/** Near the front shows whether a method stops, and far along whether it walks twice. */
const PROBES: Readonly<Record<Method, readonly Probe[]>> = {
  size: [["valid", undefined]],
  addFirstBead: [["front", { method: "addFirstBead", bead: bead(1, 45) }]],
  getBead: [3, 30, 56].map((index) => ["valid", { method: "getBead", index }]),
  addLastBead: [["end", { method: "addLastBead", bead: bead(COLOURS, 8) }]],
  addBead: [
    ...[2, 10, 19].map((rank): Probe => ["middle", { method: "addBead", bead: bead(rank) }]),
    ["end", { method: "addBead", bead: bead(COLOURS, 8) }],
  ],
  removeBead: [10, 19].map((rank) => ["middle", { method: "removeBead", bead: bead(rank) }]),
};

async function findWayIn({ record: { bench } }: NecklaceSurvey): Promise<Change[] | undefined> {
  const few = TRUE_ORDER.beads.filter(({ size }) => size === 25);
  for (const [index, way] of waysTo(few).entries()) if (await bench.builds(way, few)) return waysTo(LONG)[index];
  return undefined;
}

/** Where the step had to get to, from 1. A wrong compareTo may have sent addBead somewhere unexpected. */
function positionOf(step: Step | undefined, after: readonly (Bead | undefined)[]): number {
  if (step === undefined) return 1;
  if (step.method === "getBead") return step.index + 1;
  if (step.method === "removeBead") return LONG.findLastIndex(({ rank }) => rank === step.bead.rank) + 1;
  return Math.min(after.findIndex((other) => isSame(other, step.bead)) + 1, LONG.length);
}

/** Undefined if a call failed. */
async function measure(
  { access, size }: NecklaceSurvey,
  way: readonly Change[],
  step: Step | undefined,
): Promise<VisitCount | undefined> {
  const keepsCount = size.countsBeads && size.faults.length === 0;
  try {
    return await Rig.use(keepsCount ? { ...access, counter: undefined } : access, async (rig) => {
      if ((await rig.build(way)).some((result) => result instanceof CallFailed)) return undefined;
      await rig.mendCount(way.length);
      const nodes = await rig.nodes();
      const touched = await rig.script.count(
        rig.necklace,
        step?.method ?? "size",
        step ? [await rig.argumentFor(step)] : [],
      );
      const position = positionOf(step, step?.method.startsWith("add") ? (await rig.contents()).beads : []);
      return { position, ...countVisits(touched, nodes), enough: position };
    });
  } catch (error) {
    if (error instanceof CallFailed) return undefined;
    throw error;
  }
}

async function measureAll(survey: NecklaceSurvey, way: readonly Change[]): Promise<Map<Method, VisitCount[]>> {
  const measured = new Map<Method, VisitCount[]>();
  for (const method of METHODS) {
    const counts: VisitCount[] = [];
    for (const [situation, step] of PROBES[method]) {
      const works = method === "size" ? survey.size.countsBeads : survey.record.isRight(method, situation);
      const count = works ? await measure(survey, way, step) : undefined;
      if (count !== undefined) counts.push(count);
    }
    if (counts.length > 0) measured.set(method, counts);
  }
  return measured;
}

function findWaste(
  submission: NecklaceSubmission,
  method: Method,
  counts: readonly VisitCount[],
): Observation | undefined {
  const evidence = [submission.visitsEvidence(method, LONG.length, counts)];
  if (method === "size" || method === "addFirstBead") {
    const walk = counts.find(({ distinct }) => distinct > NO_WALK);
    const message = `On a necklace of ${LONG.length}, your ${method} visited ${walk?.visits} beads. It need not walk at all.`;
    return walk && { mistake: "needless-walk", message };
  }
  // One whole walk is fair for these two, as is a walk to the end when that is where the bead belongs.
  const mayWalkOn = method === "addLastBead" || method === "removeBead";
  const found = findWalkFault(mayWalkOn ? counts.map((count) => ({ ...count, enough: LONG.length })) : counts);
  if (found === undefined) return undefined;
  return { mistake: found.fault, message: describeVisits(method, LONG.length, found.count), evidence };
}

async function judgeEfficiency(submission: NecklaceSubmission, survey: NecklaceSurvey): Promise<Verdict> {
  const way = await findWayIn(survey);
  const measured = way === undefined ? new Map<Method, VisitCount[]>() : await measureAll(survey, way);
  if (measured.size <= METHODS.length / 2) {
    return blocked(`Efficiency is judged once most methods work, and ${measured.size} of the ${METHODS.length} do.`);
  }
  // A library's walks cannot be seen, and using one is charged to `class`.
  if (survey.access.layout?.kind === "collection") return pass();

  const wastes = new Map([...measured].map(([method, counts]) => [method, findWaste(submission, method, counts)]));
  const observations: Observation[] = [];
  for (const [method, waste] of wastes) {
    const isInherited = METHODS.some((other) => wastes.get(other) && survey.record.handsOver(method, other));
    if (waste === undefined || (isInherited && waste.mistake !== "quadratic")) continue;
    const evidence = [...(waste.evidence ?? []), ...(await submission.quoteOperation(method))];
    observations.push({ ...waste, subject: method, evidence });
  }
  if (survey.access.layout !== undefined && !isPlausible([...measured.values()].flat())) {
    return review("No method was seen to walk along the necklace, so the visits that were counted say nothing.");
  }
  return judge(observations);
}

export const efficiencyChecks: Check<NecklaceApi, Survey>[] = [
  {
    id: "visits",
    title: "no method walks further, or more often, than it must",
    run: (submission, survey) => judgeEfficiency(submission, known(survey.necklace)),
  },
];
