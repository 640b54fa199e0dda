/** What an author says of a class. docs/contract.md shows it in use. */
import type { Arbitrary } from "fast-check";
import type { Check } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import type { ClassDeclaration, Operation } from "../../languages/api.ts";
import type { Data } from "../../languages/data.ts";
import type { Script } from "../../languages/script.ts";
import type { Argument } from "../../languages/values.ts";
import type { Call, Value } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { HeapGraph } from "../../result/heap.ts";
import type { Observation } from "../../result/result.ts";
import type { FastCheck } from "../model.ts";
import type { Path } from "../shapes/objects.ts";
import type { ShapeView } from "../shapes/shape.ts";

/** An operation's id, and then its arguments: numbers, strings, booleans, null, arrays, Maps, Sets and plain objects. */
export type CallStep = readonly [operation: string, ...args: unknown[]];

/** Calls to make on an object in the state `from`, which by default is a new one's. */
export interface Trial<State> {
  readonly from?: State;
  /** In place of the description's. */
  readonly constructorArgs?: readonly unknown[];
  readonly steps: readonly CallStep[];
}

/** What a call did. */
export interface CallAnswer {
  readonly step: CallStep;
  readonly call: Call;
  /** What it returned, in the model's terms. */
  readonly value: unknown;
  /** @internal The same, as the driver gave it. */
  readonly data: Data;
  /** If it threw: the name of the thrown class, and of each class that this extends. */
  readonly thrownTypes: readonly string[];
}

/** One thing that a call may do. */
export interface Outcome<State> {
  /** Left out, the state is unchanged. */
  readonly state?: State;
  /** Left out, any result fits. */
  readonly returns?: unknown;
  /** Any refusal, an exception of the class with this name, or a test of a call that did not return. */
  readonly throws?: true | string | ((answer: CallAnswer) => boolean);
  /** Makes it a known wrong outcome. */
  readonly mistake?: string;
  /** The mistake is charged, but the trial goes on, and the operation still counts as working. */
  readonly isMinor?: boolean;
}

/** A method's signature, and what it should do in each state. */
export interface ModelledOperation<State> extends Omit<Operation, "static"> {
  /** Every outcome, the usual one first. With none, the handout is silent and the call is not made. Left out, the reference answers. */
  model?(state: State, ...args: unknown[]): Outcome<State> | readonly Outcome<State>[];
  /** Arguments for random calls. By default they are drawn from a few small values of each type. */
  args?(fc: FastCheck): Arbitrary<readonly unknown[]>;
  /** It only reads, so no other operation is asked about the state after a single call of it. */
  readonly isQuery?: boolean;
}

/** A call that was made, beside the model. */
export interface ModelledCall<State> extends CallAnswer {
  readonly before: State;
  /** The usual right outcome. */
  readonly expected: Outcome<State>;
}

/** One way in which an object differs from the model. */
export interface Mismatch<State> {
  /** A clause with no capital or full stop: "the list runs in a circle". */
  readonly message: string;
  readonly mistake?: string | undefined;
  readonly evidence?: readonly Evidence[];
  /** The call whose answer was wrong, if it was one that showed it. */
  readonly move?: ModelledCall<State>;
  /** @internal The nodes are soundly linked, and only hold other items than were expected. */
  readonly mayBeLayout?: boolean;
  /** What that call should have returned, as evidence shows it. */
  readonly expected?: Value;
}

/** A trial in which the object differed from the model. */
export interface Failure<State, Actual = unknown> {
  readonly kind: "failed";
  readonly trial: Trial<State>;
  /** The last call of the operation on trial. */
  readonly culprit: ModelledCall<State>;
  /** The steps of the trial that were made. */
  readonly moves: readonly ModelledCall<State>[];
  readonly mismatches: readonly [Mismatch<State>, ...Mismatch<State>[]];
  /** The state that it should be in, and what `Subject.inspect` then gave. */
  readonly expected: State;
  readonly actual: Actual | undefined;
  /** The calls that built and changed the object. */
  readonly calls: readonly Call[];
}

/** Why the first route did not lead to its state. */
export interface Obstacle {
  readonly route: readonly CallStep[];
  readonly message: string;
  readonly calls: readonly Call[];
}

export type TrialResult<State, Actual = unknown> =
  | Failure<State, Actual>
  /** `isUnseen`: the results were right, but no observer could tell whether the state changed as it should. */
  | { readonly kind: "passed"; readonly minor: readonly Failure<State, Actual>[]; readonly isUnseen: boolean }
  /** No route led to the state, or no call of the operation on trial was fair. */
  | { readonly kind: "unreachable"; readonly obstacle?: Obstacle | undefined };

