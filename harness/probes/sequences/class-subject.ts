/** Makes a sequence of calls on a student's object, beside the reference's. It serves the classes of a spec.json. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, type Verdict } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { type Data, decode, encode } from "../../languages/data.ts";
import { plainOf } from "../../languages/plain-values.ts";
import type { MethodResult, Script } from "../../languages/script.ts";
import { showValue } from "../../languages/show.ts";
import { ANY, type WrittenRecords } from "../../languages/types.ts";
import type { Argument } from "../../languages/values.ts";
import { type Call, describeCall, describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { failureOf } from "../functions/call-at-random.ts";
import { isNothing, isSameResult } from "../functions/compare.ts";
import { inUsualForm, isMeant, isOutOfRange } from "../functions/reference.ts";
import { comparisonFor, refuses } from "../functions/trial.ts";
import { inputKey, type RuledOut } from "../inputs/domain.ts";
import { answered, type Input, type InputSubject, type Miss, tryAtRandom } from "../inputs/subject.ts";
import { agreesWhenWatched } from "../inputs/vet.ts";
import type { FastCheck } from "../model.ts";
import { type Due, reliedOn, unusableObservers } from "./blame.ts";
import { type MethodCall, Sequences, stepsIn, type WrittenClass } from "./sequences.ts";

export interface ClassOptions {
  readonly className: string;
  readonly written: WrittenClass;
  readonly records?: WrittenRecords;
  /** The one on trial. By default, all are. */
  readonly method?: string;
  readonly unfair?: readonly RuledOut[];
  readonly numberTolerance?: number | string;
}

const USUAL_RUNS = 60;
const PAIRS_OF_OBJECTS = 3;

function argumentsOf({ args }: MethodCall): Argument[] {
  return args.map(plainOf) as Argument[];
}

export class ClassSubject implements InputSubject {
  readonly kind = "class";
  readonly name: string;
  readonly domain: Sequences;

  constructor(
    private readonly fc: FastCheck,
    readonly options: ClassOptions,
  ) {
    const { className, written, records, method, unfair } = options;
    this.name = method === undefined ? className : `${className}.${method}`;
    this.domain = new Sequences(fc, className, written, records, method, unfair);
  }

  write(input: Input): string {
    return this.domain.write(input);
  }

  read(written: string): Input | undefined {
    return this.domain.read(written);
  }

  /** For each call after the constructor's. Only the method on trial may refuse, so that a refusal is charged once. */
  async expected({ oracle }: Submission, input: Input): Promise<Due[] | undefined> {
    const key = hashOf(["sequence", this.write(input)]);
    if (!oracle.canAnswer(key)) return undefined;
    const text = await oracle.answer(key, async (reference) => {
      const due = await this.record(reference, input);
      const agrees = async (watched: Submission): Promise<boolean> => (await this.record(watched, input)) === due;
      return due === "null" || (await agreesWhenWatched(reference, agrees)) ? due : "null";
    });
    const due: Due[] | null = JSON.parse(text);
    const steps = stepsIn(input).slice(1);
    return due && steps.every((step, at) => due[at] !== "throws" || this.domain.isOnTrial(step)) ? due : undefined;
  }

  async answer(submission: Submission, input: Input): Promise<string | undefined> {
    const shown = (await this.expected(submission, input))?.flatMap((due) =>
      due === "throws" ? "an exception" : decode(due).map((value) => showValue(value)),
    );
    return shown && `gave ${shown.join(", ") || "nothing"}`;
  }

  /** The subject of another of the class's methods. */
  about(method: string): ClassSubject {
    return new ClassSubject(this.fc, { ...this.options, method });
  }

  /** The sequences that its random check usually draws. */
  usualInputs(submission: Submission): Promise<Input[]> {
    return answered(submission, this, this.domain.draw(submission.seed, USUAL_RUNS));
  }

  async misses(submission: Submission, inputs: readonly Input[], most: number): Promise<Miss[]> {
    return this.missesWithout(submission, await unusableObservers(submission, this), inputs, most);
  }

