/** Tries the model answer on an item's own random check, so that no item is written which it would fail, or a stub pass. */
import type { Submission } from "../../assignment/submission.ts";
import { answered, type Input, type InputSubject } from "../../probes/inputs/subject.ts";
import type { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { stepsIn } from "../../probes/sequences/sequences.ts";
import { InputError } from "../../result/errors.ts";
import type { Routine } from "./model-answer.ts";

const DRAWS = 60;
const ONLY_REFUSES = /^(threw|gave) an exception(, an exception)*$/;
const GIVES_A_CONSTANT = /^\W*return (-?[\d.]+|"[^"]*"|'[^']*'|[Tt]rue|[Ff]alse)[\s;}]*$/;

function inputsOf(reference: Submission, subject: InputSubject): Promise<Input[]> {
  return answered(reference, subject, subject.domain.draw(reference.seed, DRAWS));
}

/** Each of these says why a person must mark it, if one must. */
export async function disagreementIn(reference: Submission, subject: InputSubject): Promise<string | undefined> {
  try {
    const misses = await subject.misses(reference, await inputsOf(reference, subject), 1);
    return misses.length > 0 ? "its results are objects, or depend on earlier calls" : undefined;
  } catch (error) {
    if (error instanceof InputError) return `its result, ${error.message}`;
    throw error;
  }
}

export async function flawIn(reference: Submission, subject: InputSubject): Promise<string | undefined> {
  const disagreement = await disagreementIn(reference, subject);
  if (disagreement !== undefined) return disagreement;
  const answers: (string | undefined)[] = [];
  for (const input of await inputsOf(reference, subject)) answers.push(await subject.answer(reference, input));
  if (answers.every((answer = "") => ONLY_REFUSES.test(answer))) return "it failed on every call that was tried";
  return answers.every((answer) => answer === "gave nothing") ? "no method shows what it does" : undefined;
}

/** A method that always gives one result has not been brought to do its work, as when nothing can fill its object. */
export async function samenessIn(
  reference: Submission,
  subject: ClassSubject,
  { body }: Routine,
): Promise<string | undefined> {
  const results = new Set<string>();
  for (const input of await inputsOf(reference, subject)) {
    const due = (await subject.expected(reference, input)) ?? [];
    for (const [at, step] of stepsIn(input).slice(1).entries())
      if (subject.domain.isOnTrial(step)) results.add(JSON.stringify(due[at]));
  }
  const { returns } = subject.domain.signatures[subject.options.method ?? ""] ?? {};
  if (results.size > 1 || returns?.kind === "none" || GIVES_A_CONSTANT.test(body)) return undefined;
  return "it gave the same result on every call that was tried, so a stub would pass";
}
