import { describeEnding, type Ending } from "./ending.ts";
import type { Place } from "./source.ts";

export type Scalar = string | number | boolean | null;

/** A value from student code. Whatever JSON cannot hold, such as `undefined` or an object, is described in `opaque`. */
export type Value = Scalar | { readonly opaque: string };

/** The words of each language that does not write `null`, `true` and `false` as JSON does. */
const NOTATIONS = { python: { null: "None", true: "True", false: "False" } } as const;
export type Notation = keyof typeof NOTATIONS;

/** A compiler's or linker's complaint. */
export interface Diagnostic {
  readonly message: string;
  readonly place?: Place;
}

export type CallOutcome =
  | { readonly kind: "returned"; readonly value: Value }
  /** `deliberate` tells a `throw` in the student's code from a fault that the runtime raised. */
  | { readonly kind: "threw"; readonly message: string; readonly deliberate: boolean; readonly place?: Place }
  | { readonly kind: "ended"; readonly ending: Ending }
  /** `name` is what is absent: the operation itself, or something that it calls. */
  | { readonly kind: "missing"; readonly name: string; readonly diagnostic?: Diagnostic }
  | { readonly kind: "not-compiled"; readonly name: string; readonly diagnostic?: Diagnostic };

/** One call into student code, and what came of it. */
export interface Call {
  /** The name in the student's language. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly outcome: CallOutcome;
  /** What the call wrote to standard output, if anything. */
  readonly printed?: string;
  /** How the student's language writes its values, unless that is as JSON does. */
  readonly notation?: Notation;
}

/** The student's line at which a call threw or crashed, where that is known. */
export function placeOfFailure(outcome: CallOutcome | undefined): Place | undefined {
  if (outcome?.kind === "threw") return outcome.place;
  return outcome?.kind === "ended" && outcome.ending.kind === "crash" ? outcome.ending.place : undefined;
}

/** In a check, `submission.describe` supplies the notation. */
export function describeValue(value: Value, notation?: Notation): string {
  if (value !== null && typeof value === "object") return value.opaque;
  const isWord = value === null || typeof value === "boolean";
  return (isWord && notation && NOTATIONS[notation]?.[`${value}`]) || JSON.stringify(value);
}

/** A call as the student's language writes it. */
export function describeCall({ name, args, notation }: Pick<Call, "name" | "args" | "notation">): string {
  return `${name}(${args.map((arg) => describeValue(arg, notation)).join(", ")})`;
}

/** The rest of a sentence that starts with the call. */
export function describeOutcome({ name, outcome, notation }: Pick<Call, "name" | "outcome" | "notation">): string {
  switch (outcome.kind) {
    case "returned":
      return `returned ${describeValue(outcome.value, notation)}`;
    case "threw":
      return `threw ${outcome.message}`;
    case "ended":
      return outcome.ending.kind === "exit" ? "ended the whole program" : describeEnding(outcome.ending);
    case "missing":
      return outcome.name === name ? "is not defined" : `needs ${outcome.name}, which is not defined`;
    case "not-compiled":
      return outcome.name === name ? "does not compile" : `needs ${outcome.name}, which does not compile`;
  }
}
