export { Objects } from "../shapes/objects.ts";
export { type Contract, contract } from "./contract.ts";
export type {
  CallAnswer,
  CallStep,
  Description,
  Failure,
  Fixture,
  Look,
  Mismatch,
  ModelledOperation,
  Observer,
  OperationCheck,
  Outcome,
  RandomTrials,
  Rules,
  Run,
  Subject,
  Trial,
} from "./description.ts";
export { explainFailure } from "./explain.ts";
export { asking, inHeap, learnShape } from "./observers.ts";
export { matchOutcome } from "./outcomes.ts";
export { measureVisits } from "./reference.ts";
export { shorterLists, shrink } from "./shrink.ts";
export type { ContractSurvey } from "./survey.ts";
