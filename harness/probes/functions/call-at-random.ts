/** Calls a function on seeded arguments beside the reference. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, type Verdict } from "../../assignment/verdict.ts";
import type { Applied } from "../../languages/answers.ts";
import { showValue, writeCall } from "../../languages/show.ts";
import { plainName, type Signature } from "../../languages/types.ts";
import { describeOutcome } from "../../result/calls.ts";
import type { Bound } from "../growth/bounds.ts";
import { judgeGrowth } from "../growth/function-growth.ts";
import { Domain, type Fairness } from "../inputs/domain.ts";
import { type Input, type InputSubject, type Miss, tryAtRandom } from "../inputs/subject.ts";
import type { FastCheck } from "../model.ts";
import { explain, noteChanges } from "./explain.ts";
import { bound, parseCall } from "./literals.ts";
import { fairAnswer } from "./reference.ts";
import { brokenRule } from "./rules.ts";
import { surroundingsFor } from "./surroundings.ts";
import {
  type Discrepancy,
  declared,
  discrepancyIn,
  type Expected,
  type FunctionOptions,
  type TestCall,
  triedOn,
} from "./trial.ts";

export interface RandomOptions extends FunctionOptions, Fairness {
  /** How many lists of arguments are drawn. The default is 100. */
  readonly runs?: number;
  /** Once the answers are right, the counted work must grow no faster than this. */
  readonly growth?: Bound;
}

export const USUAL_RUNS = 100;

/** The part of a miss that a failed call decides. */
export function failureOf(name: string, applied: Applied & { kind: "failed" }): Omit<Miss, "input" | "verdict"> {
  const { outcome, thrownTypes } = applied;
  return {
    symptom: `${outcome.kind} ${thrownTypes[0]}`,
    did: thrownTypes[0] === undefined ? describeOutcome({ name, outcome }) : `threw ${thrownTypes[0]}`,
    isEndless: outcome.kind === "ended" && outcome.ending.kind === "limit",
  };
}

export class FunctionSubject implements InputSubject {
  readonly kind = "function";
  readonly domain: Domain;

  /** `usesThrows`: arguments that the reference refuses on purpose are used too. */
  constructor(
    fc: FastCheck,
    readonly name: string,
    readonly signature: Signature,
    readonly options: RandomOptions,
    private readonly usesThrows = false,
  ) {
    this.domain = new Domain(fc, signature.params, options);
  }

  write(input: Input): string {
    return writeCall(this.name, input);
  }

  read(written: string): Input | undefined {
    if (plainName(/\w+/.exec(written)?.[0] ?? "") !== plainName(this.name)) return undefined;
    return bound(this.name, parseCall(written).args, this.signature.params);
  }

  async expected(submission: Submission, args: Input): Promise<Expected | undefined> {
    const { name, signature, options } = this;
    const expected = await fairAnswer(submission, { name, signature, args, options }, options.inputs);
    return expected?.throws && !this.usesThrows ? undefined : expected;
  }

  async answer(submission: Submission, input: Input): Promise<string | undefined> {
    const expected = await this.expected(submission, input);
    if (expected === undefined) return undefined;
    if (expected.throws) return "threw an exception";
    if (expected.value !== undefined) return `returned ${showValue(expected.value)}`;
    return `left its arguments as ${[...(expected.after?.values() ?? [])].map((it) => showValue(it)).join(", ")}`;
  }

  /** One script takes them all, which is quicker, and shows what one call leaves behind for the next. */
  async misses(submission: Submission, inputs: readonly Input[], most: number): Promise<Miss[]> {
    const { name, signature, options } = this;
    const waiting: TestCall[] = [];
    for (const args of inputs)
      waiting.push({ name, signature, args, options, expected: (await this.expected(submission, args)) ?? {} });
    const misses: Miss[] = [];
    const next = (): TestCall | undefined =>
      misses.length < most && !misses.at(-1)?.isEndless ? waiting[0] : undefined;
    while (next() !== undefined) {
      await submission.script(async (script) => {
        for (let trial = next(); trial !== undefined && script.isOpen; trial = next()) {
          waiting.shift();
          const applied = await script.apply(name, trial.args);
          const discrepancy = discrepancyIn(submission, trial, applied);
          if (discrepancy === undefined) noteChanges(submission, trial, applied);
          else misses.push(this.missOf(submission, trial, applied, discrepancy));
        }
      }, surroundingsFor(options));
    }
    return misses;
  }

  private missOf(submission: Submission, trial: TestCall, applied: Applied, discrepancy: Discrepancy): Miss {
    const shared = {
      input: trial.args,
      verdict: async () => fail(await explain(submission, trial, applied, discrepancy)),
    };
    if (applied.kind === "failed") return { ...shared, ...failureOf(this.name, applied) };
    const did =
      "at" in discrepancy
        ? `left ${this.signature.params[discrepancy.at]?.name} as ${showValue(applied.after[discrepancy.at] ?? null)}`
        : `returned ${showValue(applied.value)}`;
    return { ...shared, symptom: discrepancy.kind, did, isEndless: false };
  }
}

async function tryArguments(
  submission: Submission,
  called: [string, Signature],
  options: RandomOptions,
): Promise<Verdict> {
  const fc = await import("fast-check");
  const subject = new FunctionSubject(fc, ...called, options);
  const verdict = await tryAtRandom(submission, subject, options.runs ?? USUAL_RUNS);
  if (verdict.status !== "passed") return verdict;
  const broken = await brokenRule(submission, subject.name, options);
  if (broken !== undefined) return fail(broken);
  const { growth } = options;
  return growth === undefined ? verdict : judgeGrowth(fc, submission, called, { ...options, growth });
}

/** `name` must be in the spec's `functions`, with the type of each parameter. */
export async function callAtRandom(
  submission: Submission,
  name: string,
  options: RandomOptions = {},
): Promise<Verdict> {
  const called = declared(submission.work.functions, name);
  return triedOn(submission, called[0], await tryArguments(submission, called, options));
}
