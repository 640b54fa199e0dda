/** Counts the nodes that an operation visits on its way along a chain, and says what it wastes. Nothing is timed. */
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { blocked, fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { unlessFailed } from "../../languages/call-failed.ts";
import { type Call, describeCall, describeOutcome } from "../../result/calls.ts";
import type { Evidence, VisitCount } from "../../result/evidence.ts";
import { hashOf } from "../../result/hash.ts";
import type { Observation } from "../../result/result.ts";
import { ifListed } from "../known-mistakes.ts";
import { countVisits, describeVisits, findWalkFault, isPlausible, NODES_PAST_TARGET } from "../visits.ts";
import type { CallStep, Fixture, Run } from "./description.ts";
import { readerOf } from "./observers.ts";
import type { OperationSurvey } from "./survey.ts";

const SHORTEST = 30;

/** Calls of one operation on a long chain. A near target shows whether it stops, and a far one whether it walks twice. */
export interface Walk<State> {
  readonly from: State;
  /** How many items that state has. */
  readonly length: number;
  /** In place of the routes of `build`. What it builds is not looked at. */
  readonly route?: readonly CallStep[];
  /** The nearest target first. */
  readonly steps: readonly CallStep[];
  /** How far along the target is, from 1. It is asked after the call, unless `enough` is 0. */
  position?(step: CallStep, run: Run<State>): number | Promise<number>;
  /** How many visits are enough, where that is not the position: `length` for one whole walk, or 0 for none. */
  readonly enough?: number | undefined;
}

/** What the calls of a walk visited. */
export interface MeasuredWalk {
  /** Of the calls that returned. */
  readonly counts: readonly VisitCount[];
  /** Whether they show a walk at all. If none does, reads may not have been seen. */
  readonly isPlausible: boolean;
  /** It is named `needless-walk`, `keeps-walking`, `walks-twice` or `quadratic`. */
  waste(): Promise<Observation | undefined>;
}

type FixtureOf<State> = (submission: Submission) => Promise<Fixture<State>>;

interface Counted {
  readonly counts: VisitCount[];
  /** The first call that did not return. */
  failed?: Call;
  /** How a call that was made `apart` gave the wrong answer. */
  wrongAnswer?: string | undefined;
}

export function requireWalk<State>(owner: string, walk: Walk<State>): void {
  const needed = walk?.enough === 0 ? [] : ["position"];
  requireOptions(owner, walk, ["from", "length", "steps", ...needed], ["enough", "route", "position"]);
  const { from, length } = walk;
  if (Array.isArray(from) && from.length !== length)
    throw new Error(`in ${owner}, \`length\` is ${length}, but \`from\` has ${from.length} items`);
  if (length < SHORTEST)
    throw new Error(`${owner} needs ${SHORTEST} items or more, to tell a long walk from a short one`);
}

/** Filling a chain is most of the work, so the calls share one, from its back to its front, unless they are `apart`. */
async function count<State>(fixture: Fixture<State>, walk: Walk<State>, apart: boolean): Promise<Counted> {
  const { from, route, length, enough } = walk;
  const counted: Counted = { counts: [] };
  const farthestFirst = walk.steps.toReversed();
  for (const steps of apart ? farthestFirst.map((step) => [step]) : [farthestFirst]) {
    const use = async (run: Run<State>): Promise<void> => {
      const nodes = (await run.view(from))?.nodes ?? [];
      run.setCount(from);
      for (const step of steps) {
        const { answer, touched } = await run.count(step);
        if (answer.call.outcome.kind !== "returned") {
          counted.failed ??= answer.call;
          continue;
        }
        if (apart) counted.wrongAnswer ??= run.judge(answer, from)?.message;
        const position = enough === 0 ? 1 : Math.min(Number(await walk.position?.(step, run)), length);
        if (Number.isNaN(position)) throw new Error(`\`position\` gives no number for ${describeCall(answer.call)}`);
        counted.counts.unshift({ position, ...countVisits(touched, nodes), enough: enough ?? position });
      }
    };
    const lending = route
      ? fixture.after(route, async (run, built) => {
          if (built.every(({ call }) => call.outcome.kind === "returned")) await use(run);
        })
      : fixture.at(from, use);
    await unlessFailed(lending);
    if (apart && counted.failed) break;
  }
  return counted;
}

/** The counts beside the reference's, which is run only if this is called. A kit carries its counts. */
function plotOf<State>(
  submission: Submission,
  fixtureOf: FixtureOf<State>,
  walk: Walk<State>,
  counts: readonly VisitCount[],
): () => Promise<Evidence> {
  const { oracle } = submission;
  const { length } = walk;
  const operation = walk.steps[0]?.[0] ?? "";
  const key = hashOf(["visits", operation, String(length), ...counts.map(({ position }) => String(position))]);
  const ask = async (reference: Submission): Promise<string> =>
    JSON.stringify((await count(await fixtureOf(reference), walk, false)).counts.map(({ visits }) => visits));
  oracle.foresee(key, ask);
  return async () => {
    const answer = oracle.canAnswer(key) ? await oracle.answer(key, ask).finally(() => oracle.rest()) : "[]";
    const references: number[] = JSON.parse(answer);
    const compared = counts.map((one, at) => (at in references ? { ...one, reference: references[at] } : one));
    return { kind: "visits", operation: submission.nameOf(operation), length, counts: compared };
  };
}

/** `fixtureOf` gives the same engine for the reference. */
export async function measureWalk<State>(
  fixture: Fixture<State>,
  fixtureOf: FixtureOf<State>,
  walk: Walk<State>,
  apart = false,
): Promise<MeasuredWalk & Counted & { evidence(): Promise<Evidence[]> }> {
  const { submission } = fixture;
  const operation = walk.steps[0]?.[0] ?? "";
  const name = submission.nameOf(operation);
  const counted = await count(fixture, walk, apart);
  const { counts } = counted;
  const plot = walk.enough === 0 ? undefined : plotOf(submission, fixtureOf, walk, counts);
  const evidence = async (): Promise<Evidence[]> => [
    ...(plot ? [await plot()] : []),
    ...(await submission.quoteOperation(operation)),
  ];
  const findWaste = (): Observation | undefined => {
    if (walk.enough === 0) {
      const walked = counts.find(({ distinct }) => distinct > NODES_PAST_TARGET);
      const message = `With ${walk.length} items, your ${name} visited ${walked?.visits} nodes. It need not walk at all.`;
      return walked && { mistake: "needless-walk", message };
    }
    const found = findWalkFault(counts);
    return found && { mistake: found.fault, message: describeVisits(name, walk.length, found.count) };
  };
  const waste = async (): Promise<Observation | undefined> => {
    const seen = findWaste();
    return seen && { ...seen, mistake: ifListed(submission, seen.mistake), evidence: await evidence() };
  };
  return { ...counted, isPlausible: isPlausible(counts), evidence, waste };
}

export async function judgeWalk<State>(
  { fixture, condition }: OperationSurvey<State>,
  fixtureOf: FixtureOf<State>,
  walk: Walk<State>,
): Promise<Verdict> {
  const { submission } = fixture;
  const operation = walk.steps[0]?.[0] ?? "";
  const name = submission.nameOf(operation);
  if (condition(operation) === "idle") return blocked(`${name} does not work yet, so there is no walk to measure.`);
  if ((await readerOf(fixture)) === undefined) {
    const source = await submission.quoteOperation(operation);
    return review("The items are not in a chain of nodes, so visits could not be counted.", source);
  }
  const isSound = condition(operation) === "sound";
  const measured = await measureWalk(fixture, fixtureOf, walk, !isSound);
  const { failed, counts } = measured;
  if (failed !== undefined) {
    const failure = `${describeCall(failed)} ${describeOutcome(failed)}`;
    return blocked(`On a list of ${walk.length}, ${failure}. So its walk could not be measured.`);
  }
  if (measured.wrongAnswer !== undefined)
    return review(
      `${measured.wrongAnswer}. That mistake is charged already, and may be all that is wrong with its walk.`,
    );
  if (counts.length < walk.steps.length) return blocked(`No list of ${walk.length} items could be built to measure.`);
  if (walk.enough !== 0 && !measured.isPlausible) {
    const conclude = isSound ? review : blocked;
    return conclude(
      `${name} was not seen to walk to a distant target, so its visits say nothing.`,
      await measured.evidence(),
    );
  }
  const waste = await measured.waste();
  return waste === undefined ? pass() : fail(waste);
}
