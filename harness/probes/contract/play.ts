/** Takes the steps of one trial on an object that is already in the trial's state. */
import { isDeepStrictEqual } from "node:util";
import { unlessFailed } from "../../languages/call-failed.ts";
import type {
  CallAnswer,
  CallStep,
  Failure,
  Mismatch,
  ModelledCall,
  Outcome,
  Trial,
  TrialResult,
} from "./description.ts";
import { type Sight, sightOf, type Witness } from "./observers.ts";
import { changesState, fits, isAcceptable, operationOf, outcomesOf, stateAfter, statesAlong } from "./outcomes.ts";
import { referenceOutcomes } from "./reference.ts";
import type { StudentObject } from "./student-object.ts";

/** Looking is most of the work, so a trial is first played `quick`: its calls go together, with one look at the end. */
export type Pace = "quick" | "careful";

type Mismatches<State> = readonly Mismatch<State>[];

export class Play<State, Actual> {
  private readonly moves: ModelledCall<State>[] = [];
  private readonly minor: Failure<State, Actual>[] = [];
  /** No look or result has yet borne out the last change. */
  private isUnseen = false;

  constructor(
    private readonly object: StudentObject<State, Actual>,
    private readonly witnesses: readonly Witness<State>[],
    private state: State,
    private readonly trial: Trial<State>,
    private readonly operation: string | undefined,
  ) {}

  async run(wanted: Pace): Promise<TrialResult<State, Actual>> {
    const { rules } = this.object.fixture;
    const fair = this.fairSteps();
    const answered = await this.askReference(fair);
    const steps = fair.slice(0, answered?.length);
    if (!steps.some((step) => this.isOnTrial(step))) return { kind: "unreachable" };

    const pace = steps.length === 1 ? "careful" : wanted;
    const states = statesAlong(rules, this.state, steps);
    const isForeseeable = steps.every((step, at) => this.hasOneState(states[at] as State, step));
    const ahead = pace === "quick" && isForeseeable ? await this.object.call(steps, states) : [];
    let owesLook: "none" | "any" | "heap" = "none";
    for (const [at, step] of steps.entries()) {
      const { model, isQuery } = operationOf(rules, step[0]);
      const outcomes = model === undefined ? [answered?.[at] ?? {}] : outcomesOf(rules, this.state, step);
      if (outcomes.length === 0) continue;
      const answer = ahead[at] ?? ((await this.object.call([step], [this.state]))[0] as CallAnswer);
      const looks = (pace === "careful" && !isQuery) || (ahead.length === 0 && !this.hasOneState(this.state, step));
      const mismatches = await this.follow(answer, outcomes, looks);
      if (mismatches.length > 0) return this.failure(mismatches);
      owesLook = looks ? "none" : steps.length === 1 && isQuery ? "heap" : "any";
    }
    // A query may spoil the nodes, as by walking with the head. Another query's word on that could not be trusted.
    const witnesses = this.witnesses.filter(({ reader }) => owesLook === "any" || reader !== undefined);
    const mismatches = owesLook === "none" ? [] : (await this.lookFor(this.state, witnesses)).mismatches;
    if (mismatches.length > 0) return this.failure(mismatches);
    return { kind: "passed", minor: this.minor, isUnseen: this.isUnseen };
  }

  private isOnTrial([id]: CallStep): boolean {
    return this.operation === undefined || id === this.operation;
  }

  /** Another operation's call is made only if it is known to work, and is not one that it may refuse. */
  private fairSteps(): CallStep[] {
    const { fixture } = this.object;
    let state = this.state;
    return this.trial.steps.filter((step) => {
      const right = outcomesOf(fixture.rules, state, step).filter(({ mistake }) => mistake === undefined);
      const isReliable = fixture.works(step[0]) === true && !fixture.rules.unreliable?.includes(step[0]);
      const isFair = this.isOnTrial(step) || (isReliable && right.every(({ throws }) => throws === undefined));
      if (isFair) state = stateAfter(state, right[0]);
      return isFair && right.length > 0;
    });
  }

