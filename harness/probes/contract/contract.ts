/** Checks of a class, all made from one description of it. */
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import { slugOf } from "../../assignment/slug.ts";
import type { Submission } from "../../assignment/submission.ts";
import { blocked, Concluded, unlessConcluded, type Verdict } from "../../assignment/verdict.ts";
import type { Api } from "../../languages/api.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { counted } from "../../result/words.ts";
import type { CallStep, CountCheck, Description, Fixture, OperationCheck, RandomTrials, Trial } from "./description.ts";
import { unlessDoubted } from "./doubts.ts";
import { StudentFixture } from "./fixture.ts";
import { oncePer } from "./once-per.ts";
import { operationOf, outcomesOf, requireStep, statesAlong } from "./outcomes.ts";
import { randomTrials } from "./random.ts";
import { type OperationSurvey, surveyOf } from "./survey.ts";
import { judgeCheck, judgeCount, judgeSequences, judgeSharing } from "./verdict.ts";
import { judgeWalk, type MeasuredWalk, measureWalk, requireWalk, type Walk } from "./walks.ts";

/** What a contract's checks found in one submission, for a check of your own. */
export interface ContractSurvey<State, Actual = unknown> extends OperationSurvey<State, Actual> {
  /** The verdict of the description's check with this title. */
  verdict(title: string): Promise<Verdict>;
  /** Counts the nodes that some calls visit. */
  measure(walk: Walk<State>): Promise<MeasuredWalk>;
}

/** The checks that one description gives. */
export interface Contract<State, Actual = unknown> {
  /** For the spec's `api`. */
  readonly api: Api;
  /** The description's checks of these operations, or of all. */
  checks(...operations: string[]): Check[];
  /** Makes these calls on one object. Every one is on trial. */
  example(title: string, trial: readonly CallStep[] | Trial<State>): Check;
  /** The same for seeded random calls. A failure is shrunk to a short one. */
  random(title: string, options?: RandomTrials<State>): Check;
  /** A second object must answer these calls as a first one did. It does not if they share a static field. */
  separate(title: string, steps: readonly CallStep[]): Check;
  /** An operation must stop at its target along a chain of nodes, and walk there once. */
  walks(title: string, walk: Walk<State>): Check;
  /** What the description's checks found. They run once for each submission. It ends a check if no object can be made. */
  survey(submission: Submission): Promise<ContractSurvey<State, Actual>>;
  /** The same, but undefined if no object can be made. */
  surveyIfBuilt(submission: Submission): Promise<ContractSurvey<State, Actual> | undefined>;
  /** The engine, before any check has run. */
  fixture(submission: Submission): Promise<Fixture<State, Actual>>;
}

const CLASS_KEYS = ["constructorParams", "names", "implements", "optional"];
const RULE_KEYS = [
  ...["initial", "build", "triesEveryRoute", "observers", "open", "constructorArgs", "unreliable", "excuses"],
  ...["mayInherit", "isNearMiss", "diagnose", "describe", "draw", "smaller", "symptom", "checks", "learn"],
  ...["onNew", "count"],
];
const RANDOM_KEYS = ["runs", "mostSteps", "operations", "weights", "mistake", "trial"];

function requireSteps<State>(description: Description<State>, title: string, { steps }: Trial<State>): void {
  for (const [id, ...args] of steps.map(requireStep)) {
    const { params } = operationOf(description, id);
    const takesObject = params.includes("object");
    if (!takesObject && args.length !== params.length) {
      throw new Error(`in "${title}", ${id} takes ${counted(params.length, "argument")}, and is given ${args.length}`);
    }
  }
}

/** A spec.ts is run without a type check. */
function requireSound<State>(className: string, description: Description<State>): void {
  requireOptions(`the contract of ${className}`, description, ["operations"], [...CLASS_KEYS, ...RULE_KEYS]);
  for (const [id, operation] of Object.entries(description.operations)) {
    const optional = ["model", "args", "isQuery", "names", "aliases", "role"];
    requireOptions(`the operation ${id}`, operation, ["params", "returns"], optional);
  }
  if (description.count !== undefined) {
    const { count } = description;
    const optional = ["id", "weight", "hint", "audience", "wrong", "stale"];
    requireOptions("`count`", count, ["title", "operation"], optional);
    const { params, model } = operationOf(description, count.operation);
    if (params.length > 0 || model === undefined || description.build === undefined)
      throw new Error("`count` needs `build`, and an operation that has a model and takes no arguments");
  }
  for (const check of description.checks ?? []) {
    const owner = `the check "${check.title}"`;
    const optional = ["id", "weight", "hint", "audience", "cases", "random", "isRefusal"];
    requireOptions(owner, check, ["title", "operation"], optional);
    operationOf(description, check.operation);
    if (!check.cases?.length && check.random === undefined) throw new Error(`${owner} needs \`cases\` or \`random\``);
    requireOptions(owner, check.random ?? {}, [], RANDOM_KEYS);
    for (const given of check.cases ?? []) {
      requireOptions(`a case of ${owner}`, given, ["trials"], ["mistake", "passedByStub"]);
      for (const trial of typeof given.trials === "function" ? [] : given.trials) {
        requireOptions(`a trial of ${owner}`, trial, ["steps"], ["from", "constructorArgs"]);
        requireSteps(description, check.title, trial);
        if (!trial.steps.some(([id]) => id === check.operation))
          throw new Error(`${owner} has a trial that never calls ${check.operation}`);
      }
    }
  }
}