/** One of the student's objects, in a script of its own. */
export interface Run<State> {
  readonly script: Script;
  readonly instance: object;
  /** What `open` gave. */
  readonly subject: Subject<State>;
  readonly fixture: Fixture<State>;
  /** The steps of its route and its trial, so far. */
  readonly steps: readonly CallStep[];
  /** Makes the calls, sent together. A throw or a crash is an answer. After an endless call, later ones may be left out. */
  call(steps: readonly CallStep[]): Promise<CallAnswer[]>;
  /** Sets the field behind the description's `count` to what it should be in `state`, if one was found. */
  setCount(state: State): void;
  /** What the nodes hold, by the description's `inHeap` or `listOf`. Undefined if they are not in that shape. */
  view(expected: State): Promise<ShapeView<unknown> | undefined>;
  /** Makes one call, and gives the ids of the objects whose fields it read, in order. */
  count(step: CallStep): Promise<{ answer: CallAnswer; touched: readonly number[] }>;
  /** What is wrong with an answer that was given in `state`, if anything. */
  judge(answer: CallAnswer, state: State): Mismatch<State> | undefined;
  /** Makes calls that change nothing, and gives the first whose answer does not fit `state`. */
  ask(questions: readonly CallStep[], state: State): Promise<Mismatch<State> | undefined>;
}

/** Says how an object differs from `state`, if it does. */
export type Look<State> = (run: Run<State>, state: State) => Promise<Mismatch<State> | undefined>;

/** @internal */
export type StateReader<State> = (graph: HeapGraph, expected: State) => ShapeView<unknown>;

/** A way to tell whether an object is in a state. */
export interface Observer<State> {
  /** Runs once for each student. Undefined if their object cannot be seen in this way. */
  prepare(fixture: Fixture<State>): Promise<Look<State> | undefined> | Look<State> | undefined;
  /** @internal For an observer of the heap: the reader of this student's nodes. */
  reader?(fixture: Fixture<State>): Promise<StateReader<State> | undefined>;
  /** @internal Why no failure of this student's can be laid at an operation's door, if that is so. */
  doubt?(fixture: Fixture<State>, operation: string): Promise<string | undefined>;
  /** The operations that it calls. Their checks run first, and it is used only if they pass. */
  readonly uses?: readonly string[];
  /** It sees only a detail, such as the size. Each such mismatch is reported, unless the state as a whole is wrong. */
  readonly isPartial?: boolean;
  /** It is used only where no observer before it can see the whole state. */
  readonly isFallback?: boolean;
}

/** An object, with whatever it takes to call it in the model's terms. */
export interface Subject<State, Actual = unknown> {
  readonly instance: object;
  /** The arguments to pass for a step, where they are objects of the student's. Undefined passes the step's own. */
  send?(step: CallStep): Promise<readonly Argument[] | undefined>;
  /** What the result of an operation that returns an `object` stands for in the model. */
  read?(value: Value, step: CallStep): Promise<unknown>;
  /** The words for what `read` gives. */
  show?(value: unknown): string;
  /** @internal In place of the script's, with each item marked. */
  snapshot?(): Promise<HeapGraph>;
  /** What the object holds once a trial has failed, for `draw` and `diagnose`. */
  inspect?(expected: State, run: Run<State>): Promise<Actual | undefined>;
}

/** Trials that show one thing. */
export interface Case<State> {
  /** `hasFailed` tells of an earlier check, by its title, so that a fault which is known need not be met again. */
  readonly trials:
    | readonly Trial<State>[]
    | ((initial: State, hasFailed: (title: string) => boolean) => readonly Trial<State>[]);
  /** Named for a failure that nothing else names. */
  readonly mistake?: string;
  /** By default, a trial in which nothing changes and the result is false, 0, empty or a throw. */
  readonly passedByStub?: boolean;
}

/** How seeded random calls are drawn. */
export interface RandomTrials<State> {
  readonly runs?: number;
  readonly mostSteps?: number;
  readonly mistake?: string;
  /** The operations to call. By default, all. */
  readonly operations?: readonly string[];
  /** How likely each is, where 1 is usual. By default those that add to a new object are likelier. */
  readonly weights?: Readonly<Record<string, number>>;
  /** In place of random calls with each operation's `args`. */
  trial?(fc: FastCheck, initial: State): Arbitrary<Trial<State>>;
}

/** A check of one operation. Only its first case that fails is charged, since the later ones would fail for the same reason. */
export interface OperationCheck<State> extends Pick<Check, "title" | "weight" | "hint" | "audience"> {
  readonly id?: string;
  readonly operation: string;
  readonly cases?: readonly Case<State>[];
  /** Tried once the cases have passed. */
  readonly random?: RandomTrials<State>;
  /** It is about what the operation turns away. A failure leaves the operation fit to build and read objects with. */
  readonly isRefusal?: boolean;
}

