import { type Call, describeCall, describeOutcome } from "../result/calls.ts";

/** A call did not return. A check may catch this; if it does not, the check fails with these calls as its evidence. */
export class CallFailed extends Error {
  constructor(
    readonly call: Call,
    readonly calls: readonly Call[],
    /** If it threw: the name of the thrown class, and of each class that this extends. */
    readonly thrownTypes: readonly string[] = [],
  ) {
    super(`${describeCall(call)} ${describeOutcome(call)}.`);
  }
}

/** Undefined if a call did not return. */
export async function unlessFailed<T>(calling: Promise<T> | undefined): Promise<T | undefined> {
  try {
    return await calling;
  } catch (error) {
    if (error instanceof CallFailed) return undefined;
    throw error;
  }
}
