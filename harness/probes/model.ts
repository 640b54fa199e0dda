/** Checks student code against a model on seeded random steps, and shrinks a failure to the shortest that shows it. */
import type { Arbitrary } from "fast-check";
import type { Observation } from "../result/result.ts";

export type FastCheck = typeof import("fast-check");

export interface ModelCheck<Step> {
  readonly seed: number;
  /** Describes one step. Any list of steps must be valid, since shrinking leaves steps out. */
  step(fc: FastCheck): Arbitrary<Step>;
  /** Plays the steps on fresh state beside the model, and gives what went wrong. */
  play(steps: readonly Step[]): Promise<readonly Observation[]>;
  readonly runs?: number;
  readonly mostSteps?: number;
  /** How many plays shrinking may use. It is a count and not a time, so the result is the same under any load. */
  readonly mostShrinks?: number;
}

const DEFAULTS = { runs: 25, mostSteps: 12, mostShrinks: 200 };

/** Gives the observations of the shortest failing steps that were found, or none if every run agreed with the model. */
export async function checkAgainstModel<Step>(check: ModelCheck<Step>): Promise<readonly Observation[]> {
  const fc = await import("fast-check");
  const { runs, mostSteps, mostShrinks } = { ...DEFAULTS, ...check };
  let shortest: readonly Observation[] = [];
  let shrinks = 0;
  let thrown: { error: unknown } | undefined;

  const sequences = fc.array(check.step(fc), { minLength: 1, maxLength: mostSteps, size: "max" });
  const agrees = fc.asyncProperty(sequences, async (steps) => {
    if (thrown !== undefined || (shortest.length > 0 && ++shrinks > mostShrinks)) return true;
    try {
      const observations = await check.play(steps);
      if (observations.length > 0) shortest = observations;
      return observations.length === 0;
    } catch (error) {
      // fast-check would take this for a failure of the student's, and it is not one.
      thrown = { error };
      return true;
    }
  });
  await fc.check(agrees, { seed: check.seed, numRuns: runs });
  if (thrown !== undefined) throw thrown.error;
  return shortest;
}

/** `count` values drawn with a seed, for inputs that a student cannot have hard-coded. */
export async function draw<T>(seed: number, count: number, describe: (fc: FastCheck) => Arbitrary<T>): Promise<T[]> {
  const fc = await import("fast-check");
  return fc.sample(describe(fc), { seed, numRuns: count, unbiased: true });
}
