/** The part of the public library that a spec imports. */

export type { Api } from "../languages/api.ts";
export { CallFailed, unlessFailed } from "../languages/call-failed.ts";
export type { Script } from "../languages/script.ts";
export { stubReached } from "../languages/stub-reached.ts";
export type { FaultCode, FaultContext } from "../languages/typescript/runtime/fault-code.ts";
export { type Argument, itemsOf } from "../languages/values.ts";
export { type ClassOutline, classesOf } from "../probes/classes.ts";
export * from "../probes/contract/index.ts";
export { Dialogue } from "../probes/dialogue/dialogue.ts";
export { learn, PLAIN_DIALECT } from "../probes/dialogue/learn.ts";
export type { Answer, Dialect, Errand, Move, Plan, Trip } from "../probes/dialogue/plan.ts";
export { judgeTests, TEST_MISTAKES } from "../probes/faults/judge.ts";
export { callAtRandom } from "../probes/functions/call-at-random.ts";
export { callFunction } from "../probes/functions/call-function.ts";
export { checkAgainstModel, draw } from "../probes/model.ts";
export type { ObjectsOf } from "../probes/objects-of.ts";
export { ordering } from "../probes/ordering/ordering.ts";
export type { StudentOrder } from "../probes/ordering/student-order.ts";
export { pipeAtRandom } from "../probes/piped/pipe-at-random.ts";
export { pipeCases } from "../probes/piped/pipe-cases.ts";
export { pipeInput } from "../probes/piped/pipe-input.ts";
export { binaryTree } from "../probes/shapes/binary-tree.ts";
export { type ChainLayout, chain, chainNodes, learnChainLayout, readChain } from "../probes/shapes/chain.ts";
export { hashTable } from "../probes/shapes/hash-table.ts";
export {
  countMembers,
  findGrownLists,
  type ListLayout,
  learnNestedLayout,
  type NestedLayout,
  readNestedLists,
} from "../probes/shapes/nested-lists.ts";
export { type Ring, type RingFault, readRing } from "../probes/shapes/ring.ts";
export { findRingLayout, type Holder, LabelledHeap, mirrored, type RingLayout } from "../probes/shapes/ring-layout.ts";
export type { HeapShape, Reader, ShapeView } from "../probes/shapes/shape.ts";
export { storedIn } from "../probes/shapes/stored-in.ts";
export { type CommentText, commentsOf, namesCalledBy } from "../probes/source-facts.ts";
export { spellingCheck } from "../probes/spelling.ts";
export { linkedStructure } from "../probes/structure/index.ts";
export { studentTests } from "../probes/student-tests/judge.ts";
export type { StyleNote, StyleReport, StyleRule } from "../probes/style/index.ts";
export { styleObservation, styleOf } from "../probes/style/of-submission.ts";
export { runSuite } from "../probes/suite/run-suite.ts";
export { followTranscript } from "../probes/transcript/follow.ts";
export { countVisits, findWalkFault } from "../probes/visits.ts";
export * from "../probes/window/index.ts";
export { type Call, describeCall, describeOutcome, type Value } from "../result/calls.ts";
export { describeEnding, type Ending } from "../result/ending.ts";
export { InputError } from "../result/errors.ts";
export type { Evidence, VisitCount } from "../result/evidence.ts";
export type { Chain, HeapGraph } from "../result/heap.ts";
export type { Finding, ItemResult, Observation, Result } from "../result/result.ts";
export { counted, listed } from "../result/words.ts";
export { comparable, type Difference, type Tolerance } from "../terminal/compare.ts";
export { liveHeap } from "../terminal/live-heap.ts";
export { replay, type Turn, transcriptEvidence } from "../terminal/replay.ts";
export { type Frame, Screen } from "../terminal/screen.ts";
export type { Reply, Session } from "../terminal/session.ts";
export { type Exchange, parseTranscript, type Transcript } from "../terminal/transcript.ts";
export { columnAt } from "../terminal/width.ts";
export {
  type Assignment,
  type Check,
  defineAssignment,
  type Fault,
  type Item,
  type Mistake,
  type Spec,
  type SpecOption,
} from "./assignment.ts";
export type { Submission } from "./submission.ts";
export { blocked, Concluded, fail, judge, pass, review, unlessConcluded, type Verdict } from "./verdict.ts";
