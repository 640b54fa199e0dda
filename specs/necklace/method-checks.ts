/** The checks of the necklace's methods. The contract judges a situation, and these say who pays for it. */
import {
  blocked,
  type Check,
  explainFailure,
  fail,
  type Observation,
  pass,
  review,
  type Submission,
  type Verdict,
} from "fairmark";
import { holds } from "./beads.ts";
import { historyFailures } from "./histories.ts";
import { JOBS, type Situation } from "./model.ts";
import { type NecklaceFailure, SIZE } from "./necklace.ts";
import { beadOrder } from "./order.ts";
import { storageOf } from "./storage.ts";
import { type Survey, surveyOf } from "./survey.ts";

type Judge = (survey: Survey, method: string) => Promise<Verdict>;

/** Fails, unless the failure may be the doing of something else that is broken and is charged elsewhere. */
async function charge(survey: Survey, { culprit }: NecklaceFailure, seen: Observation): Promise<Verdict> {
  const { step, call } = culprit;
  const { message, evidence } = seen;
  const isAbsent = "name" in call.outcome && call.outcome.name === call.name;
  if (isAbsent || seen.mistake === "negative-index") return fail(seen);
  const uses = (name: string): boolean => name !== step[0] && survey.calls(step[0], name);
  const { sometimesFails } = await beadOrder.comparison(survey.fixture.submission);
  if (sometimesFails && uses("compareTo") && call.outcome.kind !== "returned") {
    return blocked(`${message} It needs compareTo, which fails.`, evidence);
  }
  const isGetBeadBroken = survey.report("getBead valid")?.failed !== undefined;
  const broken = [survey.failsOrdinaryWork("size") && "size", isGetBeadBroken && "getBead"].find(
    (it) => it && uses(it),
  );
  if (broken) return review(`${message} It calls ${broken}, which is wrong and may be the cause.`, evidence);
  const { items } = await storageOf(survey.fixture, survey.model);
  if (items === undefined && survey.reports.some(({ didItsJob }) => didItsJob)) {
    return review(`${message} The beads could be seen only through getBead, which may be the cause.`, evidence);
  }
  return fail(seen);
}

/** Whether addBead puts every bead at one and the same end. */
function ignoresOrder(survey: Survey): boolean {
  const failures = JOBS.flatMap((job) => survey.report(`addBead ${job}`)?.failed?.failure ?? []);
  const actsAs = (method: string): boolean =>
    failures.every(
      ({ culprit: { before, step }, actual }) => actual && holds(actual, survey.model.after(before, [method, step[1]])),
    );
  return failures.length > 1 && !survey.calls("addBead", "compareTo") && ["addFirstBead", "addLastBead"].some(actsAs);
}

function inSituation(situation: Situation): Judge {
  return async (survey, method) => {
    const verdict = await survey.verdict(`${method} ${situation}`);
    const seen = verdict.observations[0] as Observation;
    const report = survey.report(`${method} ${situation}`);
    if (survey.condition(method) === "idle") {
      const { failed } = survey.reports.find((it) => it.check.operation === method && it.failedItsJob) ?? report ?? {};
      return failed ? charge(survey, failed.failure, seen) : verdict;
    }
    // A wrong result of removeBead has a check of its own, and a tie that is left untried costs nothing.
    if (!report?.failed) return report?.handedTo || (report?.obstacle && !report.passed) ? verdict : pass();
    const named = method === "addBead" && ignoresOrder(survey) ? { mistake: "ignores-order" } : { subject: situation };
    return charge(survey, report.failed.failure, { ...seen, ...named });
  };
}

const afterHistories: Judge = async (survey, method) => {
  const found = (await historyFailures(survey)).find(({ charged }) => charged === method);
  if (found === undefined) return pass();
  const { mistake, leftBy, failure } = found;
  const [seen] = (await explainFailure(survey.fixture, failure)) as [Observation];
  if (mistake === "fails-on-some-necklaces") return charge(survey, failure, { ...seen, mistake });
  const stale = mistake === "stale-tail" ? "the end" : "part";
  const message = `${seen.message} An earlier ${leftBy ?? "call"} left ${stale} of the necklace out of date.`;
  const source = await survey.fixture.submission.quoteOperation(leftBy ?? method);
  const evidence = [...(seen.evidence ?? []).filter(({ kind }) => kind !== "source"), ...source];
  return charge(survey, failure, { mistake, message, evidence });
};

const itsResult: Judge = async (survey, method) => {
  if (survey.condition(method) === "idle") return inSituation("front")(survey, method);
  const [failure] = survey.reports.flatMap(({ minor }) => [...minor.values()]);
  const [seen] = failure ? await explainFailure(survey.fixture, failure) : [];
  return failure && seen ? charge(survey, failure, seen) : pass();
};

/** The first judge that has something to say decides. */
type Row = readonly [id: string, title: string, weight: number, ...judges: Judge[]];

function checksOf(method: string, ...rows: Row[]): Check[] {
  return rows.map(([id, title, weight, ...judges]) => {
    const run = async (submission: Submission): Promise<Verdict> => {
      for (const judgeIt of judges) {
        const verdict = await judgeIt(await surveyOf(submission), method);
        if (verdict.status !== "passed") return verdict;
      }
      return pass();
    };
    return { id, title, weight, run };
  });
}

export const sizeChecks = checksOf("size", [
  "tracks",
  "is right after every kind of change",
  1,
  (survey) => survey.verdict(SIZE),
]);

export const addFirstChecks = checksOf(
  "addFirstBead",
  ["empty", "adds to an empty necklace", 1, inSituation("empty")],
  ["front", "adds in front of other beads", 3, inSituation("front"), afterHistories],
);

export const getBeadChecks = checksOf(
  "getBead",
  ["valid", "gives the bead at each index", 3, inSituation("valid")],
  ["out-of-range", "gives null or an exception past the end", 1, inSituation("out-of-range")],
);

export const addLastChecks = checksOf(
  "addLastBead",
  ["empty", "adds to an empty necklace", 1, inSituation("empty")],
  ["end", "adds behind other beads", 2, inSituation("end")],
  ["after-changes", "finds the end after other changes", 1, inSituation("end"), afterHistories],
);

export const addBeadChecks = checksOf(
  "addBead",
  ["empty", "adds to an empty necklace", 2, inSituation("empty")],
  ["front", "adds a bead that belongs first", 3, inSituation("front")],
  ["middle", "adds a bead that belongs between two others", 3, inSituation("middle")],
  ["end", "adds a bead that belongs last", 3, inSituation("end")],
  ["equal", "adds a bead beside its equal", 1, inSituation("equal"), afterHistories],
);

export const removeChecks = checksOf(
  "removeBead",
  ["front", "removes the first bead, or the only one", 2, inSituation("front")],
  ["middle", "removes a bead between two others", 2, inSituation("middle")],
  ["end", "removes the last bead", 1, inSituation("end")],
  ["several", "removes just one bead of the colour", 1, inSituation("several"), afterHistories],
  ["absent", "changes nothing when no bead has the colour", 1, inSituation("absent")],
  ["result", "returns the bead that it removed", 1, itsResult],
);
