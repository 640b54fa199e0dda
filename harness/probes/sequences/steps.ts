/** Makes the calls of a sequence: on the reference, to learn what is due, and on a student's object, to compare. */
import { isDeepStrictEqual } from "node:util";
import type { Submission } from "../../assignment/submission.ts";
import { fail, type Verdict } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { type Data, decode, encode } from "../../languages/data.ts";
import { plainOf } from "../../languages/plain-values.ts";
import type { MethodResult, Script } from "../../languages/script.ts";
import { showValue } from "../../languages/show.ts";
import { ANY } from "../../languages/types.ts";
import type { Argument } from "../../languages/values.ts";
import { type Call, describeCall, describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { failureOf } from "../functions/call-at-random.ts";
import { type Comparison, isNothing, isSameResult } from "../functions/compare.ts";
import { inUsualForm, isMeant, isOutOfRange } from "../functions/reference.ts";
import { refuses } from "../functions/trial.ts";
import { partsIn } from "../inputs/fair-input.ts";
import type { Input, Miss } from "../inputs/subject.ts";
import { type MethodCall, type Sequences, stepsIn } from "./sequences.ts";

/** What an observer says of a call's result or, by its place, of an argument. */
interface Look {
  readonly at: "result" | number;
  readonly observer: string;
  readonly args: string[];
  readonly value: string[];
  /** It is a result's, and still holds at the end of the sequence, though the object that gave it has been changed. */
  lasts?: true;
}

/** What a call must do. One with no plain result has an empty `value`. An observer with no answer is `unused`. */
export type Due = "throws" | "unused" | { readonly value: string[]; readonly looks: readonly Look[] };

export interface Trial {
  readonly input: Input;
  readonly due: readonly Due[];
  /** The methods that are not called. */
  readonly skipped: readonly string[];
  /** Another object is made and used like this, before the observers are called. */
  readonly second?: readonly MethodCall[];
}

function construct(script: Script, { className }: Sequences, args: readonly Data[]): Promise<object> {
  return script.construct(className, ...(args.map(plainOf) as Argument[]));
}

/** An argument of the class itself, from the values that stand for it. */
async function makeObject(script: Script, domain: Sequences, values: readonly Data[]): Promise<object> {
  const { fill } = domain.written;
  if (fill === undefined) return construct(script, domain, values);
  const object = await construct(script, domain, []);
  const items = partsIn(values[0] ?? null);
  await script.callEach(
    object,
    fill,
    items.map((item) => [plainOf(item) as Argument]),
  );
  script.label(object, `another ${domain.className} of [${items.map((item) => showValue(item)).join(", ")}]`);
  return object;
}

async function argumentsFor(script: Script, domain: Sequences, { method, args }: MethodCall): Promise<Argument[]> {
  const { params = [] } = domain.signatures[method] ?? {};
  const made: Argument[] = [];
  for (const [at, arg] of args.entries())
    made.push(
      domain.isObject(params[at]?.type) ? await makeObject(script, domain, partsIn(arg)) : (plainOf(arg) as Argument),
    );
  return made;
}

/** By their places. A result that is no object of the student's is left out. */
function objectsOf(
  script: Script,
  domain: Sequences,
  method: string,
  args: readonly Argument[],
  attempt: MethodResult,
): Map<Look["at"], object> {
  const { params = [], returns } = domain.signatures[method] ?? {};
  const gives = attempt.kind === "returned" && domain.isObject(returns);
  const result = gives ? script.as(domain.className, script.resultOf(attempt)) : undefined;
  const objects = new Map<Look["at"], object>(result ? [["result", result]] : []);
  for (const [at, { type }] of params.entries()) if (domain.isObject(type)) objects.set(at, args[at] as object);
  return objects;
}

function attemptLook(script: Script, object: object, look: Pick<Look, "observer" | "args">): Promise<MethodResult> {
  return script.attempt(object, look.observer, decode(look.args).map(plainOf) as Argument[]);
}

/** Undefined for an accident. */
function answerIn(
  reference: Submission,
  domain: Sequences,
  method: string,
  attempt: MethodResult,
): string[] | "throws" | undefined {
  const type = domain.signatures[method]?.returns ?? ANY;
  if (attempt.kind === "failed" && "name" in attempt.outcome)
    throw new InputError(`The reference's ${method} ${describeOutcome(attempt.call)}.`);
  if (attempt.kind === "failed") return isMeant(reference, attempt) ? "throws" : undefined;
  if (type.kind === "none" || domain.isObject(type)) return [];
  const mayBeNone = type.kind === "optional" || type.kind === "any";
  if (isOutOfRange([attempt.value]) || (isNothing(attempt.value) && !mayBeNone)) return undefined;
  return encode(inUsualForm(attempt.value, type));
}

/** For each call after the constructor's, as JSON. It is null if the reference failed by accident. */
export function recordSteps(reference: Submission, domain: Sequences, input: Input): Promise<string> {
  const [made, ...steps] = stepsIn(input) as [MethodCall, ...MethodCall[]];
  // An observer that takes something is given what the sequence last gives it.
  const calls = (domain.written.observers ?? []).flatMap((observer) => {
    const args = domain.lookers.includes(observer) ? [] : steps.findLast(({ method }) => method === observer)?.args;
    return args === undefined ? [] : [{ observer, args: args.flatMap(encode) }];
  });
  const recording = reference.script(async (script): Promise<Due[] | null> => {
    const instance = await construct(script, domain, made.args);
    const results: [Look, object][] = [];
    const lookAt = async (
      object: object,
      look: Pick<Look, "observer" | "args">,
    ): Promise<ReturnType<typeof answerIn>> =>
      answerIn(reference, domain, look.observer, await attemptLook(script, object, look));
    const dueOf = async (step: MethodCall): Promise<Due | undefined> => {
      const { method } = step;
      const args = await argumentsFor(script, domain, step);
      const attempt = await script.attempt(instance, method, args);
      const value = answerIn(reference, domain, method, attempt);
      if (value === undefined) return script.isOpen && domain.written.observers?.includes(method) ? "unused" : value;
      if (value === "throws") return value;
      const objects = objectsOf(script, domain, method, args, attempt);
      const looks: Look[] = [];
      for (const [at, object] of objects) {
        for (const call of calls) {
          const seen = await lookAt(object, call);
          if (!Array.isArray(seen)) continue;
          const look: Look = { at, ...call, value: seen };
          looks.push(look);
          if (at === "result") results.push([look, object]);
        }
      }
      const isUnseen = domain.isObject(domain.signatures[method]?.returns) && !looks.some(({ at }) => at === "result");
      return isUnseen || !script.isOpen ? undefined : { value, looks };
    };
    // Calls travel together, but for one with objects, which must be made before it and looked at before the next.
    const asked: Promise<Due | undefined>[] = [];
    for (const step of steps) {
      if (domain.hasObjects(step.method)) await Promise.allSettled(asked);
      asked.push(dueOf(step));
      if (domain.hasObjects(step.method)) await Promise.allSettled(asked);
    }
    await Promise.allSettled(asked);
    const due = await Promise.all(asked);
    for (const [look, object] of script.isOpen ? results : [])
      if (isDeepStrictEqual(await lookAt(object, look), look.value)) look.lasts = true;
    return due.every((it) => it !== undefined) ? due : null;
  });
  return recording.then(JSON.stringify, (error: unknown) => {
    if (error instanceof CallFailed && !("name" in error.call.outcome)) return "null";
    throw error instanceof CallFailed ? new InputError(`In the reference, ${error.message}`) : error;
  });
}

/** One sequence on a student's object. */
export class Replay {
  private readonly calls: Call[] = [];
  /** Results that must share nothing with the object that gave them. */
  private readonly lasting: [Look, object][] = [];

  constructor(
    private readonly submission: Submission,
    private readonly script: Script,
    private readonly domain: Sequences,
    private readonly how: Comparison,
    private readonly trial: Trial,
  ) {}

  /** The first call that does not do what is due. */
  firstMiss(): Promise<Miss | undefined> {
    return this.play().catch((error: unknown) => {
      if (!(error instanceof CallFailed)) throw error;
      const { call, thrownTypes } = error;
      return this.missOf({ kind: "failed", outcome: call.outcome, thrownTypes, call, touched: [] }, "");
    });
  }

  private async play(): Promise<Miss | undefined> {
    const { script, domain } = this;
    const { input, due, skipped, second } = this.trial;
    const [made, ...steps] = stepsIn(input) as [MethodCall, ...MethodCall[]];
    const instance = await construct(script, domain, made.args);
    this.calls.push(script.construction(domain.className, made.args.map(plainOf) as Argument[]));
    const isMade = ({ method }: MethodCall, at: number): boolean => !skipped.includes(method) && due[at] !== "unused";
    const firstLook = steps.findIndex((it, at) => domain.written.observers?.includes(it.method) && isMade(it, at));
    for (const [at, step] of steps.entries()) {
      if (!isMade(step, at)) continue;
      if (second && at === firstLook) await this.playAside(second);
      const miss = await this.missIn(instance, step, due[at] ?? { value: [], looks: [] });
      if (miss !== undefined) return miss;
    }
    for (const [look, object] of this.lasting) {
      const miss = await this.missOn(object, look, "on the earlier result, which should not have changed, ");
      if (miss !== undefined) return miss;
    }
    return undefined;
  }

  private async playAside([made, ...steps]: readonly MethodCall[]): Promise<void> {
    const { script, domain } = this;
    const other = await construct(script, domain, made?.args ?? []);
    for (const step of steps) await script.attempt(other, step.method, await argumentsFor(script, domain, step));
  }

  private async missOn(object: object, look: Look, where: string): Promise<Miss | undefined> {
    const seen = await attemptLook(this.script, object, look);
    const wanted = this.wanted(look.observer, seen, look);
    return wanted === undefined ? undefined : this.missOf(seen, wanted, where);
  }

  private async missIn(instance: object, step: MethodCall, due: Due): Promise<Miss | undefined> {
    const { script, domain } = this;
    const { method } = step;
    const args = await argumentsFor(script, domain, step);
    const attempt = await script.attempt(instance, method, args);
    const wanted = typeof due === "string" ? this.refusalWanted(method, attempt) : this.wanted(method, attempt, due);
    if (wanted !== undefined) return this.missOf(attempt, wanted);
    const objects = objectsOf(script, domain, method, args, attempt);
    const looks = typeof due === "string" || !domain.isOnTrial(step) ? [] : due.looks;
    if (looks.some(({ at }) => !objects.has(at)))
      return this.missOf(attempt, `, and should return a ${domain.className}`);
    this.calls.push(attempt.call);
    for (const look of looks.filter(({ observer }) => !this.trial.skipped.includes(observer))) {
      const object = objects.get(look.at) as object;
      const miss = await this.missOn(object, look, `on its ${look.at === "result" ? "result" : "argument"}, `);
      if (miss !== undefined) return miss;
      if (look.lasts) this.lasting.push([look, object]);
    }
    return undefined;
  }

  private missOf(attempt: MethodResult, wanted: string, where = ""): Miss {
    const { call } = attempt;
    const { calls, submission } = this;
    const did = `${describeCall(call)} ${describeOutcome(call)}`;
    const before = calls.length === 0 ? "" : `After ${calls.map(describeCall).join(", ")}: `;
    const evidence = submission.evidenceOf([...calls, call]);
    const verdict = async (): Promise<Verdict> => fail({ message: `${before}${where}${did}${wanted}.`, evidence });
    const how = attempt.kind === "failed" ? failureOf(call.name, attempt) : { symptom: "value", isEndless: false };
    const symptom = `${how.symptom} ${where}${call.name}`;
    return { input: this.trial.input, ...how, symptom, did: `had ${did.replace("returned", "return")}`, verdict };
  }

  private refusalWanted(method: string, attempt: MethodResult): string | undefined {
    const type = this.domain.written.throws?.[method];
    const isOfType = type === undefined || (attempt.kind === "failed" && attempt.thrownTypes.includes(type));
    return refuses(attempt) && isOfType ? undefined : `, and should throw ${type ?? "an exception"}`;
  }

  /** Undefined if the call did what was due, or else the end of a sentence that says what that was. */
  private wanted(method: string, attempt: MethodResult, due: Pick<Look, "value">): string | undefined {
    const value: Data | undefined = decode(due.value)[0];
    if (value === undefined) return attempt.kind === "returned" ? undefined : "";
    const { written } = this.domain;
    const [anyOrder, signOnly] = [written.anyOrder, written.signOnly].map((names) => names?.includes(method));
    if (attempt.kind === "returned" && isSameResult(attempt.value, value, this.how, { anyOrder, signOnly }))
      return undefined;
    const sign = signOnly && Number(value) !== 0 && `a ${Number(value) < 0 ? "negative" : "positive"} number`;
    return `, and should return ${sign || showValue(value, this.submission.language)}${anyOrder ? " in any order" : ""}`;
  }
}
