/** Calls a function once, and compares what it does with what is expected, or with what the reference does. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, judge, review, type Verdict } from "../../assignment/verdict.ts";
import type { Data } from "../../languages/data.ts";
import { showCall } from "../../languages/show.ts";
import type { Functions } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { explain, noteChanges } from "./explain.ts";
import { bound, parseCall, parseValue, requireComparable, typed } from "./literals.ts";
import { referenceAnswer } from "./reference.ts";
import { brokenRule } from "./rules.ts";
import {
  applyAlone,
  declared,
  discrepancyIn,
  type Expected,
  type FunctionOptions,
  type TestCall,
  triedOn,
} from "./trial.ts";

/** Values are written as in Python. With none of these three, the reference answers. */
export interface CallOptions extends FunctionOptions {
  readonly returns?: string;
  /** Any exception will do, unless its class is named for the student's language. */
  readonly throws?: true | Readonly<Record<string, string>>;
  /** What arguments must hold after the call, by the names of their parameters. */
  readonly changes?: Readonly<Record<string, string>>;
}

/** Throws if the call or what is expected of it does not fit the function. */
export function trialOf(functions: Functions | undefined, call: string, options: CallOptions): TestCall {
  const written = parseCall(call);
  const [name, signature] = declared(functions, written.name);
  const args = bound(name, written.args, signature.params);
  const { returns, throws, changes } = options;
  if (throws !== undefined && (returns ?? changes) !== undefined) {
    throw new InputError("a call that throws has no result; remove `throws`, or what else is expected");
  }
  const names = signature.params.map((param) => param.name);
  const after = Object.entries(changes ?? {}).map(([key, text]): [number, Data] => {
    const param = signature.params[names.indexOf(key)];
    if (param === undefined) throw new InputError(`${name} has no parameter \`${key}\`, only ${listed(names)}`);
    return [names.indexOf(key), typed(parseValue(text), param.type)];
  });
  const value = returns === undefined ? undefined : typed(parseValue(returns), signature.returns);
  requireComparable([...args, value ?? null, ...after.map(([, data]) => data)], "a value");
  return { name, signature, args, expected: { throws, value, after: new Map(after) }, options };
}

export function asksReference({
  returns,
  throws,
  changes,
}: Pick<CallOptions, "returns" | "throws" | "changes">): boolean {
  return (returns ?? throws ?? changes) === undefined;
}

async function answerTo(submission: Submission, trial: TestCall): Promise<Expected> {
  const answer = await referenceAnswer(submission, trial).finally(() => submission.oracle.rest());
  if (typeof answer !== "string") return answer;
  throw new InputError(`The reference cannot answer ${showCall(trial.name, trial.args)}: it ${answer}`);
}

async function tryCall(submission: Submission, written: TestCall, options: CallOptions): Promise<Verdict> {
  const trial = asksReference(options) ? { ...written, expected: await answerTo(submission, written) } : written;
  const { language } = submission;
  const applied = await applyAlone(submission, trial);
  const isThere = applied.kind === "returned" || applied.outcome.kind === "ended";
  if (trial.expected.throws !== undefined && language.lacksExceptions && isThere) {
    return review(
      `${showCall(trial.name, trial.args, language)} should throw, and ${language.title} has no exceptions.`,
    );
  }
  const discrepancy = discrepancyIn(submission, trial, applied);
  if (discrepancy !== undefined) return fail(await explain(submission, trial, applied, discrepancy));
  noteChanges(submission, trial, applied);
  const broken = await brokenRule(submission, trial.name, options);
  return judge(broken === undefined ? [] : [broken]);
}

/** `call` is such as "mean([1.0, 2.5])". The function must be in the spec's `functions`. */
export async function callFunction(submission: Submission, call: string, options: CallOptions = {}): Promise<Verdict> {
  const written = trialOf(submission.work.functions, call, options);
  return triedOn(submission, written.name, await tryCall(submission, written, options));
}