  /** The calls of the `skipped` methods are not made. */
  async missesWithout(
    submission: Submission,
    skipped: readonly string[],
    inputs: readonly Input[],
    most: number,
  ): Promise<Miss[]> {
    const waiting: [Input, Due[]][] = [];
    for (const input of inputs) waiting.push([input, (await this.expected(submission, input)) ?? []]);
    const misses: Miss[] = [];
    const next = (): [Input, Due[]] | undefined =>
      misses.length < most && !misses.at(-1)?.isEndless ? waiting[0] : undefined;
    // What one object leaves behind for the next, as in a static field, is charged to the first builder alone.
    const chargesLeftovers = [undefined, this.domain.builders[0]].includes(this.options.method);
    while (next() !== undefined) {
      await submission.script(async (script) => {
        for (
          let trial = next(), isFresh = true;
          trial !== undefined && script.isOpen;
          trial = next(), isFresh = false
        ) {
          const miss = await this.play(submission, script, ...trial, skipped);
          if (miss !== undefined && !miss.isEndless && !isFresh && !chargesLeftovers) return;
          waiting.shift();
          if (miss !== undefined) misses.push(miss);
        }
      });
    }
    return misses;
  }

  /** A constructor that sets a static field hides it from every sequence on one object. A second object shows it. */
  async sharing(submission: Submission): Promise<Verdict> {
    const { className, method } = this.options;
    const inputs = method === this.domain.builders[0] ? await this.usualInputs(submission) : [];
    const skipped = await unusableObservers(submission, this);
    const madeBy = (input: Input): MethodCall => stepsIn(input)[0] as MethodCall;
    for (const input of inputs.slice(-PAIRS_OF_OBJECTS)) {
      const other = inputs.find((it) => inputKey(madeBy(it).args) !== inputKey(madeBy(input).args)) ?? input;
      const due = (await this.expected(submission, input)) ?? [];
      const miss = await submission.script((script) =>
        this.play(submission, script, input, due, skipped, madeBy(other)),
      );
      const [seen] = (await miss?.verdict())?.observations ?? [];
      const cause = `That is only once a second ${className} has been made, so the two share a field. Is it static?`;
      if (seen !== undefined) return fail({ ...seen, message: `${seen.message} ${cause}` });
    }
    return pass();
  }

  /** JSON, which is null if the reference failed by accident. */
  private record(reference: Submission, input: Input): Promise<string> {
    const [made, ...steps] = stepsIn(input) as [MethodCall, ...MethodCall[]];
    const recording = reference.script(async (script): Promise<Due[] | null> => {
      const instance = await script.construct(this.options.className, ...argumentsOf(made));
      const due: Due[] = [];
      const attempts = await Promise.all(steps.map((step) => script.attempt(instance, step.method, argumentsOf(step))));
      for (const [at, step] of steps.entries()) {
        const attempt = attempts[at] as MethodResult;
        const type = this.domain.signatures[step.method]?.returns ?? ANY;
        if (attempt.kind === "failed" && "name" in attempt.outcome)
          throw new InputError(`The reference's ${step.method} ${describeOutcome(attempt.call)}.`);
        if (attempt.kind === "failed" && !isMeant(reference, attempt)) return null;
        if (attempt.kind === "failed") due.push("throws");
        else if (type.kind === "none") due.push([]);
        else if (isOutOfRange([attempt.value])) return null;
        else if (isNothing(attempt.value) && type.kind !== "optional" && type.kind !== "any") return null;
        else due.push(encode(inUsualForm(attempt.value, type)));
      }
      return due;
    });
    return recording.then(JSON.stringify, (error: unknown) => {
      if (error instanceof CallFailed && !("name" in error.call.outcome)) return "null";
      throw error instanceof CallFailed ? new InputError(`In the reference, ${error.message}`) : error;
    });
  }

