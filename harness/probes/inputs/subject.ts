/** Tries work on drawn inputs beside the reference, and shrinks a failure. It is the same for a function, a class and a program. */
import type { Submission } from "../../assignment/submission.ts";
import { pass, type Verdict } from "../../assignment/verdict.ts";
import type { Data } from "../../languages/data.ts";
import { InputError } from "../../result/errors.ts";
import type { Domain } from "./domain.ts";
import { shrink } from "./shrink.ts";

export type Input = readonly Data[];

/** An input on which the work differs from the reference. */
export interface Miss {
  readonly input: Input;
  /** The kind of failure. Shrinking keeps to it, so as not to slide to another mistake. */
  readonly symptom: string;
  /** What the work did, such as "returned 0". */
  readonly did: string;
  readonly isEndless: boolean;
  /** As a check would give it, with its evidence. */
  verdict(): Promise<Verdict>;
}

/** What is tried. Every `submission` reaches the reference through its oracle. */
export interface InputSubject {
  readonly kind: "function" | "class" | "program";
  readonly name: string;
  readonly domain: Pick<Domain, "draw" | "allows" | "traitsOf">;
  /** As a spec writes it: a call, or the text that a program reads. */
  write(input: Input): string;
  /** Undefined if it is not of this subject's form. */
  read(written: string): Input | undefined;
  /** What the reference does, such as "returned 1". Undefined if that is an accident, or a kit does not carry it. */
  answer(submission: Submission, input: Input): Promise<string | undefined>;
  /** Each input must have an answer. It stops after `most` misses, or after one that does not end. */
  misses(submission: Submission, inputs: readonly Input[], most: number): Promise<Miss[]>;
}

const LEFT_OVER =
  " As a first call it is right, so something is left over from earlier calls: a global, a static or a default argument.";

export async function answered(
  submission: Submission,
  subject: InputSubject,
  inputs: readonly Input[],
): Promise<Input[]> {
  const usable: Input[] = [];
  for (const input of inputs) if ((await subject.answer(submission, input)) !== undefined) usable.push(input);
  return usable;
}

/** The smallest miss with the same symptom, or undefined if `first` does not happen on fresh code. */
export async function shrunk(
  submission: Submission,
  subject: InputSubject,
  first: Miss,
  isWanted: (input: Input) => boolean = () => true,
): Promise<Miss | undefined> {
  if (first.isEndless) return first;
  const [alone] = await subject.misses(submission, [first.input], 1);
  if (alone === undefined) return undefined;
  const isFair = (input: Input): boolean => subject.domain.allows(input) && isWanted(input);
  const { failure } = await shrink(alone.input, alone, isFair, async (input) => {
    const [miss] = await subject.misses(submission, await answered(submission, subject, [input]), 1);
    return miss?.symptom === alone.symptom ? miss : undefined;
  });
  return failure;
}

async function verdictOn(submission: Submission, subject: InputSubject, runs: number): Promise<Verdict> {
  const inputs = await answered(submission, subject, subject.domain.draw(submission.seed, runs));
  if (inputs.length === 0) {
    throw new InputError(
      `The reference answers none of the inputs drawn for ${subject.name}. Say which are fair in \`inputs\`.`,
    );
  }
  const [first] = await subject.misses(submission, inputs, 1);
  if (first === undefined) return pass();
  const smallest = submission.needsOnlyVerdict ? first : await shrunk(submission, subject, first);
  if (smallest !== undefined) return smallest.verdict();
  const { status, observations } = await first.verdict();
  return { status, observations: observations.map((seen) => ({ ...seen, message: seen.message + LEFT_OVER })) };
}

/** Passes if the work does as the reference does on `runs` seeded inputs. */
export function tryAtRandom(submission: Submission, subject: InputSubject, runs: number): Promise<Verdict> {
  return verdictOn(submission, subject, runs).finally(() => submission.oracle.rest());
}
