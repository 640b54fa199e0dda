/** An item in the making, and the assignment in which the model answer is run meanwhile. */
import type { Assignment } from "../../assignment/assignment.ts";
import type { JsonCheck, JsonSpec, ResolvedSpec } from "../../assignment/json/format.ts";
import { reviveAssignment } from "../../assignment/load.ts";
import type { Submission } from "../../assignment/submission.ts";
import { referenceOf } from "../../grading/play.ts";
import { withSubmission } from "../../grading/run-checks.ts";
import { FunctionSubject } from "../../probes/functions/call-at-random.ts";
import type { Input, InputSubject } from "../../probes/inputs/subject.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import type { SourceFile } from "../../result/source.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import type { Routine } from "./model-answer.ts";

/** Not the seed of any check, so that a kit's answers give away no hidden case. */
export const STUDY_SEED = 7919;

export interface ItemDraft {
  /** By default, the subject's name. */
  readonly title?: string;
  readonly subject: InputSubject;
  /** The code whose mutants its cases must kill. Left out, all of it. */
  readonly routines?: readonly Routine[];
  /** The author's own. */
  readonly examples: readonly Input[];
  /** For a program, inputs of the author's own, which need not be of the form that is drawn. */
  readonly samples?: readonly SourceFile[];
  /** What its random check draws from. */
  readonly random: Omit<JsonCheck, "title">;
  /** The class of exception that its comment promises. */
  readonly throws?: string | undefined;
  /** Whole sentences about the inputs that are taken to be fair. */
  readonly assumed: readonly string[];
}

export type Declared = Pick<JsonSpec, "functions" | "classes" | "records" | "unfair" | "prompts">;

export interface Drafts {
  readonly drafts: readonly ItemDraft[];
  readonly declared: Declared;
  /** What students write, and no check can judge, each with the reason. */
  readonly unchecked: ReadonlyMap<Routine, string>;
  /** All that students write. */
  readonly assigned: readonly Routine[];
}

/** Says why something cannot be checked. */
export class Uncheckable extends Error {}

/** An assignment with no items, whose reference is in `folder`. */
export function bareAssignment(folder: string, language: string, declared: Declared): Promise<Assignment> {
  const spec: ResolvedSpec = {
    ...{ id: "draft", title: "Draft", languages: [language], ...declared },
    ...{ usual: { filesGiven: {} }, items: [] },
  };
  return reviveAssignment({ folder, code: JSON.stringify(spec), format: "json" });
}

export function withReference<T>(
  assignment: Assignment,
  language: string,
  use: (reference: Submission) => Promise<T>,
): Promise<T> {
  return withSubmission(assignment, referenceOf(assignment, language), bestIsolation(), (reference) =>
    use(reference).finally(() => reference.oracle.rest()),
  );
}

/** The keys of a check of one input, which the reference answers. */
export function checkOn(subject: InputSubject, input: Input): Omit<JsonCheck, "title"> {
  if (subject instanceof FunctionSubject) {
    const { anyOrder, signOnly } = subject.options;
    return { call: subject.write(input), anyOrder, signOnly };
  }
  if (subject instanceof ClassSubject) return { call: subject.write(input), method: subject.options.method };
  return { input: subject.write(input) };
}
