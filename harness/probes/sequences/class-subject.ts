/** Tries a student's class on sequences of calls, beside the reference's. It serves the classes of a spec.json. */
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, type Verdict } from "../../assignment/verdict.ts";
import { decode } from "../../languages/data.ts";
import type { Script } from "../../languages/script.ts";
import { showValue } from "../../languages/show.ts";
import type { WrittenRecords } from "../../languages/types.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { brokenRule, type CodeRules } from "../functions/rules.ts";
import { comparisonFor } from "../functions/trial.ts";
import { inputKey, type RuledOut } from "../inputs/domain.ts";
import { answered, type Input, type InputSubject, type Miss, tryAtRandom } from "../inputs/subject.ts";
import { agreesWhenWatched } from "../inputs/vet.ts";
import type { FastCheck } from "../model.ts";
import { helpersOf } from "../source-facts.ts";
import { reliedOn, unusableObservers } from "./blame.ts";
import { type MethodCall, Sequences, stepsIn, type WrittenClass } from "./sequences.ts";
import { type Due, Replay, recordSteps, type Trial } from "./steps.ts";

export interface ClassOptions {
  readonly className: string;
  readonly written: WrittenClass;
  readonly records?: WrittenRecords;
  /** The one on trial. By default, all are. */
  readonly method?: string;
  readonly unfair?: readonly RuledOut[];
  readonly numberTolerance?: number | string;
}

export interface MethodCheck extends ClassOptions, CodeRules {
  readonly calls?: string;
  readonly runs?: number;
}

const USUAL_RUNS = 60;
const PAIRS_OF_OBJECTS = 3;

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

  /** For each call after the constructor's. A builder may refuse only on its own trial, so that a refusal is charged once. */
  async expected({ oracle }: Submission, input: Input): Promise<Due[] | undefined> {
    const { domain } = this;
    const key = hashOf(["sequence", this.write(input), ...(domain.written.observers ?? [])]);
    if (!oracle.canAnswer(key)) return undefined;
    const text = await oracle.answer(key, async (reference) => {
      const due = await recordSteps(reference, domain, input);
      const agrees = async (watched: Submission): Promise<boolean> =>
        (await recordSteps(watched, domain, input)) === due;
      return due === "null" || (await agreesWhenWatched(reference, agrees)) ? due : "null";
    });
    const steps = stepsIn(input).slice(1);
    const due = (JSON.parse(text) as Due[] | null)?.map((it, at): Due | undefined => {
      const step = steps[at] as MethodCall;
      if (typeof it !== "string") return it;
      const isFair = domain.isOnTrial(step) ? it === "throws" : domain.observers.includes(step.method);
      return isFair ? it : undefined;
    });
    return due?.every((it) => it !== undefined) ? due : undefined;
  }

  async answer(submission: Submission, input: Input): Promise<string | undefined> {
    const shown = (await this.expected(submission, input))?.flatMap((due, at) => {
      const step = stepsIn(input)[at + 1] as MethodCall;
      if (due === "unused") return [];
      if (due === "throws") return this.domain.isOnTrial(step) ? "an exception" : `an exception from ${step.method}`;
      return [due, ...due.looks].flatMap(({ value }) => decode(value)).map((value) => showValue(value));
    });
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
    const waiting: Trial[] = [];
    for (const input of inputs) waiting.push({ input, due: (await this.expected(submission, input)) ?? [], skipped });
    const misses: Miss[] = [];
    const next = (): Trial | undefined => (misses.length < most && !misses.at(-1)?.isEndless ? waiting[0] : undefined);
    while (next() !== undefined) {
      await submission.script(async (script) => {
        for (
          let trial = next(), isFresh = true;
          trial !== undefined && script.isOpen;
          trial = next(), isFresh = false
        ) {
          const miss = await this.play(submission, script, trial);
          if (miss !== undefined && !miss.isEndless && !isFresh && !this.answersForSharing) return;
          waiting.shift();
          if (miss !== undefined) misses.push(miss);
        }
      });
    }
    return misses;
  }

  /** What one object leaves behind for the next, as in a static field, is charged to one method alone. */
  private get answersForSharing(): boolean {
    return [undefined, this.domain.builders[0] ?? this.domain.lookers[0]].includes(this.options.method);
  }

  /** A constructor that sets a static field hides it from every sequence on one object. A second object shows it. */
  async sharing(submission: Submission): Promise<Verdict> {
    const { className, method } = this.options;
    const inputs = method !== undefined && this.answersForSharing ? await this.usualInputs(submission) : [];
    const skipped = await unusableObservers(submission, this);
    const madeBy = (input: Input): MethodCall => stepsIn(input)[0] as MethodCall;
    for (const input of inputs.slice(-PAIRS_OF_OBJECTS)) {
      const other =
        inputs.find((it) => inputKey(madeBy(it).args) !== inputKey(madeBy(input).args)) ?? inputs[0] ?? input;
      const second = stepsIn(other).filter((step, at) => at === 0 || this.domain.builders.includes(step.method));
      const due = (await this.expected(submission, input)) ?? [];
      const miss = await submission.script((script) => this.play(submission, script, { input, due, skipped, second }));
      const [seen] = (await miss?.verdict())?.observations ?? [];
      const cause = `That is only once a second ${className} has been made and used, so the two share a field. Is it static?`;
      if (seen !== undefined) return fail({ ...seen, message: `${seen.message} ${cause}` });
    }
    return pass();
  }

  private play(submission: Submission, script: Script, trial: Trial): Promise<Miss | undefined> {
    return new Replay(submission, script, this.domain, comparisonFor(submission, this.options), trial).firstMiss();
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
  { calls, runs = USUAL_RUNS, forbid, require, ...options }: MethodCheck,
): Promise<Verdict> {
  const subject = new ClassSubject(await import("fast-check"), options);
  const found = await (calls === undefined
    ? tryAtRandom(submission, subject, runs)
    : tryCalls(submission, subject, calls));
  const verdict = calls === undefined && found.status === "passed" ? await subject.sharing(submission) : found;
  const { className, method: name } = options;
  if (name === undefined) return verdict;
  const broken =
    verdict.status === "passed" &&
    (await brokenRule(submission, submission.nameOf(name), { forbid, require }, className));
  if (broken) return fail(broken);
  return {
    ...verdict,
    tried: {
      name,
      className,
      reliesOn: () => submission.once(`relied on by ${subject.name}`, () => reliedOn(submission, subject, name)),
      helpers: () => helpersOf(submission, Object.keys(options.written.methods), name, className),
    },
  };
}