  private async play(
    submission: Submission,
    script: Script,
    input: Input,
    due: readonly Due[],
    skipped: readonly string[],
    second?: MethodCall,
  ): Promise<Miss | undefined> {
    const [made, ...steps] = stepsIn(input) as [MethodCall, ...MethodCall[]];
    const { className } = this.options;
    const calls: Call[] = [];
    const missOf = (attempt: MethodResult, wanted: string): Miss => {
      const { call } = attempt;
      const did = `${describeCall(call)} ${describeOutcome(call)}`;
      const before = calls.length === 0 ? "" : `After ${calls.map(describeCall).join(", ")}: `;
      const evidence = submission.evidenceOf([...calls, call]);
      const verdict = async (): Promise<Verdict> => fail({ message: `${before}${did}${wanted}.`, evidence });
      const how = attempt.kind === "failed" ? failureOf(call.name, attempt) : { symptom: "value", isEndless: false };
      return {
        input,
        ...how,
        symptom: `${how.symptom} ${call.name}`,
        did: `had ${did.replace("returned", "return")}`,
        verdict,
      };
    };
    const instance = await script.construct(className, ...argumentsOf(made)).catch((error: unknown) => {
      if (error instanceof CallFailed) return error;
      throw error;
    });
    if (instance instanceof CallFailed) {
      const { call, thrownTypes } = instance;
      return missOf({ kind: "failed", outcome: call.outcome, thrownTypes, call, touched: [] }, "");
    }
    calls.push(script.construction(className, argumentsOf(made)));
    const firstLook = steps.findIndex(
      ({ method }) => this.domain.observers.includes(method) && !skipped.includes(method),
    );
    for (const [at, step] of steps.entries()) {
      if (skipped.includes(step.method)) continue;
      if (second && at === firstLook) await script.construct(className, ...argumentsOf(second));
      const attempt = await script.attempt(instance, step.method, argumentsOf(step));
      const wanted = this.shortfall(submission, step.method, attempt, due[at] ?? []);
      if (wanted !== undefined) return missOf(attempt, wanted);
      calls.push(attempt.call);
    }
    return undefined;
  }

  /** Undefined if the call did what was due, or else the end of a sentence that says what that was. */
  private shortfall(submission: Submission, method: string, attempt: MethodResult, due: Due): string | undefined {
    const { anyOrder = [], throws = {} } = this.options.written;
    if (due === "throws") {
      const type = throws[method];
      const isOfType = type === undefined || (attempt.kind === "failed" && attempt.thrownTypes.includes(type));
      return refuses(attempt) && isOfType ? undefined : `, and should throw ${type ?? "an exception"}`;
    }
    const value: Data | undefined = decode(due)[0];
    if (value === undefined) return attempt.kind === "returned" ? undefined : "";
    const isUnordered = anyOrder.includes(method);
    const how = comparisonFor(submission, this.options);
    if (attempt.kind === "returned" && isSameResult(attempt.value, value, how, { anyOrder: isUnordered }))
      return undefined;
    return `, and should return ${showValue(value, submission.language)}${isUnordered ? " in any order" : ""}`;
  }
}

async function tryCalls(submission: Submission, subject: ClassSubject, calls: string): Promise<Verdict> {
  try {
    const inputs = await answered(submission, subject, [subject.read(calls) ?? []]);
    if (inputs.length === 0) throw new InputError(`The reference fails on ${calls}.`);
    const [miss] = await subject.misses(submission, inputs, 1);
    return miss === undefined ? pass() : await miss.verdict();
  } finally {
    await submission.oracle.rest();
  }
}

/** Passes if the object answers as the reference's does: to `calls`, or with none to seeded sequences. */
export async function callMethods(
  submission: Submission,
  { calls, runs = USUAL_RUNS, ...options }: ClassOptions & { readonly calls?: string; readonly runs?: number },
): Promise<Verdict> {
  const subject = new ClassSubject(await import("fast-check"), options);
  const found = await (calls === undefined
    ? tryAtRandom(submission, subject, runs)
    : tryCalls(submission, subject, calls));
  const verdict = calls === undefined && found.status === "passed" ? await subject.sharing(submission) : found;
  const { className, method: name } = options;
  if (name === undefined) return verdict;
  return { ...verdict, tried: { name, className, reliesOn: () => reliedOn(submission, subject, name) } };
}
