/** Tries the model answer on an item's own random check, so that no item is written which it would fail. */
import type { Submission } from "../../assignment/submission.ts";
import { answered, type InputSubject } from "../../probes/inputs/subject.ts";
import { InputError } from "../../result/errors.ts";

const DRAWS = 40;
const ONLY_REFUSES = /^(threw|gave) an exception(, an exception)*$/;

/** Why a person must mark it, if one must. */
export async function flawIn(reference: Submission, subject: InputSubject): Promise<string | undefined> {
  try {
    const inputs = await answered(reference, subject, subject.domain.draw(reference.seed, DRAWS));
    const answers: (string | undefined)[] = [];
    for (const input of inputs) answers.push(await subject.answer(reference, input));
    if (answers.every((answer = "") => ONLY_REFUSES.test(answer))) return "no arguments were found on which it works";
    if (answers.every((answer) => answer === "gave nothing")) return "no method shows what it does";
    const misses = await subject.misses(reference, inputs, 1);
    return misses.length > 0 ? "its results cannot be compared" : undefined;
  } catch (error) {
    if (error instanceof InputError) return `its result, ${error.message}`;
    throw error;
  }
}
