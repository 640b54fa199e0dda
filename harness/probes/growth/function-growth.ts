/** Counts a function's steps on ever larger arguments. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import type { Data } from "../../languages/data.ts";
import type { Script } from "../../languages/script.ts";
import type { Signature } from "../../languages/types.ts";
import { describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { type CallSetup, surroundingsFor } from "../functions/surroundings.ts";
import type { Fairness } from "../inputs/domain.ts";
import type { FastCheck } from "../model.ts";
import { type Bound, type Count, describeGrowth, isEnough, outgrows, requireBound } from "./bounds.ts";
import { domainAtSize, growingParams } from "./sized-inputs.ts";

const SIZES = [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];
/** The costliest of these counts, since one may be lucky. */
const DRAWS = 3;

export interface Growth extends CallSetup, Fairness {
  readonly growth: Bound;
}

interface Measured {
  readonly counts: Count[];
  /** The last count is only the budget, at which the call was stopped. */
  isCut?: boolean;
  /** What kept the next size from being counted. */
  obstacle?: string;
}

const drawn = new Map<string, Data[][]>();

/** Every student gets the same ones, so they are drawn once. None if there are no fair ones of that size. */
function argumentsAt(fc: FastCheck, signature: Signature, fairness: Fairness, size: number, seed: number): Data[][] {
  const key = JSON.stringify([signature, fairness, size, seed]);
  try {
    drawn.set(key, drawn.get(key) ?? domainAtSize(fc, signature, fairness, size).draw(seed, DRAWS, { unbiased: true }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    drawn.set(key, []);
  }
  return drawn.get(key) ?? [];
}

async function measure(script: Script, name: string, argumentsFor: (size: number) => Data[][]): Promise<Measured> {
  const counts: Count[] = [];
  await script.steps();
  for (const size of SIZES) {
    const steps: number[] = [];
    let obstacle = "has no fair arguments";
    for (const args of argumentsFor(size)) {
      const applied = await script.apply(name, args);
      if (applied.kind === "returned") {
        steps.push(await script.steps());
        continue;
      }
      const { outcome } = applied;
      const limit = outcome.kind === "ended" && outcome.ending.kind === "limit" ? outcome.ending : undefined;
      if (limit?.limit === "turns") return { counts: [...counts, { size, count: limit.amount }], isCut: true };
      obstacle = describeOutcome({ name, outcome });
      if (outcome.kind !== "threw") return { counts, obstacle: `at n = ${size} it ${obstacle}` };
    }
    if (steps.length > 0) counts.push({ size, count: Math.max(...steps) });
    else if (counts.length > 0 || size === SIZES.at(-1)) return { counts, obstacle: `at n = ${size} it ${obstacle}` };
  }
  return { counts };
}

/** For a function whose answers are right. */
export async function judgeGrowth(
  fc: FastCheck,
  submission: Submission,
  [name, signature]: [string, Signature],
  options: Growth,
): Promise<Verdict> {
  const { growth, inputs, where, unfair } = options;
  requireBound(growth);
  const growing = growingParams(signature, inputs);
  const { counts, isCut, obstacle } = await submission.script(
    (script) =>
      measure(script, name, (size) => argumentsAt(fc, signature, { inputs, where, unfair }, size, submission.seed)),
    { ...surroundingsFor(options), countsSteps: true },
  );
  const shown = submission.language.methodName(name);
  const tooFast = (isCut ? [counts.slice(0, -1), counts] : [counts]).find((some) => outgrows(some, growth));
  if (tooFast === undefined) {
    if (isEnough(counts)) return pass();
    return review(
      `The growth of ${shown} could not be counted: ${obstacle ?? "it takes too many steps on small arguments"}.`,
    );
  }
  const { words, evidence } = describeGrowth(tooFast, growth, "steps");
  const isValue = signature.params.some((param) => param.name === growing[0] && param.type.kind === "int");
  const stopped = isCut && tooFast === counts ? " It was stopped there." : "";
  return fail({
    message: `${shown} gives the right answers, but its work grows faster than O(${growth}): ${words}.${stopped} Here n is ${isValue ? "about the value" : "the length"} of ${listed(growing)}.`,
    evidence: [evidence],
  });
}
