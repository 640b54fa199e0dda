/** What the reference prints, for a check that gives an input and no output. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded } from "../../assignment/verdict.ts";
import { describeEnding } from "../../result/ending.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { builtProgram, foldersFor, type ProgramCheck } from "../transcript/program-run.ts";
import { setUp } from "../transcript/setup.ts";
import type { Contents } from "../transcript/working-folder.ts";
import { pipedRun } from "./piped-run.ts";

const MOST_ANSWER_BYTES = 64 * 1024 * 1024;

function keyOf(input: Contents, { args, filesGiven = {}, clock }: ProgramCheck, seed: number | undefined): string {
  return hashOf([JSON.stringify([args, clock, seed]), input, ...Object.entries(filesGiven).flat()]);
}

async function answerOf(reference: Submission, input: Contents, check: ProgramCheck, seed?: number): Promise<string> {
  const build = await builtProgram(reference).catch((error: unknown) => {
    if (!(error instanceof Concluded)) throw error;
    const [shown] = error.verdict.observations[0]?.evidence ?? [];
    const where =
      shown?.kind === "diagnostic" ? ` ${shown.place?.file}, line ${shown.place?.line}: ${shown.message}` : "";
    throw new InputError(`The reference cannot answer. ${error.message}${where}`);
  });
  const [start] = foldersFor(reference, build, check);
  const command = setUp(build.command, start, check, seed);
  const { output, ending } = await pipedRun(reference.work.sandbox, command, input, MOST_ANSWER_BYTES);
  if (ending.kind === "exit") return output;
  throw new InputError(`The reference ${describeEnding(ending)} on this check's input, so no answer is known.`);
}

/** The reference is asked each question once. A kit has no reference, and carries the answers. */
export function referenceAnswer(
  submission: Submission,
  input: Contents,
  check: ProgramCheck,
  seed?: number,
): Promise<string> {
  return submission.oracle.answer(keyOf(input, check, seed), (reference) => answerOf(reference, input, check, seed));
}
