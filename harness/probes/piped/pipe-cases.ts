/** A folder of cases as one check of a spec.ts. A spec.json makes a check of each. */
import type { Submission } from "../../assignment/submission.ts";
import { pass, type Verdict } from "../../assignment/verdict.ts";
import { InputError } from "../../result/errors.ts";
import { casesAmong } from "./cases.ts";
import { type PipeOptions, pipeInput } from "./pipe-input.ts";

/** Passes if every case in `folder` does, and shows the first that does not. The path is from the spec's folder. */
export async function pipeCases(
  submission: Submission,
  folder: string,
  options: Omit<PipeOptions, "output" | "literal"> = {},
): Promise<Verdict> {
  const { materials } = submission;
  const cases = casesAmong(materials.namesIn(folder), folder);
  if (cases.length === 0) throw new InputError(`${folder} holds no cases, such as 1.in with 1.out.`);
  for (const { name, input, output } of cases) {
    const expected = output && { output: materials.text(`${folder}/${output}`), literal: true };
    const verdict = await pipeInput(submission, materials.text(`${folder}/${input}`), { ...options, ...expected });
    if (verdict.status === "passed") continue;
    if (verdict.status === "blocked") return verdict;
    const observations = verdict.observations.map((seen) => ({ ...seen, message: `Case ${name}: ${seen.message}` }));
    return { ...verdict, observations };
  }
  return pass();
}
