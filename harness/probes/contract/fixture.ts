/** Reaches a state by whatever route works for a student, so that what goes wrong after that is the trial's own doing. */
import type { Submission } from "../../assignment/submission.ts";
import { unlessFailed } from "../../languages/call-failed.ts";
import { encode } from "../../languages/data.ts";
import { dataOf } from "../../languages/plain-values.ts";
import { ANY } from "../../languages/types.ts";
import { describeCall, describeOutcome } from "../../result/calls.ts";
import type { Observation } from "../../result/result.ts";
import { findCountField } from "./count-field.ts";
import type {
  CallAnswer,
  CallStep,
  CountField,
  Description,
  Failure,
  Fixture,
  Obstacle,
  Rules,
  Run,
  Trial,
  TrialResult,
} from "./description.ts";
import { sightOf, type Witness } from "./observers.ts";
import { fits, isCostly, outcomesOf, requireStep, statesAlong } from "./outcomes.ts";
import { type Pace, Play } from "./play.ts";
import { findSharing, type LendThree } from "./sharing.ts";
import { StudentObject } from "./student-object.ts";

function keyOf(steps: readonly CallStep[]): string {
  return steps.map((step) => JSON.stringify(encode(dataOf(step, ANY)))).join("");
}

export function isCostlyFailure({ mismatches, culprit }: Failure<unknown>): boolean {
  return isCostly((mismatches[0].move ?? culprit).call);
}

export class StudentFixture<State, Actual> implements Fixture<State, Actual> {
  /** By operation, whether its checks so far have passed. Undefined before the first has run. */
  readonly results = new Map<string, boolean | undefined>();
  private witnesses: Witness<State>[] = [];
  /** By route, what keeps it from its state. Many trials start from the same one. */
  private routes = new Map<string, Obstacle | undefined>();
  /** By the steps that lead up to it, each call of a route that did not return. */
  private crashes = new Map<string, Obstacle>();
  private readonly endless = new Set<string>();

  static async prepare<State, Actual>(
    submission: Submission,
    className: string,
    description: Description<State, Actual>,
  ): Promise<StudentFixture<State, Actual>> {
    const bare = new StudentFixture(submission, className, description, undefined);
    const plain = new StudentFixture(submission, className, description, await findCountField(bare));
    const fixture = plain.with((await description.learn?.(submission, plain)) ?? {});
    const { checks = [], count } = description;
    for (const { operation } of count ? [...checks, count] : checks) fixture.results.set(operation, undefined);
    const witnesses: Witness<State>[] = [];
    for (const { prepare, ...observer } of fixture.rules.observers ?? []) {
      const isSeen = witnesses.some(({ isPartial, uses }) => !isPartial && !uses?.length);
      if (observer.isFallback && isSeen && !observer.uses) continue;
      const look = await prepare(fixture);
      if (look !== undefined) witnesses.push({ ...observer, look });
    }
    fixture.witnesses = witnesses;
    fixture.routes.clear();
    return fixture;
  }

  private constructor(
    readonly submission: Submission,
    readonly className: string,
    readonly rules: Rules<State, Actual>,
    readonly countField: CountField | undefined,
  ) {}

  with(rules: Partial<Rules<State, Actual>>): StudentFixture<State, Actual> {
    return new StudentFixture(this.submission, this.className, { ...this.rules, ...rules }, this.countField);
  }

  /** What the copy learns is kept from this one. */
  copy(): StudentFixture<State, Actual> {
    const copy = this.twin(this.countField, this.witnesses);
    [copy.routes, copy.crashes] = [new Map(this.routes), new Map(this.crashes)];
    return copy;
  }

  /** The same, seeing only through the student's operations. */
  withoutHeap(): StudentFixture<State, Actual> {
    return this.twin(
      this.countField,
      this.witnesses.filter(({ reader }) => reader === undefined),
    );
  }

  get seesHeap(): boolean {
    return this.witnesses.some(({ reader }) => reader !== undefined);
  }

  works(operation: string): boolean | undefined {
    return this.results.has(operation) ? this.results.get(operation) : true;
  }

  async play(trial: Trial<State>, operation?: string): Promise<TrialResult<State, Actual>> {
    const result = await this.playByRoutes(trial, operation);
    const wentWrong =
      result.kind === "failed" ? !isCostlyFailure(result) : result.kind === "unreachable" && result.obstacle;
    if (this.countField === undefined || !wentWrong) return result;
    // The field may only look like a count, and writing to it must never be what goes wrong.
    const untouched = await this.twin(undefined, this.witnesses).playByRoutes(trial, operation);
    return untouched.kind === "passed" ? untouched : result;
  }

  async at<T>(state: State, use: (run: Run<State>) => Promise<T>): Promise<T | undefined> {
    for (const route of this.routesTo(state, undefined)) {
      const used = await this.reach(route, { from: state, steps: [] }, async (object) => [await use(object)] as const);
      if (used !== undefined) return used[0];
    }
    return undefined;
  }

  after<T>(
    steps: readonly CallStep[],
    use: (run: Run<State>, answers: readonly CallAnswer[]) => Promise<T>,
  ): Promise<T> {
    return this.lend({ steps }, async (object) => {
      const answers = await object.call(steps, statesAlong(this.rules, this.rules.initial, steps));
      for (const answer of answers) object.record(answer);
      return use(object, answers);
    });
  }

