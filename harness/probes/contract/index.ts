export { Objects } from "../shapes/objects.ts";
export { type Contract, type ContractSurvey, contract } from "./contract.ts";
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
export type { ListOf } from "./item-objects.ts";
export { listOf } from "./list-of.ts";
export { storageOfList } from "./list-storage.ts";
export { asking, inHeap } from "./observers.ts";
export { matchOutcome } from "./outcomes.ts";
export { shorterLists, shrink } from "./shrink.ts";
export type { MeasuredWalk, Walk } from "./walks.ts";
