/** Ready-made checks for a linked container, all from one description of its operations. */
import type { Arbitrary } from "fast-check";
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import { slugOf } from "../../assignment/slug.ts";
import { judge } from "../../assignment/verdict.ts";
import type { Api, ValueType } from "../../languages/api.ts";
import type { Scalar } from "../../result/calls.ts";
import { checkAgainstModel, type FastCheck } from "../model.ts";
import {
  apiOf,
  operationOf,
  type Signatures,
  type Step,
  type StepOf,
  type Structure,
  type StructureDescription,
} from "./description.ts";
import { type Efficiency, judgeLinks, judgeVisits } from "./links.ts";
import { playSteps } from "./trial.ts";

/** Few enough that a random call often meets an item that is there, or one that is there twice. */
const RANDOM_ITEMS = ["Ann", "Bo", "Cy", "Di"];
const RANDOM_NUMBERS = { min: -1, max: 5 };
const RANDOM_RUNS = { runs: 60, mostSteps: 20 };

export interface LinkedStructure<Operations extends Signatures> {
  /** For the spec's `api`. */
  readonly api: Api;
  /** Makes these calls on a new object. Each must return what the model does. */
  example(title: string, steps: readonly StepOf<Operations>[]): Check;
  /** The same for seeded random calls, of every operation or of those named. A failure is shrunk to a short one. */
  random(title: string, operations?: readonly (keyof Operations & string)[]): Check;
  /** The items must be in a chain of nodes, whatever its fields are called, and not in an array. */
  linked(title: string): Check;
  /** Counts the nodes that one call visits among 200 items. Nothing is timed. */
  efficiency(title: string, efficiency: Efficiency<StepOf<Operations>>): Check;
}

function randomArgument(fc: FastCheck, type: ValueType): Arbitrary<Scalar> {
  if (type === "boolean") return fc.boolean();
  return type === "int" ? fc.integer(RANDOM_NUMBERS) : fc.constantFrom(...RANDOM_ITEMS);
}

function randomStep(fc: FastCheck, structure: Structure, ids: readonly string[]): Arbitrary<Step> {
  const choices = ids.map((id) => {
    const args = fc.tuple(...operationOf(structure, id).params.map((type) => randomArgument(fc, type)));
    // Adding is the likeliest step, or the structure would seldom hold anything.
    const weight = id === structure.add ? Math.max(1, ids.length - 2) : 1;
    return { arbitrary: args.map((values): Step => [id, ...values]), weight };
  });
  return fc.oneof(...choices);
}

/** A check that compares no result would pass any class that does not crash. */
function requireMeaningful(structure: Structure, title: string, ids: readonly string[]): void {
  if (ids.map((id) => operationOf(structure, id)).some(({ returns }) => returns !== "void")) return;
  throw new Error(`the check "${title}" calls nothing that returns a value, so no answer could be wrong`);
}

function requireAllowed(structure: Structure, title: string, steps: readonly Step[]): void {
  const items: string[] = [];
  for (const [index, [id, ...args]] of steps.entries()) {
    const { when, model } = operationOf(structure, id);
    if (when?.(items, ...args) === false)
      throw new Error(`step ${index + 1} of "${title}" breaks the \`when\` of ${id}`);
    model(items, ...args);
  }
}

function checkOf(title: string, run: Check["run"]): Check {
  return { id: slugOf(title) || "check", title, run };
}

export function linkedStructure<const Operations extends Signatures>(
  className: string,
  description: StructureDescription<Operations>,
): LinkedStructure<Operations> {
  requireOptions("linkedStructure", description, ["add", "operations"]);
  for (const [id, operation] of Object.entries(description.operations)) {
    requireOptions(
      `the operation ${id}`,
      operation,
      ["params", "returns", "model"],
      ["when", "names", "aliases", "role"],
    );
  }
  const structure = { className, ...description } as unknown as Structure;
  if (operationOf(structure, structure.add).params.length !== 1) throw new Error("`add` must take one item");
  return {
    api: apiOf(structure),
    example(title, typed) {
      const steps = typed as unknown as readonly Step[];
      const ids = steps.map(([id]) => id);
      requireMeaningful(structure, title, ids);
      requireAllowed(structure, title, steps);
      return checkOf(title, async (submission) => judge(await playSteps(submission, structure, steps)));
    },
    random(title, ids = Object.keys(structure.operations)) {
      requireMeaningful(structure, title, ids);
      return checkOf(title, async (submission) => {
        const observations = await checkAgainstModel({
          ...RANDOM_RUNS,
          seed: submission.seed,
          step: (fc) => randomStep(fc, structure, ids),
          play: (steps) => playSteps(submission, structure, steps),
        });
        return judge(observations);
      });
    },
    linked: (title) => checkOf(title, (submission) => judgeLinks(submission, structure)),
    efficiency(title, efficiency) {
      requireOptions(`the check "${title}"`, efficiency, ["call", "enough"]);
      if (!Number.isFinite(efficiency.enough)) throw new Error(`\`enough\` in "${title}" must be a number`);
      return checkOf(title, (submission) => judgeVisits(submission, structure, efficiency as unknown as Efficiency));
    },
  };
}