  async findSharing(steps: readonly CallStep[], other?: State): Promise<Observation | undefined> {
    const lendThree: LendThree<State> = (use) =>
      this.lend({ steps }, async (first) => {
        const open = (): Promise<Run<State>> => StudentObject.open(this, first.script, { steps }, this.endless);
        return use(first, await open(), await open());
      });
    const [route = []] = other === undefined ? [] : this.routesTo(other, undefined);
    return unlessFailed(findSharing(this, lendThree, this.witnesses, steps, route));
  }

  routesTo(state: State | undefined, operation: string | undefined): (readonly CallStep[])[] {
    if (state === undefined) return [[]];
    if (this.rules.build === undefined) throw new Error(`${this.className} needs \`build\` to reach a state`);
    const routes = this.rules.build(state, this, operation);
    for (const route of routes) requireStep(route[0] ?? [""]);
    // An operation that is wrong may leave damage that no observer sees, such as a stale tail.
    const isTainted = (route: readonly CallStep[]): number =>
      Number(route.some(([id]) => id !== operation && this.works(id) === false));
    return [...new Map(routes.map((route) => [keyOf(route), route])).values()].sort(
      (a, b) => isTainted(a) - isTainted(b),
    );
  }

  /** Undefined if the route does not lead to the trial's state. */
  async playAfter(
    route: readonly CallStep[],
    trial: Trial<State>,
    operation: string | undefined,
  ): Promise<TrialResult<State, Actual> | undefined> {
    const playing = (pace: Pace): Promise<TrialResult<State, Actual> | undefined> =>
      this.reach(route, trial, (object, state) => new Play(object, this.witnesses, state, trial, operation).run(pace));
    const result = await playing("quick");
    if (result?.kind !== "failed" || trial.steps.length === 1 || isCostlyFailure(result)) return result;
    // Only a failure is played again with a look after each change, to find where it begins.
    const again = this.witnesses.length > 0 ? await playing("careful") : undefined;
    return again?.kind === "failed" ? again : result;
  }

  /** It knows what works, and nothing of the routes. */
  private twin(countField: CountField | undefined, witnesses: Witness<State>[]): StudentFixture<State, Actual> {
    const twin = new StudentFixture(this.submission, this.className, this.rules, countField);
    for (const [operation, works] of this.results) twin.results.set(operation, works);
    for (const operation of this.endless) twin.endless.add(operation);
    twin.witnesses = witnesses;
    return twin;
  }

  private async playByRoutes(trial: Trial<State>, operation?: string): Promise<TrialResult<State, Actual>> {
    // Nothing vouches for a route while the only witness is itself on trial.
    const isUnvouched = !this.seesHeap && this.witnesses.some(({ uses }) => uses?.includes(operation ?? ""));
    let failure: Failure<State, Actual> | undefined;
    for (const route of this.routesTo(trial.from, operation)) {
      const result = await this.playAfter(route, trial, operation);
      if (result === undefined) continue;
      if (result.kind !== "failed") return failure && result.kind === "unreachable" ? failure : result;
      failure ??= result;
      if (!(this.rules.triesEveryRoute || isUnvouched) || isCostlyFailure(result)) break;
    }
    if (failure !== undefined) return failure;
    const [best] = this.rules.build?.(trial.from as State, this, operation) ?? [];
    return { kind: "unreachable", obstacle: best && this.obstacleOn(best, trial) };
  }

  private lend<T>(trial: Trial<State>, use: (object: StudentObject<State, Actual>) => Promise<T>): Promise<T> {
    return this.submission.script(async (script) => use(await StudentObject.open(this, script, trial, this.endless)));
  }

  private routeKey(route: readonly CallStep[], { constructorArgs = [] }: Trial<State>): string {
    return keyOf([["new", ...constructorArgs], ...route]);
  }

  private obstacleOn(route: readonly CallStep[], trial: Trial<State>): Obstacle | undefined {
    const key = this.routeKey(route, trial);
    return this.routes.get(key) ?? [...this.crashes].find(([start]) => key.startsWith(start))?.[1];
  }

  /** Undefined if the route does not lead where it should. What its calls return is not on trial. */
  private async reach<T>(
    route: readonly CallStep[],
    trial: Trial<State>,
    use: (object: StudentObject<State, Actual>, state: State) => Promise<T>,
  ): Promise<T | undefined> {
    if (trial.from === undefined) return this.lend(trial, (object) => use(object, this.rules.initial));
    if (this.obstacleOn(route, trial) !== undefined) return undefined;
    const key = this.routeKey(route, trial);
    const states = statesAlong(this.rules, this.rules.initial, route);
    const state = states.at(-1) as State;
    return this.lend(trial, async (object) => {
      for (const [at, answer] of (await object.call(route, states)).entries()) {
        object.record(answer);
        const { call, step } = answer;
        const isAllowed = (): boolean => fits(this, outcomesOf(this.rules, states[at] as State, step)[0] ?? {}, answer);
        if (call.outcome.kind === "returned" || isAllowed()) continue;
        const obstacle = { route, message: `${describeCall(call)} ${describeOutcome(call)}`, calls: object.calls };
        this.crashes.set(this.routeKey(object.steps, trial), obstacle);
        return undefined;
      }
      const sight = this.routes.has(key) ? undefined : await sightOf(this.witnesses, object, state);
      const [mismatch] = sight?.mismatches ?? [];
      const calls = [...object.calls, ...(mismatch?.move ? [mismatch.move.call] : [])];
      // A witness that has yet to pass its checks may still find fault with the route.
      if (mismatch || sight?.isWhole) this.routes.set(key, mismatch && { route, message: mismatch.message, calls });
      return mismatch === undefined ? use(object, state) : undefined;
    });
  }
}
