/** Asks size() before and after each kind of change that leaves the right beads. */
import {
  blocked,
  type CallStep,
  type Check,
  describeOutcome,
  explainFailure,
  judge,
  type Observation,
  type Trial,
} from "fairmark";
import { ADDERS, absenceIn, type Beads } from "./beads.ts";
import { SITUATIONS } from "./model.ts";
import type { NecklaceFailure } from "./necklace.ts";
import { type Survey, surveyOf } from "./survey.ts";

const SIZE: CallStep = ["size"];

interface SizeReport {
  /** By the change after which it was first wrong, or under "size" if the mistake is that method's own. */
  readonly failures: ReadonlyMap<string, NecklaceFailure>;
  /** Whether it was ever right after a bead was added. */
  readonly countsBeads: boolean;
}

const isMiscount = ({ culprit: { call }, mismatches }: NecklaceFailure): boolean =>
  call.outcome.kind === "returned" && mismatches[0].move !== undefined;

/** Undefined if every route spoils the beads or the count, so that nothing is shown about the change. */
async function sizeAfter(survey: Survey, trial: Trial<Beads>): Promise<NecklaceFailure | "right" | undefined> {
  const routes = survey.model.routesTo(trial.from ?? []).filter((it) => survey.soundOf(it).length === it.length);
  for (const route of new Map(routes.map((it) => [JSON.stringify(it), it])).values()) {
    const result = await survey.fixture.play({ steps: [...route, SIZE, ...trial.steps, SIZE] });
    if (result.kind !== "failed") return "right";
    const isLast = result.moves.length > route.length + 2;
    if (result.culprit.step === SIZE && (isLast || !isMiscount(result))) return result;
  }
  return undefined;
}

async function askSize(survey: Survey): Promise<SizeReport> {
  const whenNew = await survey.fixture.play({ steps: [SIZE] });
  if (whenNew.kind === "failed") return { failures: new Map([["size", whenNew]]), countsBeads: false };
  const failures = new Map<string, NecklaceFailure>();
  let countsBeads = false;
  for (const method of [...ADDERS, "removeBead"]) {
    // Each situation is tried on a short necklace and a longer one, which the code may treat apart.
    const trials = SITUATIONS.filter((situation) => survey.report(method, situation)?.passed)
      .map((situation) => survey.model.trialsOf(method, situation))
      .flatMap((all) => [...new Set([all[0], all.find(({ from = [] }) => from.length > 2)])].flatMap((it) => it ?? []));
    for (const trial of trials) {
      const found = failures.has(method) ? undefined : await sizeAfter(survey, trial);
      if (found === "right") countsBeads ||= method !== "removeBead";
      else if (found && isMiscount(found)) failures.set(method, found);
      else if (found) return { failures: new Map([["size", found]]), countsBeads };
    }
  }
  const isInherited = (method: string): boolean =>
    [...failures.keys()].some((other) => survey.handsOver(method, other));
  return { failures: new Map([...failures].filter(([method]) => !isInherited(method))), countsBeads };
}

export const sizeOf = (survey: Survey): Promise<SizeReport> =>
  survey.fixture.submission.once("size", () => askSize(survey));

async function explain(survey: Survey, method: string, failure: NecklaceFailure): Promise<Observation> {
  const [seen] = (await explainFailure(survey.fixture, failure)) as [Observation];
  const { call } = failure.culprit;
  if (method === "size") return { ...seen, mistake: absenceIn(call) ?? "size-wrong" };
  const message = `After ${method}, size ${describeOutcome(call)}, and not ${failure.expected.length}.`;
  const evidence = await survey.quoting(method, seen.evidence);
  // A size that was never right may be the doing of either method.
  if (!(await sizeOf(survey)).countsBeads) return { mistake: "size-wrong", message, evidence };
  return { mistake: "size-not-updated", subject: method, message, evidence };
}

export const sizeCheck: Check = {
  id: "tracks",
  title: "is right after every kind of change",
  async run(submission) {
    const survey = await surveyOf(submission);
    const { failures, countsBeads } = await sizeOf(survey);
    if (failures.size === 0 && !countsBeads)
      return blocked("No method puts a bead on the necklace, so size has nothing to count.");
    return judge(await Promise.all([...failures].map(([method, failure]) => explain(survey, method, failure))));
  },
};