/** A check that compares nothing would pass any class that does not crash. */
function requireMeaningful<State>(description: Description<State>, title: string, ids: readonly string[]): void {
  const isSeen = description.observers?.length || description.open || description.learn;
  if (isSeen || ids.some((id) => !/^(void|None)$/.test(operationOf(description, id).returns))) return;
  throw new Error(`the check "${title}" calls nothing that returns a value, so no answer could be wrong`);
}

function apiOf<State>(className: string, description: Description<State>): Api {
  const declared = Object.entries(description.operations).map(([id, { model, args, isQuery, ...signature }]) => [
    id,
    {
      ...signature,
      ...(isQuery && signature.params.length === 0 && !signature.role && { mayBeGetter: true }),
      ...(id === "toString" && { names: { python: "__str__", ...signature.names } }),
    },
  ]);
  const own = Object.entries(description).filter(([key]) => CLASS_KEYS.includes(key));
  return { [className]: { ...Object.fromEntries(own), operations: Object.fromEntries(declared) } };
}

/** Makes the checks of a class from one description of what it should do. */
export function contract<State = undefined, Actual = unknown>(
  className: string,
  written: Omit<Description<State, Actual>, "initial"> & { readonly initial?: State },
): Contract<State, Actual> {
  const description = written as Description<State, Actual>;
  requireSound(className, description);
  const { checks = [], count } = description;
  const described = count === undefined ? checks : [...checks, count];
  const idOf = ({ id, title }: Pick<CountCheck, "id" | "title">): string => id ?? (slugOf(title) || "check");
  const judgeDescribed = (
    found: OperationSurvey<State, Actual>,
    check: (typeof described)[number],
  ): Promise<Verdict> => (check === count ? judgeCount(found) : judgeCheck(found, check, idOf(check)));
  const fixture = oncePer((submission: Submission) => StudentFixture.prepare(submission, className, description));
  const survey = oncePer(async (submission: Submission): Promise<ContractSurvey<State, Actual>> => {
    try {
      const found = await surveyOf((await fixture(submission)).copy(), checks);
      return {
        ...found,
        measure: (walk) => measureWalk(found.fixture, fixture, walk),
        verdict(title) {
          const check = described.find((it) => it.title === title);
          if (check === undefined) throw new Error(`${className} has no check "${title}"`);
          return judgeDescribed(found, check);
        },
      };
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      throw new Concluded(blocked(`No ${className} can be made: ${error.message}`, submission.evidenceOf(error.calls)));
    }
  });
  const checkOf = (
    shown: Partial<Check> & Pick<Check, "title">,
    judge: (found: ContractSurvey<State, Actual>) => Promise<Verdict>,
  ): Check => ({
    ...shown,
    id: idOf(shown),
    async run(submission) {
      try {
        return await judge(await survey(submission));
      } finally {
        await submission.oracle.rest();
      }
    },
  });
  const fromDescription = (check: OperationCheck<State> & CountCheck): Check => {
    const { operation, cases, random, isRefusal, wrong, stale, ...shown } = check;
    return checkOf(shown, (found) => judgeDescribed(found, check));
  };

  return {
    api: apiOf(className, description),
    fixture,
    survey,
    surveyIfBuilt: (submission) => unlessConcluded(survey(submission)),
    checks(...operations) {
      const unchecked = operations.find((id) => !described.some(({ operation }) => operation === id));
      if (unchecked !== undefined) throw new Error(`${className} has no check of \`${unchecked}\``);
      return described
        .filter(({ operation }) => operations.length === 0 || operations.includes(operation))
        .map(fromDescription);
    },
    example(title, given) {
      const trial = "steps" in given ? given : { steps: given };
      const { from = description.initial, steps } = trial;
      requireSteps(description, title, trial);
      const states = description.learn === undefined ? statesAlong(description, from, steps) : [];
      const outcomes = states.slice(0, -1).map((state, at) => outcomesOf(description, state, steps[at] as CallStep));
      const silent = outcomes.findIndex(({ length }) => length === 0);
      if (silent !== -1) throw new Error(`the model does not allow step ${silent + 1} of "${title}"`);
      if (!outcomes.some(([usual]) => usual?.throws))
        requireMeaningful(
          description,
          title,
          steps.map(([id]) => id),
        );
      return checkOf({ title }, (found) => judgeSequences(found, [trial], { shrinks: false }));
    },
    random(title, options = {}) {
      requireOptions(`the check "${title}"`, options, [], RANDOM_KEYS);
      requireMeaningful(description, title, options.operations ?? Object.keys(description.operations));
      const how = { shrinks: true, mistake: options.mistake };
      return checkOf({ title }, (found) => judgeSequences(found, randomTrials(found.fixture, options), how));
    },
    separate(title, steps) {
      requireSteps(description, title, { steps });
      requireMeaningful(
        description,
        title,
        steps.map(([id]) => id),
      );
      return checkOf({ title }, (found) => judgeSharing(found, steps));
    },
    walks(title, walk) {
      requireWalk(`the check "${title}"`, walk);
      requireSteps(description, title, walk);
      return checkOf({ title }, async (found) =>
        unlessDoubted(found.fixture, walk.steps[0]?.[0] ?? "", await judgeWalk(found, fixture, walk)),
      );
    },
  };
}
