/** What the code in a spec's faults/typescript/faults.ts works with. That file's default export is a FaultCode. */

// biome-ignore lint/suspicious/noExplicitAny: each operation has its own signature, which the spec's code states
type AnyFunction = (...args: any[]) => any;

/** What a wrapper is given, with each call that a student's test makes. */
export interface FaultContext {
  /** The object that the test called. */
  readonly object: object;
  /** Whether the fault with this id is the one that is switched on. */
  faultIs(id: string): boolean;
  /** Which of the correct behaviours that the spec allows is wanted in this run. "" is the reference's own. */
  readonly reading: string;
  /** What correct code does, by operation: the class's own method, or the mended one where that is wrong. */
  readonly real: Readonly<Record<string, AnyFunction>>;
  /** Makes an object of another declared class, as the student's tests know that class. */
  construct(className: string, ...args: unknown[]): object;
  /** The object's fields and their values, #private ones too, under names of the grader's. */
  fields(): [name: string, value: unknown][];
  setField(name: string, value: unknown): void;
  /** Makes the object as new. */
  reset(): void;
  /** Says that the running test cannot be given correct code, so its outcome proves nothing. */
  cannotJudge(): void;
}

// biome-ignore lint/suspicious/noExplicitAny: as above
export type FaultWrapper = (context: FaultContext, ...args: any[]) => unknown;

/** The default export of a spec's faults/typescript/faults.ts. */
export interface FaultCode {
  /** What tests call, by operation. */
  readonly wrappers: Readonly<Record<string, FaultWrapper>>;
  /** Correct operations that work on any student's class. */
  readonly mended: Readonly<Record<string, FaultWrapper>>;
}
