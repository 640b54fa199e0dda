import { type Check, checkAgainstModel, type Observation, type Verdict } from "fairmark";
import { type CongaApi, type CongaSubmission, type Insert, inserted } from "./api.ts";
import { INSERT_CASES, observeInsert, type Trial, tryInsert } from "./insert-trial.ts";
import { buildList } from "./line.ts";
import { judgeIdle, judgeOperation } from "./operation-verdict.ts";
import { accessOf, type Survey } from "./survey.ts";

const NAMES = ["Ann", "Bob", "Cy", "Don", "Eve", "Fred", "Gwen", "Hal", "Ivy", "Joe", "Kim", "Lee", "Mo", "Ned"];
/** One name is the start of another, which a search by substring would confuse. */
const STRANGER = "An";
const MIDDLE_CASE = INSERT_CASES[1];

/** `place` picks the target among the items there are by then, so that every list of steps is valid. */
type Step = { readonly kind: "add" } | { readonly kind: "insert"; readonly place: number } | { readonly kind: "miss" };

function playSteps(trial: Trial, steps: readonly Step[]): Promise<readonly Observation[]> {
  const { submission, access, operation } = trial;
  return submission.script(async (script) => {
    let names = NAMES.slice(0, 1);
    const list = await buildList(script, access.builder, names);
    for (const step of steps) {
      const item = NAMES[names.length] ?? "";
      if (step.kind === "add") {
        await list[access.builder](item);
        names = access.builder === "append" ? [...names, item] : [item, ...names];
        continue;
      }
      const targetAt = step.kind === "miss" ? -1 : step.place % names.length;
      const observations = await observeInsert(trial, script, list, {
        names,
        target: names[targetAt] ?? STRANGER,
        item,
      });
      if (observations.length > 0) return observations;
      names = inserted(names, operation, targetAt, item);
    }
    return [];
  });
}

function checkRandomSteps(trial: Trial): Promise<readonly Observation[]> {
  return checkAgainstModel<Step>({
    seed: trial.submission.seed,
    mostSteps: NAMES.length - 1,
    step: (fc) =>
      fc.oneof(
        { weight: 2, arbitrary: fc.constant({ kind: "add" as const }) },
        { weight: 5, arbitrary: fc.nat(NAMES.length).map((place) => ({ kind: "insert" as const, place })) },
        { weight: 1, arbitrary: fc.constant({ kind: "miss" as const }) },
      ),
    play: (steps) => playSteps(trial, steps),
  });
}

export function insertChecks(operation: Insert): Check<CongaApi, Survey>[] {
  const judging =
    (observe: (trial: Trial) => Promise<readonly Observation[]>) =>
    async (submission: CongaSubmission, survey: Survey): Promise<Verdict> => {
      const trial = { submission, access: accessOf(survey), operation };
      if (survey.conditions[operation] === "idle") {
        return judgeIdle(submission, operation, await tryInsert(trial, MIDDLE_CASE));
      }
      return judgeOperation(submission, operation, await observe(trial));
    };

  const named = INSERT_CASES.map((given) => ({
    id: given.id,
    title: `inserts rightly ${given.title}`,
    weight: given.weight,
    run: judging((trial) => tryInsert(trial, given)),
  }));
  return [...named, { id: "random", title: "agrees with a model over random calls", run: judging(checkRandomSteps) }];
}
