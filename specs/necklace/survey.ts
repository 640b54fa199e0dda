/** Runs the contract once for each student, and keeps what the rubric's checks need of it. */
import {
  blocked,
  type CallStep,
  type Chain,
  type Check,
  Concluded,
  type ContractSurvey,
  type Evidence,
  type Fixture,
  namesCalledBy,
  type Submission,
} from "fairmark";
import { type Beads, METHODS } from "./beads.ts";
import { comparisonOf } from "./comparison.ts";
import { Model, SITUATIONS, type Situation, TRUE_MODEL } from "./model.ts";
import { necklaceContract } from "./necklace.ts";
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

  /** The evidence, with the code of the method that is to blame in place of any other. */
  async quoting(method: string, evidence: readonly Evidence[] = []): Promise<Evidence[]> {
    const source = await this.fixture.submission.quoteOperation(method);
    return [...evidence.filter(({ kind }) => kind !== "source"), ...source];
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
  const surveyBy = async (model: Model): Promise<Survey> => {
    const necklace = necklaceContract(model);
    const found = await necklace.survey(submission);
    return new Survey(await storageOf(submission), model, necklace.checks(), found, calls);
  };
  if (comparison.isRight || !calls("addBead", "compareTo")) return surveyBy(TRUE_MODEL);

  // addBead is held to the order of the compareTo that it calls, unless it does better by the handout's.
  const failuresIn = (survey: Survey): number =>
    SITUATIONS.filter((it) => survey.report("addBead", it) && !survey.isRight("addBead", it)).length;
  const own = await surveyBy(new Model(comparison.ownOrder()));
  const other = failuresIn(own) === 0 ? own : await surveyBy(TRUE_MODEL);
  return failuresIn(other) < failuresIn(own) ? other : own;
}

export const surveyOf = (submission: Submission): Promise<Survey> =>
  submission.once("necklace", () => makeSurvey(submission));