/** A check of a query such as `size`, whose answer a student may keep in a field and forget to update. */
export interface CountCheck extends Pick<Check, "title" | "weight" | "hint" | "audience"> {
  readonly id?: string;
  readonly operation: string;
  /** The mistake of the query itself. */
  readonly wrong?: string;
  /** The mistake of each operation that leaves the count wrong. */
  readonly stale?: string;
}

/** The field that holds a count, and what it holds when the count is 0. */
export interface CountField {
  readonly path: Path;
  readonly zero: number;
}

/** The parts of a description that `learn` may replace for one student. */
export interface Rules<State, Actual = unknown> {
  readonly operations: Readonly<Record<string, ModelledOperation<State>>>;
  /** The state of a new object. */
  readonly initial: State;
  /** Routes from a new object to `state`, best first. `operation` is the one on trial. */
  build?(state: State, fixture: Fixture<State>, operation: string | undefined): readonly (readonly CallStep[])[];
  /** A trial passes if it does after any route. By default, the first route that builds the state decides. */
  readonly triesEveryRoute?: boolean;
  readonly observers?: readonly Observer<State>[];
  /** Makes an object. By default, by the constructor, with `constructorArgs`. */
  open?(script: Script, trial: Trial<State>, fixture: Fixture<State, Actual>): Promise<Subject<State, Actual>>;
  /** Runs on each new object, as to undo with `script.set` a mistake of the constructor's that is charged elsewhere. */
  onNew?(run: Run<State>): Promise<void>;
  /** It runs after the other checks. In their trials the count is put right before each call. */
  readonly count?: CountCheck;
  readonly constructorArgs?: readonly unknown[];
  /** Operations that pass their checks, and still must not be called in another's trial or at random. */
  readonly unreliable?: readonly string[];
  /** Whether a failure is only the effect of a fault that another operation is charged for. It then counts as untried. */
  excuses?(failure: Failure<State, Actual>, fixture: Fixture<State, Actual>): Promise<boolean>;
  /** Whether a failure goes to a person when `operation` calls `callee`, which is wrong. By default it does. */
  mayInherit?(operation: string, callee: string): boolean;
  /** Whether an operation that failed wherever it had a job to do is still more than a stub. */
  isNearMiss?(operation: string, fixture: Fixture<State, Actual>): Promise<boolean>;
  /** Names the mistake behind a mismatch that has no name. A `message` takes the place of an observer's. */
  diagnose?(
    failure: Failure<State, Actual>,
    mismatch: Mismatch<State>,
  ): string | { readonly mistake: string; readonly message: string } | undefined;
  /** Opens a message: "On an empty list". */
  describe?(state: State): string;
  draw?(failure: Failure<State, Actual>): readonly Evidence[];
  /** For shrinking: trials that are a little smaller, besides those with fewer steps. */
  smaller?(trial: Trial<State>): readonly Trial<State>[];
  /** For shrinking: what else a smaller failure must share with the first. */
  symptom?(failure: Failure<State, Actual>): unknown;
}

/** All that `contract` is told of a class. */
export interface Description<State, Actual = unknown>
  extends Rules<State, Actual>,
    Omit<ClassDeclaration, "operations"> {
  /** They run in this order, each using only the operations that have passed so far or have no check. */
  readonly checks?: readonly OperationCheck<State>[];
  /** Runs once for each student, before anything else. `fixture` goes by the description as written, and has no observers. */
  learn?(submission: Submission, fixture: Fixture<State, Actual>): Promise<Partial<Rules<State, Actual>>>;
}

/** The engine, for one student's work. */
export interface Fixture<State, Actual = unknown> {
  readonly submission: Submission;
  readonly className: string;
  readonly rules: Rules<State, Actual>;
  /** @internal */
  readonly countField: CountField | undefined;
  /** The same work under other rules, with no observers. */
  with(rules: Partial<Rules<State, Actual>>): Fixture<State, Actual>;
  /** Whether the operation has passed its checks, or has none. Undefined while they have yet to run. */
  works(operation: string): boolean | undefined;
  /** Reaches the trial's state, takes its steps and looks. With no `operation`, every step is on trial. */
  play(trial: Trial<State>, operation?: string): Promise<TrialResult<State, Actual>>;
  /** Lends an object in `state`, by the first route that works. Undefined if none does. */
  at<T>(state: State, use: (run: Run<State>) => Promise<T>): Promise<T | undefined>;
  /** Lends a new object after these calls, whatever they answer. No observer is asked. */
  after<T>(
    steps: readonly CallStep[],
    use: (run: Run<State>, answers: readonly CallAnswer[]) => Promise<T>,
  ): Promise<T>;
  /** Says what shows a static field: a second object takes the steps differently, or one in the `other` state gets mixed up with the first. */
  findSharing(steps: readonly CallStep[], other?: State): Promise<Observation | undefined>;
}
