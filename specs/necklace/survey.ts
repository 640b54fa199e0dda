/** Runs the contract once for each student, and keeps what the rubric's checks need of it. */
import {
  blocked,
  CallFailed,
  type CallStep,
  type Chain,
  type Check,
  Concluded,
  type ContractSurvey,
  type Fixture,
  namesCalledBy,
  type Submission,
} from "fairmark";
import { type Beads, METHODS, type Order, TRUE_ORDER } from "./beads.ts";
import { comparisonOf } from "./comparison.ts";
import { Model, type Situation } from "./model.ts";
import { necklaceContract, SITUATIONS } from "./necklace.ts";
import { storageOf } from "./storage.ts";
import type { Storage } from "./subject.ts";

/** Library functions that call compareTo. */
const LIBRARY_COMPARERS = ["sort", "binarySearch", "naturalOrder"];

export class Survey {
  readonly fixture: Fixture<Beads, Chain>;

  constructor(
    readonly storage: Storage,
    readonly model: Model,
    readonly checks: readonly Check[],
    readonly found: ContractSurvey<Beads, Chain>,
    readonly calls: (method: string, name: string) => boolean,
  ) {
    this.fixture = found.fixture;
  }

  report(method: string, situation: Situation): ContractSurvey<Beads, Chain>["reports"][number] | undefined {
    return this.found.reports.find(({ check }) => check.title === `${method} ${situation}`);
  }

  isRight(method: string, situation: Situation): boolean {
    const { passed, failed, handedTo } = this.report(method, situation) ?? {};
    return passed === true && (failed ?? handedTo) === undefined;
  }

  handsOver(method: string, to: string): boolean {
    return this.calls(method, to) && !this.calls(to, method);
  }

  /** The changes that are known to work where they fall, and that `fits` allows. */
  soundOf(steps: readonly CallStep[], fits: (after: Beads) => boolean = () => true): CallStep[] {
    let beads: Beads = [];
    return steps.filter((step) => {
      const after = this.model.after(beads, step);
      const isSound = this.isRight(step[0], this.model.situationOf(beads, step)) && fits(after);
      if (isSound) beads = after;
      return isSound;
    });
  }
}

async function makeSurvey(submission: Submission): Promise<Survey> {
  const comparison = await comparisonOf(submission);
  if ((await submission.script((script) => script.about("Necklace"))) === undefined) {
    throw new Concluded(blocked(submission.describeAbsence("a class named Necklace")));
  }
  const called = await Promise.all(METHODS.map((method) => namesCalledBy(submission, "Necklace", method)));
  const calls = (method: string, name: string): boolean =>
    [name, ...(name === "compareTo" ? LIBRARY_COMPARERS : [])].some((it) => called[METHODS.indexOf(method)]?.has(it));
  const storage = await storageOf(submission);
  const surveyBy = async (order: Order): Promise<Survey> => {
    const model = new Model(order);
    const necklace = necklaceContract(storage, model);
    return new Survey(storage, model, necklace.checks(), await necklace.survey(submission), calls);
  };
  if (comparison.isRight || !calls("addBead", "compareTo")) return surveyBy(TRUE_ORDER);

  // addBead is held to the order of the compareTo that it calls, unless it does better by the handout's.
  const failuresIn = (survey: Survey): number =>
    SITUATIONS.addBead?.filter((it) => !survey.isRight("addBead", it)).length ?? 0;
  const own = await surveyBy(comparison.ownOrder());
  const other = failuresIn(own) === 0 ? own : await surveyBy(TRUE_ORDER);
  return failuresIn(other) < failuresIn(own) ? other : own;
}

export function surveyOf(submission: Submission): Promise<Survey> {
  return submission.once("necklace", () =>
    makeSurvey(submission).catch((error: unknown) => {
      throw error instanceof CallFailed
        ? new Concluded(blocked(error.message, submission.evidenceOf([error.call])))
        : error;
    }),
  );
}
