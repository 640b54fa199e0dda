/** The checks of the five methods that touch beads. Each reads the survey's record of some situations. */
import { blocked, type Check, fail, judge, type Observation, pass, review, type Verdict } from "fairmark";
import type { NecklaceApi, NecklaceSubmission } from "./api.ts";
import { explain } from "./explain.ts";
import type { HistoryFault } from "./histories.ts";
import { areSame, type Step } from "./model.ts";
import type { Slip } from "./play.ts";
import type { Situation } from "./situations.ts";
import { known, type NecklaceSurvey, type Survey } from "./survey.ts";

type Tried = Step["method"];
type NecklaceCheck = Check<NecklaceApi, Survey>;

const PLACES: readonly Situation[] = ["empty", "front", "middle", "end"];
/** Where a method has its job to do. One that does it in none earns nothing for rightly doing nothing elsewhere. */
const JOBS: readonly Situation[] = [...PLACES, "valid"];

function slipsOf({ record }: NecklaceSurvey, method: Tried, situations: readonly Situation[]): Slip[] {
  return situations.flatMap((situation) => {
    const outcome = record.of(method, situation);
    return outcome?.kind === "wrong" ? [outcome.slip] : [];
  });
}

function isIdle({ record }: NecklaceSurvey, method: Tried): boolean {
  const didItsJob = ({ step, situation }: (typeof record.passed)[number]): boolean =>
    step.method === method && JOBS.includes(situation);
  return !record.passed.some(didItsJob) && !JOBS.some((job) => record.of(method, job)?.kind === "inherited");
}

/** Whether addBead puts every bead at one and the same end. */
function ignoresOrder(survey: NecklaceSurvey): boolean {
  const slips = slipsOf(survey, "addBead", PLACES);
  const allLandAt = (end: "front" | "back"): boolean =>
    slips.every(({ step, before, actual }) => {
      const added = "bead" in step ? [step.bead] : [];
      return areSame(actual?.beads ?? [], end === "front" ? [...added, ...before] : [...before, ...added]);
    });
  return (
    slips.length > 1 &&
    !survey.record.calls.get("addBead")?.has("compareTo") &&
    (allLandAt("front") || allLandAt("back"))
  );
}

/** The verdict where a slip may be the doing of something else that is broken, and is charged elsewhere. */
function doubtAbout(survey: Survey, { step, calls }: Slip, { message, evidence }: Observation): Verdict | undefined {
  const { access, record, size } = known(survey.necklace);
  const uses = (name: string): boolean => name !== step.method && record.calls.get(step.method)?.has(name) === true;
  const outcome = calls.at(-1)?.outcome;
  if (outcome !== undefined && "name" in outcome && outcome.name === step.method) return undefined;

  if (uses("compareTo") && outcome?.kind !== "returned" && known(survey.comparison).sometimesFails) {
    return blocked(`${message} It needs compareTo, which fails.`, evidence);
  }
  const isSizeBroken = size.faults.some(({ after }) => after === undefined || access.counter === undefined);
  const broken = [...(isSizeBroken ? ["size"] : []), ...(record.isWrong("getBead", "valid") ? ["getBead"] : [])].find(
    uses,
  );
  if (broken !== undefined) {
    return review(`${message} It calls ${broken}, which is wrong and may be the cause.`, evidence);
  }
  if (access.layout === undefined && record.passed.some(({ situation }) => JOBS.includes(situation))) {
    return review(`${message} The beads could be seen only through getBead, which may be the cause.`, evidence);
  }
  return undefined;
}

async function judgeSituations(
  submission: NecklaceSubmission,
  survey: Survey,
  method: Tried,
  situations: readonly Situation[],
): Promise<Verdict> {
  const necklace = known(survey.necklace);
  const idle = isIdle(necklace, method);
  const [slip] = slipsOf(necklace, method, idle ? JOBS : situations).sort((a, b) => a.before.length - b.before.length);
  if (slip !== undefined) {
    const seen = await explain(submission, slip);
    const doubt = doubtAbout(survey, slip, seen);
    if (doubt !== undefined) return doubt;
    if (seen.mistake === "not-written" || seen.mistake === "does-not-compile") return fail(seen);
    if (idle) return fail({ ...seen, mistake: "never-works" });
    if (method === "addBead" && ignoresOrder(necklace)) return fail({ ...seen, mistake: "ignores-order" });
    return fail({ ...seen, subject: situations.join() });
  }
  const outcomes = situations.map((situation) => necklace.record.of(method, situation));
  if (idle || outcomes.every((outcome) => outcome?.kind === "unreachable")) {
    return blocked(`None of your three ways to add a bead builds the necklace that ${method} is tried on.`);
  }
  const inherited = outcomes.find((outcome) => outcome?.kind === "inherited");
  if (inherited === undefined) return pass();
  const message = `${method} goes wrong where it calls ${inherited.from}. That is charged to ${inherited.from} alone.`;
  return fail({ mistake: "same-cause", message });
}

