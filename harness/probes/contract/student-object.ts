/** One object of the student's class, called in the model's terms. */
import { typeOf } from "../../languages/api.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { dataOf, plainOf } from "../../languages/plain-values.ts";
import { type MethodResult, NOTHING, type Script } from "../../languages/script.ts";
import { showValue } from "../../languages/show.ts";
import type { Argument } from "../../languages/values.ts";
import { type Call, describeCall, describeOutcome, type Value } from "../../result/calls.ts";
import { isNothing } from "../functions/compare.ts";
import type { ShapeView } from "../shapes/shape.ts";
import type { CallAnswer, CallStep, Fixture, Mismatch, ModelledCall, Run, Subject, Trial } from "./description.ts";
import { readerOf } from "./observers.ts";
import { countIn, fits, isAcceptable, isEndless, operationOf, outcomesOf } from "./outcomes.ts";

/** Enough to save most of the waiting, and few enough that little is wasted after one has failed. */
const CALLS_AT_ONCE = 24;

function unanswered(step: CallStep, { call, thrownTypes }: Pick<CallFailed, "call" | "thrownTypes">): CallAnswer {
  return { step, call, thrownTypes, value: undefined, data: null };
}

function failureOr<T>(making: Promise<T> | undefined): Promise<T | CallFailed | undefined> | undefined {
  return making?.catch((error: unknown) => {
    if (error instanceof CallFailed) return error;
    throw error;
  });
}

export class StudentObject<State, Actual> implements Run<State> {
  readonly steps: CallStep[] = [];
  /** What evidence shows: the calls of `steps`. */
  readonly calls: Call[] = [];

  /** `endless` holds the operations that have run away. Each further call of one is sent alone. */
  static async open<State, Actual>(
    fixture: Fixture<State, Actual>,
    script: Script,
    trial: Trial<State>,
    endless: Set<string>,
  ): Promise<StudentObject<State, Actual>> {
    const { rules, className } = fixture;
    const args = (trial.constructorArgs ?? rules.constructorArgs ?? []) as Argument[];
    const subject = (await rules.open?.(script, trial, fixture)) ?? {
      instance: await script.construct(className, ...args),
    };
    const object = new StudentObject(fixture, script, subject, endless);
    if (rules.open === undefined && args.length > 0) object.calls.push(script.construction(className, args));
    await rules.onNew?.(object);
    return object;
  }

  private constructor(
    readonly fixture: Fixture<State, Actual>,
    readonly script: Script,
    readonly subject: Subject<State, Actual>,
    private readonly endless: Set<string>,
  ) {}

  get instance(): object {
    return this.subject.instance;
  }

  /** `states` has the model's state before each step. */
  async call(steps: readonly CallStep[], states: readonly State[] = []): Promise<CallAnswer[]> {
    const answers: CallAnswer[] = [];
    while (answers.length < steps.length) {
      const from = answers.length;
      const next = steps.slice(from, from + CALLS_AT_ONCE);
      const alone = next.findIndex(([id]) => this.endless.has(id) || operationOf(this.fixture.rules, id).aliases);
      const batch = alone === -1 ? next : next.slice(0, alone + 1);
      const given = await Promise.all(batch.map((step) => failureOr(this.subject.send?.(step))));
      const answering = batch.map((step, at) => {
        // A forgotten update is then charged to the count's check, and not to each operation that trusts the count.
        const trustsCount = from + at < states.length && step[0] !== this.fixture.rules.count?.operation;
        if (trustsCount) this.setCount(states[from + at] as State);
        return this.answerTo(step, given[at] ?? (step.slice(1) as Argument[]));
      });
      answers.push(...(await Promise.all(answering)));
      const runaway = answers.slice(from).find(({ call }) => isEndless(call));
      if (runaway === undefined) continue;
      this.endless.add(runaway.step[0]);
      break;
    }
    return answers;
  }

  setCount(state: State): void {
    const { countField, rules } = this.fixture;
    if (countField === undefined || !this.script.isOpen) return;
    void this.script.set(this.instance, countField.path, countField.zero + countIn(rules, state));
  }