  private async askReference(steps: readonly CallStep[]): Promise<Outcome<State>[] | undefined> {
    const { fixture, steps: route } = this.object;
    if (steps.every(([id]) => operationOf(fixture.rules, id).model !== undefined)) return undefined;
    const outcomes = await referenceOutcomes(fixture, { ...this.trial, steps: [...route, ...steps] });
    return (outcomes ?? []).slice(route.length);
  }

  private hasOneState(before: State, step: CallStep): boolean {
    const [usual, ...others] = outcomesOf(this.object.fixture.rules, before, step).filter(isAcceptable);
    return others.every((other) => isDeepStrictEqual(stateAfter(before, other), stateAfter(before, usual)));
  }

  private async lookFor(state: State, witnesses = this.witnesses): Promise<Sight<State>> {
    const sight = await sightOf(witnesses, this.object, state);
    if (sight.isWhole) this.isUnseen = false;
    return sight;
  }

  /** Finds the outcome that the call had, and moves the model on. */
  private async follow(answer: CallAnswer, outcomes: Outcome<State>[], looks: boolean): Promise<Mismatches<State>> {
    const move = { ...answer, before: this.state, expected: outcomes[0] ?? {} };
    this.object.record(answer);
    this.moves.push(move);
    const fitting = outcomes.filter((outcome) => fits(this.object.fixture, outcome, answer));
    const [likeliest] = fitting;
    if (likeliest === undefined) {
      this.state = stateAfter(move.before, move.expected);
      return [this.object.wrongAnswer(move)];
    }
    if (changesState(move.before, likeliest)) this.isUnseen = this.isOnTrial(answer.step) || this.isUnseen;
    else if (likeliest.returns !== undefined) this.isUnseen = false;

    const { outcome, seen, first } = looks
      ? await this.tellApart(move, fitting)
      : { outcome: likeliest, seen: [], first: [] };
    this.state = stateAfter(move.before, isAcceptable(outcome ?? {}) ? (outcome ?? likeliest) : move.expected);
    if (outcome === undefined) return first;
    if (outcome.mistake === undefined) return seen;
    const [shown = this.object.wrongAnswer(move)] = likeliest.mistake === undefined ? first : [];
    const named = { ...shown, mistake: outcome.mistake };
    if (!outcome.isMinor) return [named, ...seen];
    this.minor.push(this.failureWith([named], undefined));
    return seen;
  }

  /** The outcome whose state the object is in, but for the details in `seen`. `first` is how it differs from the first. */
  private async tellApart(
    { before }: ModelledCall<State>,
    fitting: readonly Outcome<State>[],
  ): Promise<{ outcome: Outcome<State> | undefined; seen: Mismatches<State>; first: Mismatches<State> }> {
    const tried: { state: State; sight: Sight<State>; outcome: Outcome<State> }[] = [];
    for (const outcome of fitting) {
      const state = stateAfter(before, outcome);
      if (tried.some((other) => isDeepStrictEqual(other.state, state))) continue;
      const sight = await this.lookFor(state);
      tried.push({ state, sight, outcome });
      if (sight.isWhole ? !sight.isOtherState : sight.mismatches.length === 0) break;
    }
    const near = tried.filter(({ sight }) => !sight.isOtherState);
    const found = near.find(({ sight }) => sight.mismatches.length === 0) ?? near[0];
    return { outcome: found?.outcome, seen: found?.sight.mismatches ?? [], first: tried[0]?.sight.mismatches ?? [] };
  }

  private async failure(mismatches: Mismatches<State>): Promise<TrialResult<State, Actual>> {
    if (!this.moves.some(({ step }) => this.isOnTrial(step))) return { kind: "unreachable" };
    const actual = await unlessFailed(this.object.subject.inspect?.(this.state, this.object));
    return this.failureWith(mismatches, actual);
  }

  private failureWith(mismatches: Mismatches<State>, actual: Actual | undefined): Failure<State, Actual> {
    const { trial, moves, state } = this;
    return {
      kind: "failed",
      trial,
      culprit: (moves.findLast(({ step }) => this.isOnTrial(step)) ?? moves.at(-1)) as ModelledCall<State>,
      moves: [...moves],
      mismatches: mismatches as Failure<State>["mismatches"],
      expected: state,
      actual,
      calls: [...this.object.calls],
    };
  }
}