function check(method: Tried, id: string, title: string, weight: number, situations: Situation[]): NecklaceCheck {
  return { id, title, weight, run: (submission, survey) => judgeSituations(submission, survey, method, situations) };
}

async function explainHistory(
  submission: NecklaceSubmission,
  { kind, leftBy, slip }: HistoryFault,
): Promise<Observation> {
  const seen = await explain(submission, slip, leftBy);
  if (kind === "own") return { ...seen, mistake: "fails-on-some-necklaces" };
  const stale = kind === "tail" ? "the end" : "part";
  const message = `${seen.message} An earlier ${leftBy ?? "call"} left ${stale} of the necklace out of date.`;
  return { ...seen, mistake: kind === "tail" ? "stale-tail" : "stale-link", message };
}

/** Adds to a check that has passed whatever is blamed on `method` in longer histories. */
function withHistories(method: Tried, base: NecklaceCheck): NecklaceCheck {
  const run: NecklaceCheck["run"] = async (submission, survey) => {
    const verdict = await base.run(submission, survey);
    const fault = known(survey.necklace).histories.find(({ culprit }) => culprit === method);
    if (fault === undefined || verdict.observations.length > 0) return verdict;
    const seen = await explainHistory(submission, fault);
    return doubtAbout(survey, fault.slip, seen) ?? fail(seen);
  };
  return { ...base, run };
}

export const addFirstChecks = [
  check("addFirstBead", "empty", "adds to an empty necklace", 1, ["empty"]),
  withHistories("addFirstBead", check("addFirstBead", "front", "adds in front of other beads", 3, ["front"])),
];

const beyondTheEnd = check("getBead", "out-of-range", "gives null or an exception past the end", 1, ["beyond"]);

export const getBeadChecks: NecklaceCheck[] = [
  check("getBead", "valid", "gives the bead at each index", 3, ["valid"]),
  {
    ...beyondTheEnd,
    async run(submission, survey) {
      const verdict = await beyondTheEnd.run(submission, survey);
      const [slip] = slipsOf(known(survey.necklace), "getBead", ["negative"]);
      if (verdict.status !== "passed" || slip === undefined) return verdict;
      return fail({ ...(await explain(submission, slip)), mistake: "negative-index" });
    },
  },
];

export const addLastChecks = [
  check("addLastBead", "empty", "adds to an empty necklace", 1, ["empty"]),
  check("addLastBead", "end", "adds behind other beads", 2, ["end"]),
  withHistories("addLastBead", check("addLastBead", "after-changes", "finds the end after other changes", 1, ["end"])),
];

export const addBeadChecks = [
  check("addBead", "empty", "adds to an empty necklace", 2, ["empty"]),
  check("addBead", "front", "adds a bead that belongs first", 3, ["front"]),
  check("addBead", "middle", "adds a bead that belongs between two others", 3, ["middle"]),
  check("addBead", "end", "adds a bead that belongs last", 3, ["end"]),
  withHistories("addBead", check("addBead", "equal", "adds a bead beside its equal", 1, ["equal"])),
];

export const removeChecks: NecklaceCheck[] = [
  check("removeBead", "front", "removes the first bead, or the only one", 2, ["empty", "front"]),
  check("removeBead", "middle", "removes a bead between two others", 2, ["middle"]),
  check("removeBead", "end", "removes the last bead", 1, ["end"]),
  withHistories("removeBead", check("removeBead", "several", "removes just one bead of the colour", 1, ["several"])),
  check("removeBead", "absent", "changes nothing when no bead has the colour", 1, ["absent"]),
  {
    id: "result",
    title: "returns the bead that it removed",
    async run(submission, survey) {
      const necklace = known(survey.necklace);
      if (isIdle(necklace, "removeBead")) return judgeSituations(submission, survey, "removeBead", PLACES);
      const slip = necklace.record.wrongReturn;
      if (slip === undefined) return pass();
      const seen = await explain(submission, slip);
      return doubtAbout(survey, slip, seen) ?? judge([seen]);
    },
  },
];