  async view(expected: State): Promise<ShapeView<unknown> | undefined> {
    const read = await readerOf(this.fixture);
    return read?.(await (this.subject.snapshot?.() ?? this.script.snapshot(this.instance)), expected);
  }

  /** Adds a call to those that evidence shows. */
  record({ step, call }: CallAnswer): void {
    this.steps.push(step);
    this.calls.push(call);
  }

  async count(step: CallStep): Promise<{ answer: CallAnswer; touched: readonly number[] }> {
    const args = (await this.subject.send?.(step)) ?? (step.slice(1) as Argument[]);
    const attempt = await this.script.attempt(this.instance, step[0], args, "count");
    return { answer: await this.answerIn(step, attempt), touched: attempt.touched };
  }

  judge(answer: CallAnswer, state: State): Mismatch<State> | undefined {
    const allowed = outcomesOf(this.fixture.rules, state, answer.step).filter(isAcceptable);
    if (allowed.some((outcome) => fits(this.fixture, outcome, answer))) return undefined;
    const [expected] = allowed;
    return expected && this.wrongAnswer({ ...answer, before: state, expected });
  }

  async ask(questions: readonly CallStep[], state: State): Promise<Mismatch<State> | undefined> {
    const answers = await this.call(questions.filter((step) => outcomesOf(this.fixture.rules, state, step).length > 0));
    return answers.map((answer) => this.judge(answer, state)).find((mismatch) => mismatch !== undefined);
  }

  wrongAnswer(move: ModelledCall<State>): Mismatch<State> {
    const { call, step, expected } = move;
    const hasReturned = call.outcome.kind === "returned";
    const isVoid = this.typeReturnedBy(step)?.kind === "none";
    const did = `${describeCall(call)} ${hasReturned && isVoid ? "threw nothing" : describeOutcome(call)}`;
    if (expected.throws !== undefined) {
      const { throws } = expected;
      const what = typeof throws === "string" ? `${/^[AEIOU]/i.test(throws) ? "an" : "a"} ${throws}` : "an exception";
      return { message: `${did}, and should throw ${what}`, move };
    }
    if (call.outcome.kind === "threw" && call.outcome.deliberate && (isVoid || expected.returns === undefined)) {
      return { message: `${did}, though the call is allowed`, move };
    }
    if (isVoid || expected.returns === undefined) return { message: did, move };
    const words = this.show(expected.returns, step);
    return { message: `${did}, and should return ${words}`, move, expected: { opaque: words } };
  }

  private typeReturnedBy([id]: CallStep): ReturnType<typeof typeOf> {
    const { rules, submission } = this.fixture;
    return typeOf(operationOf(rules, id).returns, "string", submission.assignment.records);
  }

  private show(value: unknown, step: CallStep): string {
    const type = this.typeReturnedBy(step);
    if (type === undefined && value !== null) return this.subject.show?.(value) ?? String(value);
    return showValue(type === undefined ? null : dataOf(value, type), this.fixture.submission.language);
  }

  private async answerTo(step: CallStep, args: readonly Argument[] | CallFailed): Promise<CallAnswer> {
    if (args instanceof CallFailed) return unanswered(step, args);
    return this.answerIn(step, await this.script.attempt(this.instance, step[0], args));
  }

  private async answerIn(step: CallStep, attempt: MethodResult): Promise<CallAnswer> {
    if (attempt.kind === "failed") return unanswered(step, attempt);
    const { call, value: data } = attempt;
    const answer = (value: unknown, shown?: Value): CallAnswer => {
      const outcome = shown === undefined ? call.outcome : { kind: "returned" as const, value: shown };
      return { step, call: { ...call, outcome }, value, data, thrownTypes: [] };
    };
    const type = this.typeReturnedBy(step);
    if (type?.kind === "none") return answer(null, NOTHING);
    if (isNothing(data)) return answer(null);
    if (type !== undefined || this.subject.read === undefined) return answer(plainOf(data));
    const value = await failureOr(this.subject.read(this.script.handles.valueOf(data), step));
    // What cannot be read is no value of the model's, and keeps the driver's words.
    const isRead = value !== undefined && !(value instanceof CallFailed);
    return isRead ? answer(value, { opaque: this.show(value, step) }) : answer(plainOf(data));
  }
}
