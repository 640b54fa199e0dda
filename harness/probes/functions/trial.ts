/** One call of a function: what it should do, and whether it did. */
import type { Submission } from "../../assignment/submission.ts";
import { review, type Verdict } from "../../assignment/verdict.ts";
import type { Applied } from "../../languages/answers.ts";
import type { Data } from "../../languages/data.ts";
import { definitionsOf } from "../../languages/find-functions.ts";
import { type Functions, plainName, type Signature, typesIn } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { calleesAmong, helpersOf } from "../source-facts.ts";
import { type Comparison, isSame, isSameResult, type Leeway } from "./compare.ts";
import type { CodeRules } from "./rules.ts";
import { type CallSetup, surroundingsFor } from "./surroundings.ts";

/** What a runtime raises when code is simply broken. It is no way to refuse an argument. */
const BROKEN_CODE =
  /^(Name|Attribute|Type|Recursion|Memory|Import|Reference|Range|VirtualMachine|Linkage)Error$|^(NullPointer|ClassCast)Exception$/;
const NOT_WRITTEN = /^(NotImplementedError|UnsupportedOperationException)\b|not (yet )?implemented(?! for)|\btodo\b/i;

/** What every check of a function may set. */
export interface FunctionOptions extends CodeRules, CallSetup, Leeway {
  readonly numberTolerance?: number | string;
  /** Changing an argument fails the check. By default the student is only told of it. */
  readonly keepsArguments?: boolean;
}

export interface Expected {
  /** The name of the class by language id, where that matters. */
  readonly throws?: true | Readonly<Record<string, string>>;
  readonly value?: Data;
  /** What arguments must hold afterwards, by position. */
  readonly after?: ReadonlyMap<number, Data>;
}

/** A call, before anything is expected of it. */
export interface AskedCall {
  readonly name: string;
  readonly signature: Signature;
  readonly args: readonly Data[];
  readonly options: FunctionOptions;
}

export interface TestCall extends AskedCall {
  readonly expected: Expected;
}

export type Discrepancy =
  | { readonly kind: "failed" | "no-throw" | "wrong-throw" | "wrong-value" }
  | { readonly kind: "wrong-argument" | "changed-argument"; readonly at: number };

/** A function's name and signature as the spec declares them. `name` may be in any style. */
export function declared(functions: Functions = {}, name: string): [name: string, signature: Signature] {
  const found = Object.entries(functions).find(([id]) => plainName(id) === plainName(name));
  if (found !== undefined) return found;
  const others = Object.keys(functions).length === 0 ? "" : `, which has ${listed(Object.keys(functions))}`;
  throw new InputError(`${name} is not in the spec's \`functions\`${others}`);
}

/** Makes the call on freshly loaded code. */
export function applyAlone(submission: Submission, { name, args, options }: AskedCall): Promise<Applied> {
  return submission.script((script) => script.apply(name, args, true), surroundingsFor(options));
}

/** Whether a call refused its arguments, as against crashing or being a stub. */
export function refuses(applied: Applied): boolean {
  if (applied.kind !== "failed" || applied.outcome.kind !== "threw") return false;
  const { outcome, thrownTypes } = applied;
  if (thrownTypes.length === 0 && !outcome.deliberate) return false;
  return !NOT_WRITTEN.test(outcome.message) && (outcome.deliberate || !thrownTypes.some((it) => BROKEN_CODE.test(it)));
}

export function comparisonFor({ language }: Submission, { numberTolerance }: FunctionOptions): Comparison {
  return { tellsSequencesApart: language.notation === "python", numberTolerance };
}

/** The position of the first argument that the call changed, and was not meant to. */
export function changedArgument({ args, expected }: TestCall, applied: Applied): number | undefined {
  const isChanged = (arg: Data, at: number): boolean => {
    const after = applied.kind === "returned" ? applied.after[at] : undefined;
    return after !== undefined && !expected.after?.has(at) && !isSame(after, arg, { tellsSequencesApart: false });
  };
  const at = args.findIndex(isChanged);
  return at === -1 ? undefined : at;
}

export function discrepancyIn(submission: Submission, trial: TestCall, applied: Applied): Discrepancy | undefined {
  const { throws, value, after = [] } = trial.expected;
  if (applied.kind === "failed") {
    if (throws === undefined || !refuses(applied)) return { kind: "failed" };
    const type = throws === true ? undefined : throws[submission.language.id]?.replace(/.*[:.]/, "");
    return type === undefined || applied.thrownTypes.includes(type) ? undefined : { kind: "wrong-throw" };
  }
  if (throws !== undefined) return { kind: "no-throw" };
  const how = comparisonFor(submission, trial.options);
  if (value !== undefined && !isSameResult(applied.value, value, how, trial.options)) return { kind: "wrong-value" };
  for (const [at, wanted] of after) {
    if (!isSame(applied.after[at] ?? null, wanted, how)) return { kind: "wrong-argument", at };
  }
  const at = trial.options.keepsArguments ? changedArgument(trial, applied) : undefined;
  return at === undefined ? undefined : { kind: "changed-argument", at };
}

/** Why a right answer in C could fail, where the spec was written with other languages in mind. */
async function doubtInC(
  submission: Submission,
  name: string,
  { params, returns }: Signature,
): Promise<string | undefined> {
  if ([...params.map(({ type }) => type), returns].flatMap(typesIn).some(({ kind }) => kind === "dict"))
    return "C has no dict";
  const [own] = definitionsOf(name, await submission.outline());
  const head = submission.code.find(({ path }) => path === own?.file)?.text.slice(own?.start, own?.bodyStart) ?? "";
  const isGrid = returns.kind === "list" && returns.of.kind === "list" && /^[^(]*\*\s*\*/.test(head);
  return isGrid ? "a grid that C returns does not say how large it is" : undefined;
}

/** The verdict of a check on one of the spec's functions. */
export async function triedOn(submission: Submission, name: string, verdict: Verdict): Promise<Verdict> {
  const { functions = {} } = submission.work;
  const [first] = verdict.status === "failed" && submission.language.id === "c" ? verdict.observations : [];
  const doubt = first && (await doubtInC(submission, ...declared(functions, name)));
  if (first && doubt) return review(`${first.message} But ${doubt}, so a person must look.`, first.evidence);
  const names = Object.keys(functions);
  return {
    ...verdict,
    tried: {
      name,
      reliesOn: () => calleesAmong(submission, names, name),
      helpers: () => helpersOf(submission, names, name),
    },
  };
}
