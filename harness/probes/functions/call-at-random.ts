/** Calls a function on seeded arguments beside the reference, and shrinks a failure. */
import type { Arbitrary } from "fast-check";
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, type Verdict } from "../../assignment/verdict.ts";
import { type Data, encode, sizeOf } from "../../languages/data.ts";
import type { Applied } from "../../languages/script.ts";
import { InputError } from "../../result/errors.ts";
import type { Observation } from "../../result/result.ts";
import type { FastCheck } from "../model.ts";
import { explain, noteChanges } from "./explain.ts";
import { type FairInputs, fairArguments } from "./fair-inputs.ts";
import { questionKey, referenceAnswer } from "./reference.ts";
import { brokenRule } from "./rules.ts";
import { surroundingsFor } from "./surroundings.ts";
import { applyAlone, declared, type Fault, type FunctionOptions, faultIn, type Question, type Trial } from "./trial.ts";

export interface RandomOptions extends FunctionOptions {
  readonly inputs?: FairInputs;
  /** How many lists of arguments are drawn. The default is 100. */
  readonly runs?: number;
}

interface Failure {
  readonly trial: Trial;
  readonly applied: Applied;
  readonly fault: Fault;
}

const USUAL_RUNS = 100;
/** A count and not a time, so that the result is the same under any load. */
const MOST_SHRINKS = 200;
const LARGEST_INT = 2n ** 31n - 1n;

function isBeyondInt(data: Data): boolean {
  return encode(data).some((field) => field.startsWith("i") && BigInt(field.replace(/^i-?/, "")) > LARGEST_INT);
}

function symptomOf({ applied, fault }: Failure): string {
  return applied.kind === "failed" ? `${applied.outcome.kind} ${applied.thrownTypes[0]}` : fault.kind;
}

class RandomCalls {
  private readonly asked: Omit<Question, "args">;
  private readonly arbitrary: Arbitrary<Data[]>;

  constructor(
    private readonly fc: FastCheck,
    private readonly submission: Submission,
    written: string,
    private readonly options: RandomOptions,
  ) {
    const [name, signature] = declared(submission.work.functions, written);
    this.asked = { name, signature, options };
    this.arbitrary = fairArguments(fc, signature, options.inputs);
  }

  async firstFault(): Promise<Observation | undefined> {
    const { submission } = this;
    const trials = await this.usableTrials();
    // One script takes them all, which is quicker, and shows what one call leaves behind for the next.
    const failure = await submission.script(async (script) => {
      for (const trial of trials.keys()) {
        const failed = this.failureOf(trial, await script.apply(trial.name, trial.args));
        if (failed !== undefined) return failed;
      }
      return undefined;
    }, surroundingsFor(this.options));
    if (failure === undefined) return brokenRule(submission, this.asked.name, this.options);

    const { applied } = failure;
    const isEndless =
      applied.kind === "failed" && applied.outcome.kind === "ended" && applied.outcome.ending.kind === "limit";
    const smallest =
      isEndless || submission.needsOnlyVerdict ? failure : await this.shrunk(failure, trials.get(failure.trial) ?? 0);
    const shown = smallest ?? failure;
    const observation = await explain(submission, shown.trial, shown.applied, shown.fault);
    const leftOver =
      " As a first call it is right, so something is left over from earlier calls: a global, a static or a default argument.";
    return smallest === undefined ? { ...observation, message: observation.message + leftOver } : observation;
  }

  /** The smallest first, each with its place among those drawn. */
  private async usableTrials(): Promise<Map<Trial, number>> {
    const { name } = this.asked;
    const drawn = this.fc.sample(this.arbitrary, {
      seed: this.submission.seed,
      numRuns: this.options.runs ?? USUAL_RUNS,
    });
    const distinct = new Map(drawn.map((args, at) => [questionKey({ ...this.asked, args }), { args, at }]));
    const size = ({ args }: { args: Data[] }): number => sizeOf({ kind: "list", items: args });
    const trials = new Map<Trial, number>();
    for (const { args, at } of [...distinct.values()].toSorted((a, b) => size(a) - size(b))) {
      const trial = await this.trialOf(args);
      if (trial !== undefined) trials.set(trial, at);
    }
    if (trials.size > 0) return trials;
    throw new InputError(
      `The reference answers none of the arguments drawn for ${name}. Say which are fair in \`inputs\`.`,
    );
  }

  /** Undefined if the reference throws, or if small arguments lead to an answer that an `int` cannot hold. */
  private async trialOf(args: readonly Data[]): Promise<Trial | undefined> {
    const expected = await referenceAnswer(this.submission, { ...this.asked, args });
    if (typeof expected === "string" || expected.throws !== undefined) return undefined;
    return isBeyondInt(expected.value ?? null) && !args.some(isBeyondInt)
      ? undefined
      : { ...this.asked, args, expected };
  }

  private failureOf(trial: Trial, applied: Applied): Failure | undefined {
    const fault = faultIn(this.submission, trial, applied);
    if (fault === undefined) noteChanges(this.submission, trial, applied);
    return fault && { trial, applied, fault };
  }

  /** The smallest call with the same symptom, or undefined if the failure does not happen on fresh code. */
  private async shrunk(first: Failure, place: number): Promise<Failure | undefined> {
    const { fc, submission } = this;
    let smallest: Failure | undefined;
    let tries = 0;
    let thrown: { error: unknown } | undefined;
    const passes = async (args: Data[]): Promise<boolean> => {
      if (
        thrown !== undefined ||
        ++tries > MOST_SHRINKS ||
        !submission.oracle.canAnswer(questionKey({ ...this.asked, args }))
      )
        return true;
      const trial = await this.trialOf(args);
      const failure = trial && this.failureOf(trial, await applyAlone(submission, trial));
      const isAlike = failure !== undefined && (tries === 1 || symptomOf(failure) === symptomOf(first));
      if (isAlike) smallest = failure;
      return !isAlike;
    };
    // fast-check would take an error for a failure of the student's, and it is not one.
    const property = fc.asyncProperty(this.arbitrary, (args) =>
      passes(args).catch((error: unknown) => {
        thrown = { error };
        return true;
      }),
    );
    await fc.check(property, { seed: submission.seed, path: String(place), numRuns: 1 });
    if (thrown !== undefined) throw thrown.error;
    return smallest;
  }
}

/** `name` must be in the spec's `functions`, with the type of each parameter. */
export async function callAtRandom(
  submission: Submission,
  name: string,
  options: RandomOptions = {},
): Promise<Verdict> {
  const calls = new RandomCalls(await import("fast-check"), submission, name, options);
  const fault = await calls.firstFault().finally(() => submission.oracle.rest());
  return fault === undefined ? pass() : fail(fault);
}
