/** Runs the contract once for each student, in the order of beads that is fair to them. */
import { blocked, type Chain, Concluded, type ContractSurvey, namesCalledBy, type Submission } from "fairmark";
import { type Beads, METHODS } from "./beads.ts";
import { Model, SITUATIONS, type Situation, TRUE_MODEL } from "./model.ts";
import { necklaceContract } from "./necklace.ts";
import { beadOrder, ownOrder } from "./order.ts";

/** Library functions that call compareTo. */
const LIBRARY_COMPARERS = ["sort", "binarySearch", "naturalOrder"];

export const trueNecklace = necklaceContract(TRUE_MODEL);

export interface Survey extends ContractSurvey<Beads, Chain> {
  readonly model: Model;
  calls(method: string, name: string): boolean;
}

export const isRight = (survey: Survey, method: string, situation: Situation): boolean =>
  survey.holds(`${method} ${situation}`);

async function makeSurvey(submission: Submission): Promise<Survey> {
  const comparison = await beadOrder.comparison(submission);
  if ((await submission.script((script) => script.about("Necklace"))) === undefined) {
    throw new Concluded(blocked(submission.describeAbsence("a class named Necklace")));
  }
  const called = await Promise.all(METHODS.map((method) => namesCalledBy(submission, "Necklace", method)));
  const calls = (method: string, name: string): boolean =>
    [name, ...(name === "compareTo" ? LIBRARY_COMPARERS : [])].some((it) => called[METHODS.indexOf(method)]?.has(it));
  const byHandout = async (): Promise<Survey> => ({
    ...(await trueNecklace.survey(submission)),
    model: TRUE_MODEL,
    calls,
  });
  if (comparison.isRight || !calls("addBead", "compareTo")) return byHandout();

  // addBead is held to the order of the compareTo that it calls, unless it does better by the handout's.
  const failuresIn = (survey: Survey): number =>
    SITUATIONS.filter((it) => survey.report(`addBead ${it}`) && !isRight(survey, "addBead", it)).length;
  const model = new Model(ownOrder(comparison));
  const own = { ...(await necklaceContract(model).survey(submission)), model, calls };
  const other = failuresIn(own) === 0 ? own : await byHandout();
  return failuresIn(other) < failuresIn(own) ? other : own;
}

export const surveyOf = (submission: Submission): Promise<Survey> =>
  submission.once("necklace", () => makeSurvey(submission));
